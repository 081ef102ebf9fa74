package races

import (
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// stepMistakes are those of any search on a grid. A race has two searches, and a program may
// have the mistake in one of them, or in code that they share.
func (g *game) stepMistakes() []puzzle.Mistake {
	inBoth := func(s search.Search) change { return both(floodBy(s), runBy(s)) }
	within := func(searches ...func(search.Search) change) search.Mistakes {
		return search.MistakesBy(func(s search.Search) (models []puzzle.Model) {
			for _, changeOf := range searches {
				models = append(models, g.models(changeOf(s))...)
			}
			return models
		})
	}
	inEither := within(inBoth, runBy, floodBy)
	bound := inEither.BoundOffByOne()
	negative := inEither.NegativeIndex()
	if g.den == 0 { // the runner is out before its index is negative
		negative = within(floodBy).NegativeIndex()
	}
	if g.spelled { // it has no letters for other steps, and any safe way will do
		return []puzzle.Mistake{bound, negative}
	}
	if g.den == 0 {
		leavingEarly := within(func(s search.Search) change { return both(inBoth(s), leaveBy(s)) })
		bound.Models = append(bound.Models, leavingEarly.BoundOffByOne().Models...)
	}
	shared := within(inBoth)
	return []puzzle.Mistake{bound, negative, shared.WrongDirection(), shared.Diagonals(), within(runBy).DepthFirst(form.Orders()...)}
}

func floodBy(s search.Search) change {
	return func(g *rules) {
		g.flood = func(g *rules, r *run) {
			soaks := func(_, to int) bool { return g.soaks(r.Cells[to]) }
			w := s.Explore(s.Flat(r.Board, soaks), r.All(g.hazard)...)
			for cell := range w.Reached() {
				r.floods[cell] = w.Distance[cell]
			}
		}
	}
}

// runBy searches again, in place of the right search.
func runBy(s search.Search) change {
	return func(g *rules) {
		g.finish = func(g *rules, r *run) {
			r.reached, r.queue = r.Filled(-1), []int32{int32(r.start)}
			r.reached[r.start] = 0
			space := s.Flat(r.Board, func(from, to int) bool {
				return r.Cells[from] != g.den && r.Cells[to] != g.wall && g.safe(r, to, int(r.reached[from])+1)
			})
			space.OnStep = func(from, to int) {
				r.reached[to], r.from[to] = r.reached[from]+1, int32(from)
				r.queue = append(r.queue, int32(to))
			}
			s.Explore(space, r.start)
			takeFirstGoal(g, r)
		}
	}
}

// leaveBy takes any step that fails the bounds test for a step off the board.
func leaveBy(s search.Search) change {
	return func(g *rules) {
		g.goal = func(r *run, cell int) bool { return len(s.Neighbours(r.Board, cell)) < len(s.Moves) }
	}
}
