// A depth-first search with the letters met so far in a bit mask. How a walk can
// go on depends only on its cell and that mask, so a walk that reaches a cell
// with the same mask as the one before it can be dropped.
#include <algorithm>
#include <cstdio>
#include <vector>

int width;
std::vector<int> letterBit;  // 0 in the padding around the board.
std::vector<int> lastMet;
int longest = 0;

void walk(int cell, int met, int length) {
    if (lastMet[cell] == met) return;
    lastMet[cell] = met;
    longest = std::max(longest, length);
    for (int next : {cell - width, cell - 1, cell + 1, cell + width}) {
        const int newLetter = letterBit[next] & ~met;
        if (newLetter != 0) walk(next, met | newLetter, length + 1);
    }
}

int main() {
    int rows, cols;
    if (std::scanf("%d %d", &rows, &cols) != 2) return 1;
    width = cols + 2;
    letterBit.assign((rows + 2) * width, 0);
    lastMet.assign((rows + 2) * width, 0);
    for (int row = 1; row <= rows; row++) {
        for (int col = 1; col <= cols; col++) {
            char letter;
            if (std::scanf(" %c", &letter) != 1) return 1;
            letterBit[row * width + col] = 1 << (letter - 'A');
        }
    }
    const int start = width + 1;
    walk(start, letterBit[start], 1);
    std::printf("%d\n", longest);
}
