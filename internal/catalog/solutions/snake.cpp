// The body is the cells that the head entered in the last `length` seconds, so a
// table of those seconds stands in for a queue.
#include <cstdio>
#include <vector>

int main() {
    int side, apples, turns;
    if (std::scanf("%d %d", &side, &apples) != 2) return 1;
    std::vector<std::vector<bool>> apple(side + 1, std::vector<bool>(side + 1));
    for (int i = 0; i < apples; i++) {
        int row, col;
        if (std::scanf("%d %d", &row, &col) != 2) return 1;
        apple[row][col] = true;
    }
    if (std::scanf("%d", &turns) != 1) return 1;
    std::vector<int> when(turns);
    std::vector<char> letter(turns);
    for (int i = 0; i < turns; i++) {
        if (std::scanf("%d %c", &when[i], &letter[i]) != 2) return 1;
    }

    const int never = -1000000, down[] = {0, 1, 0, -1}, across[] = {1, 0, -1, 0};
    std::vector<std::vector<int>> entered(side + 1, std::vector<int>(side + 1, never));
    entered[1][1] = 0;
    int row = 1, col = 1, facing = 0, length = 1, next = 0;
    for (int second = 1;; second++) {
        row += down[facing];
        col += across[facing];
        if (row < 1 || row > side || col < 1 || col > side || second - entered[row][col] <= length) {
            std::printf("%d\n", second);
            return 0;
        }
        entered[row][col] = second;
        if (apple[row][col]) length++;
        apple[row][col] = false;
        if (next < turns && when[next] == second) {
            facing = (facing + (letter[next] == 'D' ? 1 : 3)) % 4;
            next++;
        }
    }
}
