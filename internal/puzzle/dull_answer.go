package puzzle

import (
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
)

// Boards at random mostly have one answer, such as 0 or "no way". It shows a
// learner little, and a wrong program mostly gets it right.

// avoidingDull builds a board again, a few times, while it has that dull answer.
func (p *Puzzle) avoidingDull(build func() *form.Board) *form.Board {
	const mostTries = 6
	b := build()
	for tries := 1; tries < mostTries && p.isDull(b); tries++ {
		b = build()
	}
	return b
}

// isDull gives a board the benefit of the doubt where its answer would take long to find.
func (p *Puzzle) isDull(b *form.Board) bool {
	const cheap = 2500 // cells
	if !p.CanSimulate() || b == nil || b.Area() > min(cheap, p.SolveCells()) {
		return false
	}
	return p.Rules.Answer(form.Input{b}) == p.dullAnswer()
}

func (p *Puzzle) findDullAnswer() (commonest string) {
	rng, counts := gen.NewRand(0, 0), map[string]int{}
	for range 100 {
		b := plainBuilder{p}.upTo(rng, 8, gen.Style{})
		if b == nil {
			continue
		}
		answer := p.Rules.Answer(form.Input{b})
		counts[answer]++
		if counts[answer] > counts[commonest] {
			commonest = answer
		}
	}
	return commonest
}
