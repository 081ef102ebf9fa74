// Dijkstra's search over whole straight runs, which needs no directions: each run pays
// for its pieces and for one corner, and the first run's corner is given back.
#include <functional>
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>

int main() {
    std::string line, plot;
    std::getline(std::cin, line);
    for (char c : line) {
        if (c == '0' || c == '1') plot += c;
    }
    int side = 1;
    while (side * side < static_cast<int>(plot.size())) side++;
    const int piece = 100, corner = 500;
    const int steps[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    using Entry = std::pair<int, int>;  // a cost and a cell
    std::priority_queue<Entry, std::vector<Entry>, std::greater<Entry>> heap;
    std::vector<bool> done(plot.size());
    heap.push({-corner, 0});
    while (!heap.empty() && heap.top().second != side * side - 1) {
        const Entry from = heap.top();
        heap.pop();
        if (done[from.second]) continue;
        done[from.second] = true;
        for (const auto& step : steps) {
            int row = from.second / side, col = from.second % side;
            for (int cost = from.first + corner + piece;; cost += piece) {
                row += step[0];
                col += step[1];
                if (row < 0 || row >= side || col < 0 || col >= side || plot[row * side + col] == '1') break;
                heap.push({cost, row * side + col});
            }
        }
    }
    if (heap.empty()) return 1;
    std::cout << heap.top().first << "\n";
}
