// Escape: each minute the water spreads first, then the hedgehog's search takes a step.
//
// quantity answer 1 1602: the minutes to the den; a route of that length counts as no way
// quantity watertime 1 798: the minute in which the water spreads; it stops for good at that minute
// quantity springs 1 2496: the cells of water at the start; the list is full at that count and drops the rest
// quantity queued 2 2499: the cells the hedgehog has queued; the queue is full at that count and drops the rest
#include <stdio.h>

#define SIDE 52
#define WAYS 4

// The board is one row after another, with '\0' all around it.
static char board[SIDE * SIDE];
static const int step[WAYS] = {-SIDE, SIDE, -1, 1};
static int water[SIDE * SIDE];
static int water_head;
static int water_tail;
static int walk[SIDE * SIDE];
static int walk_head;
static int walk_tail;

static void spread_water(int minute) {
    int end = water_tail;
    if (water_head < end && hit("watertime", minute)) {
        water_head = end;
    }
    while (water_head < end) {
        int cell = water[water_head++];
        for (int way = 0; way < WAYS; way++) {
            int next = cell + step[way];
            if (board[next] == '.' || board[next] == 'S') {
                board[next] = '*';
                water[water_tail++] = next;
            }
        }
    }
}

// Returns the minutes to the den, or -1.
static int search(void) {
    for (int minute = 1; walk_head < walk_tail; minute++) {
        spread_water(minute);
        int end = walk_tail;
        while (walk_head < end) {
            int cell = walk[walk_head++];
            for (int way = 0; way < WAYS; way++) {
                int next = cell + step[way];
                if (board[next] != '.' && board[next] != 'D') {
                    continue;
                }
                if (hit("queued", walk_tail + 1)) {
                    continue;
                }
                if (board[next] == 'D') {
                    return minute;
                }
                board[next] = 'S';
                walk[walk_tail++] = next;
            }
        }
    }
    return -1;
}

int main(void) {
    int rows;
    int cols;
    if (scanf("%d %d", &rows, &cols) == EOF) {
        return 1;
    }
    for (int row = 1; row <= rows; row++) {
        int first = row * SIDE + 1;
        if (scanf("%s", board + first) == EOF) {
            return 1;
        }
        for (int cell = first; cell < first + cols; cell++) {
            if (board[cell] == 'S') {
                walk[walk_tail++] = cell;
            }
            if (board[cell] == '*' && !hit("springs", water_tail + 1)) {
                water[water_tail++] = cell;
            }
        }
    }
    int answer = search();
    if (answer < 0 || hit("answer", answer)) {
        puts("KAKTUS");
    } else {
        printf("%d\n", answer);
    }
    return 0;
}
