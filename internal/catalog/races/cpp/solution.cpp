// One queue holds the hazard first and the runner after it, so in each minute
// the hazard takes its cells before the runner can. Where there is no den, DEN
// is a blank and the goal is the border.
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

const int DR[] = {-1, 0, 0, 1}, DC[] = {0, -1, 1, 0};

std::string solve() {
    int rows, cols;
    std::cin >> rows >> cols;
    if (WIDTH_FIRST) std::swap(rows, cols);
    std::vector<std::string> grid(rows);
    for (auto &row : grid) std::cin >> row;

    struct Entry { int r, c, minute; };
    std::queue<Entry> queue;
    for (char who : {HAZARD, RUNNER})
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++)
                if (grid[r][c] == who) queue.push({r, c, 0});

    std::vector<char> cameBy(rows * cols);
    for (; !queue.empty(); queue.pop()) {
        int r = queue.front().r, c = queue.front().c, minute = queue.front().minute;
        bool runner = grid[r][c] == RUNNER;
        if (runner && DEN == ' ' && (r == 0 || c == 0 || r == rows - 1 || c == cols - 1)) {
            if (!PRINT_PATH) return std::to_string(minute + LAST_STEP);
            std::string path(minute, '?');
            for (int i = minute - 1; i >= 0; i--) {
                int d = cameBy[r * cols + c];
                path[i] = "ULRD"[d], r -= DR[d], c -= DC[d];
            }
            return "YES\n" + std::to_string(minute) + "\n" + path;
        }
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nc < 0 || nr >= rows || nc >= cols) continue;
            if (runner && grid[nr][nc] == DEN) return std::to_string(minute + 1);
            if (grid[nr][nc] != '.') continue;
            grid[nr][nc] = grid[r][c], cameBy[nr * cols + nc] = d;
            queue.push({nr, nc, minute + 1});
        }
    }
    return NO_ANSWER;
}

int main() {
    std::ios::sync_with_stdio(false);
    int cases = 1;
    if (HAS_CASES) std::cin >> cases;
    while (cases--) std::cout << solve() << '\n';
}
