// Outside air only ever grows, so one flood fill can be carried on from hour to
// hour. Cheese that the air touches for the second time melts, and the fill goes
// on from there in the next hour.
#include <cstdio>
#include <vector>

int main() {
    int rows, cols;
    if (std::scanf("%d %d", &rows, &cols) != 2) return 1;
    const int none = 0, cheese = 1, done = 2;
    const int width = cols + 2;
    std::vector<int> board((rows + 2) * width, done);
    for (int row = 1; row <= rows; row++) {
        for (int col = 1; col <= cols; col++) {
            if (std::scanf("%d", &board[row * width + col]) != 1) return 1;
        }
    }
    std::vector<int> sidesInAir(board.size(), 0);
    const int corner = width + 1;
    std::vector<int> air = {corner};
    board[corner] = done;
    int hours = 0;
    while (true) {
        std::vector<int> melting;
        while (!air.empty()) {
            const int cell = air.back();
            air.pop_back();
            for (int next : {cell - width, cell - 1, cell + 1, cell + width}) {
                if (board[next] == none) {
                    board[next] = done;
                    air.push_back(next);
                } else if (board[next] == cheese) {
                    sidesInAir[next]++;
                    if (sidesInAir[next] == 2) melting.push_back(next);
                }
            }
        }
        if (melting.empty()) break;
        air.swap(melting);
        hours++;
    }
    std::printf("%d\n", hours);
}
