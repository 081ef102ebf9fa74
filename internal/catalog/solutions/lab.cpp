// Try every three empty cells. The board fits in 64 bits, eight to a row, so one
// step of the spread is four shifts and there is nothing to restore between tries.
#include <algorithm>
#include <cstdio>
#include <vector>

using Cells = unsigned long long;

const Cells firstColumn = 0x0101010101010101ULL;
const Cells lastColumn = firstColumn << 7;

int countClean(Cells clean, Cells viruses) {
    Cells wave = viruses;
    while (wave != 0) {
        // The masks keep a sideways step from wrapping to another row.
        const Cells left = (wave & ~firstColumn) >> 1;
        const Cells right = (wave & ~lastColumn) << 1;
        wave = (left | right | wave >> 8 | wave << 8) & clean;
        clean &= ~wave;
    }
    return __builtin_popcountll(clean);
}

int main() {
    int rows, cols;
    if (std::scanf("%d %d", &rows, &cols) != 2) return 1;
    Cells empty = 0;
    Cells viruses = 0;
    std::vector<Cells> sites;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            int value;
            if (std::scanf("%d", &value) != 1) return 1;
            const Cells cell = 1ULL << (row * 8 + col);
            if (value == 2) viruses |= cell;
            if (value != 0) continue;
            empty |= cell;
            sites.push_back(cell);
        }
    }
    const int count = sites.size();
    int most = 0;
    for (int first = 0; first < count; first++) {
        for (int second = first + 1; second < count; second++) {
            for (int third = second + 1; third < count; third++) {
                const Cells walls = sites[first] | sites[second] | sites[third];
                most = std::max(most, countClean(empty & ~walls, viruses));
            }
        }
    }
    std::printf("%d\n", most);
}
