package gen

import (
	"math"
	"math/rand/v2"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
)

// Corridor returns a board whose only way from the top left to the bottom right has
// exactly so many cells: lanes from side to side, and then straight down. If that
// needs a side above maxSide it returns nil, but for math.MaxInt the longest that fits.
func Corridor(cells, maxSide int, floor, wall form.Cell) *form.Board {
	const bend = 4 // the rows from one lane to the next that leads the same way
	longest := maxSide + (maxSide-1)/bend*(2*(maxSide-1)+bend)
	if cells == math.MaxInt {
		cells = longest
	}
	if cells < 1 || cells > longest {
		return nil
	}
	cols := min(int(math.Sqrt(3*float64(cells)))+2, (cells+1)/2, maxSide)
	b := form.NewBoard(min(cells, maxSide+bend), cols, wall)
	at := form.Left
	dig := func(move grid.Point, length int) {
		for range length {
			at = at.Add(move)
			b.Cells[b.Cell(at)] = floor
		}
		cells -= length
	}
	dig(form.Right, cols)
	for cells >= bend {
		back := min((cells-bend)/2, cols-1)
		dig(form.Down, bend/2)
		dig(form.Left, back)
		dig(form.Down, bend/2)
		dig(form.Right, back)
	}
	dig(form.Down, cells)
	b.Rows = at.Row + 1
	b.Cells = b.Cells[:b.Area():b.Area()]
	if b.Rows > maxSide {
		return nil
	}
	return b
}

// Staircase returns a square Zigzag that leads from the top left to the bottom right, and so turns at nearly every cell.
func Staircase(rng *rand.Rand, side int, floor, wall form.Cell) *form.Board {
	b := form.BoardOf(side, side, func(p grid.Point) form.Cell {
		if isZigzagWall(p, side, side, 0) {
			return wall
		}
		return floor
	})
	Dig(b, 0, b.Area()-1, wall, floor)
	if rng.IntN(2) == 0 {
		return b.Transposed()
	}
	return b
}
