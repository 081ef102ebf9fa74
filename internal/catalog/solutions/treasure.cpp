// Land can hold loops, so the two sweeps that measure a tree are not enough.
// Search from every land cell instead. A row fits in a bit mask, so one wave of
// a search is a few shifts per row.
#include <algorithm>
#include <cstdio>
#include <vector>

// One mask per row, with an empty row above and below.
using Cells = std::vector<unsigned long long>;

// The distance from a land cell to the farthest one that it is joined to.
int farthest(const Cells& land, int startRow, int startCol) {
    const int rows = land.size() - 2;
    Cells reached(rows + 2, 0);
    reached[startRow] = 1ULL << startCol;
    for (int steps = 0;; steps++) {
        Cells grown = reached;
        for (int row = 1; row <= rows; row++) {
            grown[row] |= reached[row] << 1 | reached[row] >> 1;
            grown[row] |= reached[row - 1] | reached[row + 1];
            grown[row] &= land[row];
        }
        if (grown == reached) return steps;
        reached.swap(grown);
    }
}

int main() {
    int rows, cols;
    if (std::scanf("%d %d", &rows, &cols) != 2) return 1;
    Cells land(rows + 2, 0);
    for (int row = 1; row <= rows; row++) {
        for (int col = 0; col < cols; col++) {
            char symbol;
            if (std::scanf(" %c", &symbol) != 1) return 1;
            if (symbol == 'L') land[row] |= 1ULL << col;
        }
    }
    int longest = 0;
    for (int row = 1; row <= rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (land[row] >> col & 1) longest = std::max(longest, farthest(land, row, col));
        }
    }
    std::printf("%d\n", longest);
}
