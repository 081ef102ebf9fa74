// Cameras do not block sight, so what one sees does not depend on the others.
// Work out each camera's four views as 64-bit masks, then try every combination.
#include <algorithm>
#include <array>
#include <cstdio>
#include <vector>

using Cells = unsigned long long;

const int wall = 6;
// Clockwise from up.
const int rowStep[4] = {-1, 0, 1, 0};
const int colStep[4] = {0, 1, 0, -1};
// For each kind of camera, one bit per direction that it looks in before turning.
const int looks[6] = {0, 0b0001, 0b0101, 0b0011, 0b0111, 0b1111};

int rows, cols;
int office[8][8];
std::vector<std::array<Cells, 4>> cameras;

Cells bit(int row, int col) {
    return 1ULL << (row * 8 + col);
}

Cells ray(int row, int col, int direction) {
    Cells seen = 0;
    while (row >= 0 && row < rows && col >= 0 && col < cols && office[row][col] != wall) {
        seen |= bit(row, col);
        row += rowStep[direction];
        col += colStep[direction];
    }
    return seen;
}

std::array<Cells, 4> viewsFrom(int row, int col) {
    std::array<Cells, 4> views = {};
    for (int direction = 0; direction < 4; direction++) {
        if (!(looks[office[row][col]] >> direction & 1)) continue;
        for (int turns = 0; turns < 4; turns++) views[turns] |= ray(row, col, (direction + turns) % 4);
    }
    return views;
}

int fewestUnseen(unsigned camera, Cells unseen) {
    if (camera == cameras.size()) return __builtin_popcountll(unseen);
    int fewest = rows * cols;
    for (Cells view : cameras[camera]) fewest = std::min(fewest, fewestUnseen(camera + 1, unseen & ~view));
    return fewest;
}

int main() {
    if (std::scanf("%d %d", &rows, &cols) != 2) return 1;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (std::scanf("%d", &office[row][col]) != 1) return 1;
        }
    }
    Cells empty = 0;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (office[row][col] == 0) {
                empty |= bit(row, col);
            } else if (office[row][col] != wall) {
                cameras.push_back(viewsFrom(row, col));
            }
        }
    }
    std::printf("%d\n", fewestUnseen(0, empty));
}
