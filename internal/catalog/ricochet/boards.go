package ricochet

import (
	"math"
	"math/rand/v2"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// A goal that is put down at random is seldom a cell to rest on, so these boards put it on one.

func recipes() []puzzle.Recipe {
	small := func(rng *rand.Rand, n int) *form.Board {
		side := []int{5, 7, 10, 20}[n%4]
		return solvable(rng, gen.Between(rng, minSide, side), gen.Between(rng, minSide, side))
	}
	long := func(rng *rand.Rand, n int) *form.Board {
		if n%3 == 0 {
			return solvable(rng, maxSide, gen.Between(rng, minSide, 8))
		}
		return solvable(rng, gen.Between(rng, minSide, 8), maxSide)
	}
	large := func(rng *rand.Rand, _ int) *form.Board { return solvable(rng, maxSide, maxSide) }
	return []puzzle.Recipe{
		puzzle.NewRecipe("solvable", 60, msg.New("a goal that takes many slides", "여러 번 미끄러져야 닿는 목표 칸"), small),
		puzzle.NewRecipe("long", 24, msg.New("a board with a side at its longest: slides from edge to edge", "한 변이 최대 길이인 게임판: 끝에서 끝까지 미끄러지는 이동"), long),
		puzzle.HeavyRecipe("far", 4, msg.New("the largest board, with a goal that is found late", "가장 큰 게임판과 늦게 찾게 되는 목표 칸"), large),
	}
}

func solvable(rng *rand.Rand, rows, cols int) *form.Board {
	b := form.NewBoard(rows, cols, empty)
	gen.Scatter(rng, b, gen.Pick(rng, 2, 10, 15, 20, 30), empty, block)
	b.Cells[gen.Somewhere(rng, b, empty)] = robot
	if withGoal(rng, b, gen.Pick(rng, math.MaxInt, math.MaxInt, gen.Between(rng, 1, 6))) == nil {
		return solvable(rng, rows, cols)
	}
	return b
}

// withGoal puts the goal so many moves from the robot, or as many as there can be. It returns nil if the robot is stuck.
func withGoal(rng *rand.Rand, b *form.Board, moves int) *form.Board {
	rings := rightRules().explore(b).Rings()
	moves = min(moves, len(rings)-1)
	if moves < 1 {
		return nil
	}
	b.Cells[gen.Pick(rng, rings[moves]...)] = goal
	return b
}

// staircase makes each slide short.
func staircase(rng *rand.Rand, moves int) *form.Board {
	side := min(minSide+2+int(math.Sqrt(2*float64(max(moves, 0)))), maxSide)
	stairs := gen.Staircase(rng, side, empty, block)
	b := form.NewBoard(side, side, block)
	for cell := range gen.PlanOf(stairs, block).WayBack(0) { // without the dead ends, into which a slide would overshoot
		b.Cells[cell] = empty
	}
	b.Cells[0] = robot
	return withGoal(rng, b, moves)
}

func quantities() []puzzle.Quantity {
	queued := func(b *form.Board) []int {
		if w := rightRules().explore(b); w.End != search.Never {
			return []int{len(w.Order())}
		}
		return nil
	}
	return []puzzle.Quantity{{Name: "stops", About: msg.New("the number of cells queued before the goal is found", "목표 칸까지 큐에 들어가는 칸의 수"), Of: queued, Near: staircase}}
}
