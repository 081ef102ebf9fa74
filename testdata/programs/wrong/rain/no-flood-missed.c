#include <stdio.h>
#include <string.h>

int n;
int height[100][100];
char seen[100][100];

void dfs(int y, int x, int level) {
    if (y < 0 || x < 0 || y >= n || x >= n)
        return;
    if (seen[y][x] || height[y][x] <= level)
        return;
    seen[y][x] = 1;
    dfs(y - 1, x, level);
    dfs(y + 1, x, level);
    dfs(y, x - 1, level);
    dfs(y, x + 1, level);
}

int main(void) {
    int best = 0;
    scanf("%d", &n);
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++)
            scanf("%d", &height[y][x]);
    for (int level = 1; level <= 100; level++) {
        int areas = 0;
        memset(seen, 0, sizeof seen);
        for (int y = 0; y < n; y++) {
            for (int x = 0; x < n; x++) {
                if (!seen[y][x] && height[y][x] > level) {
                    dfs(y, x, level);
                    areas++;
                }
            }
        }
        if (areas > best)
            best = areas;
    }
    printf("%d\n", best);
    return 0;
}
