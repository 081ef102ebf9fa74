// One search to the lever, and another to the exit.
#include <stdio.h>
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
int dist[100][100];
int qx[10000], qy[10000];

int bfs(char from, char to) {
    int head = 0;
    int tail = 0;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            dist[i][j] = -1;
            if (map[i][j] == from) {
                dist[i][j] = 0;
                qx[tail] = i;
                qy[tail] = j;
                tail++;
            }
        }
    }
    while (head < tail) {
        int x = qx[head];
        int y = qy[head];
        head++;
        if (map[x][y] == to)
            return dist[x][y];
        for (int i = 0; i < 4; i++) {
            int nx = x + dx[i];
            int ny = y + dy[i];
            if (nx < 0 || ny < 0 || nx >= n || ny >= m)
                continue;
            if (map[nx][ny] == 'X' || dist[nx][ny] >= 0)
                continue;
            dist[nx][ny] = dist[x][y] + 1;
            qx[tail] = nx;
            qy[tail] = ny;
            tail++;
        }
    }
    return -1;
}

int solution(void) {
    int first = bfs('S', 'L');
    int second = bfs('L', 'E');
    if (first == -1 || second == -1)
        return -1;
    return first + second;
}

int main(void) {
    read_rows();
    printf("%d\n", solution());
    return 0;
}
