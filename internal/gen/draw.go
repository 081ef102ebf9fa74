package gen

import (
	"cmp"
	"math"
	"math/rand/v2"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
)

// A Size is that of a board.
type Size struct {
	Layers, Rows, Cols int
	Entries            int // the most of a list, where the form allows so few; 0 for the form's own limit
}

func (s Size) cells() int { return s.Layers * s.Rows * s.Cols }

// A Distribution is where in their ranges numbers fall.
type Distribution int

// The distributions.
const (
	Mixed   Distribution = iota // one of the others for each field, and most often Narrow
	Narrow                      // on a few neighbouring values, which makes ties
	Uniform                     // anywhere
	Ends                        // on the least and the greatest
	Alike                       // on two neighbouring values that all fields and cells share, which makes ties between them
)

// A Style is the kind of board that Draw makes. The zero Style is any mix of things.
type Style struct {
	Distribution Distribution
	FullLists    bool    // as long as the size allows; else in proportion to the board
	Ground       *Ground // nil for cells at random
}

// How often Draw tries. A try costs in proportion to the cells, and small boards miss more often.
const (
	cellsOfAllTries        = 1_000_000
	fewestTries, mostTries = 4, 60
)

// Draw returns a board of this size that is usable by the form, or nil if it finds none.
func Draw(f *form.Form, rng *rand.Rand, size Size, style Style) *form.Board {
	if !f.Fits(size.Layers, size.Rows, size.Cols) {
		return nil
	}
	tries := form.Range{Low: fewestTries, High: mostTries}.Clamp(cellsOfAllTries / max(size.cells(), 1))
	d := newDice(rng, size, style)
	for try := range tries {
		if try == tries/2 {
			d.FullLists = false // the guarantee may leave no room for that
		}
		if try == tries-tries/4 {
			d.Distribution = Uniform // or for so few different values
		}
		if f.Draw(d, d.board) && f.Mended(d.board) {
			return d.board
		}
	}
	return nil
}

// Nearest returns the size within a judge's ranges that is nearest to this one.
func Nearest(f *form.Form, size Size) Size {
	if f.Square() {
		size.Rows = max(size.Rows, size.Cols)
		size.Cols = size.Rows
	}
	size.Layers, size.Rows, size.Cols = f.Nearest(size.Layers, size.Rows, size.Cols)
	return size
}

// DrawSize returns a size that a judge could give, with at most maxSide cells a
// side if the form allows that, and lists to match. It reports false if it finds none.
func DrawSize(f *form.Form, rng *rand.Rand, maxSide int) (size Size, ok bool) {
	const (
		tries        = 200
		triesPerStep = 20 // the sides may then be one longer, since the form may need more room
		mostLayers   = 4  // each multiplies the cells, and a few show all that many do
	)
	for try := range tries {
		side := func(term form.Term, most int) int {
			outer := f.Outer(term)
			return Between(rng, outer.Low, outer.Clamp(most+try/triesPerStep))
		}
		size = Size{side(f.Layers, min(maxSide, mostLayers)), side(f.Rows, maxSide), side(f.Cols, maxSide), entriesFor(f, maxSide)}
		if f.Square() || rng.IntN(3) == 0 {
			longer := max(size.Rows, size.Cols)
			size.Rows = f.Outer(f.Rows).Clamp(longer)
			size.Cols = f.Outer(f.Cols).Clamp(longer)
		}
		size = Nearest(f, size)
		if f.Fits(size.Layers, size.Rows, size.Cols) {
			return size, true
		}
	}
	return size, false
}

// leastScale keeps some variety in the numbers and lists of the smallest boards.
const leastScale = 4

// entriesFor returns how long a list may be in an input of this side. A list that is all of
// the input has as many entries as a square would have cells. Beside a board it may be
// longer, since many commands on a small board are a test of their own.
func entriesFor(f *form.Form, side int) int {
	const besideBoard = 50 // so at least 2,500 entries are allowed
	if f.MaxSide() > 0 {
		side = max(side, besideBoard)
	}
	side = max(side, leastScale)
	return side * side
}

// Obstacle returns nil if a form has an input. Else it says why the last board that it drew was none: with a
// *grid.Error at a line of the form, if one is to blame.
func Obstacle(f *form.Form) error {
	const sizes, largestSide = 60, 30 // each side up to the largest is tried twice
	rng := NewRand(0, 0)
	var obstacle error = msg.New("no size of the grid has room for all the cells that it must have: allow a larger grid, or ask for fewer cells", "어떤 크기의 격자에도 꼭 있어야 하는 칸이 다 들어가지 않습니다. 크기를 늘리거나 칸의 개수를 줄이세요")
	for try := range sizes {
		size, ok := DrawSize(f, rng, 1+try%largestSide)
		if !ok {
			size = Nearest(f, Size{Layers: 1, Rows: math.MaxInt, Cols: math.MaxInt})
		}
		if Draw(f, rng, size, Style{}) != nil {
			return nil
		}
		if d := newDice(rng, size, Style{}); f.Draw(d, d.board) {
			obstacle = cmp.Or(f.BrokenLine(d.board), obstacle)
		}
		if size.cells() > largestSide*largestSide*sizes { // each try takes long, and is much like the last
			break
		}
	}
	return obstacle
}
