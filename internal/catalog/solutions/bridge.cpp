// No land lies between the two closest cells of different islands, or there would
// be a closer pair. So the shortest bridge is their Manhattan distance less one.
// Union-find tells the islands apart.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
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

struct Shore {
    int row, col, island;
};

int main() {
    int side;
    if (std::scanf("%d", &side) != 1) return 1;
    const int width = side + 2;  // Padded with sea.
    std::vector<int> land(width * width, 0);
    Groups islands(width * width);
    for (int row = 1; row <= side; row++) {
        for (int col = 1; col <= side; col++) {
            const int cell = row * width + col;
            if (std::scanf("%d", &land[cell]) != 1) return 1;
            if (!land[cell]) continue;
            for (int earlier : {cell - width, cell - 1}) {
                if (land[earlier]) islands.join(cell, earlier);
            }
        }
    }
    std::vector<Shore> shores;
    int shortest = 2 * side;
    for (int row = 1; row <= side; row++) {
        for (int col = 1; col <= side; col++) {
            const int cell = row * width + col;
            const bool inland = land[cell - width] && land[cell - 1] && land[cell + 1] && land[cell + width];
            if (!land[cell] || inland) continue;
            const int island = islands.root(cell);
            for (const Shore& other : shores) {
                if (other.island == island) continue;
                const int distance = std::abs(row - other.row) + std::abs(col - other.col);
                shortest = std::min(shortest, distance - 1);
            }
            shores.push_back({row, col, island});
        }
    }
    std::printf("%d\n", shortest);
}
