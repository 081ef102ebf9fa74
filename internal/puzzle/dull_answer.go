package puzzle

import (
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
)

// Boards at random mostly have one answer, such as 0 or "no way". It shows a
// learner little, and a wrong program mostly gets it right.

// avoidingDull builds a board again, a few times, while it has that dull answer.
func (p *Puzzle) avoidingDull(build func() *form.Board) *form.Board {
	const mostTries = 6 // some sizes have no other answer
	b := build()
	for tries := 1; tries < mostTries && p.isDull(b); tries++ {
		b = build()
	}
	return b
}

// isDull gives a board the benefit of the doubt where its answer would take long to find.
func (p *Puzzle) isDull(b *form.Board) bool {
	const cheap = 2500 // cells, up to which an answer takes little longer than building the board
	if !p.CanSimulate() || b == nil || b.Area() > min(cheap, p.SolveCells()) {
		return false
	}
	return p.Rules.Answer(form.Input{b}) == p.dullAnswer()
}

func (p *Puzzle) findDullAnswer() (commonest string) {
	const boards, side = 100, 8 // enough small boards for the commonest answer to stand out
	rng := gen.NewRand(0, 0)
	counts := map[string]int{}
	for range boards {
		b := plainBuilder{p}.upTo(rng, side, gen.Style{})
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
