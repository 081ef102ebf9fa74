// The values stay on their faces; only the die's pose changes. Number the faces
// so that opposite ones add up to 7, and three of them give the whole pose.
#include <cstdio>
#include <vector>

int opposite(int face) {
    return 7 - face;
}

struct Pose {
    int top, east, north;
};

// The top goes to the side that the die rolls towards.
Pose rolled(const Pose& pose, int command) {
    if (command == 1) return {opposite(pose.east), pose.top, pose.north};
    if (command == 2) return {pose.east, opposite(pose.top), pose.north};
    if (command == 3) return {opposite(pose.north), pose.east, pose.top};
    return {pose.north, pose.east, opposite(pose.top)};
}

int main() {
    int rows, cols, row, col, commands;
    if (std::scanf("%d %d %d %d %d", &rows, &cols, &row, &col, &commands) != 5) return 1;
    std::vector<int> board(rows * cols);
    for (int& value : board) {
        if (std::scanf("%d", &value) != 1) return 1;
    }
    // By command: 1 east, 2 west, 3 north, 4 south.
    const int rowStep[5] = {0, 0, 0, -1, 1};
    const int colStep[5] = {0, 1, -1, 0, 0};
    int valueOn[7] = {};
    Pose pose = {1, 3, 2};
    for (int i = 0; i < commands; i++) {
        int command;
        if (std::scanf("%d", &command) != 1) return 1;
        const int nextRow = row + rowStep[command];
        const int nextCol = col + colStep[command];
        if (nextRow < 0 || nextRow >= rows || nextCol < 0 || nextCol >= cols) continue;
        row = nextRow;
        col = nextCol;
        pose = rolled(pose, command);
        int& cell = board[row * cols + col];
        int& bottom = valueOn[opposite(pose.top)];
        if (cell == 0) {
            cell = bottom;
        } else {
            bottom = cell;
            cell = 0;
        }
        std::printf("%d\n", valueOn[pose.top]);
    }
}
