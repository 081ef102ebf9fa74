package suite

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// Streams of random inputs. A launch costs as much as hundreds of simulations, so callers
// simulate many of these, and launch only those that can tell them something.

// Draws yields random inputs: many small ones first, then fewer and larger. An
// effort of 1 is some milliseconds of simulation.
func Draws(p *puzzle.Puzzle, rng *rand.Rand, effort int) iter.Seq[form.Input] {
	return func(yield func(form.Input) bool) {
		for _, stage := range [...]struct{ side, count int }{{3, 15}, {4, 200}, {6, 100}, {12, 20}, {20, 6}, {100, 1}} {
			for range stage.count * effort {
				if in := p.Draw(rng, stage.side); in != nil && !yield(in) {
					return
				}
			}
		}
	}
}

// RoomyDraws yields boards of every shape, with room for the long detours in
// which some mistakes first differ from each other.
func RoomyDraws(p *puzzle.Puzzle, rng *rand.Rand, count int) iter.Seq[form.Input] {
	return func(yield func(form.Input) bool) {
		shapes := p.Shapes()
		for n := range count {
			side := gen.Between(rng, 9, 14)
			size := gen.Nearest(p.Form, gen.Size{Layers: 2, Rows: side, Cols: side})
			if b := shapes[n%len(shapes)].Build(rng, size); b != nil && !yield(form.Input{b}) {
				return
			}
		}
	}
}

// InRounds goes through the sources so many times. Where the smallest board is not
// the aim, short rounds come sooner to the size at which a rare mistake shows.
func InRounds(rounds int, sources ...iter.Seq[form.Input]) iter.Seq[form.Input] {
	return func(yield func(form.Input) bool) {
		for _, source := range slices.Repeat(sources, rounds) {
			for in := range source {
				if !yield(in) {
					return
				}
			}
		}
	}
}
