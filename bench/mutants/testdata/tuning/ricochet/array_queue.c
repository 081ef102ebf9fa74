// Breadth-first search, with a loop for each slide.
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

int solution(void) {
    int head = 0;
    int tail = 0;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            if (map[i][j] == 'R') {
                dist[i][j] = 1;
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
        if (map[x][y] == 'G')
            return dist[x][y] - 1;
        for (int i = 0; i < 4; i++) {
            int nx = x;
            int ny = y;
            while (nx >= 0 && ny >= 0 && nx < n && ny < m && map[nx][ny] != 'D') {
                nx += dx[i];
                ny += dy[i];
            }
            nx -= dx[i];
            ny -= dy[i];
            if (dist[nx][ny] != 0)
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
