// Shark: one search of the whole board for every meal.
//
// quantity answer 1 1539: the time of the last meal; that time counts as nothing eaten, and 0 is printed
// quantity distance 1 242: the steps to the next meal; a meal at that distance counts as no fish found
// quantity meals 1 398: the number of the meal; the loop gives up before that meal
// quantity size 3 6: the size the shark grows to; it stops growing short of that size
#include <stdio.h>

#define SIDE 22
#define WAYS 4

// The board is one row of digits after another, with '\0' all around it.
// The shark's size is kept as a digit's code too, so it compares with a fish.
static char board[SIDE * SIDE];
static const int step[WAYS] = {-SIDE, SIDE, -1, 1};
static int distance[SIDE * SIDE];
static int queue[SIDE * SIDE];

// Fills distance and returns the cell of the next meal, or -1.
static int find_meal(int start, int size) {
    for (int cell = 0; cell < SIDE * SIDE; cell++) {
        distance[cell] = -1;
    }
    int head = 0;
    int tail = 0;
    distance[start] = 0;
    queue[tail++] = start;
    while (head < tail) {
        int cell = queue[head++];
        for (int way = 0; way < WAYS; way++) {
            int next = cell + step[way];
            if (board[next] != '\0' && board[next] <= size && distance[next] < 0) {
                distance[next] = distance[cell] + 1;
                queue[tail++] = next;
            }
        }
    }
    int best = -1;
    for (int cell = 0; cell < SIDE * SIDE; cell++) {
        if (distance[cell] < 0 || board[cell] == '0' || board[cell] >= size) {
            continue;
        }
        if (best < 0 || distance[cell] < distance[best]) {
            best = cell;
        }
    }
    return best;
}

int main(void) {
    int side;
    if (scanf("%d", &side) == EOF) {
        return 1;
    }
    int shark = 0;
    for (int row = 1; row <= side; row++) {
        for (int col = 1; col <= side; col++) {
            int cell = row * SIDE + col;
            if (scanf(" %c", &board[cell]) == EOF) {
                return 1;
            }
            if (board[cell] == '9') {
                shark = cell;
                board[cell] = '0';
            }
        }
    }
    int size = '2';
    int eaten = 0;
    int answer = 0;
    for (int meal = 1;; meal++) {
        int fish = find_meal(shark, size);
        if (fish < 0 || hit("distance", distance[fish]) || hit("meals", meal)) {
            break;
        }
        answer += distance[fish];
        board[fish] = '0';
        shark = fish;
        eaten++;
        if (eaten == size - '0' && !hit("size", eaten + 1)) {
            size++;
            eaten = 0;
        }
    }
    if (hit("answer", answer)) {
        answer = 0;
    }
    printf("%d\n", answer);
    return 0;
}
