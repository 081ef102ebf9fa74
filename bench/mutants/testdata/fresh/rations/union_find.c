// Union-find, and a counting sort.
#include <stdio.h>
#include <string.h>

int n, m;
char map[100][101];

void read_rows(void) {
    while (scanf("%*[^\"]\"%[^\"]\"", map[n]) == 1)
        n++;
    m = strlen(map[0]);
}

int parent[10000], food[10000];
int times[90001];
int sums[5000];

int find(int a) {
    if (parent[a] == a)
        return a;
    parent[a] = find(parent[a]);
    return parent[a];
}

void join(int a, int b) {
    a = find(a);
    b = find(b);
    if (a != b) {
        parent[b] = a;
        food[a] += food[b];
    }
}

int solution(void) {
    int count = 0;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            int cell = i * m + j;
            parent[cell] = cell;
            if (map[i][j] == 'X')
                continue;
            food[cell] = map[i][j] - '0';
            if (i > 0 && map[i - 1][j] != 'X')
                join(cell - m, cell);
            if (j > 0 && map[i][j - 1] != 'X')
                join(cell - 1, cell);
        }
    }
    for (int cell = 0; cell < n * m; cell++)
        if (parent[cell] == cell)
            times[food[cell]]++;
    for (int sum = 1; sum <= 90000; sum++)
        for (int k = 0; k < times[sum]; k++)
            sums[count++] = sum;
    if (count < 1)
        sums[count++] = -1;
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
