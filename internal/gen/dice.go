package gen

import (
	"math"
	"math/rand/v2"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
)

// dice are the form.Dice for one board of a style.
type dice struct {
	Style
	rng   *rand.Rand
	board *form.Board

	mostEntries int  // as in a Size
	shared      *int // the value of the distribution Alike, once it is chosen
}

func newDice(rng *rand.Rand, size Size, style Style) *dice {
	return &dice{Style: style, rng: rng, board: &form.Board{Layers: size.Layers, Rows: size.Rows, Cols: size.Cols}, mostEntries: size.Entries}
}

func (d *dice) Rand() *rand.Rand { return d.rng }

func (d *dice) MostEntries() int { return d.mostEntries }

// side is the scale of the board, for numbers and lists that should fit it.
// An input without a board takes its scale from how long its lists may be.
func (d *dice) side() int {
	if d.board.Area() == 0 {
		return max(int(math.Sqrt(float64(d.mostEntries))), leastScale)
	}
	return max(d.board.Rows, d.board.Cols, leastScale)
}

func (d *dice) Numbers(r form.Range) func() int {
	distribution := d.Distribution
	if distribution == Mixed {
		distribution = Pick(d.rng, Narrow, Narrow, Narrow, Uniform, Uniform, Ends)
	}
	switch distribution {
	case Ends:
		return func() int { return Pick(d.rng, r.Low, r.High) }
	case Alike:
		if d.shared == nil {
			d.shared = new(Between(d.rng, r.Low, r.High))
		}
		r = form.Range{Low: r.Clamp(*d.shared), High: r.Clamp(*d.shared + d.rng.IntN(2))}
	case Narrow:
		width := Pick(d.rng, 1, 2, 3, 5, d.side(), 4*d.side())
		low := Pick(d.rng, r.Plainest(), r.Plainest(), r.Plainest()-width/2, r.High-width, Between(d.rng, r.Low, r.High))
		r = form.Range{Low: r.Clamp(low), High: r.Clamp(low + width)}
	}
	return func() int { return Between(d.rng, r.Low, r.High) }
}

// Rising draws the gaps, and most often short ones.
func (d *dice) Rising(numbers []int, bounds form.Range) {
	even := (bounds.High - bounds.Low + 1) / len(numbers)
	longest := Pick(d.rng, 1, 2, 3, d.side()/2, d.side()-1, d.side()-1, even)
	at := bounds.Low - 1
	for i := range numbers {
		room := bounds.High - (len(numbers) - 1 - i)
		at = min(at+Between(d.rng, 1, longest), room)
		numbers[i] = at
	}
	if d.Distribution == Ends {
		numbers[len(numbers)-1] = bounds.High
	}
}

func (d *dice) Length(bounds form.Range) int {
	if d.FullLists {
		return bounds.High
	}
	longest := Pick(d.rng, 3, d.side(), 2*d.side(), d.side()*d.side()/2)
	return Between(d.rng, bounds.Low, bounds.Clamp(longest))
}

func (d *dice) Cell(b *form.Board) int {
	cell := d.rng.IntN(b.Area())
	if d.Distribution == Ends {
		cell = b.Cell(grid.Point{Row: Pick(d.rng, 0, b.Rows-1), Col: Pick(d.rng, 0, b.Cols-1)})
	}
	return cell
}
