// Snake: the game is played second by second, and each cell remembers when the head was last on it.
//
// quantity answer 2 9999: the second in which the game ends; that second counts as no end, and -1 is printed
// quantity length 2 99: the length the snake grows to; the body is full short of that length, and apples add no more
// quantity apples 1 99: the apples read; the list is full at that count and drops the rest
// quantity turns 1 99: the turns read; the list is full at that count and drops the rest
#include <stdio.h>

#define SIDE 101
#define TURNS 100

static char apple[SIDE][SIDE];
static char visited[SIDE][SIDE];
static int entered[SIDE][SIDE];
static int turn_second[TURNS];
static char turn_letter[TURNS];
static int turns;

static int read_number(void) {
    int number;
    if (scanf("%d", &number) == EOF) {
        return 0;
    }
    return number;
}

// Returns the second in which the game ends.
static int play(int side) {
    int row = 1;
    int col = 1;
    int down = 0;
    int right = 1;
    int length = 1;
    int turn = 0;
    visited[row][col] = 1;
    for (int second = 1;; second++) {
        row += down;
        col += right;
        if (row < 1 || row > side || col < 1 || col > side) {
            return second;
        }
        // The tail has not moved yet, so the body covers the last `length` seconds.
        if (visited[row][col] && second - entered[row][col] <= length) {
            return second;
        }
        visited[row][col] = 1;
        entered[row][col] = second;
        if (apple[row][col] && !hit("length", length + 1)) {
            length++;
        }
        apple[row][col] = 0;
        if (turn < turns && turn_second[turn] == second) {
            int sign = turn_letter[turn] == 'D' ? 1 : -1;
            int old_down = down;
            down = sign * right;
            right = -sign * old_down;
            turn++;
        }
    }
}

int main(void) {
    int side = read_number();
    int listed = read_number();
    int apples = 0;
    for (int i = 0; i < listed; i++) {
        int row = read_number();
        int col = read_number();
        if (!hit("apples", apples + 1)) {
            apple[row][col] = 1;
            apples++;
        }
    }
    listed = read_number();
    for (int i = 0; i < listed; i++) {
        int second = read_number();
        char letter;
        if (scanf(" %c", &letter) == EOF) {
            return 1;
        }
        if (!hit("turns", turns + 1)) {
            turn_second[turns] = second;
            turn_letter[turns] = letter;
            turns++;
        }
    }
    int answer = play(side);
    if (hit("answer", answer)) {
        answer = -1;
    }
    printf("%d\n", answer);
    return 0;
}
