#include <stdio.h>
#include <stdlib.h>

#define INF 1000000000

int n, m, houses, shops, best = INF;
int hy[100], hx[100], sy[13], sx[13], kept[13];

int total(void) {
    int sum = 0;
    for (int h = 0; h < houses; h++) {
        int nearest = INF;
        for (int s = 0; s < shops; s++) {
            int d = abs(hy[h] - sy[s]) + abs(hx[h] - sx[s]);
            if (kept[s] && d < nearest)
                nearest = d;
        }
        sum += nearest;
    }
    return sum;
}

void choose(int from, int count) {
    if (count == m) {
        int sum = total();
        if (sum < best)
            best = sum;
        return;
    }
    for (int s = from; s < shops; s++) {
        kept[s] = 1;
        choose(s + 1, count + 1);
    }
}

int main(void) {
    scanf("%d %d", &n, &m);
    for (int y = 0; y < n; y++) {
        for (int x = 0; x < n; x++) {
            int cell;
            scanf("%d", &cell);
            if (cell == 1) {
                hy[houses] = y;
                hx[houses++] = x;
            } else if (cell == 2) {
                sy[shops] = y;
                sx[shops++] = x;
            }
        }
    }
    choose(0, 0);
    printf("%d\n", best);
    return 0;
}
