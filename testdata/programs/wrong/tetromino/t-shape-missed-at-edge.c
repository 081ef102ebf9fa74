#include <stdio.h>

int n, m, best;
int sheet[502][502];
char used[502][502];
int dy[4] = {-1, 0, 1, 0};
int dx[4] = {0, 1, 0, -1};

void walk(int y, int x, int length, int sum) {
    if (y < 1 || x < 1 || y > n || x > m || used[y][x])
        return;
    sum += sheet[y][x];
    if (length == 4) {
        if (sum > best)
            best = sum;
        return;
    }
    used[y][x] = 1;
    for (int d = 0; d < 4; d++)
        walk(y + dy[d], x + dx[d], length + 1, sum);
    used[y][x] = 0;
}

void try_t(int y, int x) {
    int sum = sheet[y][x], arms = 0, least = 1000;
    for (int d = 0; d < 4; d++) {
        int ny = y + dy[d], nx = x + dx[d];
        if (ny < 1 || nx < 1 || ny > n || nx > m)
            return;
        arms++;
        sum += sheet[ny][nx];
        if (sheet[ny][nx] < least)
            least = sheet[ny][nx];
    }
    if (arms == 4)
        sum -= least;
    if (arms >= 3 && sum > best)
        best = sum;
}

int main(void) {
    scanf("%d %d", &n, &m);
    for (int y = 1; y <= n; y++)
        for (int x = 1; x <= m; x++)
            scanf("%d", &sheet[y][x]);
    for (int y = 1; y <= n; y++) {
        for (int x = 1; x <= m; x++) {
            walk(y, x, 1, 0);
            try_t(y, x);
        }
    }
    printf("%d\n", best);
    return 0;
}
