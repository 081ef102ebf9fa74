// Two tilts in a row along one axis do no more than the second would alone. So
// the axes take turns, which leaves only 2,048 sequences of ten tilts to try.
#include <algorithm>
#include <cstdio>
#include <vector>

const int mostTilts = 10;
const int never = mostTilts + 1;

int cols;
std::vector<char> board;

// Moves a marble one cell if it can. A marble in the hole stays there and blocks nothing.
bool advance(int& marble, int other, int step) {
    const int next = marble + step;
    if (board[marble] == 'O' || board[next] == '#') return false;
    if (next == other && board[next] != 'O') return false;
    marble = next;
    return true;
}

// The number of the earliest winning tilt, if tilt number `tilt` goes by `step`.
int earliestWin(int red, int blue, int step, int tilt) {
    if (tilt > mostTilts) return never;
    bool rolling = true;
    while (rolling) {
        const bool redMoved = advance(red, blue, step);
        const bool blueMoved = advance(blue, red, step);
        rolling = redMoved || blueMoved;
    }
    if (board[blue] == 'O') return never;
    if (board[red] == 'O') return tilt;
    const int across = step == 1 || step == -1 ? cols : 1;
    const int oneWay = earliestWin(red, blue, across, tilt + 1);
    const int otherWay = earliestWin(red, blue, -across, tilt + 1);
    return std::min(oneWay, otherWay);
}

int main() {
    int rows;
    if (std::scanf("%d %d", &rows, &cols) != 2) return 1;
    board.resize(rows * cols);
    int red = 0;
    int blue = 0;
    for (int cell = 0; cell < rows * cols; cell++) {
        if (std::scanf(" %c", &board[cell]) != 1) return 1;
        if (board[cell] == 'R') red = cell;
        if (board[cell] == 'B') blue = cell;
    }
    int fewest = never;
    for (int step : {-cols, -1, 1, cols}) fewest = std::min(fewest, earliestWin(red, blue, step, 1));
    std::printf("%d\n", fewest == never ? -1 : fewest);
}
