#include <stdio.h>

int n;
char map[26][26];
int sizes[625];

int fill(int y, int x) {
    if (y < 0 || x < 0 || y >= n || x >= n || map[y][x] != '1')
        return 0;
    map[y][x] = '0';
    int size = 1;
    size += fill(y - 1, x);
    size += fill(y + 1, x);
    size += fill(y, x - 1);
    size += fill(y, x + 1);
    return size;
}

int main(void) {
    int count = 0;
    scanf("%d", &n);
    for (int y = 0; y < n; y++)
        scanf("%s", map[y]);
    for (int y = 0; y < n; y++) {
        for (int x = 0; x < n; x++) {
            if (map[y][x] == '1')
                sizes[count++] = fill(y, x);
        }
    }
    printf("%d\n", count);
    for (int i = 0; i < count; i++)
        printf("%d\n", sizes[i]);
    return 0;
}
