#include <stdio.h>
#include <string.h>

char field[12][7];
int seen[12][6];
int gy[72], gx[72], size;

void collect(int y, int x, char colour) {
    if (y < 0 || x < 0 || y >= 12 || x >= 6)
        return;
    if (seen[y][x] || field[y][x] != colour)
        return;
    seen[y][x] = 1;
    gy[size] = y;
    gx[size++] = x;
    collect(y - 1, x, colour);
    collect(y + 1, x, colour);
    collect(y, x - 1, colour);
    collect(y, x + 1, colour);
}

int pop(void) {
    int popped = 0;
    memset(seen, 0, sizeof seen);
    for (int y = 0; y < 12; y++) {
        for (int x = 0; x < 6; x++) {
            if (field[y][x] == '.' || seen[y][x])
                continue;
            size = 0;
            collect(y, x, field[y][x]);
            if (size < 4)
                continue;
            popped = 1;
            for (int i = 0; i < size; i++)
                field[gy[i]][gx[i]] = '.';
        }
    }
    return popped;
}

void fall(void) {
    for (int x = 0; x < 6; x++) {
        for (int y = 10; y >= 0; y--) {
            if (field[y + 1][x] == '.') {
                field[y + 1][x] = field[y][x];
                field[y][x] = '.';
            }
        }
    }
}

int main(void) {
    int rounds = 0;
    for (int y = 0; y < 12; y++)
        scanf("%s", field[y]);
    while (pop()) {
        fall();
        rounds++;
    }
    printf("%d\n", rounds);
    return 0;
}
