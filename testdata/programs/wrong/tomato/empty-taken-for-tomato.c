#include <stdio.h>

int box[1000][1000];
int qy[1000000], qx[1000000];
int dy[4] = {0, 0, 1, -1};
int dx[4] = {1, -1, 0, 0};

int main(void) {
    int w, h, head = 0, tail = 0;
    scanf("%d %d", &w, &h);
    for (int y = 0; y < h; y++) {
        for (int x = 0; x < w; x++) {
            scanf("%d", &box[y][x]);
            if (box[y][x] == 1) {
                qy[tail] = y;
                qx[tail++] = x;
            }
        }
    }
    while (head < tail) {
        int y = qy[head], x = qx[head];
        head++;
        for (int d = 0; d < 4; d++) {
            int ny = y + dy[d], nx = x + dx[d];
            if (ny < 0 || nx < 0 || ny >= h || nx >= w)
                continue;
            if (box[ny][nx] != 0)
                continue;
            box[ny][nx] = box[y][x] + 1;
            qy[tail] = ny;
            qx[tail++] = nx;
        }
    }
    int last = 1;
    for (int y = 0; y < h; y++) {
        for (int x = 0; x < w; x++) {
            if (box[y][x] <= 0) {
                puts("-1");
                return 0;
            }
            if (box[y][x] > last)
                last = box[y][x];
        }
    }
    printf("%d\n", last - 1);
    return 0;
}
