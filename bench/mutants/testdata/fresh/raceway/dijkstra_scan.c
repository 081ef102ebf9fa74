// Dijkstra's search, which scans for the cheapest open state.
#include <ctype.h>
#include <stdio.h>
#include <string.h>

int n, m;
int map[25][25];

void read_rows(void) {
    char line[30000];
    fgets(line, sizeof line, stdin);
    for (char *row = strtok(line, "]\n"); row; row = strtok(NULL, "]\n")) {
        m = 0;
        for (; *row; row++)
            if (isdigit(*row))
                map[n][m++] = *row - 48;
        n++;
    }
}

int cost[1250];
char state[1250];
int open[1250];
int count;
int dr[4] = {0, 1, 0, -1};
int dc[4] = {1, 0, -1, 0};

void offer(int place, int price) {
    if (state[place] == 0)
        open[count++] = place;
    if (state[place] == 0 || price < cost[place])
        cost[place] = price;
    state[place] = 1;
}

int solution(void) {
    offer(0, 0);
    offer(1, 0);
    while (count > 0) {
        int best = 0;
        for (int i = 1; i < count; i++)
            if (cost[open[i]] < cost[open[best]])
                best = i;
        int cur = open[best];
        count--;
        open[best] = open[count];
        int r = cur / 2 / n;
        int c = cur / 2 % n;
        if (r == n - 1 && c == n - 1)
            return cost[cur] * 100;
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d];
            int nc = c + dc[d];
            if (nr >= 0 && nr < n && nc >= 0 && nc < n && !map[nr][nc])
                offer((nr * n + nc) * 2 + d % 2, cost[cur] + (d % 2 == cur % 2 ? 1 : 6));
        }
    }
    return 0;
}

int main(void) {
    read_rows();
    printf("%d\n", solution());
    return 0;
}
