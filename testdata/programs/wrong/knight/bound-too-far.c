#include <stdio.h>
#include <string.h>

int dist[305][305];
int qy[305 * 305], qx[305 * 305];
int dy[8] = {-2, -1, 1, 2, 2, 1, -1, -2};
int dx[8] = {1, 2, 2, 1, -1, -2, -2, -1};

int bfs(int n, int sy, int sx, int gy, int gx) {
    int head = 0, tail = 0;
    memset(dist, -1, sizeof dist);
    dist[sy][sx] = 0;
    qy[tail] = sy;
    qx[tail++] = sx;
    while (head < tail) {
        int y = qy[head], x = qx[head];
        head++;
        if (y == gy && x == gx)
            break;
        for (int d = 0; d < 8; d++) {
            int ny = y + dy[d], nx = x + dx[d];
            if (ny < 0 || nx < 0 || ny > n || nx > n)
                continue;
            if (dist[ny][nx] != -1)
                continue;
            dist[ny][nx] = dist[y][x] + 1;
            qy[tail] = ny;
            qx[tail++] = nx;
        }
    }
    return dist[gy][gx];
}

int main(void) {
    int cases;
    scanf("%d", &cases);
    while (cases--) {
        int n, sy, sx, gy, gx;
        scanf("%d %d %d %d %d", &n, &sy, &sx, &gy, &gx);
        printf("%d\n", bfs(n, sy, sx, gy, gx));
    }
    return 0;
}
