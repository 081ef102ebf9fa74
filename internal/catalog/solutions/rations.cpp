// Union-find: each cell of land is joined to the land above it and to its left,
// and the root of a set holds its food.
#include <algorithm>
#include <iostream>
#include <numeric>
#include <string>
#include <vector>

// The argument is a JSON list of strings, none of which has a quote in it.
std::vector<std::string> readRows() {
    std::vector<std::string> rows;
    std::string gap, row;
    while (std::getline(std::cin, gap, '"') && std::getline(std::cin, row, '"')) rows.push_back(row);
    return rows;
}

int main() {
    const std::vector<std::string> maps = readRows();
    const int rows = maps.size(), cols = maps[0].size();
    std::vector<int> parent(rows * cols), food(rows * cols);
    std::iota(parent.begin(), parent.end(), 0);
    auto join = [&](int root, int cell) {
        while (parent[cell] != cell) cell = parent[cell] = parent[parent[cell]];
        if (cell == root) return;
        parent[cell] = root;
        food[root] += food[cell];
        food[cell] = 0;
    };
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (maps[row][col] == 'X') continue;
            const int cell = row * cols + col;
            food[cell] = maps[row][col] - '0';
            if (row > 0 && maps[row - 1][col] != 'X') join(cell, cell - cols);
            if (col > 0 && maps[row][col - 1] != 'X') join(cell, cell - 1);
        }
    }
    food.erase(std::remove(food.begin(), food.end(), 0), food.end());
    std::sort(food.begin(), food.end());
    if (food.empty()) food.push_back(-1);
    for (size_t i = 0; i < food.size(); i++) std::cout << (i == 0 ? "[" : ",") << food[i];
    std::cout << "]\n";
}
