package raceway

import (
	"math"
	"slices"
	"strconv"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

const pieceCost, cornerCost = 100, 500

const unreached = math.MaxInt

// rules are the parts of the search. A mistake replaces one of them.
type rules struct {
	search.Search
	corner int
	// Each search has tables of its own, and a direction that its first piece takes for free.
	// The zero direction stands for any.
	searches     []grid.Point
	byCell       bool // one cost is kept for a cell, whatever the direction
	acceptsFirst bool // and yet the first road from each direction is accepted, whatever it costs
	accepts      func(cost, kept int) bool
	walk         func(s *survey)
	ends         func(r road) bool // whether a road to the goal counts
	// A road with the cell, the direction and the cost of an earlier one changes no answer. It
	// is followed only to measure a program's work, and then up to so many roads in all.
	mostWithRepeats int
}

func rightRules() rules {
	return rules{
		Search:   search.Search{Moves: form.FourWays},
		corner:   cornerCost,
		searches: []grid.Point{{}},
		accepts:  cheaper,
		walk:     walkByQueue,
		ends:     func(road) bool { return true },
	}
}

func cheaper(cost, kept int) bool { return cost < kept }

func cheaperOrEqual(cost, kept int) bool { return cost <= kept }

// A road leads from the start to a cell.
type road struct {
	end     grid.Point
	heading grid.Point // of its last piece
	cost    int
	before  int // the road without that piece, or Never
}

// A survey is one search.
type survey struct {
	rules
	board      *form.Board
	roads      []road // all that it has accepted, in that order
	best       int    // the cheapest of them to the goal, or Never
	entryCosts []int  // the latest cost for each cell and move
	cellCosts  []int  // and for each cell
}

// survey returns the search that finds the cheapest road.
func (g rules) survey(b *form.Board) (best *survey) {
	for _, heading := range g.searches {
		s := g.newSurvey(b, heading)
		g.walk(s)
		if best == nil || s.cost() < best.cost() {
			best = s
		}
	}
	return best
}

// newSurvey returns a search that has only the empty road at the start.
func (g rules) newSurvey(b *form.Board, heading grid.Point) *survey {
	s := &survey{
		rules:      g,
		board:      b,
		roads:      []road{{heading: heading, before: search.Never}},
		best:       search.Never,
		entryCosts: slices.Repeat([]int{unreached}, b.Area()*len(g.Moves)),
		cellCosts:  slices.Repeat([]int{unreached}, b.Area()),
	}
	s.cellCosts[0] = 0
	return s
}

func (s *survey) cost() int {
	if s.best == search.Never {
		return unreached
	}
	return s.roads[s.best].cost
}

func (s *survey) cellOf(r road) int { return search.Cell(s.board, r.end) }

// extend adds a piece to a road, along one of the moves. It reports whether that gives a new road to go on from.
func (s *survey) extend(from, move int) bool {
	old, heading := s.roads[from], s.Moves[move]
	end, isInside := s.Step(s.board, old.end, heading)
	if !isInside {
		return false
	}
	r := road{end: end, heading: heading, cost: old.cost + pieceCost, before: from}
	if old.heading != heading && old.heading != (grid.Point{}) {
		r.cost += s.corner
	}
	cell := s.cellOf(r)
	entry := cell*len(s.Moves) + move
	kept := s.entryCosts[entry]
	if s.byCell && (!s.acceptsFirst || kept != unreached) {
		kept = s.cellCosts[cell]
	}
	isRepeat := r.cost == s.entryCosts[entry] && len(s.roads) >= s.mostWithRepeats
	if cell == 0 || s.board.Cells[cell] == wall || isRepeat || !s.accepts(r.cost, kept) {
		return false
	}
	s.entryCosts[entry] = r.cost
	s.cellCosts[cell] = r.cost
	if cell == s.board.Area()-1 && r.cost < s.cost() && s.ends(r) {
		s.best = len(s.roads)
	}
	s.roads = append(s.roads, r)
	return true
}

// extendAll tries each move, unless the road is at the goal.
func (s *survey) extendAll(from int) {
	if s.cellOf(s.roads[from]) == s.board.Area()-1 {
		return
	}
	for move := range s.Moves {
		s.extend(from, move)
	}
}

// walkByQueue needs no queue but the list of roads.
func walkByQueue(s *survey) {
	for head := 0; head < len(s.roads); head++ {
		s.extendAll(head)
	}
}

// bestRoad returns the cheapest road as it grows from the start, or nil.
func (s *survey) bestRoad() (roads []road) {
	for index := s.best; index != search.Never; index = s.roads[index].before {
		roads = append(roads, s.roads[index])
	}
	slices.Reverse(roads)
	return roads
}

func (g rules) Play(b *form.Board, rec *trace.Recorder) string {
	s := g.survey(b)
	if rec != nil {
		s.tell(rec)
	}
	if s.best == search.Never { // only by a mistake
		return puzzle.Garbage
	}
	return strconv.Itoa(s.cost())
}
