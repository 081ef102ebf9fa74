#include <stdio.h>

struct state {
    int y, x, jumps, actions;
};

int k, w, h, tail;
int board[200][200];
char seen[200][200][31];
struct state queue[200 * 200 * 31];
int dy[4] = {-1, 1, 0, 0};
int dx[4] = {0, 0, -1, 1};
int jy[8] = {-2, -2, -1, -1, 1, 1, 2, 2};
int jx[8] = {-1, 1, -2, 2, -2, 2, -1, 1};

void push(int y, int x, int jumps, int actions) {
    if (y < 0 || x < 0 || y >= h || x >= w)
        return;
    if (board[y][x] == 1 || seen[y][x][jumps])
        return;
    seen[y][x][jumps] = 1;
    queue[tail++] = (struct state){y, x, jumps, actions};
}

int main(void) {
    scanf("%d %d %d", &k, &w, &h);
    for (int y = 0; y < h; y++)
        for (int x = 0; x < w; x++)
            scanf("%d", &board[y][x]);
    push(0, 0, 0, 0);
    for (int head = 0; head < tail; head++) {
        struct state s = queue[head];
        if (s.y == h - 1 && s.x == w - 1) {
            printf("%d\n", s.actions);
            return 0;
        }
        for (int d = 0; d < 4; d++)
            push(s.y + dy[d], s.x + dx[d], 0, s.actions + 1);
        if (s.jumps < k)
            for (int d = 0; d < 8; d++)
                push(s.y + jy[d], s.x + jx[d], s.jumps + 1, s.actions + 1);
    }
    puts("-1");
    return 0;
}
