#include <stdio.h>

enum { TOP, BOTTOM, EAST, WEST, NORTH, SOUTH };

int board[20][20], die[6];
int dy[5] = {0, 0, 0, -1, 1};
int dx[5] = {0, 1, -1, 0, 0};
int ahead[5] = {0, EAST, WEST, NORTH, SOUTH};
int behind[5] = {0, WEST, EAST, SOUTH, NORTH};

void roll(int command) {
    int top = die[TOP];
    die[TOP] = die[behind[command]];
    die[behind[command]] = die[BOTTOM];
    die[BOTTOM] = die[ahead[command]];
    die[ahead[command]] = top;
}

int main(void) {
    int n, m, y, x, k;
    scanf("%d %d %d %d %d", &n, &m, &y, &x, &k);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            scanf("%d", &board[i][j]);
    while (k--) {
        int command;
        scanf("%d", &command);
        roll(command);
        int ny = y + dy[command], nx = x + dx[command];
        if (ny < 0 || nx < 0 || ny >= n || nx >= m)
            continue;
        y = ny;
        x = nx;
        if (board[y][x] == 0) {
            board[y][x] = die[BOTTOM];
        } else {
            die[BOTTOM] = board[y][x];
            board[y][x] = 0;
        }
        printf("%d\n", die[TOP]);
    }
    return 0;
}
