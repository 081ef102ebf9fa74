// Fire: each minute the fire spreads first, then the runner's search takes a step.
//
// quantity answer 1 662675: the minutes to get out; a route of that length counts as no way
// quantity firetime 1 330673: the minute in which the fire spreads; it stops for good at that minute
// quantity fires 1 999996: the cells on fire at the start; the list is full at that count and drops the rest
// quantity visited 1 996004: the cells the runner has taken from the queue; the search gives up at that count
#include <stdio.h>

#define SIDE 1002
#define WAYS 4

// The board is one row after another, with '\0' all around it.
static char board[SIDE * SIDE];
static const int step[WAYS] = {-SIDE, SIDE, -1, 1};
static int fire[SIDE * SIDE];
static int fire_head;
static int fire_tail;
static int walk[SIDE * SIDE];
static int walk_head;
static int walk_tail;

static void spread_fire(int minute) {
    int end = fire_tail;
    if (fire_head < end && hit("firetime", minute)) {
        fire_head = end;
    }
    while (fire_head < end) {
        int cell = fire[fire_head++];
        for (int way = 0; way < WAYS; way++) {
            int next = cell + step[way];
            if (board[next] == '.' || board[next] == 'J') {
                board[next] = 'F';
                fire[fire_tail++] = next;
            }
        }
    }
}

// Returns the minutes to get out, or -1.
static int search(void) {
    for (int minute = 1; walk_head < walk_tail; minute++) {
        spread_fire(minute);
        int end = walk_tail;
        while (walk_head < end) {
            int cell = walk[walk_head++];
            if (hit("visited", walk_head)) {
                return -1;
            }
            for (int way = 0; way < WAYS; way++) {
                int next = cell + step[way];
                if (board[next] == '\0') {
                    return minute;
                }
                if (board[next] == '.') {
                    board[next] = 'J';
                    walk[walk_tail++] = next;
                }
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
            if (board[cell] == 'J') {
                walk[walk_tail++] = cell;
            }
            if (board[cell] == 'F' && !hit("fires", fire_tail + 1)) {
                fire[fire_tail++] = cell;
            }
        }
    }
    int answer = search();
    if (answer < 0 || hit("answer", answer)) {
        puts("IMPOSSIBLE");
    } else {
        printf("%d\n", answer);
    }
    return 0;
}
