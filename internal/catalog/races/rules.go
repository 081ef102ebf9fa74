package races

import (
	"math"
	"slices"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/trace"
)

// never is the minute at which the hazard reaches a cell that it cannot reach.
const never = math.MaxInt32

// rules are the parts of a race. A mistake replaces one of them.
type rules struct {
	*game
	read    func(*form.Board) *run
	flood   func(*rules, *run)
	soaks   func(form.Cell) bool // whether the hazard can enter such a cell
	safe    func(r *run, cell, minute int) bool
	goal    func(r *run, cell int) bool
	finish  func(*rules, *run)
	moves   form.Moves // of the runner
	spreads form.Moves // of the hazard
	stepOut int        // counted after the goal
}

func (g *game) rules() rules {
	right := rules{
		game:    g,
		read:    g.newRun,
		flood:   floodFromAll,
		soaks:   func(value form.Cell) bool { return value != g.wall && value != g.den },
		safe:    func(r *run, cell, minute int) bool { return minute < int(r.floods[cell]) },
		goal:    func(r *run, cell int) bool { return r.Cells[cell] == g.den },
		finish:  takeFirstGoal,
		moves:   form.FourWays,
		spreads: form.FourWays,
	}
	if g.den == 0 {
		right.goal = (*run).OnBorder
		right.stepOut = g.LastStep
	}
	return right
}

// A run is one board, played.
type run struct {
	*form.Board
	start   int
	sources []grid.Point
	floods  []int32 // the minute at which the hazard takes each cell
	reached []int32 // the minute at which the runner can be there, or -1
	from    []int32
	queue   []int32 // the cells the runner reaches, in order
	head    int     // in queue, the cell whose neighbours are being tried
	end     int     // the goal it gets to, or -1
	steps   int
}

func (g *game) newRun(b *form.Board) *run {
	r := &run{Board: b, start: b.Find(g.runner), end: -1, floods: b.Filled(never), reached: b.Filled(-1), from: b.Filled(-1)}
	for _, cell := range b.All(g.hazard) {
		r.sources = append(r.sources, b.Point(cell))
	}
	return r
}

// race finds when the hazard takes each cell, then where the runner can be.
func (g *rules) race(b *form.Board) *run {
	r := g.read(b)
	g.flood(g, r)
	if r.start >= 0 {
		r.reached[r.start] = 0
		r.queue = append(make([]int32, 0, b.Area()), int32(r.start))
	}
	for ; r.head < len(r.queue); r.head++ {
		cell := int(r.queue[r.head])
		if r.Cells[cell] == g.den {
			continue
		}
		minute := r.reached[cell] + 1
		for _, next := range r.Neighbours(cell, g.moves) {
			if r.Cells[next] != g.wall && r.reached[next] < 0 && g.safe(r, next, int(minute)) {
				r.reached[next] = minute
				r.from[next] = int32(cell)
				r.queue = append(r.queue, int32(next))
			}
		}
	}
	g.finish(g, r)
	return r
}

func floodFromAll(g *rules, r *run) { g.spread(r, r.sources) }

// spread lets the hazard take dry cells, a ring each minute.
func (g *rules) spread(r *run, sources []grid.Point) {
	r.wet(sources)
	ring, next := slices.Clone(sources), make([]grid.Point, 0, min(r.Area(), 64))
	for minute := int32(1); len(ring) > 0; minute++ {
		for _, from := range ring {
			for _, move := range g.spreads {
				p := from.Add(move)
				if r.Inside(p) && r.floods[r.Cell(p)] == never && g.soaks(r.Cells[r.Cell(p)]) {
					r.floods[r.Cell(p)] = minute
					next = append(next, p)
				}
			}
		}
		ring, next = next, ring[:0]
	}
}

// wet gives cells to the hazard from the start.
func (r *run) wet(cells []grid.Point) {
	for _, p := range cells {
		if r.Inside(p) {
			r.floods[r.Cell(p)] = 0
		}
	}
}

func takeFirstGoal(g *rules, r *run) {
	for _, cell := range r.queue {
		if g.goal(r, int(cell)) {
			r.end = int(cell)
			r.steps = int(r.reached[cell]) + g.stepOut
			return
		}
	}
}

func (g rules) Play(b *form.Board, rec *trace.Recorder) string {
	r := g.race(b)
	if rec != nil {
		g.tell(r, rec)
	}
	letters := ""
	if g.spelled && r.end >= 0 {
		letters = r.letters()
	}
	return g.spell(r.steps, letters, r.end >= 0 || r.steps > 0)
}

// stepLetters spell form.FourWays.
const stepLetters = "ULRD"

// letters spells the way to the end.
func (r *run) letters() string {
	var letters []byte
	at := r.Point(r.start)
	for _, cell := range form.PathTo(r.from, r.end) {
		next := r.Point(cell)
		move := grid.Point{Row: next.Row - at.Row, Col: next.Col - at.Col}
		letters = append(letters, stepLetters[slices.Index(form.FourWays, move)])
		at = next
	}
	return string(letters)
}
