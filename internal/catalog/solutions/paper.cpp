// Cell (x, y) is the square above and to the right of the point (x, y), so a
// rectangle covers half-open ranges. Union-find joins the cells that are left.
#include <algorithm>
#include <cstdio>
#include <vector>

// Union-find: two cells are in one group when they have the same root.
struct Groups {
    std::vector<int> parent;

    explicit Groups(int cells) : parent(cells) {
        for (int cell = 0; cell < cells; cell++) parent[cell] = cell;
    }

    int root(int cell) {
        while (parent[cell] != cell) {
            parent[cell] = parent[parent[cell]];  // Shortens the next climb.
            cell = parent[cell];
        }
        return cell;
    }

    // Returns whether the two were apart.
    bool join(int one, int other) {
        one = root(one);
        other = root(other);
        parent[one] = other;
        return one != other;
    }
};

int main() {
    int height, width, rectangles;
    if (std::scanf("%d %d %d", &height, &width, &rectangles) != 3) return 1;
    const int cells = height * width;
    std::vector<char> bare(cells, true);
    for (int i = 0; i < rectangles; i++) {
        int left, bottom, right, top;
        if (std::scanf("%d %d %d %d", &left, &bottom, &right, &top) != 4) return 1;
        for (int y = bottom; y < top; y++) {
            for (int x = left; x < right; x++) bare[y * width + x] = false;
        }
    }
    Groups regions(cells);
    for (int cell = 0; cell < cells; cell++) {
        if (!bare[cell]) continue;
        if (cell >= width && bare[cell - width]) regions.join(cell, cell - width);
        if (cell % width > 0 && bare[cell - 1]) regions.join(cell, cell - 1);
    }
    std::vector<int> areaAtRoot(cells, 0), areas;
    for (int cell = 0; cell < cells; cell++) {
        if (bare[cell]) areaAtRoot[regions.root(cell)]++;
    }
    for (int area : areaAtRoot) {
        if (area > 0) areas.push_back(area);
    }
    std::sort(areas.begin(), areas.end());
    const int count = areas.size();
    std::printf("%d\n", count);
    for (int i = 0; i < count; i++) std::printf("%d%c", areas[i], i + 1 < count ? ' ' : '\n');
}
