package gen

import (
	"math"
	"math/rand/v2"

	"github.com/gridwave/gridwave/internal/form"
)

// A Size is that of a board.
type Size struct {
	Layers, Rows, Cols int
	Entries            int // the most of a list, where the form allows so few; 0 for the form's own limit
}

// A Distribution is where in their ranges numbers fall.
type Distribution int

// The distributions.
const (
	Mixed   Distribution = iota // one of the others for each field, and most often Narrow
	Narrow                      // on a few neighbouring values, which makes ties
	Uniform                     // anywhere
	Ends                        // on the least and the greatest
)

// A Style is the kind of board that Draw makes. The zero Style is any mix of things.
type Style struct {
	Distribution Distribution
	FullLists    bool    // as long as the size allows; else in proportion to the board
	Ground       *Ground // nil for cells at random
}

// Draw returns a board of this size that is usable by the form, or nil if it finds none.
func Draw(f *form.Form, rng *rand.Rand, size Size, style Style) *form.Board {
	if !f.Fits(size.Layers, size.Rows, size.Cols) {
		return nil
	}
	// A try costs in proportion to the cells, and small boards miss more often.
	tries := min(max(1_000_000/max(size.Layers*size.Rows*size.Cols, 1), 4), 60)
	d := &drawer{Form: f, Style: style, rng: rng, mostEntries: size.Entries}
	d.board = &form.Board{Layers: size.Layers, Rows: size.Rows, Cols: size.Cols}
	if f.Grid != nil {
		d.board.Cells = make([]form.Cell, d.board.Area())
	}
	for try := range tries {
		if try == tries/2 {
			d.FullLists = false // the guarantee may leave no room for that
		}
		if d.draw() && f.Mended(d.board) {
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
	size.Layers = f.Outer(f.Layers).Clamp(size.Layers)
	size.Rows = f.Outer(f.Rows).Clamp(size.Rows)
	size.Cols = f.Outer(f.Cols).Clamp(size.Cols)
	return size
}

// DrawSize returns a size that a judge could give, with at most maxSide cells a
// side if the form allows that, and lists to match. It reports false if it finds none.
func DrawSize(f *form.Form, rng *rand.Rand, maxSide int) (size Size, ok bool) {
	for try := range 200 {
		side := func(term form.Term, most int) int {
			outer := f.Outer(term)
			return Between(rng, outer.Low, outer.Clamp(most+try/20))
		}
		size = Size{side(f.Layers, min(maxSide, 4)), side(f.Rows, maxSide), side(f.Cols, maxSide), entriesFor(f, maxSide)}
		if f.Square() || rng.IntN(3) == 0 {
			longer := max(size.Rows, size.Cols)
			size.Rows = f.Outer(f.Rows).Clamp(longer)
			size.Cols = f.Outer(f.Cols).Clamp(longer)
		}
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
	const besideBoard = 50
	if f.MaxSide() > 0 {
		side = max(side, besideBoard)
	}
	side = max(side, leastScale)
	return side * side
}

type drawer struct {
	*form.Form
	Style
	rng   *rand.Rand
	board *form.Board

	mostEntries int // as in a Size
}

// draw fills in the board, and reports whether it could. Numbers come first, since
// they bound how many cells have a value; points last, since they stand on cells.
func (d *drawer) draw() bool {
	for _, field := range d.Fields(form.Count, form.Number, form.Letter) {
		switch field.Kind {
		case form.Count:
			d.drawCount(field)
		case form.Letter:
			d.drawLetters(field)
		default:
			d.drawNumbers(field)
		}
	}
	if d.Grid != nil {
		d.drawCells()
	}
	for _, field := range d.Fields(form.Point) {
		if !d.drawPoints(field) {
			return false
		}
	}
	return true
}

// side is the scale of the board, for numbers and lists that should fit it.
// An input without a board takes its scale from how long its lists may be.
func (d *drawer) side() int {
	if d.board.Area() == 0 {
		return max(int(math.Sqrt(float64(d.mostEntries))), leastScale)
	}
	return max(d.board.Rows, d.board.Cols, leastScale)
}

// numbersIn returns a source of numbers in a range.
func (d *drawer) numbersIn(r form.Range) func() int {
	distribution := d.Distribution
	if distribution == Mixed {
		distribution = Pick(d.rng, Narrow, Narrow, Narrow, Uniform, Uniform, Ends)
	}
	switch distribution {
	case Ends:
		return func() int { return Pick(d.rng, r.Low, r.High) }
	case Narrow:
		width := Pick(d.rng, 1, 2, 3, 5, d.side(), 4*d.side())
		low := Pick(d.rng, r.Plainest(), r.Plainest(), r.Plainest()-width/2, r.High-width, Between(d.rng, r.Low, r.High))
		r = form.Range{Low: r.Clamp(low), High: r.Clamp(low + width)}
	}
	return func() int { return Between(d.rng, r.Low, r.High) }
}
