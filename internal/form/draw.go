package form

import (
	"math/rand/v2"
	"slices"
	"sort"

	"github.com/gridwave/gridwave/grid"
)

// Dice decide what a drawn board is like, within what its form allows. Package gen has them.
type Dice interface {
	Rand() *rand.Rand
	// Numbers returns a source of numbers in a range.
	Numbers(Range) func() int
	// Rising fills in numbers that rise.
	Rising(numbers []int, bounds Range)
	// MostEntries is how long a list should be at most, or 0 for the form's own limit.
	MostEntries() int
	// Length returns that of a list or a word.
	Length(Range) int
	// Cell returns the first to try for a point.
	Cell(b *Board) int
	// Fill gives a board the cells of a grid, whose terms are all numbers.
	Fill(g *Grid, b *Board)
}

// A stage is a part of drawing. Numbers come first, since they bound how many cells
// have a value; points last, since they stand on cells.
type stage int

const (
	numberStage stage = iota
	cellStage
	pointStage
)

// A drawing is a board being filled in.
type drawing struct {
	*Form
	Dice
	board *Board
	stage stage
}

// Draw fills in a board that has its size, and reports whether it could. The result may still be illegal.
func (f *Form) Draw(dice Dice, b *Board) bool {
	d := &drawing{Form: f, Dice: dice, board: b}
	b.Others = nil
	for ; d.stage <= pointStage; d.stage++ {
		for _, line := range f.Lines {
			if !line.kind.draw(d) {
				return false
			}
		}
	}
	return true
}

// Nudge changes one entry of a field a little. The result may be illegal.
func (f *Form) Nudge(dice Dice, b *Board, field *Field) {
	if entries := b.length(field.Name); entries > 0 {
		field.kind.nudge(&drawing{Form: f, Dice: dice, board: b}, dice.Rand().IntN(entries))
	}
}

func (d *drawing) between(r Range) int { return r.Low + d.Rand().IntN(max(r.High-r.Low, 0)+1) }

// choices returns a source of indices below a number, which may have a favourite.
func (d *drawing) choices(count int) func() int {
	rng := d.Rand()
	favourite := rng.IntN(count)
	biases := []int{0, 0, 70, 100} // in percent
	bias := biases[rng.IntN(len(biases))]
	return func() int {
		if rng.IntN(100) < bias {
			return favourite
		}
		return rng.IntN(count)
	}
}

// mayHave reports whether a line can have so many cells or entries. A board that is asked for
// beyond a judge's size may pull a line past its own limit, but not without end.
func (d *drawing) mayHave(line *Line, volume int) bool {
	return 0 <= volume && volume <= max(d.Outer(line.volume()).High, d.board.Area(), maxFileCells)
}

// drawCount gives the lists that a field counts their length.
func (d *drawing) drawCount(count *Field) {
	length := d.drawExtent(count)
	fields := d.CountedBy(count.Name)
	for _, field := range fields {
		if field.IsDistinct() {
			length = min(length, field.kind.room(d))
		}
	}
	for _, field := range fields {
		d.board.clearEntries(field, max(length, 0)) // a bound that names a field may be below 0
	}
}

// drawExtent returns a value for a number that gives later lines their size, and keeps those short enough.
func (d *drawing) drawExtent(field *Field) int {
	bounds := d.Bounds(d.board, field, 0)
	bounds.High = min(bounds.High, max(field.outer.High, d.board.Area()))
	short := bounds
	if d.MostEntries() > 0 {
		fitting := sort.Search(min(bounds.High-bounds.Low+1, grid.MaxCells), func(n int) bool { return d.isTooLarge(field, bounds.Low+n) })
		short.High = bounds.Clamp(bounds.Low + fitting - 1)
	}
	return field.nearest(d.Length(short), bounds)
}

// isTooLarge takes the other numbers of a size to be about as large, since they may not be drawn yet.
func (d *drawing) isTooLarge(field *Field, value int) bool {
	valueOf := func(name string) int {
		other := d.Field(name)
		if other.Kind == Size {
			return d.valueOf(d.board, name, 0)
		}
		return other.outer.Clamp(value)
	}
	return slices.ContainsFunc(d.extents(), func(extent Term) bool {
		return slices.Contains(extent.Names(), field.Name) && extent.Value(valueOf) > d.MostEntries()
	})
}

// extents returns all that says how large an input is: the volume of each line, and the least length of each word.
func (f *Form) extents() (terms []Term) {
	for _, line := range f.Lines {
		terms = append(terms, line.volume())
	}
	for _, field := range f.Fields(Word) {
		terms = append(terms, field.Low)
	}
	return terms
}

// drawEntries draws each entry of a field, and again while it clashes with other values.
func (d *drawing) drawEntries(field *Field, draw func(entry int, again bool)) bool {
	const mostTries = 30 // after so many clashes, hardly any value is left
	taken := map[string]bool{}
	for entry := range d.Entries(d.board, field.line) {
		draw(entry, false)
		for try := 1; !d.claim(field, entry, taken); try++ {
			if try == mostTries {
				return d.cutShort(field.line, entry)
			}
			draw(entry, true)
		}
	}
	return true
}

// claim reports whether an entry's value is apart from those that it must be, and has a key that is
// not taken. It then takes the key.
func (d *drawing) claim(field *Field, entry int, taken map[string]bool) bool {
	if d.twinOf(d.board, field, entry) != nil {
		return false
	}
	if field.Key == nil {
		return true
	}
	key := d.spellKey(d.board, entry, field.Key...)
	isFree := !taken[key]
	taken[key] = true
	return isFree
}

// cutShort ends a list at an entry for which no value is left, and reports whether it could.
func (d *drawing) cutShort(line *Line, entry int) bool {
	if line.Count == "" {
		return false
	}
	d.DropEntries(d.board, line.Count, entry, d.Entries(d.board, line))
	return true
}
