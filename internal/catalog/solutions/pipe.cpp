// The head only moves right and down, so count in reading order the ways to reach
// each cell in each of the three poses. No route is ever walked.
#include <cstdio>

// Rows and columns count from 1; row 0 and column 0 stay zero.
int wall[17][17];
long long across[17][17], upright[17][17], diagonal[17][17];

long long ways(int row, int col) {
    return across[row][col] + upright[row][col] + diagonal[row][col];
}

int main() {
    int side;
    if (std::scanf("%d", &side) != 1) return 1;
    for (int row = 1; row <= side; row++) {
        for (int col = 1; col <= side; col++) {
            if (std::scanf("%d", &wall[row][col]) != 1) return 1;
        }
    }
    across[1][2] = 1;
    for (int row = 1; row <= side; row++) {
        // The first move always goes to column 3, and the head never comes back.
        for (int col = 3; col <= side; col++) {
            if (wall[row][col]) continue;
            across[row][col] = across[row][col - 1] + diagonal[row][col - 1];
            upright[row][col] = upright[row - 1][col] + diagonal[row - 1][col];
            if (!wall[row - 1][col] && !wall[row][col - 1]) diagonal[row][col] = ways(row - 1, col - 1);
        }
    }
    std::printf("%lld\n", ways(side, side));
}
