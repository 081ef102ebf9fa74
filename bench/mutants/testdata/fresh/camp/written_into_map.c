// The distances are written into the map, and a cell is one number in the queue.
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

int queue[10001];
int size;

void visit(int r, int c, int count) {
    if (r >= 0 && r < n && c >= 0 && c < m && map[r][c] == 1) {
        map[r][c] = count;
        queue[size++] = r * m + c;
    }
}

int solution(void) {
    visit(0, 0, 2);
    for (int i = 0; i < size; i++) {
        int r = queue[i] / m;
        int c = queue[i] % m;
        int count = map[r][c] + 1;
        visit(r + 1, c, count);
        visit(r, c + 1, count);
        visit(r - 1, c, count);
        visit(r, c - 1, count);
    }
    if (map[n - 1][m - 1] <= 1)
        return -1;
    return map[n - 1][m - 1] - 1;
}

int main(void) {
    read_rows();
    printf("%d\n", solution());
    return 0;
}
