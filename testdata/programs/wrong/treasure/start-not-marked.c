#include <stdio.h>
#include <string.h>

int n, m, best;
char map[51][51];
int seen[51][51];
int qy[2600], qx[2600], qd[2600];
int dy[4] = {1, 0, -1, 0};
int dx[4] = {0, 1, 0, -1};

void bfs(int sy, int sx) {
    int tail = 1;
    memset(seen, 0, sizeof seen);
    qy[0] = sy;
    qx[0] = sx;
    qd[0] = 0;
    for (int head = 0; head < tail; head++) {
        if (qd[head] > best)
            best = qd[head];
        for (int d = 0; d < 4; d++) {
            int y = qy[head] + dy[d], x = qx[head] + dx[d];
            if (y < 0 || x < 0 || y >= n || x >= m)
                continue;
            if (map[y][x] == 'W' || seen[y][x])
                continue;
            seen[y][x] = 1;
            qy[tail] = y;
            qx[tail] = x;
            qd[tail++] = qd[head] + 1;
        }
    }
}

int main(void) {
    scanf("%d %d", &n, &m);
    for (int y = 0; y < n; y++)
        scanf("%s", map[y]);
    for (int y = 0; y < n; y++)
        for (int x = 0; x < m; x++)
            if (map[y][x] == 'L')
                bfs(y, x);
    printf("%d\n", best);
    return 0;
}
