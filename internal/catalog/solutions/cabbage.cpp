// Plant the cabbages one by one. Each adds a group, and each join with a
// neighbour's group takes one away.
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
    int cases;
    if (std::scanf("%d", &cases) != 1) return 1;
    for (int i = 0; i < cases; i++) {
        int cols, rows, cabbages;
        if (std::scanf("%d %d %d", &cols, &rows, &cabbages) != 3) return 1;
        const int width = cols + 2;  // Padded with bare ground.
        std::vector<char> planted((rows + 2) * width, false);
        Groups groups(planted.size());
        int count = 0;
        for (int j = 0; j < cabbages; j++) {
            int col, row;
            if (std::scanf("%d %d", &col, &row) != 2) return 1;
            const int cell = (row + 1) * width + col + 1;
            planted[cell] = true;
            count++;
            for (int next : {cell - width, cell - 1, cell + 1, cell + width}) {
                if (planted[next] && groups.join(cell, next)) count--;
            }
        }
        std::printf("%d\n", count);
    }
}
