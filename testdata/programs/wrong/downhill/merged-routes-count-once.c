#include <stdio.h>

int rows, cols;
int height[500][500], routes[500][500];
char seen[500][500];
int dy[4] = {-1, 1, 0, 0};
int dx[4] = {0, 0, -1, 1};

int count(int y, int x) {
    if (y == rows - 1 && x == cols - 1)
        return 1;
    if (seen[y][x])
        return 0;
    seen[y][x] = 1;
    for (int d = 0; d < 4; d++) {
        int ny = y + dy[d], nx = x + dx[d];
        if (ny < 0 || nx < 0 || ny >= rows || nx >= cols)
            continue;
        if (height[ny][nx] < height[y][x])
            routes[y][x] += count(ny, nx);
    }
    return routes[y][x];
}

int main(void) {
    scanf("%d %d", &rows, &cols);
    for (int y = 0; y < rows; y++)
        for (int x = 0; x < cols; x++)
            scanf("%d", &height[y][x]);
    printf("%d\n", count(0, 0));
    return 0;
}
