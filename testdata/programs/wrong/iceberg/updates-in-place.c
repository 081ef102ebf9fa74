#include <stdio.h>
#include <string.h>

int n, m;
int ice[300][300];
char seen[300][300];
int dy[4] = {-1, 1, 0, 0};
int dx[4] = {0, 0, -1, 1};

void dfs(int y, int x) {
    seen[y][x] = 1;
    for (int d = 0; d < 4; d++) {
        int ny = y + dy[d], nx = x + dx[d];
        if (ice[ny][nx] > 0 && !seen[ny][nx])
            dfs(ny, nx);
    }
}

int pieces(void) {
    int count = 0;
    memset(seen, 0, sizeof seen);
    for (int y = 0; y < n; y++) {
        for (int x = 0; x < m; x++) {
            if (ice[y][x] > 0 && !seen[y][x]) {
                dfs(y, x);
                count++;
            }
        }
    }
    return count;
}

void melt(void) {
    for (int y = 0; y < n; y++) {
        for (int x = 0; x < m; x++) {
            if (ice[y][x] == 0)
                continue;
            int sea = 0;
            for (int d = 0; d < 4; d++)
                if (ice[y + dy[d]][x + dx[d]] == 0)
                    sea++;
            ice[y][x] = ice[y][x] > sea ? ice[y][x] - sea : 0;
        }
    }
}

int main(void) {
    int years = 0, count;
    scanf("%d %d", &n, &m);
    for (int y = 0; y < n; y++)
        for (int x = 0; x < m; x++)
            scanf("%d", &ice[y][x]);
    while ((count = pieces()) == 1) {
        melt();
        years++;
    }
    printf("%d\n", count == 0 ? 0 : years);
    return 0;
}
