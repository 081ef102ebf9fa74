package puzzle

import (
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
)

// Boards at random mostly have one answer, such as 0 or "no way". It shows a
// learner little, and a wrong program mostly gets it right.

// lively builds a board again, a few times, while it has that answer.
func (p *Puzzle) lively(build func() *form.Board) *form.Board {
	const tries, cheap = 6, 2500 // cells
	b := build()
	for range tries - 1 {
		if p.Rules == nil || b == nil || b.Area() > min(cheap, p.SolveCells()) || p.Rules.Answer(form.Input{b}) != p.dullAnswer() {
			break
		}
		b = build()
	}
	return b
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
