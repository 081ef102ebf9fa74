// Viruses never block each other, so one search from each is enough. For any
// choice, a cell is infected at its distance from the nearest woken virus.
#include <algorithm>
#include <cstdio>
#include <vector>

const int wall = 1;
const int never = 1000000;

std::vector<int> distancesFrom(int start, const std::vector<int>& lab, int width) {
    std::vector<int> distance(lab.size(), never);
    std::vector<int> queue = {start};
    distance[start] = 0;
    for (unsigned head = 0; head < queue.size(); head++) {
        const int cell = queue[head];
        for (int next : {cell - width, cell - 1, cell + 1, cell + width}) {
            if (lab[next] == wall || distance[next] != never) continue;
            distance[next] = distance[cell] + 1;
            queue.push_back(next);
        }
    }
    return distance;
}

int main() {
    int side, toWake;
    if (std::scanf("%d %d", &side, &toWake) != 2) return 1;
    const int width = side + 2;
    std::vector<int> lab(width * width, wall), empties, viruses;
    for (int row = 1; row <= side; row++) {
        for (int col = 1; col <= side; col++) {
            const int cell = row * width + col;
            if (std::scanf("%d", &lab[cell]) != 1) return 1;
            if (lab[cell] == 0) empties.push_back(cell);
            if (lab[cell] == 2) viruses.push_back(cell);
        }
    }
    std::vector<std::vector<int>> distances;
    for (int virus : viruses) distances.push_back(distancesFrom(virus, lab, width));
    const int count = viruses.size();
    int least = never;
    for (int woken = 0; woken < 1 << count; woken++) {
        if (__builtin_popcount(woken) != toWake) continue;
        int last = 0;
        for (int cell : empties) {
            int infected = never;
            for (int virus = 0; virus < count; virus++) {
                if (woken >> virus & 1) infected = std::min(infected, distances[virus][cell]);
            }
            last = std::max(last, infected);
        }
        least = std::min(least, last);
    }
    std::printf("%d\n", least == never ? -1 : least);
}
