// One breadth-first search, a whole wave at a time, in a maze that is padded
// with walls. The number of the wave that holds the exit is the answer.
#include <cstdio>
#include <vector>

int main() {
    int rows, cols;
    if (std::scanf("%d %d", &rows, &cols) != 2) return 1;
    const int width = cols + 2;
    std::vector<char> maze((rows + 2) * width, '0');
    for (int row = 1; row <= rows; row++) {
        for (int col = 1; col <= cols; col++) {
            if (std::scanf(" %c", &maze[row * width + col]) != 1) return 1;
        }
    }
    const int start = width + 1;
    const int goal = rows * width + cols;
    std::vector<int> wave = {start};
    maze[start] = '0';  // A cell that has been reached becomes a wall.
    int length = 1;
    while (maze[goal] == '1' && !wave.empty()) {
        std::vector<int> nextWave;
        for (int cell : wave) {
            for (int next : {cell - width, cell - 1, cell + 1, cell + width}) {
                if (maze[next] != '1') continue;
                maze[next] = '0';
                nextWave.push_back(next);
            }
        }
        wave.swap(nextWave);
        length++;
    }
    std::printf("%d\n", length);
}
