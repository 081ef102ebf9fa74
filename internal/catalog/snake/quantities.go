package snake

import (
	"math/rand/v2"

	"github.com/gridwave/gridwave/internal/form"
)

// endingAt goes round the edge of the largest board, and then across it.
func endingAt(_ *rand.Rand, second int) *form.Board {
	const side, longest = 100, 10_000
	second = min(second, longest)
	if second <= side {
		return nil
	}
	b := &form.Board{Layers: 1, Rows: side, Cols: side}
	b.SetPoints("apple")
	last := second - side // a turn inward at any second leaves the same way to the wall
	for corner := side - 1; corner < last; corner += side - 1 {
		b.AddNumber("X", corner)
		b.AddNumber("C", 'D')
	}
	b.AddNumber("X", last)
	b.AddNumber("C", 'D')
	return b
}
