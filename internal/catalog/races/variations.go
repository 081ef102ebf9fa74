package races

import (
	"math"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/fast/pursuit"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// A change turns the right rules into mistaken ones.
type change = func(*rules)

func (g *game) models(changes ...change) []puzzle.Model {
	models := puzzle.Vary(g.rules(), changes...)
	for i, model := range models {
		models[i] = g.judged(model.(*rules))
	}
	return models
}

// orDryStart adds to each change a twin in which the hazard avoids the runner's
// start, as in programs that let it enter only '.'. Under the right rules that
// makes no difference.
func orDryStart(changes ...change) []change {
	for _, first := range changes {
		changes = append(changes, func(g *rules) {
			first(g)
			soaks := g.soaks
			g.soaks = func(symbol byte) bool { return symbol != g.Runner && soaks(symbol) }
		})
	}
	return changes
}

func inEveryOrder(first change) []change {
	return puzzle.Each(puzzle.Orders(), func(g *rules, moves puzzle.Moves) {
		first(g)
		g.moves = moves
	})
}

// safeIf replaces the comparison of the runner's minute with the hazard's.
func safeIf(compare func(minute, floods int) bool) change {
	return func(g *rules) {
		g.safe = func(r *run, cell, minute int) bool {
			return r.Cells[cell] == g.Den || compare(minute, int(r.floods[cell]))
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
		var buffer [8]int
		for _, cell := range r.queue {
			if g.Den == 0 && g.goal(r, int(cell)) {
				r.end, r.steps = int(cell), int(r.reached[cell])+g.stepOut
			}
			for _, next := range r.Neighbours(int(cell), g.moves, &buffer) {
				if r.Cells[next] == g.Den {
					r.end, r.steps, r.from[next] = next, int(r.reached[cell])+1, cell
				}
			}
		}
	}
}

// floodOneByOne spreads each source to its end before the next. The sources
// still waiting either stop it or are run over.
func floodOneByOne(sourcesStop bool) change {
	return func(g *rules) {
		g.flood = func(g *rules, r *run) {
			for _, p := range r.sources {
				if sourcesStop {
					r.floods[r.Cell(p)] = 0
				}
			}
			for i := range r.sources {
				g.spread(r, r.sources[i:i+1])
			}
		}
	}
}

// floodFromOne spreads the first or the last source. The others stand still,
// and either stop it or let it pass.
func floodFromOne(last, othersStop bool) change {
	return func(g *rules) {
		g.flood = func(g *rules, r *run) {
			standStill := func() {
				for _, p := range r.sources {
					r.floods[r.Cell(p)] = 0
				}
			}
			if othersStop {
				standStill()
			}
			if n := len(r.sources); last {
				g.spread(r, r.sources[max(n-1, 0):])
			} else {
				g.spread(r, r.sources[:min(n, 1)])
			}
			standStill()
		}
	}
}

// floodInPlace is one sweep of the grid a minute, in reading order: a cell wetted
// from above or from the left spreads again in the same sweep.
func floodInPlace(g *rules) {
	g.flood = func(g *rules, r *run) {
		sweep := slices.Clone(r.sources)
		for _, p := range sweep {
			r.floods[r.Cell(p)] = 0
		}
		for minute := int32(1); len(sweep) > 0; minute++ {
			wet := func(list []grid.Point, p grid.Point) []grid.Point {
				if !r.Inside(p) || r.floods[r.Cell(p)] != never || !g.soaks(r.Cells[r.Cell(p)]) {
					return list
				}
				r.floods[r.Cell(p)] = minute
				return append(list, p)
			}
			for i := 0; i < len(sweep); i++ {
				sweep = wet(wet(sweep, sweep[i].Add(puzzle.Right)), sweep[i].Add(puzzle.Down))
			}
			var next []grid.Point
			for _, p := range sweep {
				next = wet(wet(next, p.Add(puzzle.Left)), p.Add(puzzle.Up))
			}
			sweep = next
		}
	}
}

func floodPerEntry(g *rules) {
	g.safe = func(r *run, cell, _ int) bool { return r.head+1 < int(r.floods[cell]) }
}

// soakAlso lets the hazard into one more kind of cell.
func soakAlso(extra byte) change {
	return func(g *rules) {
		soaks := g.soaks
		g.soaks = func(symbol byte) bool { return symbol == extra || soaks(symbol) }
	}
}

func both(first, second change) change {
	return func(g *rules) {
		first(g)
		second(g)
	}
}

// misread plays on another board than the one given.
func misread(as func(*puzzle.Board) *puzzle.Board) change {
	return func(g *rules) {
		g.read = func(b *puzzle.Board, earlier *run) *run { return g.newRun(as(b), earlier) }
	}
}

func (g *game) swappedForms() []change {
	return []change{
		misread(func(b *puzzle.Board) *puzzle.Board { return b.Reframed(g.Wall) }),
		misread(func(b *puzzle.Board) *puzzle.Board { return b.Reframed(pursuit.Floor) }),
		misread((*puzzle.Board).Reflowed),
	}
}

func missBorderStart(g *rules) {
	g.goal = func(r *run, cell int) bool { return cell != r.start && r.OnBorder(cell) }
}

func keepAnswer(g *rules) {
	g.finish = func(g *rules, r *run) {
		if takeFirstGoal(g, r); r.end < 0 && r.earlier != nil {
			r.steps = r.earlier.steps
		}
	}
}

func keepFires(g *rules) {
	g.read = func(b *puzzle.Board, earlier *run) *run {
		r := g.newRun(b, earlier)
		if earlier != nil {
			r.sources = append(r.sources, earlier.sources...)
		}
		return r
	}
}

// The moments at which a search for the border stops.
const (
	onPush = iota // of a border cell
	onPop
	onStepOut
)

// keepVisited blocks the cells that earlier cases had queued when they stopped.
func keepVisited(stop int) change {
	return func(g *rules) {
		safe := g.safe
		g.safe = func(r *run, cell, minute int) bool { return !r.blocked[r.Point(cell)] && safe(r, cell, minute) }
		g.read = func(b *puzzle.Board, earlier *run) *run {
			r := g.newRun(b, earlier)
			if r.blocked = map[grid.Point]bool{}; earlier == nil {
				return r
			}
			r.blocked = earlier.blocked
			for _, cell := range earlier.queuedBeforeEnd(stop, g.moves) {
				r.blocked[earlier.Point(int(cell))] = true
			}
			return r
		}
	}
}

func (r *run) queuedBeforeEnd(stop int, moves puzzle.Moves) []int32 {
	end := slices.Index(r.queue, int32(r.end))
	if end < 0 {
		return r.queue
	}
	queued := end + 1
	for stop != onPush && queued < len(r.queue) && slices.Contains(r.queue[:end], r.from[r.queue[queued]]) {
		queued++
	}
	for _, move := range moves {
		p := r.Point(r.end).Add(move)
		if stop != onStepOut || !r.Inside(p) {
			break
		}
		if int(r.from[r.Cell(p)]) == r.end {
			queued++
		}
	}
	return r.queue[:queued]
}

func reversePath(g *rules) {
	g.misspell = func(moves string) string {
		letters := []byte(moves)
		slices.Reverse(letters)
		return string(letters)
	}
}

// swapLetters writes these letters for U, D, L and R.
func swapLetters(g *rules, as string) {
	g.misspell = strings.NewReplacer("U", as[:1], "D", as[1:2], "L", as[2:3], "R", as[3:]).Replace
}

// queueLoad estimates the queue of a search that does not mark cells as it
// queues them, in millions. If it marks them on leaving the queue it has an
// entry per shortest walk; if never, one per walk of any length.
func (g *game) queueLoad(revisits bool) func(puzzle.Input) float64 {
	right := g.rules()
	return func(in puzzle.Input) (load float64) {
		for _, b := range in {
			load += right.countWalks(right.play(b, nil), revisits) / 1e6
		}
		return load
	}
}

func (g *rules) countWalks(r *run, revisits bool) (total float64) {
	var buffer [8]int
	walks := map[int]float64{r.start: 1}
	for minute := 1; len(walks) > 0 && (r.end < 0 || minute < int(r.reached[r.end])); minute++ {
		if total > 1e12 || minute > len(r.Cells)+64 {
			return math.Inf(1) // the hazard has long stopped, and the walks have not
		}
		next := map[int]float64{}
		for cell, count := range walks {
			for _, to := range r.Neighbours(cell, g.moves, &buffer) {
				if r.Cells[to] != g.Wall && g.safe(r, to, minute) && (revisits || int(r.reached[to]) == minute) {
					next[to] += count
					total += count
				}
			}
		}
		walks = next
	}
	return total
}
