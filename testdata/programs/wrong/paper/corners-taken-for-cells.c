#include <stdio.h>
#include <stdlib.h>

int m, n;
int covered[101][101];
int areas[10000];

int fill(int y, int x) {
    if (y < 0 || x < 0 || y >= m || x >= n || covered[y][x])
        return 0;
    covered[y][x] = 1;
    int area = 1;
    area += fill(y + 1, x);
    area += fill(y - 1, x);
    area += fill(y, x + 1);
    area += fill(y, x - 1);
    return area;
}

int compare(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

int main(void) {
    int k, count = 0;
    scanf("%d %d %d", &m, &n, &k);
    while (k--) {
        int x1, y1, x2, y2;
        scanf("%d %d %d %d", &x1, &y1, &x2, &y2);
        for (int y = y1; y <= y2; y++)
            for (int x = x1; x <= x2; x++)
                covered[y][x] = 1;
    }
    for (int y = 0; y < m; y++)
        for (int x = 0; x < n; x++)
            if (!covered[y][x])
                areas[count++] = fill(y, x);
    qsort(areas, count, sizeof areas[0], compare);
    printf("%d\n", count);
    for (int i = 0; i < count; i++)
        printf("%d ", areas[i]);
    printf("\n");
    return 0;
}
