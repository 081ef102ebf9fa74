// A breadth-first search in which a cell remembers the most jumps that anyone had
// left on reaching it. Arriving later is of use only with more jumps left.
#include <cstdio>
#include <vector>

struct Monkey {
    int cell, jumpsLeft;
};

struct Action {
    int offset, jumps;
};

int main() {
    int jumps, cols, rows;
    if (std::scanf("%d %d %d", &jumps, &cols, &rows) != 3) return 1;
    const int width = cols + 4;  // A margin of two catches every jump.
    std::vector<int> blocked((rows + 4) * width, 1);
    for (int row = 2; row < rows + 2; row++) {
        for (int col = 2; col < cols + 2; col++) {
            if (std::scanf("%d", &blocked[row * width + col]) != 1) return 1;
        }
    }
    std::vector<Action> actions;
    for (int down = -2; down <= 2; down++) {
        for (int right = -2; right <= 2; right++) {
            const int squaredLength = down * down + right * right;
            if (squaredLength == 1) actions.push_back({down * width + right, 0});
            if (squaredLength == 5) actions.push_back({down * width + right, 1});
        }
    }
    const int start = 2 * width + 2;
    const int goal = (rows + 1) * width + cols + 1;
    // Starting at -1 also refuses a jump when none is left.
    std::vector<int> mostLeft(blocked.size(), -1);
    mostLeft[start] = jumps;
    std::vector<Monkey> wave = {{start, jumps}};
    int taken = 0;
    while (mostLeft[goal] < 0 && !wave.empty()) {
        std::vector<Monkey> nextWave;
        for (const Monkey& monkey : wave) {
            for (const Action& action : actions) {
                const int next = monkey.cell + action.offset;
                const int left = monkey.jumpsLeft - action.jumps;
                if (blocked[next] || left <= mostLeft[next]) continue;
                mostLeft[next] = left;
                nextWave.push_back({next, left});
            }
        }
        wave.swap(nextWave);
        taken++;
    }
    std::printf("%d\n", mostLeft[goal] < 0 ? -1 : taken);
}
