package shark

import (
	"math/rand/v2"
	"slices"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/kit/nearest"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// ladder is the sizes that are just edible at each of the first 21 meals.
const ladder = "112223333444445555556"

// cellsOf returns a cell for each digit.
func cellsOf(digits string) (cells []form.Cell) {
	for _, digit := range digits {
		cells = append(cells, digit-'0')
	}
	return cells
}

func shapes() []puzzle.Shape {
	filled := func(percent int, fish string) func(*rand.Rand, gen.Size) *form.Board {
		return func(rng *rand.Rand, size gen.Size) *form.Board {
			return stock(rng, form.NewBoard(size.Rows, size.Cols, empty), percent, fish)
		}
	}
	return slices.Concat(
		[]puzzle.Shape{puzzle.RandomShape(func(rng *rand.Rand, size gen.Size) *form.Board { return random(rng, size.Rows) })},
		puzzle.GroundShapes(func(rng *rand.Rand, ground gen.Ground, size gen.Size) *form.Board {
			return stock(rng, ground.Lay(rng, size.Rows, size.Cols, empty, biggest), 15, "11122345")
		}),
		[]puzzle.Shape{
			{Name: "close-race", About: msg.New("few fish, where a single step decides which comes first", "물고기가 드물고, 한 칸 차이로 먹는 순서가 갈리는 격자"), Build: filled(12, "1")},
			{Name: "ties", About: msg.New("many fish at equal distances", "거리가 같은 물고기가 많은 격자"), Build: filled(55, "1111112")},
			{Name: "dense", About: msg.New("a sea full of fish of every size", "모든 크기의 물고기로 가득한 바다"), Build: filled(100, "111223456")},
		})
}

// stock adds fish and the shark to the empty cells of a board.
func stock(rng *rand.Rand, b *form.Board, percent int, fish string) *form.Board {
	start := gen.Somewhere(rng, b, empty)
	b.Cells[start] = marker
	gen.Scatter(rng, b, percent, empty, cellsOf(fish)...)
	if percent == 100 { // or it may be stuck from the start
		b.SetAll(b.Neighbours(start, form.FourWays), 1)
	}
	return b
}

func random(rng *rand.Rand, side int) *form.Board {
	fish := gen.Pick(rng, "113", "1113", "11236", "111223", "111222334456", "1", "1116")
	return stock(rng, form.NewBoard(side, side, empty), gen.Between(rng, 10, 95), fish)
}

func recipes() []puzzle.Recipe {
	return []puzzle.Recipe{
		puzzle.NewRecipe("tiny", 20, msg.New("the smallest boards, and every edge", "가장 작은 격자와 모든 가장자리"),
			func(rng *rand.Rand, n int) *form.Board { return random(rng, 2+n%2) }),
		puzzle.NewRecipe("ties", 76, msg.New("ties and near misses around obstacles, each deciding the answer", "장애물 주변의 동점과 한 칸 차이가 모두 답을 좌우하는 격자"),
			func(rng *rand.Rand, n int) *form.Board { return manyTies(rng, 4+n%5) }),
		puzzle.NewRecipe("far-ties", 45, msg.New("ties at long distances and large coordinates: sort keys that are packed into one number, or capped", "먼 거리와 큰 좌표에서 거리가 같은 후보: 수 하나로 합친 정렬 키, 상한값"), farTies),
		nearest.Duels(maxSide, empty, biggest, placeDuel, func(b *form.Board) int { return deciding(b, 1) }),
		puzzle.NewRecipe("growth", 25, msg.New("every size on the way up, with fish that are only just edible", "간신히 먹을 수 있는 물고기로 한 단계씩 커지는 격자"), growth),
		puzzle.NewRecipe("long", 20, msg.New("the longest routes and times: integer overflow, or too small an INF", "가장 긴 경로와 시간: 자료형 오버플로, 너무 작은 INF"), long),
		puzzle.NewRecipe("scattered", 30, msg.New("many meals on large boards, where any mistake changes the total", "한 번만 어긋나도 합계가 달라지는, 먹이가 많은 큰 격자"),
			func(rng *rand.Rand, n int) *form.Board {
				side := max(maxSide-n%3*rng.IntN(6), 2)
				return stock(rng, gen.Rocks.Lay(rng, side, side, empty, biggest), gen.Between(rng, 8, 60), "11112")
			}),
		puzzle.NewRecipe("full", 6, msg.New("full boards: the most meals, the largest shark, the most work", "가득 찬 격자: 가장 많은 먹이, 가장 큰 상어, 가장 많은 계산"),
			func(rng *rand.Rand, n int) *form.Board {
				return stock(rng, form.NewBoard(maxSide, maxSide, empty), 100, []string{"1", "111223456", "1112"}[n%3])
			}),
	}
}

func placeDuel(_ *rand.Rand, d nearest.Duel) *form.Board {
	d.SetAll(d.Targets, 1)
	d.Cells[d.Start] = marker
	return d.Board
}

func quantities() []puzzle.Quantity {
	distances := func(b *form.Board) (all []int) {
		rightRules().hunt(b, func(_ *hunt, steps int) { all = append(all, steps) })
		return all
	}
	return []puzzle.Quantity{
		{Name: "distance", About: msg.New("the distance to a meal", "먹이까지의 거리"), Of: distances},
		{Name: "meals", About: msg.New("the number of meals", "먹은 물고기 수"), Of: func(b *form.Board) []int { return []int{len(distances(b))} }},
		nearest.WinnersPlace(maxSide, empty, biggest, placeDuel, answerUnder),
	}
}

func answerUnder(b *form.Board, rule nearest.Rule) int {
	g := rightRules()
	g.Rule = rule
	return g.hunt(b, nil).seconds
}

func deciding(b *form.Board, turns int) int {
	meals := rightRules().hunt(b, nil).meals
	return nearest.DecidingChoices(min(meals, turns), func(rule nearest.Rule) int { return answerUnder(b, rule) })
}

func swapTwo(rng *rand.Rand, b *form.Board) {
	i, j := rng.IntN(len(b.Cells)), rng.IntN(len(b.Cells))
	b.Cells[i], b.Cells[j] = b.Cells[j], b.Cells[i]
}

// manyTies has too few fish for the shark to outgrow the obstacles.
func manyTies(rng *rand.Rand, side int) *form.Board {
	b := form.NewBoard(side, side, empty)
	gen.Scatter(rng, b, gen.Between(rng, 10, 30), empty, 5, biggest)
	for _, fish := range cellsOf("9" + "1111121213"[:gen.Between(rng, 4, min(2*side-2, 10))]) {
		b.Cells[gen.Somewhere(rng, b, empty)] = fish
	}
	if b.Find(marker) < 0 {
		b.Cells[0] = marker
	}
	return gen.Climb(rng, b, 60, swapTwo, func(b *form.Board) int { return deciding(b, 10) })
}

func farTies(rng *rand.Rand, n int) *form.Board {
	ground := []gen.Ground{gen.Open, gen.Rocks, gen.Maze}[n%3].Lay(rng, maxSide, maxSide, empty, biggest)
	return gen.Climb(rng, ground, 8, func(rng *rand.Rand, b *form.Board) {
		copy(b.Cells, ground.Cells)
		start := gen.Somewhere(rng, b, empty)
		fish := append(nearest.Rivals(rng, b, start, biggest), gen.PlanOf(b, biggest).Reach(start).Farthest)
		b.SetAll(fish, 1)
		b.Cells[start] = marker
	}, func(b *form.Board) int {
		if b.Find(marker) < 0 {
			return -1
		}
		return deciding(b, 10)
	})
}

// growth offers a shark the largest fish it can eat, and one too few or enough.
func growth(rng *rand.Rand, n int) *form.Board {
	side := gen.Between(rng, 6, 10)
	b := form.NewBoard(side, side, empty)
	meals := []int{1, 2, 4, 5, 8, 9, 13, 14, 19, 20, 21, 21, 21}[n%13]
	for _, fish := range cellsOf("9" + ladder[:meals] + "3456666"[min(meals/5, 3):]) {
		b.Cells[gen.Somewhere(rng, b, empty)] = fish
	}
	right := rightRules()
	return gen.Climb(rng, b, 20, swapTwo, func(b *form.Board) int { return right.hunt(b, nil).meals })
}

// long sends the shark from one end of a corridor to the other and back.
func long(rng *rand.Rand, n int) *form.Board {
	b := []gen.Ground{gen.Zigzag, gen.Maze, gen.Lanes, gen.Open}[n%4].Lay(rng, maxSide, maxSide, empty, biggest)
	_, order := gen.Distances(b, gen.FarEnd(rng, b, empty, biggest), biggest)
	// Odd sizes at the far end and even ones at the near end, the biggest outermost.
	near, far := 0, len(order)-1
	meals := []int{1, 5, 14, 21, 9}[n/4%5]
	for _, fish := range slices.Backward(cellsOf(ladder[:meals])) {
		if fish%2 == 0 {
			b.Cells[order[near]] = fish
			near++
		} else {
			b.Cells[order[far]] = fish
			far--
		}
	}
	b.Cells[order[near]] = marker
	return b
}
