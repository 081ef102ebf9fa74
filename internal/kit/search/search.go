// Package search is the plain breadth-first search and the flood fill that many
// puzzles share, and the mistakes that people make in them. A puzzle's rules embed
// a Search, and take its mistakes from MistakesOf.
package search

import (
	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
)

// Never is the distance of a place that is not reached.
const Never = -1

// A Search is the parts of a search. With only Moves set it is a right one.
type Search struct {
	Moves form.Moves
	// KeepsRoutes makes a wave note where each place was reached from. An answer
	// seldom needs that, and a run that is shown mostly does.
	KeepsRoutes bool

	change change
}

// A Place is a cell, and whatever else tells two visits of it apart: a floor, the
// walls broken, where another piece is.
type Place struct {
	grid.Point
	Layer int
}

// A Space is what a search goes through.
type Space struct {
	Board  *form.Board
	Layers int
	// Next appends the places that one move leads to. Step finds the cells.
	Next func(from Place, places []Place) []Place
	// Goal may be nil. The search ends at the first place for which it holds.
	Goal func(Place) bool
	// OnStep may be nil. It hears of each place that is reached from another.
	OnStep func(from, to int)
	// weight is what a place adds to the size of its region. If it is nil, each adds 1.
	weight func(index int) int
}

// Step returns where a move leads, if that is on the board.
func (s *Search) Step(b *form.Board, from grid.Point, move grid.Point) (to grid.Point, ok bool) {
	to = from.Add(move)
	if s.change.inside != nil {
		return to, s.change.inside(b, to)
	}
	return to, b.Inside(to)
}

// Admits reports whether a cell passes the bounds test. Only in a mistaken search may it not.
func (s *Search) Admits(b *form.Board, cell int) bool {
	_, ok := s.Step(b, b.Point(cell), grid.Point{})
	return ok
}

// Cell returns the cell at a point that Step gave. As in Python, a negative row or
// column counts from the end; only a mistaken search has one.
func Cell(b *form.Board, p grid.Point) int {
	if p.Row < 0 {
		p.Row += b.Rows
	}
	if p.Col < 0 {
		p.Col += b.Cols
	}
	return b.Cell(p)
}

// Neighbours returns the cells one move away. Like that of a board, it is meant to be inlined.
func (s *Search) Neighbours(b *form.Board, cell int) []int {
	return s.appendNeighbours(make([]int, 0, 8), b, cell)
}

func (s *Search) appendNeighbours(cells []int, b *form.Board, cell int) []int {
	from := b.Point(cell)
	for _, move := range s.Moves {
		if to, ok := s.Step(b, from, move); ok {
			cells = append(cells, Cell(b, to))
		}
	}
	return cells
}

// Flat returns the space of a flat board, with a step between two cells where
// joins allows it.
func (s *Search) Flat(b *form.Board, joins func(from, to int) bool) Space {
	return Space{Board: b, Layers: 1, Next: func(from Place, places []Place) []Place {
		cell := Cell(b, from.Point)
		for _, move := range s.Moves {
			if to, ok := s.Step(b, from.Point, move); ok && joins(cell, Cell(b, to)) {
				places = append(places, Place{Point: to})
			}
		}
		return places
	}}
}

// Onto returns a joins that allows every step onto a cell with this value.
func Onto(b *form.Board, value form.Cell) func(from, to int) bool {
	return func(_, to int) bool { return b.Cells[to] == value }
}

// Explore searches from all the starts at once. They are numbered as Wave.Index does it.
func (s *Search) Explore(space Space, starts ...int) *Wave {
	w := s.newWave(space)
	if s.change.split == nil {
		s.run(w, starts)
	} else {
		for _, some := range s.change.split(starts) {
			s.run(w, some)
		}
	}
	s.change.finish(w)
	return w
}

// ExploreAll is Explore from every cell with this value. It makes no list of
// them, which on a huge board would be as large as the whole search.
func (s *Search) ExploreAll(space Space, value form.Cell) *Wave {
	if s.change.split != nil {
		return s.Explore(space, space.Board.All(value)...)
	}
	w := s.newWave(space)
	for cell, v := range space.Board.Cells {
		if v == value {
			w.arrive(w.Place(cell), cell, Never)
		}
	}
	s.spread(w, 0)
	s.change.finish(w)
	return w
}

// Before returns the board to read from while a round changes this one, so that
// all cells change at once.
func (s *Search) Before(b *form.Board) *form.Board {
	if s.change.inPlace {
		return b
	}
	return b.Clone()
}

func (s *Search) run(w *Wave, starts []int) {
	first := len(w.order)
	for _, start := range starts {
		w.arrive(w.Place(start), start, Never)
	}
	s.spread(w, first)
}

// spread goes on from the places in w.order[first:]. That list, in which places
// stand as they were reached, serves as the queue.
func (s *Search) spread(w *Wave, first int) {
	if walk := s.change.ownWalk(); walk != nil {
		walk(w, w.placesOf(w.order[first:]))
		return
	}
	for head := first; head < len(w.order) && w.End == Never; head++ {
		w.expand(w.Place(int(w.order[head])))
	}
}
