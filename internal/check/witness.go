package check

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/gridwave/gridwave/internal/puzzle"
)

// A launch costs as much as hundreds of simulations, so boards are chosen here,
// in process, and only the winners are launched.

// draws yields random inputs: many small ones first, then fewer and larger. An
// effort of 1 is some tens of milliseconds of simulation.
func draws(p puzzle.Puzzle, rng *rand.Rand, effort int) iter.Seq[puzzle.Input] {
	return func(yield func(puzzle.Input) bool) {
		for _, stage := range [...]struct{ side, count int }{{3, 150}, {4, 2000}, {6, 1000}, {12, 200}, {20, 60}, {100, 10}} {
			for range stage.count * effort {
				if !yield(puzzle.Draw(p, rng, stage.side)) {
					return
				}
			}
		}
	}
}

// roomyDraws yields boards of every shape, with room for the long detours in
// which some mistakes first differ from each other.
func roomyDraws(p puzzle.Puzzle, rng *rand.Rand) iter.Seq[puzzle.Input] {
	return func(yield func(puzzle.Input) bool) {
		shapes := p.Shapes()
		for n := range 8000 {
			side := puzzle.Between(rng, 9, 14)
			if !yield(puzzle.Input{shapes[n%len(shapes)].Build(rng, side, side)}) {
				return
			}
		}
	}
}

// Witness returns a small input on which a mistake changes the answer. The
// mistake must have models.
func Witness(p puzzle.Puzzle, m *puzzle.Mistake) puzzle.Input {
	return witnesses(p, &puzzle.Mistake{Models: m.Models[:1]}, puzzle.NewRand(suiteSeed, 0))[0]
}

// witnesses returns small inputs that between them expose every form of a mistake.
func witnesses(p puzzle.Puzzle, m *puzzle.Mistake, rng *rand.Rand) (found []puzzle.Input) {
	right, hidden := p.Rules(), slices.Clone(m.Models)
	if len(hidden) == 0 {
		return nil // the recipes have the boards that overload a program
	}
	tries := 0
	for in := range draws(p, rng, 5) {
		model := hidden[tries%len(hidden)]
		if tries++; !puzzle.Exposes(right, model, in) {
			continue
		}
		work := 2_000_000 // cells
		in = Shrink(&p.Info().Form, in, func(smaller puzzle.Input) (fails, more bool) {
			work -= smaller.Cells()
			return puzzle.Exposes(right, model, smaller), work > 0
		})
		found = append(found, in)
		if hidden = slices.DeleteFunc(hidden, func(model puzzle.Model) bool { return puzzle.Exposes(right, model, in) }); len(hidden) == 0 {
			break
		}
	}
	return found
}
