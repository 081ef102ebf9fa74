package bridge

import (
	"math/rand/v2"
	"slices"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// twoRocks has a bridge of this length, or the longest there is.
func twoRocks(_ *rand.Rand, length int) *form.Board {
	steps := min(length, 2*maxSide-3) + 1
	far := grid.Point{Row: (steps + 1) / 2, Col: steps / 2}
	b := form.NewBoard(far.Row+1, far.Row+1, sea)
	b.Cells[0] = land
	b.Cells[b.Cell(far)] = land
	return b
}

func recipes(f *form.Form) []puzzle.Recipe {
	about := msg.New("a few islands in a wide sea: long bridges, of nearly one length", "넓은 바다에 섬이 몇 개뿐인 지도: 길이가 엇비슷한 긴 다리들")
	apart := puzzle.NewRecipe("apart", 48, about, func(rng *rand.Rand, n int) *form.Board {
		b := fewIslands(rng, []int{5, 6, 8, 10, 14, 20, 40, maxSide}[n%8])
		if !f.Mended(b) {
			return nil
		}
		return b
	})
	return []puzzle.Recipe{
		apart, puzzle.Stretched(f, 18),
		puzzle.NewRecipe("rivals", 8, msg.New("two bridges that differ by one cell: a search that stops too soon",
			"길이가 한 칸 차이 나는 두 다리: 너무 일찍 멈추는 탐색"), rivals),
		puzzle.HeavyRecipe("archipelago", 2, msg.New("very many islands: a search from each, small arrays",
			"섬이 아주 많은 지도: 섬마다 반복하는 탐색, 작은 배열"), archipelago),
	}
}

// fewIslands lays each by a random walk. Many begin on an edge.
func fewIslands(rng *rand.Rand, side int) *form.Board {
	b := form.NewBoard(side, side, sea)
	line := func() int { return gen.Pick(rng, 0, side-1, rng.IntN(side), rng.IntN(side)) }
	for range gen.Between(rng, 2, 5) {
		cell := b.Cell(grid.Point{Row: line(), Col: line()})
		for range gen.Pick(rng, 1, 2, side/2, side*side/10) {
			b.Cells[cell] = land
			cell = gen.Pick(rng, b.Neighbours(cell, form.FourWays)...)
		}
	}
	return b
}

// rivals has a pair of rocks in the first row and another in the last, whose bridges differ by
// one cell. Which one a search meets first hangs on its order, and on whether the shorter is even.
func rivals(rng *rand.Rand, n int) *form.Board {
	shorter := 2*gen.Between(rng, 1, 3) + n/2%2
	side := shorter + 4
	b := form.NewBoard(side, side, sea)
	lastRow := b.Area() - side
	b.SetAll([]int{0, shorter + 2, lastRow, lastRow + shorter + 1}, land)
	if n%2 == 1 {
		slices.Reverse(b.Cells)
	}
	if n%8 < 4 {
		return b
	}
	return b.Transposed()
}

// archipelago has the most rocks that leave no bridge of one cell, at which a search could stop:
// every fifth cell. On the smaller board the last two of some 300 islands alone have such a bridge.
func archipelago(_ *rand.Rand, n int) *form.Board {
	side := []int{40, maxSide}[n%2]
	b := form.BoardOf(side, side, func(p grid.Point) form.Cell {
		if (3*p.Row+p.Col)%5 == 0 {
			return land
		}
		return sea
	})
	if side < maxSide {
		clear(b.Cells[b.Area()-3*side:])
		b.SetAll([]int{b.Area() - 3, b.Area() - 1}, land)
	}
	return b
}
