#include <queue>
#include <string>
#include <vector>
using namespace std;

int solution(vector<string> board) {
    int rows = board.size(), cols = board[0].size(), ways[] = {0, 1, 0, -1, 0};
    vector<vector<int>> slides(rows, vector<int>(cols, -1));
    queue<pair<int, int>> next;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            if (board[r][c] == 'R') {
                slides[r][c] = 0;
                next.push({r, c});
            }
        }
    }
    auto isFree = [&](int r, int c) { return r >= 0 && c >= 0 && r < rows && c < cols && (board[r][c] == '.' || board[r][c] == 'G'); };
    for (; !next.empty(); next.pop()) {
        auto [r, c] = next.front();
        if (board[r][c] == 'G') return slides[r][c];
        for (int i = 0; i < 4; i++) {
            int y = r, x = c;
            while (isFree(y + ways[i], x + ways[i + 1])) y += ways[i], x += ways[i + 1];
            if (slides[y][x] < 0) {
                slides[y][x] = slides[r][c] + 1;
                next.push({y, x});
            }
        }
    }
    return -1;
}
