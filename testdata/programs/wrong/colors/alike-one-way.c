#include <stdio.h>
#include <string.h>

int n;
char picture[101][101];
int seen[101][101];
int dy[4] = {-1, 0, 1, 0};
int dx[4] = {0, 1, 0, -1};

int same(char a, char b, int blind) {
    if (blind && a == 'R' && b == 'G')
        return 1;
    return a == b;
}

void dfs(int y, int x, int blind) {
    seen[y][x] = 1;
    for (int d = 0; d < 4; d++) {
        int ny = y + dy[d], nx = x + dx[d];
        if (ny < 0 || nx < 0 || ny >= n || nx >= n || seen[ny][nx])
            continue;
        if (same(picture[y][x], picture[ny][nx], blind))
            dfs(ny, nx, blind);
    }
}

int regions(int blind) {
    int count = 0;
    memset(seen, 0, sizeof seen);
    for (int y = 0; y < n; y++) {
        for (int x = 0; x < n; x++) {
            if (!seen[y][x]) {
                dfs(y, x, blind);
                count++;
            }
        }
    }
    return count;
}

int main(void) {
    scanf("%d", &n);
    for (int y = 0; y < n; y++)
        scanf("%s", picture[y]);
    int normal = regions(0);
    int blind = regions(1);
    printf("%d %d\n", normal, blind);
    return 0;
}
