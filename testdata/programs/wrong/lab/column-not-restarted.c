#include <stdio.h>
#include <string.h>

int n, m, best;
int lab[8][8], copy[8][8];
int dy[4] = {-1, 1, 0, 0};
int dx[4] = {0, 0, -1, 1};

void spread(int y, int x) {
    for (int d = 0; d < 4; d++) {
        int ny = y + dy[d], nx = x + dx[d];
        if (ny < 0 || nx < 0 || ny >= n || nx >= m || copy[ny][nx] != 0)
            continue;
        copy[ny][nx] = 2;
        spread(ny, nx);
    }
}

int clean_cells(void) {
    int count = 0;
    memcpy(copy, lab, sizeof lab);
    for (int y = 0; y < n; y++)
        for (int x = 0; x < m; x++)
            if (lab[y][x] == 2)
                spread(y, x);
    for (int y = 0; y < n; y++)
        for (int x = 0; x < m; x++)
            if (copy[y][x] == 0)
                count++;
    return count;
}

void build(int walls, int sy, int sx) {
    if (walls == 3) {
        int count = clean_cells();
        if (count > best)
            best = count;
        return;
    }
    for (int y = sy; y < n; y++) {
        for (int x = sx; x < m; x++) {
            if (lab[y][x] != 0)
                continue;
            lab[y][x] = 1;
            build(walls + 1, y, x);
            lab[y][x] = 0;
        }
    }
}

int main(void) {
    scanf("%d %d", &n, &m);
    for (int y = 0; y < n; y++)
        for (int x = 0; x < m; x++)
            scanf("%d", &lab[y][x]);
    build(0, 0, 0);
    printf("%d\n", best);
    return 0;
}
