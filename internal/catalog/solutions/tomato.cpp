// One breadth-first search from all ripe tomatoes, a day at a time, in a box
// that is padded with empty cells.
#include <cstdio>
#include <vector>

int main() {
    int cols, rows;
    if (std::scanf("%d %d", &cols, &rows) != 2) return 1;
    const int width = cols + 2;
    std::vector<int> box((rows + 2) * width, -1), today;
    int unripe = 0;
    for (int row = 1; row <= rows; row++) {
        for (int col = 1; col <= cols; col++) {
            const int cell = row * width + col;
            if (std::scanf("%d", &box[cell]) != 1) return 1;
            if (box[cell] == 1) today.push_back(cell);
            if (box[cell] == 0) unripe++;
        }
    }
    int days = 0;
    while (unripe > 0 && !today.empty()) {
        std::vector<int> tomorrow;
        for (int cell : today) {
            for (int next : {cell - width, cell - 1, cell + 1, cell + width}) {
                if (box[next] != 0) continue;
                box[next] = 1;
                unripe--;
                tomorrow.push_back(next);
            }
        }
        today.swap(tomorrow);
        days++;
    }
    std::printf("%d\n", unripe > 0 ? -1 : days);
}
