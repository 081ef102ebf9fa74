package races

import (
	"slices"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// The mistakes of keeping something from one case to the next. Each changes the
// rules of one whole input, and holds what is left over.

// leftovers returns a model for each such change. It is made anew for every input, so that
// nothing is left over from one input to the next.
func (g *game) leftovers(changes ...change) (models []puzzle.Model) {
	for _, keep := range changes {
		models = append(models, puzzle.Remembering(func() puzzle.Player {
			changed := g.rules()
			keep(&changed)
			return changed
		}))
	}
	return models
}

func keepAnswer(g *rules) {
	answer := 0
	g.finish = func(g *rules, r *run) {
		r.steps = answer
		takeFirstGoal(g, r)
		answer = r.steps
	}
}

func keepFires(g *rules) {
	var fires []grid.Point
	g.read = func(b *form.Board) *run {
		r := g.newRun(b)
		r.sources = append(r.sources, fires...)
		fires = r.sources
		return r
	}
}

// A stop is the moment at which a search for the border ends.
type stop int

const (
	onPush stop = iota // of a border cell
	onPop
	onStepOut
)

// keepVisited blocks the cells that earlier cases had queued when they stopped.
func keepVisited(when stop) change {
	return func(g *rules) {
		visited := map[grid.Point]bool{}
		safe := g.safe
		g.safe = func(r *run, cell, minute int) bool { return !visited[r.Point(cell)] && safe(r, cell, minute) }
		g.finish = func(g *rules, r *run) {
			takeFirstGoal(g, r)
			for _, cell := range r.queuedBeforeEnd(when, g.moves) {
				visited[r.Point(int(cell))] = true
			}
		}
	}
}

func (r *run) queuedBeforeEnd(when stop, moves form.Moves) []int32 {
	end := slices.Index(r.queue, int32(r.end))
	if end < 0 {
		return r.queue
	}
	queued := end + 1
	for when != onPush && queued < len(r.queue) && slices.Contains(r.queue[:end], r.from[r.queue[queued]]) {
		queued++
	}
	for _, move := range moves {
		p := r.Point(r.end).Add(move)
		if when != onStepOut || !r.Inside(p) {
			break
		}
		if int(r.from[r.Cell(p)]) == r.end {
			queued++
		}
	}
	return r.queue[:queued]
}
