// Melt a year at a time, looking only at the cells that are still ice, and count
// the pieces with union-find. All losses are worked out before any is applied.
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
    int rows, cols;
    if (std::scanf("%d %d", &rows, &cols) != 2) return 1;
    std::vector<int> height(rows * cols), ice;
    for (int cell = 0; cell < rows * cols; cell++) {
        if (std::scanf("%d", &height[cell]) != 1) return 1;
        if (height[cell] > 0) ice.push_back(cell);
    }
    std::vector<int> placeInList(rows * cols);
    for (int year = 0; !ice.empty(); year++) {
        const int count = ice.size();
        for (int i = 0; i < count; i++) placeInList[ice[i]] = i;
        Groups groups(count);
        int pieces = count;
        std::vector<int> loss(count, 0);
        for (int i = 0; i < count; i++) {
            // The border is sea, so ice always has four neighbours.
            for (int next : {ice[i] - cols, ice[i] - 1, ice[i] + 1, ice[i] + cols}) {
                if (height[next] == 0) loss[i]++;
                if (height[next] > 0 && groups.join(i, placeInList[next])) pieces--;
            }
        }
        if (pieces >= 2) {
            std::printf("%d\n", year);
            return 0;
        }
        std::vector<int> remaining;
        for (int i = 0; i < count; i++) {
            height[ice[i]] = std::max(0, height[ice[i]] - loss[i]);
            if (height[ice[i]] > 0) remaining.push_back(ice[i]);
        }
        ice.swap(remaining);
    }
    std::printf("0\n");
}
