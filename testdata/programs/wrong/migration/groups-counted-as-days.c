#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int n, low, high;
int people[50][50], seen[50][50];
int qy[2500], qx[2500];
int dy[4] = {0, 1, 0, -1};
int dx[4] = {1, 0, -1, 0};

int unite(int sy, int sx) {
    int size = 1, sum = 0;
    qy[0] = sy;
    qx[0] = sx;
    seen[sy][sx] = 1;
    for (int i = 0; i < size; i++) {
        int y = qy[i], x = qx[i];
        sum += people[y][x];
        for (int d = 0; d < 4; d++) {
            int ny = y + dy[d], nx = x + dx[d];
            if (ny < 0 || nx < 0 || ny >= n || nx >= n || seen[ny][nx])
                continue;
            int gap = abs(people[y][x] - people[ny][nx]);
            if (gap < low || gap > high)
                continue;
            seen[ny][nx] = 1;
            qy[size] = ny;
            qx[size++] = nx;
        }
    }
    for (int i = 0; i < size; i++)
        people[qy[i]][qx[i]] = sum / size;
    return size;
}

int main(void) {
    int days = 0;
    scanf("%d %d %d", &n, &low, &high);
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++)
            scanf("%d", &people[y][x]);
    while (1) {
        int moved = 0;
        memset(seen, 0, sizeof seen);
        for (int y = 0; y < n; y++)
            for (int x = 0; x < n; x++)
                if (!seen[y][x] && unite(y, x) > 1)
                    moved++;
        if (moved == 0)
            break;
        days += moved;
    }
    printf("%d\n", days);
    return 0;
}
