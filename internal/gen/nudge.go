package gen

import (
	"math/rand/v2"

	"github.com/gridwave/gridwave/internal/form"
)

// Nudge changes one cell or one field of a board a little. The result may be illegal.
func Nudge(f *form.Form, rng *rand.Rand, b *form.Board) {
	fields, grids := f.Fields(form.Number, form.Letter, form.Choice, form.Word, form.Point), f.Grids()
	switch {
	case grids != nil && (fields == nil || rng.IntN(3) > 0):
		g := grids[0]
		if len(grids) > 1 {
			g = Pick(rng, grids...)
		}
		nudgeCell(g, rng, g.Of(b))
	case fields != nil:
		f.Nudge(&dice{rng: rng, board: b}, b, Pick(rng, fields...))
	}
}

// Nudged returns an input in which one board is nudged.
func Nudged(f *form.Form, rng *rand.Rand, in form.Input) form.Input {
	board := rng.IntN(len(in))
	changed := in.With(board, in[board].Clone())
	Nudge(f, rng, changed[board])
	return changed
}

func nudgeCell(g *form.Grid, rng *rand.Rand, b *form.Board) {
	cell, other := rng.IntN(b.Area()), rng.IntN(b.Area())
	span := Pick(rng, g.Spans...)
	switch rng.IntN(4) {
	case 0:
		b.Cells[cell], b.Cells[other] = b.Cells[other], b.Cells[cell]
	case 1:
		b.Cells[cell] = b.Cells[other]
	case 2:
		b.Cells[cell] += Pick[form.Cell](rng, -1, 1)
	default:
		b.Cells[cell] = form.Cell(Between(rng, span.Low, span.High))
	}
}
