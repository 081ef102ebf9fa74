#include <stdio.h>

struct state {
    int red, blue, tilts;
};

char box[110];
char seen[100][100];
struct state queue[10000];
int step[4] = {-10, 10, -1, 1};

int roll(int at, int by) {
    while (box[at] != 'O' && box[at + by] != '#')
        at += by;
    return at;
}

int bfs(int red0, int blue0) {
    int head = 0, tail = 0;
    queue[tail++] = (struct state){red0, blue0, 0};
    seen[red0][blue0] = 1;
    while (head < tail) {
        struct state s = queue[head++];
        if (s.tilts >= 10)
            break;
        for (int d = 0; d < 4; d++) {
            int red = roll(s.red, step[d]);
            int blue = roll(s.blue, step[d]);
            if (box[blue] == 'O')
                break;
            if (box[red] == 'O')
                return s.tilts + 1;
            if (red == blue) {
                if ((red - s.red) / step[d] > (blue - s.blue) / step[d])
                    red -= step[d];
                else
                    blue -= step[d];
            }
            if (!seen[red][blue]) {
                seen[red][blue] = 1;
                queue[tail++] = (struct state){red, blue, s.tilts + 1};
            }
        }
    }
    return -1;
}

int main(void) {
    int n, m, red = 0, blue = 0;
    scanf("%d %d", &n, &m);
    for (int y = 0; y < n; y++) {
        for (int x = 0; x < m; x++) {
            int at = y * 10 + x;
            scanf(" %c", &box[at]);
            if (box[at] == 'R')
                red = at;
            if (box[at] == 'B')
                blue = at;
        }
    }
    printf("%d\n", bfs(red, blue));
    return 0;
}
