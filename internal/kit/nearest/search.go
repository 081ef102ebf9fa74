// Package nearest is the plain search that shark and taxi share: go to the
// nearest target, and break ties in reading order. It also has the ways in
// which programs get that wrong.
package nearest

import (
	"slices"

	"github.com/gridwave/gridwave/internal/form"
)

// A Search is a breadth-first search that goes only as far as it is asked to.
// It reuses its memory from one Begin to the next.
type Search struct {
	*form.Board
	Open   func(cell int) bool
	Target func(cell int) bool
	Moves  form.Moves
	Admits func(b *form.Board, cell int) bool // a mistaken bounds test, or nil
	Turn   int                                // how many searches have begun

	Start    int
	Distance []int32 // -1 if not reached yet
	from     []int32
	queue    []int32
	head     int
	found    []int // the targets reached, in order
}

// Begin starts a new search.
func (s *Search) Begin(start int) {
	if s.Distance == nil {
		s.Distance = s.Filled(-1)
		s.from = s.Filled(-1)
		s.queue = make([]int32, 0, s.Area())
	}
	for _, cell := range s.queue {
		s.Distance[cell] = -1
	}
	s.Start = start
	s.queue, s.head = s.queue[:0], 0
	s.found = s.found[:0]
	s.Turn++
	s.reach(start, -1, 0)
}

func (s *Search) reach(cell int, from, distance int32) {
	s.Distance[cell], s.from[cell] = distance, from
	s.queue = append(s.queue, int32(cell))
	if s.Target(cell) {
		s.found = append(s.found, cell)
	}
}

// widen reaches the cells one step farther, and reports whether it could try.
func (s *Search) widen() bool {
	end := len(s.queue)
	more := s.head < end
	for ; s.head < end; s.head++ {
		cell := s.queue[s.head]
		for _, next := range s.Neighbours(int(cell), s.Moves) {
			if s.Distance[next] < 0 && s.Open(next) && (s.Admits == nil || s.Admits(s.Board, next)) {
				s.reach(next, cell, s.Distance[cell]+1)
			}
		}
	}
	return more
}

// Nearest returns the targets with the shortest path, in the order found.
func (s *Search) Nearest() []int {
	for len(s.found) == 0 && s.widen() {
	}
	ties := 0
	for ties < len(s.found) && s.Distance[s.found[ties]] == s.Distance[s.found[0]] {
		ties++
	}
	return s.found[:ties]
}

// Reachable returns every target that has a path, nearest first.
func (s *Search) Reachable() []int {
	for s.widen() {
	}
	return s.found
}

// Everywhere returns every target, with a path or not, in reading order.
func (s *Search) Everywhere() (targets []int) {
	s.Reachable()
	for cell := range s.Cells {
		if s.Target(cell) {
			targets = append(targets, cell)
		}
	}
	return targets
}

// Path returns the cells after the start up to this one. To a cell that the
// search has not reached it is a jump.
func (s *Search) Path(cell int) []int {
	if s.Distance[cell] < 0 {
		return []int{cell}
	}
	return form.PathTo(s.from, cell)
}

// A Rule picks the next target and says how many steps it costs. The cell is -1
// if there is none.
type Rule func(*Search) (cell, steps int)

// ReadingOrder is the right rule: the nearest, then the topmost, then the leftmost.
func ReadingOrder(s *Search) (cell, steps int) {
	ties := s.Nearest()
	if len(ties) == 0 {
		return -1, 0
	}
	return s.going(slices.Min(ties))
}

func (s *Search) going(cell int) (target, steps int) { return cell, int(s.Distance[cell]) }
