// 0-1 BFS: a room goes to the front of the deque, and a wall to the back.
#include <climits>
#include <deque>
#include <iostream>
#include <string>
#include <vector>

const int DR[] = {-1, 0, 0, 1}, DC[] = {0, -1, 1, 0};

int main() {
    int cols, rows;
    std::cin >> cols >> rows;
    std::vector<std::string> maze(rows);
    for (auto &row : maze) std::cin >> row;
    std::vector<int> broken(rows * cols, INT_MAX);
    broken[0] = 0;
    for (std::deque<int> deque{0}; !deque.empty();) {
        int cell = deque.front();
        deque.pop_front();
        for (int d = 0; d < 4; d++) {
            int r = cell / cols + DR[d], c = cell % cols + DC[d], next = r * cols + c;
            if (r < 0 || c < 0 || r >= rows || c >= cols) continue;
            int wall = maze[r][c] - '0';
            if (broken[cell] + wall >= broken[next]) continue;
            broken[next] = broken[cell] + wall;
            wall ? deque.push_back(next) : deque.push_front(next);
        }
    }
    std::cout << broken.back() << '\n';
}
