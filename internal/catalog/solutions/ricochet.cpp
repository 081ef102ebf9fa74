// A table of where each slide ends is filled first, in one pass for each direction.
// The search then takes a whole wave at a time, and never slides.
#include <iostream>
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
    const std::vector<std::string> rows = readRows();
    const int width = rows[0].size() + 1;  // An obstacle ends each row.
    std::string board(width, 'D');
    for (const std::string& row : rows) board += row + 'D';
    board += std::string(width, 'D');
    const int size = board.size();
    std::vector<std::vector<int>> ends(size);
    for (int step : {-width, -1, 1, width}) {
        for (int i = 0; i < size; i++) {
            const int cell = step < 0 ? i : size - 1 - i;
            if (board[cell] == 'D') continue;
            ends[cell].push_back(board[cell + step] == 'D' ? cell : ends[cell + step].back());
        }
    }
    std::vector<bool> seen(size);
    std::vector<int> wave = {static_cast<int>(board.find('R'))};
    int moves = 0;
    const int goal = board.find('G');
    while (!wave.empty() && !seen[goal]) {
        std::vector<int> nextWave;
        for (int cell : wave) {
            for (int end : ends[cell]) {
                if (!seen[end]) nextWave.push_back(end);
                seen[end] = true;
            }
        }
        wave.swap(nextWave);
        moves++;
    }
    std::cout << (seen[goal] ? moves : -1) << "\n";
}
