// A flat board with obstacles around it, and a whole round at a time.
#include <stdio.h>
#include <string.h>

int n, m;
char map[100][101];

void read_rows(void) {
    while (scanf("%*[^\"]\"%[^\"]\"", map[n]) == 1)
        n++;
    m = strlen(map[0]);
}

char board[102 * 102];
char rested[102 * 102];
int cells[10000];

int solution(void) {
    int width = m + 2;
    int step[4] = {1, -1, width, -width};
    int first = 0, count = 0;
    memset(board, 'D', sizeof board);
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < m; col++) {
            int cell = (row + 1) * width + col + 1;
            board[cell] = map[row][col];
            if (board[cell] == 'R')
                cells[count++] = cell;
        }
    }
    rested[cells[0]] = 1;
    for (int moves = 1; first < count; moves++) {
        int last = count;
        for (; first < last; first++) {
            for (int d = 0; d < 4; d++) {
                int cell = cells[first];
                while (board[cell + step[d]] != 'D')
                    cell += step[d];
                if (board[cell] == 'G')
                    return moves;
                if (rested[cell])
                    continue;
                rested[cell] = 1;
                cells[count++] = cell;
            }
        }
    }
    return -1;
}

int main(void) {
    read_rows();
    printf("%d\n", solution());
    return 0;
}
