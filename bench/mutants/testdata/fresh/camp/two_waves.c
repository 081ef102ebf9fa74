// A whole wave at a time, in two lists that take turns.
#include <ctype.h>
#include <stdio.h>
#include <string.h>

int n, m;
int map[100][100];

void read_rows(void) {
    char line[30000];
    fgets(line, sizeof line, stdin);
    for (char *row = strtok(line, "]\n"); row; row = strtok(NULL, "]\n")) {
        m = 0;
        for (; *row; row++)
            if (isdigit(*row))
                map[n][m++] = *row - 48;
        n++;
    }
}

struct cell {
    int row, col;
} wave[2][10000];
char seen[100][100];
int step[5] = {0, 1, 0, -1, 0};

int solution(void) {
    int cur = 0;
    int count = 1;
    seen[0][0] = 1;
    for (int length = 2; count > 0; length++) {
        int next = 1 - cur;
        int added = 0;
        for (int i = 0; i < count; i++) {
            for (int j = 0; j < 4; j++) {
                int row = wave[cur][i].row + step[j];
                int col = wave[cur][i].col + step[j + 1];
                if (row == -1 || col == -1 || row == n || col == m)
                    continue;
                if (seen[row][col] || !map[row][col])
                    continue;
                if (row == n - 1 && col == m - 1)
                    return length;
                seen[row][col] = 1;
                wave[next][added].row = row;
                wave[next][added].col = col;
                added++;
            }
        }
        cur = next;
        count = added;
    }
    return -1;
}

int main(void) {
    read_rows();
    printf("%d\n", solution());
    return 0;
}
