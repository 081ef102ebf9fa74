#include <stdio.h>

struct state {
    int y, x, broken, cells;
};

int n, m;
char map[1000][1001];
char seen[1000][1000];
struct state queue[2000001];
int dy[4] = {1, -1, 0, 0};
int dx[4] = {0, 0, 1, -1};

int bfs(void) {
    int head = 0, tail = 0;
    queue[tail++] = (struct state){0, 0, 0, 1};
    seen[0][0] = 1;
    while (head < tail) {
        struct state s = queue[head++];
        if (s.y == n - 1 && s.x == m - 1)
            return s.cells;
        for (int d = 0; d < 4; d++) {
            int y = s.y + dy[d], x = s.x + dx[d];
            if (y < 0 || x < 0 || y >= n || x >= m)
                continue;
            int broken = s.broken + (map[y][x] == '1');
            if (broken > 1 || seen[y][x])
                continue;
            seen[y][x] = 1;
            queue[tail++] = (struct state){y, x, broken, s.cells + 1};
        }
    }
    return -1;
}

int main(void) {
    scanf("%d %d", &n, &m);
    for (int y = 0; y < n; y++)
        scanf("%s", map[y]);
    printf("%d\n", bfs());
    return 0;
}
