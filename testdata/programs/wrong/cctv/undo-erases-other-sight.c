#include <stdio.h>

int n, m, cameras, best = 64;
int office[8][8], watched[8][8];
int cy[8], cx[8];
int dy[4] = {-1, 0, 1, 0};
int dx[4] = {0, 1, 0, -1};
int looks[6][4] = {
    {0, 0, 0, 0}, {1, 0, 0, 0}, {1, 0, 1, 0},
    {1, 1, 0, 0}, {1, 1, 1, 0}, {1, 1, 1, 1},
};

void watch(int i, int turn, int on) {
    int kind = office[cy[i]][cx[i]];
    for (int d = 0; d < 4; d++) {
        if (!looks[kind][(d + turn) % 4])
            continue;
        int y = cy[i] + dy[d], x = cx[i] + dx[d];
        while (y >= 0 && x >= 0 && y < n && x < m && office[y][x] != 6) {
            watched[y][x] = on;
            y += dy[d];
            x += dx[d];
        }
    }
}

void search(int i) {
    if (i == cameras) {
        int blind = 0;
        for (int y = 0; y < n; y++)
            for (int x = 0; x < m; x++)
                if (office[y][x] == 0 && !watched[y][x])
                    blind++;
        if (blind < best)
            best = blind;
        return;
    }
    for (int turn = 0; turn < 4; turn++) {
        watch(i, turn, 1);
        search(i + 1);
        watch(i, turn, 0);
    }
}

int main(void) {
    scanf("%d %d", &n, &m);
    for (int y = 0; y < n; y++) {
        for (int x = 0; x < m; x++) {
            scanf("%d", &office[y][x]);
            if (office[y][x] >= 1 && office[y][x] <= 5) {
                cy[cameras] = y;
                cx[cameras++] = x;
            }
        }
    }
    search(0);
    printf("%d\n", best);
    return 0;
}
