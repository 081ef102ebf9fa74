// Package gen makes boards at random: from a form alone, or on grounds of floor
// and wall that a puzzle then fills. A seed gives the same board on every system.
package gen

import (
	"math/rand/v2"

	"github.com/gridwave/gridwave/internal/form"
)

// NewRand returns random numbers that are the same on every system.
func NewRand(seed, stream uint64) *rand.Rand {
	// Nearby PCG states start out alike, so spread the two numbers first.
	mix := rand.NewPCG(seed*0x9e3779b97f4a7c15+1, stream*0xd1342543de82ef95+1)
	return rand.New(rand.NewPCG(mix.Uint64(), mix.Uint64()))
}

// Between returns a number from low to high, both included.
func Between(rng *rand.Rand, low, high int) int { return low + rng.IntN(max(high-low, 0)+1) }

// Pick returns one of the choices.
func Pick[T any](rng *rand.Rand, choices ...T) T { return choices[rng.IntN(len(choices))] }

// Scatter turns about percent of the cells that have from into one of the values.
func Scatter(rng *rand.Rand, b *form.Board, percent int, from form.Cell, values ...form.Cell) {
	for cell, value := range b.Cells {
		if value == from && rng.IntN(100) < percent {
			b.Cells[cell] = Pick(rng, values...)
		}
	}
}

// Somewhere returns a cell that has a value, or any cell if none has.
func Somewhere(rng *rand.Rand, b *form.Board, value form.Cell) int {
	const guesses = 32 // they find a common value without a pass over the board
	for range guesses {
		if cell := rng.IntN(len(b.Cells)); b.Cells[cell] == value {
			return cell
		}
	}
	if cells := b.All(value); len(cells) > 0 {
		return Pick(rng, cells...)
	}
	return rng.IntN(len(b.Cells))
}

// Climb changes a board a little at a time and keeps what scores no worse.
func Climb(rng *rand.Rand, b *form.Board, steps int, change func(*rand.Rand, *form.Board), score func(*form.Board) int) *form.Board {
	best := score(b)
	for range steps {
		changed := b.Clone()
		change(rng, changed)
		if changed.Equal(b) { // as when two cells of one value are swapped
			continue
		}
		if s := score(changed); s >= best {
			b, best = changed, s
		}
	}
	return b
}
