// Each land cell adds an island, and each join takes one away. Joining a cell to
// the four neighbours that were read before it covers all eight directions.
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
    int cols, rows;
    while (std::scanf("%d %d", &cols, &rows) == 2 && cols > 0) {
        const int width = cols + 2;  // Padded with sea.
        std::vector<int> land((rows + 2) * width, 0);
        Groups islands(land.size());
        int count = 0;
        for (int row = 1; row <= rows; row++) {
            for (int col = 1; col <= cols; col++) {
                const int cell = row * width + col;
                if (std::scanf("%d", &land[cell]) != 1) return 1;
                if (!land[cell]) continue;
                count++;
                const int above = cell - width;
                for (int earlier : {above - 1, above, above + 1, cell - 1}) {
                    if (land[earlier] && islands.join(cell, earlier)) count--;
                }
            }
        }
        std::printf("%d\n", count);
    }
}
