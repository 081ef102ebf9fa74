package suite

import (
	"math/rand/v2"
	"slices"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/shrink"
)

// How hard witnesses are looked for. The work is counted in cells simulated, and not in time, so that
// every computer finds the same ones.
const (
	drawEffort  = 50 // as Draws takes it
	shrinkCells = 2_000_000
	wanderCells = 1_000_000
)

// Witness returns a small input on which a mistake changes the answer, or nil if
// it finds none. The mistake must have models.
func Witness(p *puzzle.Puzzle, m *puzzle.Mistake) form.Input {
	found := witnesses(p, m, m.Models[:1], gen.NewRand(FixedSeed, 0))
	if len(found) == 0 {
		return nil
	}
	return found[0]
}

// witnesses returns small inputs that between them expose these variants of a mistake.
func witnesses(p *puzzle.Puzzle, m *puzzle.Mistake, variants []puzzle.Model, rng *rand.Rand) (found []form.Input) {
	hidden := slices.Clone(variants)
	keep := func(in form.Input) {
		before := len(hidden)
		hidden = slices.DeleteFunc(hidden, func(model puzzle.Model) bool { return puzzle.Exposes(p.Rules, model, in) })
		if len(hidden) < before {
			found = append(found, in)
		}
	}
	for _, example := range m.Examples {
		keep(p.MustRead(example))
	}
	tries := 0
	for in := range Draws(p, rng, drawEffort) {
		if len(hidden) == 0 {
			break
		}
		model := hidden[tries%len(hidden)]
		tries++
		if puzzle.Exposes(p.Rules, model, in) {
			keep(ShrinkWitness(p, model, in))
		}
	}
	return found
}

// ShrinkWitness edits an input that exposes a model, until no edit makes it smaller.
func ShrinkWitness(p *puzzle.Puzzle, model puzzle.Model, in form.Input) form.Input {
	work := shrinkCells
	return shrink.Run(p.Form, in, func(smaller form.Input) (fails, more bool) {
		work -= smaller.Cells()
		return puzzle.Exposes(p.Rules, model, smaller), work > 0
	})
}

// SmallestWitness tries to beat an input that exposes a model. Shrinking ends in
// different places from different starts, so it wanders among the inputs that
// expose the model, and shrinks again and again.
func SmallestWitness(p *puzzle.Puzzle, model puzzle.Model, start form.Input) form.Input {
	const steps = 100 // between two shrinks
	work := wanderCells
	exposes := func(in form.Input) bool {
		work -= in.Cells()
		return p.Form.Legal(in) && puzzle.Exposes(p.Rules, model, in)
	}
	best := ShrinkWitness(p, model, start)
	rng := gen.NewRand(FixedSeed, 0)
	at := best
	for work > 0 && best.Size() > form.TinySize {
		for step := 0; step < steps && work > 0; step++ {
			if next := gen.Nudged(p.Form, rng, at); exposes(next) {
				at = next
			}
		}
		at = shrink.Run(p.Form, at, func(in form.Input) (fails, more bool) { return exposes(in), work > 0 })
		if at.Size() < best.Size() {
			best = at
		}
	}
	return best
}
