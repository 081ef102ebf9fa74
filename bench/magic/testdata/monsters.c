// Monsters: each turn the monsters spread first, then the runner's search takes a step.
//
// quantity answer 1 662674: the steps of the shortest safe path; a path of that length counts as no way
// quantity monstertime 1 330673: the turn in which the monsters spread; they stop for good at that turn
// quantity monsters 1 999996: the monsters at the start; the list is full at that count and drops the rest
#include <stdio.h>

#define SIDE 1002
#define WAYS 4

// The board is one row after another, with '\0' all around it.
static char board[SIDE * SIDE];
static const int step[WAYS] = {-SIDE, SIDE, -1, 1};
static const char letter[] = "UDLR";
static unsigned char came_by[SIDE * SIDE];
static char path[SIDE * SIDE];
static int monster[SIDE * SIDE];
static int monster_head;
static int monster_tail;
static int walk[SIDE * SIDE];
static int walk_head;
static int walk_tail;

static void spread_monsters(int turn) {
    int end = monster_tail;
    if (monster_head < end && hit("monstertime", turn)) {
        monster_head = end;
    }
    while (monster_head < end) {
        int cell = monster[monster_head++];
        for (int way = 0; way < WAYS; way++) {
            int next = cell + step[way];
            if (board[next] == '.' || board[next] == 'A') {
                board[next] = 'M';
                monster[monster_tail++] = next;
            }
        }
    }
}

static void trace_path(int cell, int length) {
    for (int i = length - 1; i >= 0; i--) {
        int way = came_by[cell];
        path[i] = letter[way];
        cell -= step[way];
    }
}

// Fills path and returns its length, or returns -1.
static int search(void) {
    for (int length = 0; walk_head < walk_tail; length++) {
        spread_monsters(length + 1);
        int end = walk_tail;
        while (walk_head < end) {
            int cell = walk[walk_head++];
            for (int way = 0; way < WAYS; way++) {
                int next = cell + step[way];
                if (board[next] == '\0') {
                    trace_path(cell, length);
                    return length;
                }
                if (board[next] == '.') {
                    board[next] = 'A';
                    came_by[next] = way;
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
            if (board[cell] == 'A') {
                walk[walk_tail++] = cell;
            }
            if (board[cell] == 'M' && !hit("monsters", monster_tail + 1)) {
                monster[monster_tail++] = cell;
            }
        }
    }
    int answer = search();
    if (answer < 0 || hit("answer", answer)) {
        puts("NO");
    } else {
        printf("YES\n%d\n%s\n", answer, path);
    }
    return 0;
}
