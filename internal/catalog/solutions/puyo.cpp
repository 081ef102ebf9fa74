// Each round, union-find sizes all the groups first. Then every column is rebuilt
// from the floor with the letters that stay, which pops and drops in one pass.
#include <cstdio>
#include <vector>

const int rows = 12;
const int cols = 6;
const int cells = rows * cols;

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

std::vector<char> afterRound(const std::vector<char>& field) {
    Groups groups(cells);
    for (int cell = 0; cell < cells; cell++) {
        if (cell >= cols && field[cell] == field[cell - cols]) groups.join(cell, cell - cols);
        if (cell % cols > 0 && field[cell] == field[cell - 1]) groups.join(cell, cell - 1);
    }
    std::vector<int> sizeAtRoot(cells, 0);
    for (int cell = 0; cell < cells; cell++) sizeAtRoot[groups.root(cell)]++;
    std::vector<char> after(cells, '.');
    for (int col = 0; col < cols; col++) {
        int landing = rows - 1;
        for (int row = rows - 1; row >= 0; row--) {
            const int cell = row * cols + col;
            if (field[cell] == '.' || sizeAtRoot[groups.root(cell)] >= 4) continue;
            after[landing * cols + col] = field[cell];
            landing--;
        }
    }
    return after;
}

int main() {
    std::vector<char> field(cells);
    for (char& symbol : field) {
        if (std::scanf(" %c", &symbol) != 1) return 1;
    }
    int rounds = 0;
    while (true) {
        // The field is settled, so it changes only if something vanishes.
        const std::vector<char> after = afterRound(field);
        if (after == field) break;
        field = after;
        rounds++;
    }
    std::printf("%d\n", rounds);
}
