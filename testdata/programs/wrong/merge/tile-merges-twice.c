#include <stdio.h>

int n, best;

int *cell(int board[20][20], int dir, int line, int i) {
    if (dir == 0)
        return &board[line][i];
    if (dir == 1)
        return &board[line][n - 1 - i];
    if (dir == 2)
        return &board[i][line];
    return &board[n - 1 - i][line];
}

void slide(int from[20][20], int to[20][20], int dir) {
    for (int line = 0; line < n; line++) {
        int tiles[20] = {0}, count = 0, last = 0;
        for (int i = 0; i < n; i++) {
            int value = *cell(from, dir, line, i);
            if (value == 0)
                continue;
            if (value == last) {
                tiles[count - 1] *= 2;
                last *= 2;
            } else {
                tiles[count++] = value;
                last = value;
            }
        }
        for (int i = 0; i < n; i++)
            *cell(to, dir, line, i) = tiles[i];
    }
}

void play(int board[20][20], int moves) {
    if (moves == 5) {
        for (int y = 0; y < n; y++)
            for (int x = 0; x < n; x++)
                if (board[y][x] > best)
                    best = board[y][x];
        return;
    }
    for (int dir = 0; dir < 4; dir++) {
        int next[20][20];
        slide(board, next, dir);
        play(next, moves + 1);
    }
}

int main(void) {
    int board[20][20] = {{0}};
    scanf("%d", &n);
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++)
            scanf("%d", &board[y][x]);
    play(board, 0);
    printf("%d\n", best);
    return 0;
}
