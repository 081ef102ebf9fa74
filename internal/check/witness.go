package check

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/shrink"
)

// A launch costs as much as hundreds of simulations, so boards are chosen here,
// in process, and only the winners are launched.

// draws yields random inputs: many small ones first, then fewer and larger. An
// effort of 1 is some tens of milliseconds of simulation.
func draws(p *puzzle.Puzzle, rng *rand.Rand, effort int) iter.Seq[form.Input] {
	return func(yield func(form.Input) bool) {
		for _, stage := range [...]struct{ side, count int }{{3, 150}, {4, 2000}, {6, 1000}, {12, 200}, {20, 60}, {100, 10}} {
			for range stage.count * effort {
				if in := p.Draw(rng, stage.side); in != nil && !yield(in) {
					return
				}
			}
		}
	}
}

// roomyDraws yields boards of every shape, with room for the long detours in
// which some mistakes first differ from each other.
func roomyDraws(p *puzzle.Puzzle, rng *rand.Rand) iter.Seq[form.Input] {
	return func(yield func(form.Input) bool) {
		shapes := p.Shapes()
		for n := range 8000 {
			side := gen.Between(rng, 9, 14)
			size := gen.Nearest(p.Form, gen.Size{Layers: 2, Rows: side, Cols: side})
			if b := shapes[n%len(shapes)].Build(rng, size); b != nil && !yield(form.Input{b}) {
				return
			}
		}
	}
}

// Witness returns a small input on which a mistake changes the answer, or nil if
// it finds none. The mistake must have models.
func Witness(p *puzzle.Puzzle, m *puzzle.Mistake) form.Input {
	found := witnesses(p, m.Models[:1], gen.NewRand(suiteSeed, gen.Stream(m.ID)))
	if len(found) == 0 {
		return nil
	}
	return found[0]
}

// witnesses returns small inputs that between them expose every model.
func witnesses(p *puzzle.Puzzle, models []puzzle.Model, rng *rand.Rand) (found []form.Input) {
	if len(models) == 0 {
		return nil // the recipes have the boards that overload a program
	}
	hidden, tries := slices.Clone(models), 0
	for in := range draws(p, rng, 5) {
		model := hidden[tries%len(hidden)]
		tries++
		if !puzzle.Exposes(p.Rules, model, in) {
			continue
		}
		work := 2_000_000 // cells
		in = shrink.Run(p.Form, in, func(smaller form.Input) (fails, more bool) {
			work -= smaller.Cells()
			return puzzle.Exposes(p.Rules, model, smaller), work > 0
		})
		found = append(found, in)
		hidden = slices.DeleteFunc(hidden, func(model puzzle.Model) bool { return puzzle.Exposes(p.Rules, model, in) })
		if len(hidden) == 0 {
			break
		}
	}
	return found
}
