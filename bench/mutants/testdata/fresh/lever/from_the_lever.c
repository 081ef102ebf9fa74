// One search from the lever, which meets both the start and the exit.
#include <stdio.h>
#include <string.h>

int n, m;
char map[100][101];

void read_rows(void) {
    while (scanf("%*[^\"]\"%[^\"]\"", map[n]) == 1)
        n++;
    m = strlen(map[0]);
}

int steps[10000];
int queue[10000];
int dr[4] = {0, 1, 0, -1};
int dc[4] = {1, 0, -1, 0};

int solution(void) {
    int front = 0, back = 0;
    int total = 0, found = 0;
    for (int cell = 0; cell < n * m; cell++)
        if (map[cell / m][cell % m] == 'L')
            queue[back++] = cell;
    while (front != back) {
        int cur = queue[front++];
        for (int d = 0; d < 4; d++) {
            int nr = cur / m + dr[d];
            int nc = cur % m + dc[d];
            if (0 <= nr && nr < n && 0 <= nc && nc < m && map[nr][nc] != 'X') {
                int next = nr * m + nc;
                steps[next] = steps[cur] + 1;
                if (map[nr][nc] == 'S' || map[nr][nc] == 'E') {
                    total += steps[next];
                    found++;
                }
                if (map[nr][nc] != 'L')
                    queue[back++] = next;
                map[nr][nc] = 'X';
            }
        }
    }
    return found == 2 ? total : -1;
}

int main(void) {
    read_rows();
    printf("%d\n", solution());
    return 0;
}
