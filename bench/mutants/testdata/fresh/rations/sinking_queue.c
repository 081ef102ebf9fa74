// A queue that sinks each island, and an insertion into the sorted list.
#include <stdio.h>
#include <string.h>

int n, m;
char map[100][101];

void read_rows(void) {
    while (scanf("%*[^\"]\"%[^\"]\"", map[n]) == 1)
        n++;
    m = strlen(map[0]);
}

int sums[5001];
int qr[10000], qc[10000];
int dr[4] = {1, 0, -1, 0};
int dc[4] = {0, 1, 0, -1};

int sink(int row, int col) {
    int food = map[row][col] - '0';
    int back = 1;
    qr[0] = row;
    qc[0] = col;
    map[row][col] = 'X';
    for (int front = 0; front < back; front++) {
        for (int d = 0; d < 4; d++) {
            int r = qr[front] + dr[d];
            int c = qc[front] + dc[d];
            if (r >= 0 && r < n && c >= 0 && c < m && map[r][c] != 'X') {
                food += map[r][c] - '0';
                map[r][c] = 'X';
                qr[back] = r;
                qc[back] = c;
                back++;
            }
        }
    }
    return food;
}

int solution(void) {
    int count = 0;
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < m; col++) {
            if (map[row][col] == 'X')
                continue;
            int food = sink(row, col);
            int i = count++;
            for (; i > 0 && sums[i - 1] > food; i--)
                sums[i] = sums[i - 1];
            sums[i] = food;
        }
    }
    if (!count) {
        sums[0] = -1;
        return 1;
    }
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
