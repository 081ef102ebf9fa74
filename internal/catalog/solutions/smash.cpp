// A route is a wall-free walk from the start to some cell, which may be a wall,
// and a wall-free walk from there to the goal. So search once from each corner
// and take the cell where the two lengths add up to the least.
#include <algorithm>
#include <cstdio>
#include <vector>

// The cells on a shortest walk from start to each cell, or 0 if there is none.
// A walk may end in a wall but never leaves one.
std::vector<int> lengthsFrom(int start, const std::vector<char>& board, int width) {
    std::vector<int> length(board.size(), 0);
    std::vector<int> queue = {start};
    length[start] = 1;
    for (unsigned head = 0; head < queue.size(); head++) {
        const int cell = queue[head];
        for (int next : {cell - width, cell - 1, cell + 1, cell + width}) {
            if (length[next] > 0) continue;
            length[next] = length[cell] + 1;
            if (board[next] == '0') queue.push_back(next);
        }
    }
    return length;
}

int main() {
    int rows, cols;
    if (std::scanf("%d %d", &rows, &cols) != 2) return 1;
    const int width = cols + 2;
    std::vector<char> board((rows + 2) * width, '1');
    for (int row = 1; row <= rows; row++) {
        for (int col = 1; col <= cols; col++) {
            if (std::scanf(" %c", &board[row * width + col]) != 1) return 1;
        }
    }
    const std::vector<int> fromStart = lengthsFrom(width + 1, board, width);
    const std::vector<int> fromGoal = lengthsFrom(rows * width + cols, board, width);
    const int never = rows * cols + 1;
    int shortest = never;
    for (int row = 1; row <= rows; row++) {
        for (int col = 1; col <= cols; col++) {
            const int cell = row * width + col;
            if (fromStart[cell] == 0 || fromGoal[cell] == 0) continue;
            // Both walks count the cell where they meet.
            shortest = std::min(shortest, fromStart[cell] + fromGoal[cell] - 1);
        }
    }
    std::printf("%d\n", shortest == never ? -1 : shortest);
}
