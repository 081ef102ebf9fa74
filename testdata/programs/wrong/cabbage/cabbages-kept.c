#include <stdio.h>
#include <string.h>

int w, h;
int field[50][50], seen[50][50];
int dy[4] = {0, 0, -1, 1};
int dx[4] = {-1, 1, 0, 0};

void dfs(int y, int x) {
    seen[y][x] = 1;
    for (int d = 0; d < 4; d++) {
        int ny = y + dy[d], nx = x + dx[d];
        if (ny < 0 || nx < 0 || ny >= h || nx >= w)
            continue;
        if (field[ny][nx] && !seen[ny][nx])
            dfs(ny, nx);
    }
}

int main(void) {
    int cases;
    scanf("%d", &cases);
    while (cases--) {
        int k, worms = 0;
        scanf("%d %d %d", &w, &h, &k);
        memset(seen, 0, sizeof seen);
        for (int i = 0; i < k; i++) {
            int x, y;
            scanf("%d %d", &x, &y);
            field[y][x] = 1;
        }
        for (int y = 0; y < h; y++) {
            for (int x = 0; x < w; x++) {
                if (field[y][x] && !seen[y][x]) {
                    dfs(y, x);
                    worms++;
                }
            }
        }
        printf("%d\n", worms);
    }
    return 0;
}
