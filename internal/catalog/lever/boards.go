package lever

import (
	"math"
	"math/rand/v2"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

func recipes() []puzzle.Recipe {
	return []puzzle.Recipe{
		puzzle.NewRecipe("crossing", 36, msg.New("the start, the lever and the exit on one way, in every order", "시작 칸, 레버, 출구가 한 길 위에 여러 순서로 놓인 미로"), crossing),
		puzzle.NewRecipe("corners", 36, msg.New("the start, the lever and the exit on the border, with a side at its longest", "한 변이 최대 길이이고, 시작 칸, 레버, 출구가 가장자리에 놓인 미로"), corners),
	}
}

// place puts the start, the lever and the exit on three cells, in any order.
func place(rng *rand.Rand, b *form.Board, cells []int) *form.Board {
	for i, which := range rng.Perm(3) {
		b.Cells[cells[i]] = []form.Cell{start, lever, exit}[which]
	}
	return b
}

func crossing(rng *rand.Rand, n int) *form.Board {
	side := []int{5, 7, 10, 20}[n%4]
	b := gen.Pick(rng, gen.Maze, gen.Lanes, gen.Rocks).Lay(rng, gen.Between(rng, minSide, side), gen.Between(rng, minSide, side), open, wall)
	var way []int
	for cell := range gen.PlanOf(b, wall).WayBack(gen.Somewhere(rng, b, open)) {
		way = append(way, cell)
	}
	if len(way) < 3 {
		return crossing(rng, n)
	}
	rng.Shuffle(len(way), func(i, j int) { way[i], way[j] = way[j], way[i] })
	return place(rng, b, way)
}

func corners(rng *rand.Rand, n int) *form.Board {
	rows, cols := gen.Between(rng, minSide, 7), maxSide
	if n%3 == 0 {
		rows, cols = cols, rows
	}
	b := form.NewBoard(rows, cols, open)
	gen.Scatter(rng, b, gen.Pick(rng, 0, 5, 12), open, wall)
	var cells []int
	for _, row := range []int{0, 1, rows - 2, rows - 1} {
		for _, col := range []int{0, cols - 1} {
			cells = append(cells, b.Cell(grid.Point{Row: row, Col: col}))
		}
	}
	rng.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	return place(rng, b, cells)
}

func quantities() []puzzle.Quantity {
	stepsTo := func(target form.Cell) func(*form.Board) []int {
		return func(b *form.Board) []int {
			first, second := rightRules().legs(b)
			if first.End == search.Never || second.End == search.Never {
				return nil
			}
			if target == lever {
				return []int{first.steps()}
			}
			return []int{second.steps()}
		}
	}
	return []puzzle.Quantity{{
		Name: "to-lever", About: msg.New("the steps to the lever", "레버까지의 거리"), Of: stepsTo(lever),
		Near: func(rng *rand.Rand, steps int) *form.Board { return corridor(rng, steps, 1) },
	}, {
		Name: "to-exit", About: msg.New("the steps from the lever to the exit", "레버에서 출구까지의 거리"), Of: stepsTo(exit),
		Near: func(rng *rand.Rand, steps int) *form.Board { return corridor(rng, 1, steps) },
	}}
}

func thereAndBack(rng *rand.Rand, seconds int) *form.Board {
	if seconds == math.MaxInt {
		return corridor(rng, math.MaxInt, math.MaxInt)
	}
	return corridor(rng, seconds/2+1, seconds-seconds/2-1)
}

// corridor has the lever at one end, and the start and the exit so many steps from it, or as many as fit.
func corridor(rng *rand.Rand, toStart, toExit int) *form.Board {
	if min(toStart, toExit) < 1 {
		return nil
	}
	side := min(minSide+int(math.Sqrt(2*float64(max(toStart, toExit)))), maxSide)
	b := gen.Zigzag.Lay(rng, side, side, open, wall)
	end := gen.FarEnd(rng, b, open, wall)
	distance, order := gen.Distances(b, end, wall)
	b.Cells[end] = lever
	put := func(value form.Cell, steps int) {
		best := end
		for _, cell := range order {
			if b.Cells[cell] == open && (best == end || int(distance[cell]) <= steps) {
				best = int(cell)
			}
		}
		b.Cells[best] = value
	}
	put(start, toStart)
	put(exit, toExit)
	return b
}
