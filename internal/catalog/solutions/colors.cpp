// Every cell starts as a region of its own, and each join of two regions leaves
// one fewer. Count once, repaint green as red, and count again.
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

int countRegions(const std::vector<char>& picture, int side) {
    Groups groups(side * side);
    int regions = side * side;
    for (int cell = 0; cell < side * side; cell++) {
        const bool likeAbove = cell >= side && picture[cell] == picture[cell - side];
        const bool likeLeft = cell % side > 0 && picture[cell] == picture[cell - 1];
        if (likeAbove && groups.join(cell, cell - side)) regions--;
        if (likeLeft && groups.join(cell, cell - 1)) regions--;
    }
    return regions;
}

int main() {
    int side;
    if (std::scanf("%d", &side) != 1) return 1;
    std::vector<char> picture(side * side);
    for (char& color : picture) {
        if (std::scanf(" %c", &color) != 1) return 1;
    }
    const int inThreeColors = countRegions(picture, side);
    for (char& color : picture) {
        if (color == 'G') color = 'R';
    }
    const int inTwoColors = countRegions(picture, side);
    std::printf("%d %d\n", inThreeColors, inTwoColors);
}
