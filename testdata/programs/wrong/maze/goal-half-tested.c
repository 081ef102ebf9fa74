#include <stdio.h>

int n, m;
char maze[101][101];
int dist[101][101];
int qy[10001], qx[10001];
int dy[4] = {-1, 1, 0, 0};
int dx[4] = {0, 0, -1, 1};

int bfs(void) {
    int head = 0, tail = 1;
    dist[0][0] = 1;
    while (head < tail) {
        int y = qy[head], x = qx[head];
        head++;
        if (y == n - 1 || x == m - 1)
            return dist[y][x];
        for (int d = 0; d < 4; d++) {
            int ny = y + dy[d], nx = x + dx[d];
            if (ny < 0 || nx < 0 || ny >= n || nx >= m)
                continue;
            if (maze[ny][nx] == '0' || dist[ny][nx] != 0)
                continue;
            dist[ny][nx] = dist[y][x] + 1;
            qy[tail] = ny;
            qx[tail++] = nx;
        }
    }
    return -1;
}

int main(void) {
    scanf("%d %d", &n, &m);
    for (int y = 0; y < n; y++)
        scanf("%s", maze[y]);
    printf("%d\n", bfs());
    return 0;
}
