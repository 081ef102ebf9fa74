#include <stdio.h>

enum { ACROSS, UPRIGHT, DIAGONAL };

int wall[17][17];
long long ways[17][17][3];

int main(void) {
    int n;
    scanf("%d", &n);
    for (int y = 1; y <= n; y++)
        for (int x = 1; x <= n; x++)
            scanf("%d", &wall[y][x]);
    ways[1][2][ACROSS] = 1;
    for (int y = 1; y <= n; y++) {
        for (int x = 3; x <= n; x++) {
            if (wall[y][x])
                continue;
            long long *left = ways[y][x - 1];
            long long *above = ways[y - 1][x];
            long long *corner = ways[y - 1][x - 1];
            ways[y][x][ACROSS] = left[ACROSS] + left[DIAGONAL];
            ways[y][x][UPRIGHT] = above[UPRIGHT] + above[DIAGONAL];
            ways[y][x][DIAGONAL] = corner[ACROSS] + corner[UPRIGHT] + corner[DIAGONAL];
        }
    }
    long long *goal = ways[n][n];
    printf("%lld\n", goal[ACROSS] + goal[UPRIGHT] + goal[DIAGONAL]);
    return 0;
}
