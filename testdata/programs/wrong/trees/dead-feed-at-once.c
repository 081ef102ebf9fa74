#include <stdio.h>

int n;
int gain[12][12], food[12][12], count[12][12];
int age[12][12][5000]; // oldest first

void spring_and_summer(int y, int x) {
    int *trees = age[y][x];
    int alive = 0;
    for (int i = count[y][x] - 1; i >= 0; i--) {
        if (food[y][x] >= trees[i]) {
            food[y][x] -= trees[i];
            trees[i]++;
        } else {
            food[y][x] += trees[i] / 2;
            trees[i] = 0;
        }
    }
    for (int i = 0; i < count[y][x]; i++)
        if (trees[i] > 0)
            trees[alive++] = trees[i];
    count[y][x] = alive;
}

void autumn(int y, int x) {
    for (int i = 0; i < count[y][x]; i++) {
        if (age[y][x][i] % 5 != 0)
            continue;
        for (int ny = y - 1; ny <= y + 1; ny++)
            for (int nx = x - 1; nx <= x + 1; nx++)
                if (ny >= 1 && nx >= 1 && ny <= n && nx <= n && (ny != y || nx != x))
                    age[ny][nx][count[ny][nx]++] = 1;
    }
}

int main(void) {
    int m, years, total = 0;
    scanf("%d %d %d", &n, &m, &years);
    for (int y = 1; y <= n; y++) {
        for (int x = 1; x <= n; x++) {
            scanf("%d", &gain[y][x]);
            food[y][x] = 5;
        }
    }
    while (m--) {
        int y, x, z;
        scanf("%d %d %d", &y, &x, &z);
        age[y][x][count[y][x]++] = z;
    }
    while (years--) {
        for (int y = 1; y <= n; y++)
            for (int x = 1; x <= n; x++)
                spring_and_summer(y, x);
        for (int y = 1; y <= n; y++) {
            for (int x = 1; x <= n; x++) {
                autumn(y, x);
                food[y][x] += gain[y][x];
            }
        }
    }
    for (int y = 1; y <= n; y++)
        for (int x = 1; x <= n; x++)
            total += count[y][x];
    printf("%d\n", total);
    return 0;
}
