// One breadth-first search per leg. The map keeps the passengers in reading order.
#include <iostream>
#include <map>
#include <queue>
#include <vector>

const int DR[] = {-1, 0, 0, 1}, DC[] = {0, -1, 1, 0}, FAR = 100000000;
int n;
std::vector<int> wall;

std::vector<int> stepsFrom(int start) {
    std::vector<int> steps(n * n, FAR);
    std::queue<int> queue;
    for (steps[start] = 0, queue.push(start); !queue.empty(); queue.pop())
        for (int cell = queue.front(), d = 0; d < 4; d++) {
            int r = cell / n + DR[d], c = cell % n + DC[d], next = r * n + c;
            if (r >= 0 && c >= 0 && r < n && c < n && steps[next] == FAR && !wall[next])
                steps[next] = steps[cell] + 1, queue.push(next);
        }
    return steps;
}

int readCell() {
    int r, c;
    std::cin >> r >> c;
    return (r - 1) * n + c - 1;
}

int main() {
    int passengers, fuel;
    std::cin >> n >> passengers >> fuel;
    wall.resize(n * n);
    for (int &cell : wall) std::cin >> cell;
    int at = readCell();
    std::map<int, int> destination;
    while (passengers--) {
        int start = readCell();
        destination[start] = readCell();
    }
    while (fuel >= 0 && !destination.empty()) {
        std::vector<int> steps = stepsFrom(at);
        int start = destination.begin()->first;
        for (auto &waiting : destination)
            if (steps[waiting.first] < steps[start]) start = waiting.first;
        at = destination[start];
        destination.erase(start);
        int trip = stepsFrom(start)[at];
        fuel = steps[start] + trip > fuel ? -1 : fuel - steps[start] + trip;
    }
    std::cout << fuel << '\n';
}
