#include <stdio.h>
#include <string.h>

int n, m;
int cheese[100][100], air[100][100];

void find_air(void) {
    memset(air, 0, sizeof air);
    for (int y = 0; y < n; y++)
        for (int x = 0; x < m; x++)
            if (!cheese[y][x])
                air[y][x] = 1;
}

int main(void) {
    int left = 0, hours = 0;
    scanf("%d %d", &n, &m);
    for (int y = 0; y < n; y++) {
        for (int x = 0; x < m; x++) {
            scanf("%d", &cheese[y][x]);
            left += cheese[y][x];
        }
    }
    while (left > 0) {
        find_air();
        for (int y = 1; y < n - 1; y++) {
            for (int x = 1; x < m - 1; x++) {
                int sides = air[y - 1][x] + air[y + 1][x] + air[y][x - 1] + air[y][x + 1];
                if (cheese[y][x] && sides >= 2) {
                    cheese[y][x] = 0;
                    left--;
                }
            }
        }
        hours++;
    }
    printf("%d\n", hours);
    return 0;
}
