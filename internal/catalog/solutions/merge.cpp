// Try all 1,024 sequences of five moves; the largest tile never shrinks, so
// shorter ones need no try. Turning the board does not change the answer, so
// every move is some quarter turns and then a slide to the left.
#include <algorithm>
#include <cstdio>
#include <vector>

using Board = std::vector<int>;

int side;

Board turned(const Board& board) {
    Board after(board.size());
    for (int row = 0; row < side; row++) {
        for (int col = 0; col < side; col++) after[col * side + side - 1 - row] = board[row * side + col];
    }
    return after;
}

Board slidLeft(const Board& board) {
    Board after(board.size(), 0);
    for (int row = 0; row < side; row++) {
        int landing = row * side;
        int mergeable = 0;  // The tile that landed last, unless a merge made it.
        for (int col = 0; col < side; col++) {
            const int tile = board[row * side + col];
            if (tile == 0) continue;
            if (tile == mergeable) {
                after[landing - 1] = 2 * tile;
                mergeable = 0;
            } else {
                after[landing] = tile;
                landing++;
                mergeable = tile;
            }
        }
    }
    return after;
}

int largestTile(Board board, int moves) {
    if (moves == 0) return *std::max_element(board.begin(), board.end());
    int largest = 0;
    for (int turns = 0; turns < 4; turns++) {
        largest = std::max(largest, largestTile(slidLeft(board), moves - 1));
        board = turned(board);
    }
    return largest;
}

int main() {
    if (std::scanf("%d", &side) != 1) return 1;
    Board board(side * side);
    for (int& tile : board) {
        if (std::scanf("%d", &tile) != 1) return 1;
    }
    std::printf("%d\n", largestTile(board, 5));
}
