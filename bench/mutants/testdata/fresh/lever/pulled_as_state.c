// One search, whose state says whether the lever is pulled.
#include <stdio.h>
#include <string.h>

int n, m;
char map[100][101];

void read_rows(void) {
    while (scanf("%*[^\"]\"%[^\"]\"", map[n]) == 1)
        n++;
    m = strlen(map[0]);
}

struct state {
    int r, c, pulled, time;
} queue[20000];
char seen[2][100][100];
int size;

void push(int r, int c, int pulled, int time) {
    if (r < 0 || r >= n || c < 0 || c >= m || map[r][c] == 'X')
        return;
    if (map[r][c] == 'L')
        pulled = 1;
    if (seen[pulled][r][c])
        return;
    seen[pulled][r][c] = 1;
    queue[size++] = (struct state){r, c, pulled, time};
}

int solution(void) {
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++)
            if (map[r][c] == 'S')
                push(r, c, 0, 0);
    for (int i = 0; i < size; i++) {
        struct state s = queue[i];
        if (s.pulled && map[s.r][s.c] == 'E')
            return s.time;
        push(s.r - 1, s.c, s.pulled, s.time + 1);
        push(s.r + 1, s.c, s.pulled, s.time + 1);
        push(s.r, s.c - 1, s.pulled, s.time + 1);
        push(s.r, s.c + 1, s.pulled, s.time + 1);
    }
    return -1;
}

int main(void) {
    read_rows();
    printf("%d\n", solution());
    return 0;
}
