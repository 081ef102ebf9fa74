// One breadth-first search from all ripe tomatoes, a day at a time. The stack is
// padded with empty cells on all six sides, so a step never wraps to another
// row or layer.
#include <cstdio>
#include <vector>

int main() {
    int cols, rows, layers;
    if (std::scanf("%d %d %d", &cols, &rows, &layers) != 3) return 1;
    const int width = cols + 2;
    const int area = (rows + 2) * width;
    std::vector<int> stack((layers + 2) * area, -1), today;
    int unripe = 0;
    for (int layer = 1; layer <= layers; layer++) {
        for (int row = 1; row <= rows; row++) {
            for (int col = 1; col <= cols; col++) {
                const int cell = layer * area + row * width + col;
                if (std::scanf("%d", &stack[cell]) != 1) return 1;
                if (stack[cell] == 1) today.push_back(cell);
                if (stack[cell] == 0) unripe++;
            }
        }
    }
    int days = 0;
    while (unripe > 0 && !today.empty()) {
        std::vector<int> tomorrow;
        for (int cell : today) {
            for (int step : {-area, -width, -1, 1, width, area}) {
                const int next = cell + step;
                if (stack[next] != 0) continue;
                stack[next] = 1;
                unripe--;
                tomorrow.push_back(next);
            }
        }
        today.swap(tomorrow);
        days++;
    }
    std::printf("%d\n", unripe > 0 ? -1 : days);
}
