// One search, from the lever: a way is as long in either direction, so the answer
// is the start's distance plus the exit's.
#include <iostream>
#include <queue>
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
    const int width = rows[0].size() + 1;  // A wall ends each row.
    std::string maze(width, 'X');
    for (const std::string& row : rows) maze += row + 'X';
    maze += std::string(width, 'X');
    std::vector<int> distance(maze.size(), -1);
    std::queue<int> waiting;
    waiting.push(maze.find('L'));
    distance[waiting.front()] = 0;
    for (; !waiting.empty(); waiting.pop()) {
        const int cell = waiting.front();
        for (int next : {cell - width, cell - 1, cell + 1, cell + width}) {
            if (maze[next] == 'X' || distance[next] >= 0) continue;
            distance[next] = distance[cell] + 1;
            waiting.push(next);
        }
    }
    const int toStart = distance[maze.find('S')], toExit = distance[maze.find('E')];
    std::cout << (toStart < 0 || toExit < 0 ? -1 : toStart + toExit) << "\n";
}
