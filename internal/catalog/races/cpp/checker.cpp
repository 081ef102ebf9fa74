// Accepts any safe path. Usage: checker INPUT ANSWER FEEDBACK_DIR < OUTPUT
#include <climits>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

const int ACCEPTED = 42, WRONG = 43;
const int DR[] = {-1, 0, 0, 1}, DC[] = {0, -1, 1, 0};
std::string feedbackDir;

void require(bool holds, const std::string &fault) {
    if (holds) return;
    std::ofstream(feedbackDir + "/judgemessage.txt") << fault << std::endl;
    std::exit(WRONG);
}

int main(int argc, char **argv) {
    if (argc < 4) return 1;
    std::ifstream input(argv[1]), answer(argv[2]);
    feedbackDir = argv[3];
    int rows, cols;
    std::string expected, said, length, path, extra;
    if (!(input >> rows >> cols) || !(answer >> expected)) return 1;
    std::vector<std::string> grid(rows);
    for (auto &row : grid) input >> row;

    std::cin >> said >> length >> path >> extra;
    require(said == expected, "the first line should be " + expected);
    require((said == "NO" ? length : extra).empty(), "there is text after the answer");
    if (said == "NO") return ACCEPTED;
    require(length == std::to_string(path.size()), "the length is not that of the path");
    require(path.size() <= std::size_t(rows * cols), "the path is too long");

    auto open = [&](int r, int c) { return r >= 0 && c >= 0 && r < rows && c < cols && grid[r][c] != '#'; };
    std::vector<int> danger(rows * cols, INT_MAX);
    std::queue<int> queue;
    int r = 0, c = 0;
    for (int cell = 0; cell < rows * cols; cell++) {
        char symbol = grid[cell / cols][cell % cols];
        if (symbol == 'M') danger[cell] = 0, queue.push(cell);
        if (symbol == 'A') r = cell / cols, c = cell % cols;
    }
    for (; !queue.empty(); queue.pop())
        for (int cell = queue.front(), d = 0; d < 4; d++) {
            int nr = cell / cols + DR[d], nc = cell % cols + DC[d], next = nr * cols + nc;
            if (open(nr, nc) && danger[next] == INT_MAX) danger[next] = danger[cell] + 1, queue.push(next);
        }

    int step = 0;
    for (char letter : path) {
        std::string where = "step " + std::to_string(++step);
        std::size_t d = std::string("ULRD").find(letter);
        require(d < 4, where + " is none of U, D, L and R");
        r += DR[d], c += DC[d];
        require(open(r, c), where + " hits a wall or leaves the board");
        require(step < danger[r * cols + c], where + " can meet a monster");
    }
    require(r == 0 || c == 0 || r == rows - 1 || c == cols - 1, "the path does not end on the border");
    return ACCEPTED;
}
