package races

import (
	"math"
	"strings"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/fast/pursuit"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// never is the minute at which the hazard reaches a cell that it cannot reach.
const never = math.MaxInt32

// rules are the parts of a race. A mistake replaces one of them.
type rules struct {
	*game
	read      func(b *puzzle.Board, earlier *run) *run
	flood     func(*rules, *run)
	soaks     func(symbol byte) bool // whether the hazard can enter such a cell
	safe      func(r *run, cell, minute int) bool
	goal      func(r *run, cell int) bool
	finish    func(*rules, *run)
	moves     puzzle.Moves
	stepOut   int                       // counted after the goal
	misspell  func(moves string) string // its own inverse; nil for none
	misprints bool                      // the word for no escape
}

func (g *game) rules() rules {
	right := rules{
		game: g, read: g.newRun, flood: floodFromAll, finish: takeFirstGoal, moves: puzzle.FourWays,
		soaks: func(symbol byte) bool { return symbol != g.Wall && symbol != g.Den },
		safe:  func(r *run, cell, minute int) bool { return minute < int(r.floods[cell]) },
		goal:  func(r *run, cell int) bool { return r.Cells[cell] == g.Den },
	}
	if g.Den == 0 {
		right.goal, right.stepOut = (*run).OnBorder, g.LastStep
	}
	return right
}

func (g *game) Rules() puzzle.Model {
	right := g.rules()
	return g.judged(&right)
}

// A run is one board, played.
type run struct {
	*puzzle.Board
	start   int
	sources []grid.Point
	floods  []int32 // the minute at which the hazard takes each cell
	reached []int32 // the minute at which the runner can be there, or -1
	from    []int32
	queue   []int32 // the cells the runner reaches, in order
	head    int     // in queue, the cell whose neighbours are being tried
	end     int     // the goal it gets to, or -1
	steps   int

	earlier *run                // the case before this one
	blocked map[grid.Point]bool // marks left over from earlier cases
}

func (g *game) newRun(b *puzzle.Board, earlier *run) *run {
	n := len(b.Cells)
	r := &run{
		Board: b, start: b.Find(g.Runner), end: -1, earlier: earlier,
		floods: puzzle.Filled(n, never), reached: puzzle.Filled(n, -1), from: puzzle.Filled(n, -1),
	}
	for _, cell := range b.All(g.Hazard) {
		r.sources = append(r.sources, b.Point(cell))
	}
	return r
}

// play finds when the hazard takes each cell, then where the runner can be.
func (g *rules) play(b *puzzle.Board, earlier *run) *run {
	r := g.read(b, earlier)
	g.flood(g, r)
	if r.start >= 0 {
		r.reached[r.start], r.queue = 0, []int32{int32(r.start)}
	}
	var buffer [8]int
	for ; r.head < len(r.queue); r.head++ {
		cell := int(r.queue[r.head])
		if r.Cells[cell] == g.Den {
			continue
		}
		minute := r.reached[cell] + 1
		for _, next := range r.Neighbours(cell, g.moves, &buffer) {
			if r.Cells[next] != g.Wall && r.reached[next] < 0 && g.safe(r, next, int(minute)) {
				r.reached[next], r.from[next] = minute, int32(cell)
				r.queue = append(r.queue, int32(next))
			}
		}
	}
	g.finish(g, r)
	r.earlier = nil // or a hundred cases stay in memory
	return r
}

func floodFromAll(g *rules, r *run) { g.spread(r, r.sources) }

// spread lets the hazard take dry cells, a ring each minute.
func (g *rules) spread(r *run, ring []grid.Point) {
	for _, p := range ring {
		if r.Inside(p) {
			r.floods[r.Cell(p)] = 0
		}
	}
	queue := append([]grid.Point(nil), ring...)
	for head, minute := 0, int32(1); head < len(queue); minute++ {
		for end := len(queue); head < end; head++ {
			for _, move := range puzzle.FourWays {
				p := queue[head].Add(move)
				if r.Inside(p) && r.floods[r.Cell(p)] == never && g.soaks(r.Cells[r.Cell(p)]) {
					r.floods[r.Cell(p)], queue = minute, append(queue, p)
				}
			}
		}
	}
}

func takeFirstGoal(g *rules, r *run) {
	for _, cell := range r.queue {
		if g.goal(r, int(cell)) {
			r.end, r.steps = int(cell), int(r.reached[cell])+g.stepOut
			return
		}
	}
}

func (g *rules) Answer(in puzzle.Input) string {
	answers := make([]string, len(in))
	var r *run
	for i, b := range in {
		r = g.play(b, r)
		if answers[i] = g.answer(r); answers[i] == puzzle.Garbage {
			return puzzle.Garbage
		}
	}
	return strings.TrimSuffix(strings.Join(answers, "\n"), "\n")
}

func (g *rules) answer(r *run) string {
	if g.misprints && r.end < 0 {
		return puzzle.Garbage
	}
	moves := ""
	if g.spelled && r.end >= 0 {
		path := []grid.Point{r.Point(r.start)}
		for _, cell := range puzzle.PathTo(r.from, r.end) {
			path = append(path, r.Point(cell))
		}
		if moves = pursuit.Moves(path); g.misspell != nil {
			moves = g.misspell(moves)
		}
	}
	return g.spell(r.steps, moves, r.end >= 0 || r.steps > 0)
}
