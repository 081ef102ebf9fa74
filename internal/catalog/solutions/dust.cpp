// List the cells of each ring once, in the order the air visits them. A second is
// then an exchange of dust between neighbours and a shift along the two lists.
#include <cstdio>
#include <vector>

const int purifier = -1;

int rows, cols;

// The cells from a purifier cell round to it again, by way of the top or the
// bottom row. The purifier itself is left out.
std::vector<int> ring(int ownRow, int farRow) {
    const int away = farRow > ownRow ? 1 : -1;
    std::vector<int> cells;
    for (int col = 1; col < cols - 1; col++) cells.push_back(ownRow * cols + col);
    for (int row = ownRow; row != farRow; row += away) cells.push_back(row * cols + cols - 1);
    for (int col = cols - 1; col > 0; col--) cells.push_back(farRow * cols + col);
    for (int row = farRow; row != ownRow; row -= away) cells.push_back(row * cols);
    return cells;
}

void spread(std::vector<int>& room) {
    const std::vector<int> before = room;
    const auto exchange = [&](int one, int other) {
        if (before[one] == purifier || before[other] == purifier) return;
        const int flow = before[one] / 5 - before[other] / 5;
        room[one] -= flow;
        room[other] += flow;
    };
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            const int cell = row * cols + col;
            if (row > 0) exchange(cell, cell - cols);
            if (col > 0) exchange(cell, cell - 1);
        }
    }
}

void blow(std::vector<int>& room, const std::vector<int>& cells) {
    for (int i = cells.size() - 1; i > 0; i--) room[cells[i]] = room[cells[i - 1]];
    room[cells[0]] = 0;
}

int main() {
    int seconds;
    if (std::scanf("%d %d %d", &rows, &cols, &seconds) != 3) return 1;
    std::vector<int> room(rows * cols);
    int lowerRow = 0;
    for (int cell = 0; cell < rows * cols; cell++) {
        if (std::scanf("%d", &room[cell]) != 1) return 1;
        if (room[cell] == purifier) lowerRow = cell / cols;
    }
    const std::vector<int> upperRing = ring(lowerRow - 1, 0);
    const std::vector<int> lowerRing = ring(lowerRow, rows - 1);
    for (int second = 0; second < seconds; second++) {
        spread(room);
        blow(room, upperRing);
        blow(room, lowerRing);
    }
    int total = 0;
    for (int dust : room) {
        if (dust != purifier) total += dust;
    }
    std::printf("%d\n", total);
}
