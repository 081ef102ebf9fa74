package races

import (
	"slices"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// A change turns the right rules into mistaken ones.
type change = func(*rules)

func (g *game) models(changes ...change) (models []puzzle.Model) {
	for _, change := range changes {
		changed := g.rules()
		change(&changed)
		models = append(models, g.judged(puzzle.EachCase(changed), changed))
	}
	return models
}

// misprinting is right but for what it prints when there is no escape.
func (g *game) misprinting() puzzle.Model {
	right := g.rules()
	return g.judged(puzzle.Misprinting(right, func(b *form.Board) bool { return right.race(b).end < 0 }), right)
}

// orDryStart adds to each change a twin in which the hazard avoids the runner's
// start, as in programs that let it enter only '.'. Under the right rules that
// makes no difference.
func orDryStart(changes ...change) []change {
	for _, first := range changes {
		changes = append(changes, both(first, keepStartDry))
	}
	return changes
}

func keepStartDry(g *rules) {
	soaks := g.soaks
	g.soaks = func(symbol form.Cell) bool { return symbol != g.runner && soaks(symbol) }
}

func inEveryOrder(first change) []change {
	return puzzle.Each(form.Orders(), func(g *rules, moves form.Moves) {
		first(g)
		g.moves = moves
	})
}

// safeIf replaces the comparison of the runner's minute with the hazard's.
func safeIf(compare func(minute, floods int) bool) change {
	return func(g *rules) {
		g.safe = func(r *run, cell, minute int) bool {
			return r.Cells[cell] == g.den || compare(minute, int(r.floods[cell]))
		}
	}
}

// alsoSafe lets the runner into more cells than it should.
func alsoSafe(also func(r *run, cell int) bool) change {
	return func(g *rules) {
		safe := g.safe
		g.safe = func(r *run, cell, minute int) bool { return also(r, cell) || safe(r, cell, minute) }
	}
}

func takeLastArrival(g *rules) {
	g.finish = func(g *rules, r *run) {
		for _, cell := range r.queue {
			if g.den == 0 && g.goal(r, int(cell)) {
				r.end, r.steps = int(cell), int(r.reached[cell])+g.stepOut
			}
			for _, next := range r.Neighbours(int(cell), g.moves) {
				if r.Cells[next] == g.den {
					r.end, r.steps = next, int(r.reached[cell])+1
					r.from[next] = cell
				}
			}
		}
	}
}

// waiting is what a source that is not spreading does to the hazard of another.
type waiting int

const (
	stopsIt waiting = iota
	letsItPass
)

// floodOneByOne spreads each source to its end before the next.
func floodOneByOne(others waiting) change {
	return func(g *rules) {
		g.flood = func(g *rules, r *run) {
			if others == stopsIt {
				r.wet(r.sources)
			}
			for i := range r.sources {
				g.spread(r, r.sources[i:i+1])
			}
		}
	}
}

func firstOf(sources []grid.Point) []grid.Point { return sources[:min(len(sources), 1)] }
func lastOf(sources []grid.Point) []grid.Point  { return sources[max(len(sources)-1, 0):] }

// floodFromOne spreads one source. The others stand still.
func floodFromOne(choose func([]grid.Point) []grid.Point, others waiting) change {
	return func(g *rules) {
		g.flood = func(g *rules, r *run) {
			if others == stopsIt {
				r.wet(r.sources)
			}
			g.spread(r, choose(r.sources))
			r.wet(r.sources)
		}
	}
}

// floodInPlace is one sweep of the grid a minute, in reading order: a cell wetted
// from above or from the left spreads again in the same sweep.
func floodInPlace(g *rules) {
	g.flood = func(g *rules, r *run) {
		sweep := slices.Clone(r.sources)
		r.wet(sweep)
		for minute := int32(1); len(sweep) > 0; minute++ {
			take := func(list []grid.Point, p grid.Point) []grid.Point {
				if !r.Inside(p) || r.floods[r.Cell(p)] != never || !g.soaks(r.Cells[r.Cell(p)]) {
					return list
				}
				r.floods[r.Cell(p)] = minute
				return append(list, p)
			}
			for i := 0; i < len(sweep); i++ {
				sweep = take(take(sweep, sweep[i].Add(form.Right)), sweep[i].Add(form.Down))
			}
			var next []grid.Point
			for _, p := range sweep {
				next = take(take(next, p.Add(form.Left)), p.Add(form.Up))
			}
			sweep = next
		}
	}
}

func floodPerEntry(g *rules) {
	g.safe = func(r *run, cell, _ int) bool { return r.head+1 < int(r.floods[cell]) }
}

// soakAlso lets the hazard into one more kind of cell.
func soakAlso(extra form.Cell) change {
	return func(g *rules) {
		soaks := g.soaks
		g.soaks = func(symbol form.Cell) bool { return symbol == extra || soaks(symbol) }
	}
}

func both(first, second change) change {
	return func(g *rules) {
		first(g)
		second(g)
	}
}

// swappedSizes play on other boards than the one given.
func (g *game) swappedSizes() []change {
	misreadings := []puzzle.Misreading{puzzle.Reframing(g.wall), puzzle.Reframing(floor), puzzle.Reflowing}
	return puzzle.Each(misreadings, func(g *rules, misread puzzle.Misreading) {
		g.read = func(b *form.Board) *run { return g.newRun(misread(b)) }
	})
}

func missBorderStart(g *rules) {
	g.goal = func(r *run, cell int) bool { return cell != r.start && r.OnBorder(cell) }
}
