#include <stdio.h>

int n, tail;
int land[100][100], owner[100][100], dist[100][100];
int qy[10000], qx[10000];
int dy[4] = {-1, 1, 0, 0};
int dx[4] = {0, 0, -1, 1};

int inside(int y, int x) {
    return y >= 0 && x >= 0 && y < n && x < n;
}

void label(int y, int x, int id) {
    if (!inside(y, x) || !land[y][x] || owner[y][x])
        return;
    owner[y][x] = id;
    qy[tail] = y;
    qx[tail++] = x;
    for (int d = 0; d < 4; d++)
        label(y + dy[d], x + dx[d], id);
}

int grow(void) {
    int best = 1000000;
    for (int head = 0; head < tail; head++) {
        int y = qy[head], x = qx[head];
        for (int d = 0; d < 4; d++) {
            int ny = y + dy[d], nx = x + dx[d];
            if (!inside(ny, nx))
                continue;
            if (owner[ny][nx] == 0) {
                owner[ny][nx] = owner[y][x];
                dist[ny][nx] = dist[y][x] + 1;
                qy[tail] = ny;
                qx[tail++] = nx;
            } else if (owner[ny][nx] != owner[y][x]) {
                int length = dist[y][x] + dist[ny][nx] + 1;
                if (length < best)
                    best = length;
            }
        }
    }
    return best;
}

int main(void) {
    int islands = 0;
    scanf("%d", &n);
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++)
            scanf("%d", &land[y][x]);
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++)
            if (land[y][x] && !owner[y][x])
                label(y, x, ++islands);
    printf("%d\n", grow());
    return 0;
}
