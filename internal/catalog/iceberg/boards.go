package iceberg

import (
	"math"
	"math/rand/v2"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

func recipes() []puzzle.Recipe {
	return []puzzle.Recipe{
		puzzle.NewRecipe("rugged", 48, msg.New("ice of uneven height that fills the board: lakes, and splits at every edge", "높이가 들쭉날쭉한 얼음으로 가득 찬 격자: 호수, 가장자리에서 갈라지는 경우"), rugged),
		puzzle.NewRecipe("far", 12, msg.New("ice at the far end of the longest side", "가장 긴 변의 맨 끝에 있는 얼음"), far),
		puzzle.HeavyRecipe("vast", 4, msg.New("as much ice as there can be, on the widest sea", "가장 넓은 바다에 가장 많은 얼음"), vast),
	}
}

// afloat has so many rows and columns of heights in the bottom right of a board.
func afloat(rows, cols, iceRows, iceCols int, height func(grid.Point) int) *form.Board {
	b := form.NewBoard(rows, cols, sea)
	corner := grid.Point{Row: rows - 1 - iceRows, Col: cols - 1 - iceCols}
	for row := range iceRows {
		for col := range iceCols {
			p := grid.Point{Row: row, Col: col}
			b.Cells[b.Cell(corner.Add(p))] = form.Cell(height(p))
		}
	}
	return b
}

func uneven(rng *rand.Rand) func(grid.Point) int {
	lowest := gen.Pick(rng, 0, 0, 1, 4)
	return func(grid.Point) int { return gen.Between(rng, lowest, tallest) }
}

func rugged(rng *rand.Rand, n int) *form.Board {
	most := []int{3, 5, 8, 14}[n%4]
	rows, cols := gen.Between(rng, 2, most), gen.Between(rng, 2, most)
	b := afloat(rows+2, cols+2, rows, cols, uneven(rng))
	keepOnePiece(b)
	return b
}

func far(rng *rand.Rand, n int) *form.Board {
	short := gen.Between(rng, 2, 4)
	sides := []int{maxSide, short + 2}
	b := afloat(sides[n%2], sides[1-n%2], short, short, uneven(rng))
	keepOnePiece(b)
	return b
}

// vast gives solid ice a little under 10,000 cells: a recursion goes through them
// all, and that is a limit which people set.
func vast(rng *rand.Rand, n int) *form.Board {
	switch n {
	case 0: // it lasts for centuries
		return afloat(maxSide, maxSide, 80, 85, seam(80, 85, 270))
	case 1: // it never splits
		return afloat(maxSide, maxSide, 99, 100, func(grid.Point) int { return 1 })
	case 2:
		return afloat(maxSide, maxSide, 99, 100, func(grid.Point) int { return gen.Between(rng, 1, tallest) })
	}
	const teeth = 100 // of a comb that has the most ice
	const length = maxIce/teeth - 2
	return afloat(maxSide, maxSide, length+1, 2*teeth, func(p grid.Point) int {
		if p.Row > 0 && p.Col%2 == 0 {
			return sea
		}
		return gen.Between(rng, 7, tallest)
	})
}

// A seam of at most this height melts sooner than the ice beside it, and so from its ends alone.
const seamHeight = 7

// seam gives the tallest ice a middle column that melts through in so many years.
func seam(rows, cols, years int) func(grid.Point) int {
	return func(p grid.Point) int {
		if p.Col != cols/2 {
			return tallest
		}
		depth := min(p.Row, rows-1-p.Row)
		return (years + depth) / (rows / 2)
	}
}

// seamed splits after so many years. It stops where a board gets slow to judge.
func seamed(_ *rand.Rand, years int) *form.Board {
	const longest = 129
	if years == math.MaxInt {
		years = longest
	}
	if years > longest {
		return nil
	}
	rows := 2 * ((years-1)/seamHeight + 1)
	cols := rows + 5
	return afloat(rows+2, cols+2, rows, cols, seam(rows, cols, years))
}
