#include <stdio.h>

int apple[102][102], body[102][102];
char turn[10300];
int py[10300], px[10300];
int dy[4] = {0, 1, 0, -1};
int dx[4] = {1, 0, -1, 0};

int main(void) {
    int n, apples, turns;
    scanf("%d %d", &n, &apples);
    while (apples--) {
        int y, x;
        scanf("%d %d", &y, &x);
        apple[y][x] = 1;
    }
    scanf("%d", &turns);
    while (turns--) {
        int when;
        char way;
        scanf("%d %c", &when, &way);
        turn[when] = way;
    }
    int y = 1, x = 1, dir = 0, second = 0, tail = 0;
    py[0] = px[0] = 1;
    body[1][1] = 1;
    while (1) {
        second++;
        y += dy[dir];
        x += dx[dir];
        if (y < 1 || x < 1 || y > n || x > n)
            break;
        if (apple[y][x]) {
            apple[y][x] = 0;
        } else {
            body[py[tail]][px[tail]] = 0;
            tail++;
        }
        if (body[y][x])
            break;
        body[y][x] = 1;
        py[second] = y;
        px[second] = x;
        if (turn[second] == 'D')
            dir = (dir + 1) % 4;
        if (turn[second] == 'L')
            dir = (dir + 3) % 4;
    }
    printf("%d\n", second);
    return 0;
}
