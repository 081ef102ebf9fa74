// A table of 19 shapes is easy to mistype, so generate it. Four cells are
// connected exactly when at least three pairs of them touch, because a grid has
// no triangles. Then lay each shape everywhere it fits.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>

struct Cell {
    int row, col;
};

using Shape = std::vector<Cell>;

// Whether four cells are connected and pushed against the top and the left, so
// that each shape is kept only once.
bool isTetromino(const Shape& shape) {
    int touches = 0;
    bool atTop = false;
    bool atLeft = false;
    for (int i = 0; i < 4; i++) {
        if (shape[i].row == 0) atTop = true;
        if (shape[i].col == 0) atLeft = true;
        for (int j = 0; j < i; j++) {
            const int distance = std::abs(shape[i].row - shape[j].row) + std::abs(shape[i].col - shape[j].col);
            if (distance == 1) touches++;
        }
    }
    return touches >= 3 && atTop && atLeft;
}

// Looks through the subsets of a 4 by 4 square.
std::vector<Shape> tetrominoes() {
    std::vector<Shape> shapes;
    for (int subset = 0; subset < 1 << 16; subset++) {
        if (__builtin_popcount(subset) != 4) continue;
        Shape shape;
        for (int i = 0; i < 16; i++) {
            if (subset >> i & 1) shape.push_back({i / 4, i % 4});
        }
        if (isTetromino(shape)) shapes.push_back(shape);
    }
    return shapes;
}

int board[500][500];

int main() {
    int rows, cols;
    if (std::scanf("%d %d", &rows, &cols) != 2) return 1;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (std::scanf("%d", &board[row][col]) != 1) return 1;
        }
    }
    int greatest = 0;
    for (const Shape& shape : tetrominoes()) {
        int height = 0;
        int width = 0;
        for (const Cell& cell : shape) {
            height = std::max(height, cell.row + 1);
            width = std::max(width, cell.col + 1);
        }
        for (int top = 0; top + height <= rows; top++) {
            for (int left = 0; left + width <= cols; left++) {
                int sum = 0;
                for (const Cell& cell : shape) sum += board[top + cell.row][left + cell.col];
                greatest = std::max(greatest, sum);
            }
        }
    }
    std::printf("%d\n", greatest);
}
