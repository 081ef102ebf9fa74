// Let the water fall instead of rise. Then cells only ever become dry and groups
// only ever join, so one union-find counts the groups at every level.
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
    const int tallest = 100;
    int side;
    if (std::scanf("%d", &side) != 1) return 1;
    const int width = side + 2;  // Padded with cells that never dry.
    std::vector<std::vector<int>> cellsOfHeight(tallest + 1);
    for (int row = 1; row <= side; row++) {
        for (int col = 1; col <= side; col++) {
            int height;
            if (std::scanf("%d", &height) != 1) return 1;
            cellsOfHeight[height].push_back(row * width + col);
        }
    }
    std::vector<char> dry(width * width, false);
    Groups groups(width * width);
    int count = 0;
    int most = 0;
    for (int height = tallest; height >= 1; height--) {
        for (int cell : cellsOfHeight[height]) {
            dry[cell] = true;
            count++;
            for (int next : {cell - width, cell - 1, cell + 1, cell + width}) {
                if (dry[next] && groups.join(cell, next)) count--;
            }
        }
        most = std::max(most, count);
    }
    std::printf("%d\n", most);
}
