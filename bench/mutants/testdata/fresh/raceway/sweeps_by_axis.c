// A cost for each cell and axis, lowered in sweeps until none falls.
#include <ctype.h>
#include <stdio.h>
#include <string.h>

int n, m;
int map[25][25];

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

int across[25][25], down[25][25];
int changed;

void lower(int *cost, int offer) {
    if (offer < *cost) {
        *cost = offer;
        changed = 1;
    }
}

int solution(void) {
    memset(across, 63, sizeof across);
    memset(down, 63, sizeof down);
    lower(&across[0][0], 0);
    lower(&down[0][0], 0);
    while (changed) {
        changed = 0;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (map[r][c])
                    continue;
                if (c > 0)
                    lower(&across[r][c], across[r][c - 1] + 100);
                if (c + 1 < n)
                    lower(&across[r][c], across[r][c + 1] + 100);
                if (r > 0)
                    lower(&down[r][c], down[r - 1][c] + 100);
                if (r + 1 < n)
                    lower(&down[r][c], down[r + 1][c] + 100);
                lower(&across[r][c], down[r][c] + 500);
                lower(&down[r][c], across[r][c] + 500);
            }
        }
    }
    lower(&down[n - 1][n - 1], across[n - 1][n - 1]);
    return down[n - 1][n - 1];
}

int main(void) {
    read_rows();
    printf("%d\n", solution());
    return 0;
}
