#include <stdio.h>
#include <string.h>

int map[52][52], seen[52][52];

void dfs(int y, int x) {
    seen[y][x] = 1;
    for (int ny = y - 1; ny <= y + 1; ny++) {
        for (int nx = x - 1; nx <= x + 1; nx++) {
            if (map[ny][nx] == 1 && !seen[ny][nx])
                dfs(ny, nx);
        }
    }
}

int main(void) {
    int w, h;
    while (scanf("%d %d", &w, &h) == 2 && w != 0) {
        memset(seen, 0, sizeof seen);
        for (int y = 1; y <= h; y++)
            for (int x = 1; x <= w; x++)
                scanf("%d", &map[y][x]);
        int count = 0;
        for (int y = 1; y <= h; y++) {
            for (int x = 1; x <= w; x++) {
                if (map[y][x] == 1 && !seen[y][x]) {
                    dfs(y, x);
                    count++;
                }
            }
        }
        printf("%d\n", count);
    }
    return 0;
}
