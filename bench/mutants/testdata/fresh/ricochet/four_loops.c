// Each direction has a loop of its own, and the moves travel in the queue.
#include <stdio.h>
#include <string.h>

int n, m;
char map[100][101];

void read_rows(void) {
    while (scanf("%*[^\"]\"%[^\"]\"", map[n]) == 1)
        n++;
    m = strlen(map[0]);
}

struct stop {
    int r, c, moves;
} queue[10000];
char seen[100][100];
int size;

void rest(int r, int c, int moves) {
    if (!seen[r][c]) {
        seen[r][c] = 1;
        queue[size++] = (struct stop){r, c, moves};
    }
}

int solution(void) {
    for (int r = 0; r < n; r++)
        if (strchr(map[r], 'R'))
            rest(r, strchr(map[r], 'R') - map[r], 0);
    for (int i = 0; i < size; i++) {
        int r = queue[i].r, c = queue[i].c;
        int up = r, down = r, left = c, right = c;
        if (map[r][c] == 'G')
            return queue[i].moves;
        while (up > 0 && map[up - 1][c] != 'D')
            up--;
        while (down < n - 1 && map[down + 1][c] != 'D')
            down++;
        while (left > 0 && map[r][left - 1] != 'D')
            left--;
        while (right < m - 1 && map[r][right + 1] != 'D')
            right++;
        rest(up, c, queue[i].moves + 1);
        rest(down, c, queue[i].moves + 1);
        rest(r, left, queue[i].moves + 1);
        rest(r, right, queue[i].moves + 1);
    }
    return -1;
}

int main(void) {
    read_rows();
    printf("%d\n", solution());
    return 0;
}
