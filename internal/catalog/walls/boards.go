package walls

import (
	"math/rand/v2"
	"slices"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

func shapes() []puzzle.Shape {
	filled := func(percent int) func(*rand.Rand, gen.Size) *form.Board {
		return func(rng *rand.Rand, size gen.Size) *form.Board { return scattered(rng, size.Rows, size.Cols, percent) }
	}
	return slices.Concat(
		[]puzzle.Shape{puzzle.RandomShape(func(rng *rand.Rand, size gen.Size) *form.Board {
			return scattered(rng, size.Rows, size.Cols, gen.Between(rng, 30, 90))
		})},
		puzzle.GroundShapes(func(rng *rand.Rand, ground gen.Ground, size gen.Size) *form.Board {
			return openCorners(ground.Lay(rng, size.Rows, size.Cols, room, wall))
		}),
		[]puzzle.Shape{
			{Name: "close-race", About: msg.New("detours that save a single wall", "돌아가면 벽 하나를 아끼는 길이 많은 격자"), Build: filled(45)},
			{Name: "ties", About: msg.New("nothing but walls, so that many ways cost the same", "온통 벽이라 비용이 같은 길이 많은 격자"), Build: filled(100)},
		})
}

func openCorners(b *form.Board) *form.Board {
	b.Cells[0], b.Cells[len(b.Cells)-1] = room, room
	return b
}

func scattered(rng *rand.Rand, rows, cols, percent int) *form.Board {
	b := form.NewBoard(rows, cols, room)
	gen.Scatter(rng, b, percent, room, wall)
	return openCorners(b)
}

func recipes() []puzzle.Recipe {
	return []puzzle.Recipe{
		puzzle.NewRecipe("tiny", 40, msg.New("the smallest boards, and every edge", "가장 작은 격자와 모든 가장자리"),
			func(rng *rand.Rand, n int) *form.Board { return scattered(rng, 1+n%4, 1+n/4%4, 60) }),
		puzzle.NewRecipe("detours", 70, msg.New("best walks that turn up and left, along the edges too", "위와 왼쪽으로, 가장자리를 따라서도 돌아가야 하는 격자"), detours),
		puzzle.NewRecipe("mixed", 50, msg.New("many competing ways: searches that settle a cell too early", "경쟁하는 길이 많은 격자: 칸의 비용을 너무 일찍 확정하는 탐색"),
			func(rng *rand.Rand, _ int) *form.Board {
				return scattered(rng, gen.Between(rng, 5, 40), gen.Between(rng, 5, 40), gen.Between(rng, 40, 70))
			}),
		puzzle.NewRecipe("close", 90, msg.New("two ways in, one wall apart: a heap or deque that is slightly out of order", "벽 하나 차이인 두 갈래 길: 순서가 조금 어긋난 힙이나 덱"), closeFinish),
		puzzle.NewRecipe("thin", 12, msg.New("one side as long as it can be: arrays that are one cell too short", "한 변이 최대 길이인 격자: 한 칸 모자란 배열"),
			func(rng *rand.Rand, n int) *form.Board {
				sides := [2]int{maxSide, 1 + n/2%3}
				return scattered(rng, sides[n%2], sides[1-n%2], 50+n/6%2*50)
			}),
		puzzle.NewRecipe("largest", 36, msg.New("the largest boards: small queues, small types, slow code", "가장 큰 격자: 작은 큐, 작은 자료형, 느린 코드"),
			func(rng *rand.Rand, n int) *form.Board {
				if n%3 == 2 {
					b := []gen.Ground{gen.Zigzag, gen.Lanes, gen.Maze}[n/3%3].Lay(rng, maxSide, maxSide, room, wall)
					gen.Scatter(rng, b, n/9%3, room, wall)
					return openCorners(b)
				}
				return scattered(rng, maxSide, maxSide, []int{100, 0, 0, 50, 90, 0, 45, 65, 0, 30, 80, 0}[n%12])
			}),
	}
}

// detours scores a board by the walls that are saved by going up and by going left.
func detours(rng *rand.Rand, n int) *form.Board {
	rows, cols := gen.Between(rng, 3, 9), gen.Between(rng, 3, 9)
	b := openCorners(gen.Grounds[1+n%3].Lay(rng, rows, cols, room, wall))
	cost := func(b *form.Board, moves form.Moves) int {
		g := rightRules()
		g.steps.Moves = moves
		return int(g.search(b).cost[len(b.Cells)-1])
	}
	return gen.Climb(rng, b, 60, func(rng *rand.Rand, b *form.Board) {
		cell := rng.IntN(len(b.Cells))
		b.Cells[cell] = wall - b.Cells[cell]
		openCorners(b)
	}, func(b *form.Board) int {
		best := cost(b, form.FourWays)
		return cost(b, form.FourWays[1:]) + cost(b, form.Moves{form.Up, form.Right, form.Down}) - 2*best
	})
}

// closeFinish makes one neighbour of the goal a wall dearer than the other. It is
// small, since on a long way a search mends what it took out of order.
func closeFinish(rng *rand.Rand, _ int) *form.Board {
	right := rightRules()
	for {
		b := scattered(rng, gen.Between(rng, 2, 5), gen.Between(rng, 3, 5), 50)
		cost, goal := right.search(b).cost, len(b.Cells)-1
		if gap := cost[goal-1] - cost[goal-b.Cols]; gap*gap == 1 {
			return b
		}
	}
}
