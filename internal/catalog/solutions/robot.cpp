// The robot turns left until it faces a dirty cell. If there is none, four turns
// leave it facing as before, which is just how it must face to back up.
#include <cstdio>
#include <vector>

int main() {
    const int dirty = 0, wall = 1, clean = 2;
    int rows, cols, row, col, facing;
    if (std::scanf("%d %d", &rows, &cols) != 2) return 1;
    if (std::scanf("%d %d %d", &row, &col, &facing) != 3) return 1;
    std::vector<int> room(rows * cols);
    for (int& value : room) {
        if (std::scanf("%d", &value) != 1) return 1;
    }
    const int ahead[4] = {-cols, 1, cols, -1};  // North, east, south, west.
    int cell = row * cols + col;
    int cleaned = 0;
    // Backing into a wall ends the run.
    while (room[cell] != wall) {
        if (room[cell] == dirty) cleaned++;
        room[cell] = clean;
        bool found = false;
        for (int turns = 0; turns < 4 && !found; turns++) {
            facing = (facing + 3) % 4;
            found = room[cell + ahead[facing]] == dirty;
        }
        cell += found ? ahead[facing] : -ahead[facing];
    }
    std::printf("%d\n", cleaned);
}
