// Each day, disjoint sets join the countries across every open border.
#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <vector>

static std::vector<int> parent;

static int root(int cell) {
    while (parent[cell] != cell) cell = parent[cell] = parent[parent[cell]];
    return cell;
}

int main() {
    int side, least, most;
    if (std::scanf("%d %d %d", &side, &least, &most) != 3) return 1;
    const int cells = side * side;
    std::vector<int> people(cells);
    for (int &count : people) {
        if (std::scanf("%d", &count) != 1) return 1;
    }
    parent.resize(cells);
    for (int days = 0;; days++) {
        std::iota(parent.begin(), parent.end(), 0);
        bool opened = false;
        auto join = [&](int one, int other) {
            const int difference = std::abs(people[one] - people[other]);
            if (difference < least || difference > most) return;
            const int kept = root(one), merged = root(other);
            parent[merged] = kept;
            opened = true;
        };
        for (int cell = 0; cell < cells; cell++) {
            if (cell % side + 1 < side) join(cell, cell + 1);
            if (cell + side < cells) join(cell, cell + side);
        }
        if (!opened) {
            std::printf("%d\n", days);
            return 0;
        }
        std::vector<int> sum(cells), size(cells);
        for (int cell = 0; cell < cells; cell++) {
            sum[root(cell)] += people[cell];
            size[root(cell)]++;
        }
        for (int cell = 0; cell < cells; cell++) people[cell] = sum[root(cell)] / size[root(cell)];
    }
}
