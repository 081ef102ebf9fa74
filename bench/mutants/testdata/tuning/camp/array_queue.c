// Breadth-first search with the queue in two arrays.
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

int dx[4] = {-1, 1, 0, 0};
int dy[4] = {0, 0, -1, 1};
int dist[100][100];
int qx[10000], qy[10000];

int solution(void) {
    int head = 0;
    int tail = 1;
    dist[0][0] = 1;
    while (head < tail) {
        int x = qx[head];
        int y = qy[head];
        head++;
        if (x == n - 1 && y == m - 1)
            return dist[x][y];
        for (int i = 0; i < 4; i++) {
            int nx = x + dx[i];
            int ny = y + dy[i];
            if (nx < 0 || ny < 0 || nx >= n || ny >= m)
                continue;
            if (map[nx][ny] == 0 || dist[nx][ny] != 0)
                continue;
            dist[nx][ny] = dist[x][y] + 1;
            qx[tail] = nx;
            qy[tail] = ny;
            tail++;
        }
    }
    return -1;
}

int main(void) {
    read_rows();
    printf("%d\n", solution());
    return 0;
}
