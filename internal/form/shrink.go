package form

import "slices"

// An Editor is a search for a smaller board that still fails. Package shrink has it.
type Editor interface {
	// Board returns the smallest so far.
	Board() *Board
	// Offer changes a copy of it, and reports whether that has taken its place.
	Offer(change func(*Board)) bool
	// IsOpen reports whether offers are still looked at.
	IsOpen() bool
	// Chunks has runs of a shrinking list removed: halves, quarters, and so on.
	Chunks(length func() int, remove func(from, to int))
	// Approach brings a number toward the plainest. try reports whether a value was taken.
	Approach(value, plainest int, try func(to int) bool)
	// LowerCells offers plainer values for each cell of a grid.
	LowerCells(g *Grid)
}

// Shrink has each line offer plainer values.
func (f *Form) Shrink(e Editor) {
	for _, line := range f.Lines {
		line.kind.shrink(f, e)
	}
}

// ShrinkExtents lowers only the numbers that give lines their size through a formula.
func (f *Form) ShrinkExtents(e Editor) {
	for _, field := range f.Fields(Number) {
		if field.isExtent {
			field.kind.shrink(f, e, 0)
		}
	}
}

// A Weight orders inputs by these, the first deciding. Floats cannot overflow, and
// what they round away is not worth a launch.
type Weight [6]float64

const (
	cellCount    = iota // with one for each board, which may have none
	entryCount          // of lists
	thingCount          // cells that are not blank
	cellRanks           // how special those are
	fieldRanks          // how far numbers and letters are from the plainest
	cornerOffset        // how far things are from the top left
)

// Weigh returns an input's weight.
func (f *Form) Weigh(in Input) (w Weight) {
	for _, b := range in {
		w[cellCount] += float64(max(b.Area(), 1))
		for _, line := range f.Lines {
			line.kind.weigh(f, b, &w)
		}
	}
	return w
}

// IsBelow reports whether the input is the smaller one.
func (w Weight) IsBelow(other Weight) bool { return slices.Compare(w[:], other[:]) < 0 }
