package gen

import (
	"math/rand/v2"

	"github.com/gridwave/gridwave/internal/form"
)

// Nudge changes one cell or one field of a board a little. The result may be illegal.
func Nudge(f *form.Form, rng *rand.Rand, b *form.Board) {
	fields := f.Fields(form.Number, form.Letter, form.Point)
	if f.Grid != nil && (len(fields) == 0 || rng.IntN(3) > 0) {
		nudgeCell(f.Grid, rng, b)
		return
	}
	if len(fields) == 0 {
		return
	}
	field := Pick(rng, fields...)
	entries := f.Entries(b, field.Line())
	if entries == 0 {
		return
	}
	entry := rng.IntN(entries)
	switch field.Kind {
	case form.Point:
		b.Points[field.Name][entry] = b.Point(rng.IntN(b.Area()))
	case form.Letter:
		b.Numbers[field.Name][entry] = int(Pick(rng, []byte(field.Letters)...))
	default:
		Shift(b.Numbers[field.Name][entry:], Pick(rng, -3, -1, -1, 1, 1, 3), field.Line().Rising)
	}
}

// Nudged returns an input in which one board is nudged.
func Nudged(f *form.Form, rng *rand.Rand, in form.Input) form.Input {
	board := rng.IntN(len(in))
	changed := in.With(board, in[board].Clone())
	Nudge(f, rng, changed[board])
	return changed
}

// Shift changes the first number, and in a rising list all after it alike.
func Shift(numbers []int, by int, rising bool) {
	if !rising {
		numbers = numbers[:1]
	}
	for i := range numbers {
		numbers[i] += by
	}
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
