// Trees of one age in one cell are alike, so keep a count per age and feed them
// with one division. Seedlings are always the youngest, so nothing needs sorting.
#include <algorithm>
#include <cstdio>
#include <vector>

struct Cohort {
    int age, count;
};

struct Plot {
    int food = 5;
    int yearlyFood = 0;
    std::vector<Cohort> cohorts;  // Oldest first.
};

// Spring and summer. Returns the number of trees that will seed in autumn.
int grow(Plot& plot) {
    int compost = 0;
    int parents = 0;
    for (int i = plot.cohorts.size() - 1; i >= 0; i--) {
        Cohort& cohort = plot.cohorts[i];
        const int fed = std::min(cohort.count, plot.food / cohort.age);
        plot.food -= fed * cohort.age;
        compost += (cohort.count - fed) * (cohort.age / 2);
        cohort.count = fed;
        cohort.age++;
        if (cohort.age % 5 == 0) parents += fed;
        if (fed == 0) plot.cohorts.erase(plot.cohorts.begin() + i);
    }
    plot.food += compost;
    return parents;
}

int main() {
    int side, planted, years;
    if (std::scanf("%d %d %d", &side, &planted, &years) != 3) return 1;
    const int width = side + 2;  // Padded with plots where nothing grows.
    std::vector<Plot> land(width * width);
    std::vector<int> cells;
    for (int row = 1; row <= side; row++) {
        for (int col = 1; col <= side; col++) cells.push_back(row * width + col);
    }
    for (int cell : cells) {
        if (std::scanf("%d", &land[cell].yearlyFood) != 1) return 1;
    }
    for (int i = 0; i < planted; i++) {
        int row, col, age;
        if (std::scanf("%d %d %d", &row, &col, &age) != 3) return 1;
        land[row * width + col].cohorts.push_back({age, 1});
    }
    for (int year = 0; year < years; year++) {
        std::vector<int> parents(land.size(), 0);
        for (int cell : cells) parents[cell] = grow(land[cell]);
        for (int cell : cells) {
            int seedlings = 0;
            for (int step : {1, width - 1, width, width + 1}) seedlings += parents[cell - step] + parents[cell + step];
            if (seedlings > 0) land[cell].cohorts.push_back({1, seedlings});
            land[cell].food += land[cell].yearlyFood;
        }
    }
    int living = 0;
    for (int cell : cells) {
        for (const Cohort& cohort : land[cell].cohorts) living += cohort.count;
    }
    std::printf("%d\n", living);
}
