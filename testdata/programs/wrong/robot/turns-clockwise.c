#include <stdio.h>

enum { DIRTY, WALL, CLEAN };

int room[50][50];
int dy[4] = {-1, 0, 1, 0};
int dx[4] = {0, 1, 0, -1};

int dirt_around(int y, int x) {
    for (int d = 0; d < 4; d++)
        if (room[y + dy[d]][x + dx[d]] == DIRTY)
            return 1;
    return 0;
}

int main(void) {
    int n, m, y, x, dir, cleaned = 0;
    scanf("%d %d %d %d %d", &n, &m, &y, &x, &dir);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            scanf("%d", &room[i][j]);
    while (1) {
        if (room[y][x] == DIRTY) {
            room[y][x] = CLEAN;
            cleaned++;
        }
        if (dirt_around(y, x)) {
            dir = (dir + 1) % 4;
            if (room[y + dy[dir]][x + dx[dir]] == DIRTY) {
                y += dy[dir];
                x += dx[dir];
            }
        } else {
            y -= dy[dir];
            x -= dx[dir];
            if (room[y][x] == WALL)
                break;
        }
    }
    printf("%d\n", cleaned);
    return 0;
}
