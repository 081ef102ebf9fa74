// A breadth-first search, a whole wave at a time, on a fresh board for each case.
// A margin of two closed cells catches every jump that leaves the board.
#include <cstdio>
#include <vector>

int fewestMoves(int side, int startRow, int startCol, int goalRow, int goalCol) {
    const int width = side + 4;
    std::vector<char> open(width * width, false);
    for (int row = 2; row < side + 2; row++) {
        for (int col = 2; col < side + 2; col++) open[row * width + col] = true;
    }
    // The knight's jumps are the offsets whose squares add up to five.
    std::vector<int> jumps;
    for (int down = -2; down <= 2; down++) {
        for (int right = -2; right <= 2; right++) {
            if (down * down + right * right == 5) jumps.push_back(down * width + right);
        }
    }
    const int start = (startRow + 2) * width + startCol + 2;
    const int goal = (goalRow + 2) * width + goalCol + 2;
    std::vector<int> wave = {start};
    open[start] = false;
    int moves = 0;
    while (open[goal] && !wave.empty()) {
        std::vector<int> nextWave;
        for (int cell : wave) {
            for (int jump : jumps) {
                if (!open[cell + jump]) continue;
                open[cell + jump] = false;
                nextWave.push_back(cell + jump);
            }
        }
        wave.swap(nextWave);
        moves++;
    }
    return moves;
}

int main() {
    int cases;
    if (std::scanf("%d", &cases) != 1) return 1;
    for (int i = 0; i < cases; i++) {
        int side, startRow, startCol, goalRow, goalCol;
        if (std::scanf("%d", &side) != 1) return 1;
        if (std::scanf("%d %d", &startRow, &startCol) != 2) return 1;
        if (std::scanf("%d %d", &goalRow, &goalCol) != 2) return 1;
        std::printf("%d\n", fewestMoves(side, startRow, startCol, goalRow, goalCol));
    }
}
