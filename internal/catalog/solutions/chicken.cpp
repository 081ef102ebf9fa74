// Thirteen shops have only 8,192 subsets, so try each that is small enough.
// Nothing blocks the way, so a distance is a formula and needs no search.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>

struct Place {
    int row, col;
};

int main() {
    int side, toKeep;
    if (std::scanf("%d %d", &side, &toKeep) != 2) return 1;
    std::vector<Place> houses, shops;
    for (int row = 0; row < side; row++) {
        for (int col = 0; col < side; col++) {
            int value;
            if (std::scanf("%d", &value) != 1) return 1;
            if (value == 1) houses.push_back({row, col});
            if (value == 2) shops.push_back({row, col});
        }
    }
    const int count = shops.size();
    const int far = 2 * side;
    int least = far * houses.size();
    for (int kept = 1; kept < 1 << count; kept++) {
        if (__builtin_popcount(kept) > toKeep) continue;
        int total = 0;
        for (const Place& house : houses) {
            int nearest = far;
            for (int i = 0; i < count; i++) {
                if (!(kept >> i & 1)) continue;
                const int distance = std::abs(house.row - shops[i].row) + std::abs(house.col - shops[i].col);
                nearest = std::min(nearest, distance);
            }
            total += nearest;
        }
        least = std::min(least, total);
    }
    std::printf("%d\n", least);
}
