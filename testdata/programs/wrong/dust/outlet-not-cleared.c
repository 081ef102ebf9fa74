#include <stdio.h>
#include <string.h>

int rows, cols;
int dust[50][50], next[50][50];
int dy[4] = {-1, 1, 0, 0};
int dx[4] = {0, 0, -1, 1};

void spread(void) {
    memcpy(next, dust, sizeof dust);
    for (int y = 0; y < rows; y++) {
        for (int x = 0; x < cols; x++) {
            if (dust[y][x] <= 0)
                continue;
            for (int d = 0; d < 4; d++) {
                int ny = y + dy[d], nx = x + dx[d];
                if (ny < 0 || nx < 0 || ny >= rows || nx >= cols || dust[ny][nx] == -1)
                    continue;
                next[ny][nx] += dust[y][x] / 5;
                next[y][x] -= dust[y][x] / 5;
            }
        }
    }
    memcpy(dust, next, sizeof dust);
}

void blow(int row, int edge, int step) {
    for (int y = row + step; y != edge; y += step)
        dust[y][0] = dust[y + step][0];
    for (int x = 0; x < cols - 1; x++)
        dust[edge][x] = dust[edge][x + 1];
    for (int y = edge; y != row; y -= step)
        dust[y][cols - 1] = dust[y - step][cols - 1];
    for (int x = cols - 1; x > 1; x--)
        dust[row][x] = dust[row][x - 1];
}

int main(void) {
    int seconds, lower = 0, sum = 0;
    scanf("%d %d %d", &rows, &cols, &seconds);
    for (int y = 0; y < rows; y++) {
        for (int x = 0; x < cols; x++) {
            scanf("%d", &dust[y][x]);
            if (dust[y][x] == -1)
                lower = y;
        }
    }
    while (seconds--) {
        spread();
        blow(lower - 1, 0, -1);
        blow(lower, rows - 1, 1);
    }
    for (int y = 0; y < rows; y++)
        for (int x = 0; x < cols; x++)
            if (dust[y][x] > 0)
                sum += dust[y][x];
    printf("%d\n", sum);
    return 0;
}
