// Union-find joins each house to those above it and to its left. A group's size
// is then the number of houses that share its root.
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
    int side;
    if (std::scanf("%d", &side) != 1) return 1;
    const int cells = side * side;
    std::vector<char> town(cells);
    Groups groups(cells);
    for (int cell = 0; cell < cells; cell++) {
        if (std::scanf(" %c", &town[cell]) != 1) return 1;
        if (town[cell] != '1') continue;
        if (cell >= side && town[cell - side] == '1') groups.join(cell, cell - side);
        if (cell % side > 0 && town[cell - 1] == '1') groups.join(cell, cell - 1);
    }
    std::vector<int> housesAtRoot(cells, 0), sizes;
    for (int cell = 0; cell < cells; cell++) {
        if (town[cell] == '1') housesAtRoot[groups.root(cell)]++;
    }
    for (int size : housesAtRoot) {
        if (size > 0) sizes.push_back(size);
    }
    std::sort(sizes.begin(), sizes.end());
    std::printf("%d\n", static_cast<int>(sizes.size()));
    for (int size : sizes) std::printf("%d\n", size);
}
