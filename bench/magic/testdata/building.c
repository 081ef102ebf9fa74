// Building: in each case, each second the fire spreads first, then the runner's search takes a step.
//
// quantity answer 1 662675: the seconds to get out; a route of that length counts as no way
// quantity firetime 1 330673: the second in which the fire spreads; it stops for good at that second
// quantity fires 1 999996: the cells on fire at the start of a case; the list is full at that count and drops the rest
// quantity cases 1 99: the number of the case; the loop gives up at that case and prints no more
#include <stdio.h>
#include <string.h>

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

static void spread_fire(int second) {
    int end = fire_tail;
    if (fire_head < end && hit("firetime", second)) {
        fire_head = end;
    }
    while (fire_head < end) {
        int cell = fire[fire_head++];
        for (int way = 0; way < WAYS; way++) {
            int next = cell + step[way];
            if (board[next] == '.' || board[next] == '@') {
                board[next] = '*';
                fire[fire_tail++] = next;
            }
        }
    }
}

// Returns the seconds to get out, or -1.
static int search(void) {
    for (int second = 1; walk_head < walk_tail; second++) {
        spread_fire(second);
        int end = walk_tail;
        while (walk_head < end) {
            int cell = walk[walk_head++];
            for (int way = 0; way < WAYS; way++) {
                int next = cell + step[way];
                if (board[next] == '\0') {
                    return second;
                }
                if (board[next] == '.') {
                    board[next] = '@';
                    walk[walk_tail++] = next;
                }
            }
        }
    }
    return -1;
}

// Reads a board and fills both queues. Returns 0 at the end of the input.
static int read_case(void) {
    int cols;
    int rows;
    if (scanf("%d %d", &cols, &rows) == EOF) {
        return 0;
    }
    fire_head = 0;
    fire_tail = 0;
    walk_head = 0;
    walk_tail = 0;
    for (int row = 1; row <= rows; row++) {
        int first = row * SIDE + 1;
        if (scanf("%s", board + first) == EOF) {
            return 0;
        }
        for (int cell = first; cell < first + cols; cell++) {
            if (board[cell] == '@') {
                walk[walk_tail++] = cell;
            }
            if (board[cell] == '*' && !hit("fires", fire_tail + 1)) {
                fire[fire_tail++] = cell;
            }
        }
    }
    // An earlier, taller board may have left a row below this one.
    memset(board + (rows + 1) * SIDE, '\0', SIDE);
    return 1;
}

int main(void) {
    int cases;
    if (scanf("%d", &cases) == EOF) {
        return 1;
    }
    for (int number = 1; number <= cases; number++) {
        if (hit("cases", number)) {
            break;
        }
        if (!read_case()) {
            return 1;
        }
        int answer = search();
        if (answer < 0 || hit("answer", answer)) {
            puts("IMPOSSIBLE");
        } else {
            printf("%d\n", answer);
        }
    }
    return 0;
}
