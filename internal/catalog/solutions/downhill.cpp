// Take the cells from the highest to the lowest. By a cell's turn every route into
// it has been counted, so it can hand its count on to its lower neighbours.
#include <cstdio>
#include <vector>

int main() {
    const int tallest = 10000;
    int rows, cols;
    if (std::scanf("%d %d", &rows, &cols) != 2) return 1;
    const int width = cols + 2;  // Padded with cells too high to step on.
    std::vector<int> height((rows + 2) * width, tallest + 1);
    std::vector<std::vector<int>> cellsOfHeight(tallest + 1);
    for (int row = 1; row <= rows; row++) {
        for (int col = 1; col <= cols; col++) {
            const int cell = row * width + col;
            if (std::scanf("%d", &height[cell]) != 1) return 1;
            cellsOfHeight[height[cell]].push_back(cell);
        }
    }
    // Counts in dead ends can outgrow any type. Unsigned ones wrap around
    // harmlessly, and a cell that leads to the goal never exceeds the answer.
    std::vector<unsigned long long> routes(height.size(), 0);
    routes[width + 1] = 1;
    for (int level = tallest; level >= 1; level--) {
        for (int cell : cellsOfHeight[level]) {
            for (int next : {cell - width, cell - 1, cell + 1, cell + width}) {
                if (height[next] < level) routes[next] += routes[cell];
            }
        }
    }
    std::printf("%llu\n", routes[rows * width + cols]);
}
