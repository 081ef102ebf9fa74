package babyshark

import (
	"math/rand/v2"
	"slices"

	"github.com/gridwave/gridwave/internal/catalog/nearest"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// ladder is the sizes that are just edible at each of the first 21 meals.
const ladder = "112223333444445555556"

func (g *game) Shapes() []puzzle.Shape {
	filled := func(percent int, fish string) func(*rand.Rand, int, int) *puzzle.Board {
		return func(rng *rand.Rand, side, _ int) *puzzle.Board {
			return stock(rng, puzzle.NewBoard(side, side, empty), percent, fish)
		}
	}
	return slices.Concat(
		[]puzzle.Shape{puzzle.RandomShape(random)},
		puzzle.Shapes(func(rng *rand.Rand, ground puzzle.Ground, side, _ int) *puzzle.Board {
			return stock(rng, ground.Lay(rng, side, side, empty, biggest), 15, "11122345")
		}),
		[]puzzle.Shape{
			{Name: "close-race", About: msg.New("few fish, chosen by a single step", "한 칸 차이로 순서가 갈리는 듬성듬성한 물고기"), Build: filled(12, "1")},
			{Name: "ties", About: msg.New("many fish at equal distances", "거리가 같은 물고기가 많은 격자"), Build: filled(55, "1111112")},
			{Name: "dense", About: msg.New("a sea full of fish of every size", "모든 크기의 물고기로 가득한 바다"), Build: filled(100, "111223456")},
		})
}

// stock adds fish and the shark to the empty cells of a board.
func stock(rng *rand.Rand, b *puzzle.Board, percent int, fish string) *puzzle.Board {
	start := b.Somewhere(rng, empty)
	b.Cells[start] = marker
	b.Scatter(rng, percent, empty, []byte(fish)...)
	if percent == 100 { // or it may be stuck from the start
		var buffer [8]int
		for _, cell := range b.Neighbours(start, puzzle.FourWays, &buffer) {
			b.Cells[cell] = '1'
		}
	}
	return b
}

func random(rng *rand.Rand, side, _ int) *puzzle.Board {
	fish := puzzle.Pick(rng, "113", "1113", "11236", "111223", "111222334456", "1", "1116")
	return stock(rng, puzzle.NewBoard(side, side, empty), puzzle.Between(rng, 10, 95), fish)
}

func (g *game) Recipes() []puzzle.Recipe {
	return []puzzle.Recipe{
		puzzle.NewRecipe("tiny", 20, msg.New("the smallest boards, and every edge", "가장 작은 격자와 모든 가장자리"),
			func(rng *rand.Rand, n int) *puzzle.Board { return random(rng, 2+n%2, 0) }),
		puzzle.NewRecipe("ties", 76, msg.New("ties and near misses around obstacles, each deciding the answer", "장애물 주변의 동점과 한 칸 차이가 모두 답을 좌우하는 격자"),
			func(rng *rand.Rand, n int) *puzzle.Board { return manyTies(rng, 4+n%5) }),
		puzzle.NewRecipe("far-ties", 45, msg.New("ties at long distances and large coordinates: packed or capped keys", "먼 거리와 큰 좌표에서의 동점: 합쳐 만든 정렬 키, 상한값"), farTies),
		nearest.Duels(maxSide, empty, biggest, func(_ *rand.Rand, d nearest.Duel) *puzzle.Board {
			for _, cell := range d.Targets {
				d.Cells[cell] = '1'
			}
			d.Cells[d.Start] = marker
			return d.Board
		}, func(b *puzzle.Board) int { return deciding(b, 1) }),
		puzzle.NewRecipe("growth", 25, msg.New("every size on the way up, with fish that are only just edible", "간신히 먹을 수 있는 물고기로 한 단계씩 커지는 격자"), growth),
		puzzle.NewRecipe("long", 20, msg.New("the longest routes and times: small types and small infinities", "가장 긴 경로와 시간: 작은 자료형, 작은 INF 값"), long),
		puzzle.NewRecipe("scattered", 30, msg.New("many meals on large boards, where any slip changes the total", "한 번만 어긋나도 합계가 달라지는, 먹이가 많은 큰 격자"),
			func(rng *rand.Rand, n int) *puzzle.Board {
				side := max(maxSide-n%3*rng.IntN(6), 2)
				return stock(rng, puzzle.Rocks.Lay(rng, side, side, empty, biggest), puzzle.Between(rng, 8, 60), "11112")
			}),
		puzzle.NewRecipe("full", 6, msg.New("full boards: the most meals, the largest shark, the most work", "가득 찬 격자: 가장 많은 먹이, 가장 큰 상어, 가장 많은 계산"),
			func(rng *rand.Rand, n int) *puzzle.Board {
				return stock(rng, puzzle.NewBoard(maxSide, maxSide, empty), 100, []string{"1", "111223456", "1112"}[n%3])
			}),
	}
}

func deciding(b *puzzle.Board, turns int) int {
	g := rightRules()
	return nearest.DecidingChoices(min(g.play(b, nil).meals, turns), func(rule nearest.Rule) int {
		g.Rule = rule
		return g.play(b, nil).seconds
	})
}

func swapTwo(rng *rand.Rand, b *puzzle.Board) {
	i, j := rng.IntN(len(b.Cells)), rng.IntN(len(b.Cells))
	b.Cells[i], b.Cells[j] = b.Cells[j], b.Cells[i]
}

// manyTies has too few fish for the shark to outgrow the obstacles.
func manyTies(rng *rand.Rand, side int) *puzzle.Board {
	b := puzzle.NewBoard(side, side, empty)
	b.Scatter(rng, puzzle.Between(rng, 10, 30), empty, '5', biggest)
	for _, fish := range "9" + "1111121213"[:puzzle.Between(rng, 4, min(2*side-2, 10))] {
		b.Cells[b.Somewhere(rng, empty)] = byte(fish)
	}
	if b.Find(marker) < 0 {
		b.Cells[0] = marker
	}
	return puzzle.Climb(rng, b, 60, swapTwo, func(b *puzzle.Board) int { return deciding(b, 10) })
}

func farTies(rng *rand.Rand, n int) *puzzle.Board {
	ground := []puzzle.Ground{puzzle.Open, puzzle.Rocks, puzzle.Maze}[n%3].Lay(rng, maxSide, maxSide, empty, biggest)
	return puzzle.Climb(rng, ground, 8, func(rng *rand.Rand, b *puzzle.Board) {
		copy(b.Cells, ground.Cells)
		start := b.Somewhere(rng, empty)
		for _, cell := range append(nearest.Rivals(rng, b, start, biggest), b.Farthest(start, biggest)) {
			b.Cells[cell] = '1'
		}
		b.Cells[start] = marker
	}, func(b *puzzle.Board) int {
		if b.Find(marker) < 0 {
			return -1
		}
		return deciding(b, 10)
	})
}

// growth offers a shark the largest fish it can eat, and one too few or enough.
func growth(rng *rand.Rand, n int) *puzzle.Board {
	side := puzzle.Between(rng, 6, 10)
	b := puzzle.NewBoard(side, side, empty)
	meals := []int{1, 2, 4, 5, 8, 9, 13, 14, 19, 20, 21, 21, 21}[n%13]
	for _, fish := range "9" + ladder[:meals] + "3456666"[min(meals/5, 3):] {
		b.Cells[b.Somewhere(rng, empty)] = byte(fish)
	}
	right := rightRules()
	return puzzle.Climb(rng, b, 20, swapTwo, func(b *puzzle.Board) int { return right.play(b, nil).meals })
}

// long sends the shark from one end of a corridor to the other and back.
func long(rng *rand.Rand, n int) *puzzle.Board {
	b := []puzzle.Ground{puzzle.Zigzag, puzzle.Maze, puzzle.Snake, puzzle.Open}[n%4].Lay(rng, maxSide, maxSide, empty, biggest)
	_, order := b.Distances(b.FarEnd(rng, empty, biggest), biggest)
	// Odd sizes at the far end and even ones at the near end, the biggest outermost.
	near, far := 0, len(order)-1
	for _, fish := range slices.Backward([]byte(ladder[:[]int{1, 5, 14, 21, 9}[n/4%5]])) {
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
