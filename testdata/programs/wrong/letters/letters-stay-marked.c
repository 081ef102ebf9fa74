#include <stdio.h>

int rows, cols, best;
char board[21][21];
int used[26];
int dy[4] = {0, 1, 0, -1};
int dx[4] = {1, 0, -1, 0};

void dfs(int y, int x, int cells) {
    if (cells > best)
        best = cells;
    for (int d = 0; d < 4; d++) {
        int ny = y + dy[d], nx = x + dx[d];
        if (ny < 0 || nx < 0 || ny >= rows || nx >= cols)
            continue;
        int letter = board[ny][nx] - 'A';
        if (used[letter])
            continue;
        used[letter] = 1;
        dfs(ny, nx, cells + 1);
    }
}

int main(void) {
    scanf("%d %d", &rows, &cols);
    for (int y = 0; y < rows; y++)
        scanf("%s", board[y]);
    used[board[0][0] - 'A'] = 1;
    dfs(0, 0, 1);
    printf("%d\n", best);
    return 0;
}
