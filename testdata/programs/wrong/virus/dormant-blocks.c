#include <stdio.h>
#include <string.h>

int n, m, empty, viruses;
int lab[50][50], dist[50][50];
int vy[10], vx[10], qy[2500], qx[2500];
int dy[4] = {0, 0, 1, -1};
int dx[4] = {1, -1, 0, 0};

int infect(int chosen) {
    int tail = 0, left = empty, seconds = 0;
    memset(dist, -1, sizeof dist);
    for (int i = 0; i < viruses; i++) {
        if (chosen >> i & 1) {
            dist[vy[i]][vx[i]] = 0;
            qy[tail] = vy[i];
            qx[tail++] = vx[i];
        }
    }
    for (int head = 0; head < tail; head++) {
        for (int d = 0; d < 4; d++) {
            int y = qy[head] + dy[d], x = qx[head] + dx[d];
            if (y < 0 || x < 0 || y >= n || x >= n)
                continue;
            if (lab[y][x] != 0 || dist[y][x] != -1)
                continue;
            dist[y][x] = dist[qy[head]][qx[head]] + 1;
            if (lab[y][x] == 0) {
                left--;
                seconds = dist[y][x];
            }
            qy[tail] = y;
            qx[tail++] = x;
        }
    }
    return left == 0 ? seconds : -1;
}

int main(void) {
    int best = -1;
    scanf("%d %d", &n, &m);
    for (int y = 0; y < n; y++) {
        for (int x = 0; x < n; x++) {
            scanf("%d", &lab[y][x]);
            if (lab[y][x] == 0)
                empty++;
            if (lab[y][x] == 2) {
                vy[viruses] = y;
                vx[viruses++] = x;
            }
        }
    }
    for (int chosen = 0; chosen < 1 << viruses; chosen++) {
        if (__builtin_popcount(chosen) != m)
            continue;
        int seconds = infect(chosen);
        if (seconds != -1 && (best == -1 || seconds < best))
            best = seconds;
    }
    printf("%d\n", best);
    return 0;
}
