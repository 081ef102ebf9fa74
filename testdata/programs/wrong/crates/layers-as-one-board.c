#include <stdio.h>

int box[10000][100];
int qy[1000000], qx[1000000];

int main(void) {
    int m, n, h, head = 0, tail = 0, unripe = 0, days = 0;
    scanf("%d %d %d", &m, &n, &h);
    int dy[6] = {0, 0, 1, -1, n, -n};
    int dx[6] = {1, -1, 0, 0, 0, 0};
    for (int y = 0; y < n * h; y++) {
        for (int x = 0; x < m; x++) {
            scanf("%d", &box[y][x]);
            if (box[y][x] == 0)
                unripe++;
            if (box[y][x] == 1) {
                qy[tail] = y;
                qx[tail++] = x;
            }
        }
    }
    while (head < tail) {
        int y = qy[head], x = qx[head];
        head++;
        for (int d = 0; d < 6; d++) {
            int ny = y + dy[d], nx = x + dx[d];
            if (ny < 0 || nx < 0 || ny >= n * h || nx >= m)
                continue;
            if (box[ny][nx] != 0)
                continue;
            days = box[y][x];
            box[ny][nx] = days + 1;
            unripe--;
            qy[tail] = ny;
            qx[tail++] = nx;
        }
    }
    printf("%d\n", unripe > 0 ? -1 : days);
    return 0;
}
