// Lowers each cell's distance from its neighbours', with a list of the cells whose
// distance has just fallen. It starts at the camp, and ends when nothing falls.
#include <iostream>
#include <set>
#include <string>
#include <utility>
#include <vector>

int main() {
    std::string line;
    std::getline(std::cin, line);
    std::vector<std::string> maps(1);
    for (char c : line) {
        if (c == '0' || c == '1') maps.back() += c;
        if (c == ']' && !maps.back().empty()) maps.emplace_back();
    }
    maps.pop_back();
    const int rows = maps.size(), cols = maps[0].size(), never = rows * cols + 1;
    std::vector<std::vector<int>> cells(rows, std::vector<int>(cols, never));
    std::set<std::pair<int, int>> fallen;
    auto lower = [&](int row, int col, int count) {
        if (row < 0 || row >= rows || col < 0 || col >= cols) return;
        if (maps[row][col] == '0' || cells[row][col] <= count) return;
        cells[row][col] = count;
        fallen.insert({row, col});
    };
    lower(rows - 1, cols - 1, 1);
    while (!fallen.empty()) {
        std::set<std::pair<int, int>> round;
        round.swap(fallen);
        for (const auto& cell : round) {
            const int row = cell.first, col = cell.second, count = cells[row][col] + 1;
            lower(row - 1, col, count);
            lower(row + 1, col, count);
            lower(row, col - 1, count);
            lower(row, col + 1, count);
        }
    }
    std::cout << (cells[0][0] == never ? -1 : cells[0][0]) << "\n";
}
