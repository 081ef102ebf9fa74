// A recursive flood fill, and qsort.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int n, m;
char map[100][101];

void read_rows(void) {
    while (scanf("%*[^\"]\"%[^\"]\"", map[n]) == 1)
        n++;
    m = strlen(map[0]);
}

int dx[4] = {-1, 1, 0, 0};
int dy[4] = {0, 0, -1, 1};
int visited[100][100];
int sums[5000];

int dfs(int x, int y) {
    int sum = map[x][y] - '0';
    visited[x][y] = 1;
    for (int i = 0; i < 4; i++) {
        int nx = x + dx[i];
        int ny = y + dy[i];
        if (nx < 0 || ny < 0 || nx >= n || ny >= m)
            continue;
        if (map[nx][ny] != 'X' && !visited[nx][ny])
            sum += dfs(nx, ny);
    }
    return sum;
}

int compare(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

int solution(void) {
    int count = 0;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (map[i][j] != 'X' && !visited[i][j])
                sums[count++] = dfs(i, j);
    if (count == 0)
        sums[count++] = -1;
    qsort(sums, count, sizeof sums[0], compare);
    return count;
}

int main(void) {
    read_rows();
    int count = solution();
    for (int i = 0; i < count; i++)
        printf("%s%d", i ? "," : "[", sums[i]);
    puts("]");
    return 0;
}
