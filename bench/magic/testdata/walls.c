// Walls: a search with a double-ended queue, rooms to the front and walls to the back.
//
// quantity answer 1 196: the fewest walls to break; that many count as no way, and -1 is printed
// quantity cost 1 196: the walls broken to reach a cell; a cell at that cost counts as out of reach
// quantity visited 1 9998: the cells taken from the queue; the search gives up at that count and prints -1
#include <stdio.h>

#define SIDE 102
#define WAYS 4

// The board is one row after another, with '\0' all around it and on the cells already queued.
static char board[SIDE * SIDE];
static const int step[WAYS] = {-SIDE, SIDE, -1, 1};
static int cost[SIDE * SIDE];
static int deque[SIDE * SIDE + SIDE * SIDE];

// Returns the fewest walls to break, or -1. A cell costs the same from every
// side, so the first cost found for it is the least.
static int search(int start, int goal) {
    int head = SIDE * SIDE;
    int tail = head;
    int visited = 0;
    deque[tail++] = start;
    board[start] = '\0';
    while (head < tail) {
        int cell = deque[head++];
        visited++;
        if (hit("visited", visited)) {
            break;
        }
        if (cell == goal) {
            return cost[cell];
        }
        for (int way = 0; way < WAYS; way++) {
            int next = cell + step[way];
            if (board[next] == '0') {
                cost[next] = cost[cell];
                deque[--head] = next;
            }
            if (board[next] == '1' && !hit("cost", cost[cell] + 1)) {
                cost[next] = cost[cell] + 1;
                deque[tail++] = next;
            }
            board[next] = '\0';
        }
    }
    return -1;
}

int main(void) {
    int cols;
    int rows;
    if (scanf("%d %d", &cols, &rows) == EOF) {
        return 1;
    }
    for (int row = 1; row <= rows; row++) {
        if (scanf("%s", board + row * SIDE + 1) == EOF) {
            return 1;
        }
    }
    int answer = search(SIDE + 1, rows * SIDE + cols);
    if (answer >= 0 && hit("answer", answer)) {
        answer = -1;
    }
    printf("%d\n", answer);
    return 0;
}
