// A queue, and a cost for each cell and direction.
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

int dx[4] = {-1, 1, 0, 0};
int dy[4] = {0, 0, -1, 1};
int cost[25][25][4];
int qx[100000], qy[100000], qd[100000];

int solution(void) {
    int head = 0;
    int tail = 0;
    int best = 1000000;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            for (int d = 0; d < 4; d++)
                cost[i][j][d] = 1000000;
    for (int d = 0; d < 4; d++) {
        cost[0][0][d] = 0;
        qd[tail++] = d;
    }
    while (head < tail) {
        int x = qx[head];
        int y = qy[head];
        int d = qd[head];
        head++;
        if (x == n - 1 && y == n - 1 && cost[x][y][d] < best)
            best = cost[x][y][d];
        for (int i = 0; i < 4; i++) {
            int nx = x + dx[i];
            int ny = y + dy[i];
            if (nx < 0 || ny < 0 || nx >= n || ny >= n || map[nx][ny] == 1)
                continue;
            int next = cost[x][y][d] + (i == d ? 100 : 600);
            if (next < cost[nx][ny][i]) {
                cost[nx][ny][i] = next;
                qx[tail] = nx;
                qy[tail] = ny;
                qd[tail] = i;
                tail++;
            }
        }
    }
    return best;
}

int main(void) {
    read_rows();
    printf("%d\n", solution());
    return 0;
}
