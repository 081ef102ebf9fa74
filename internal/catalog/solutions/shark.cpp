// One breadth-first search per meal, then the first nearest fish in reading order.
#include <iostream>
#include <queue>
#include <vector>

const int DR[] = {-1, 0, 0, 1}, DC[] = {0, -1, 1, 0};

int main() {
    int n, at = 0, size = 2, fed = 0, seconds = 0;
    std::cin >> n;
    std::vector<int> sea(n * n);
    for (int cell = 0; cell < n * n; cell++) {
        std::cin >> sea[cell];
        if (sea[cell] == 9) at = cell, sea[cell] = 0;
    }
    for (;;) {
        std::vector<int> steps(n * n, -1);
        std::queue<int> queue;
        for (steps[at] = 0, queue.push(at); !queue.empty(); queue.pop())
            for (int cell = queue.front(), d = 0; d < 4; d++) {
                int r = cell / n + DR[d], c = cell % n + DC[d], next = r * n + c;
                if (r >= 0 && c >= 0 && r < n && c < n && steps[next] < 0 && sea[next] <= size)
                    steps[next] = steps[cell] + 1, queue.push(next);
            }
        int prey = -1;
        for (int cell = 0; cell < n * n; cell++)
            if (steps[cell] >= 0 && sea[cell] > 0 && sea[cell] < size && (prey < 0 || steps[cell] < steps[prey])) prey = cell;
        if (prey < 0) break;
        at = prey, seconds += steps[prey], sea[prey] = 0;
        if (++fed == size) size++, fed = 0;
    }
    std::cout << seconds << '\n';
}
