package algospot

import (
	"container/list"
	"math"
	"strconv"

	"github.com/gridwave/gridwave/internal/puzzle"
)

// rules are the parts of the search. A mistake replaces one of them.
type rules struct {
	read     func(*puzzle.Board) *puzzle.Board
	moves    puzzle.Moves
	toFront  func(isWall bool) bool // which end of the deque a cell goes to
	improves bool                   // a cheaper way to a cell replaces the first one found
	infinity int32
	lonely   bool // it prints garbage when the start is the goal
}

func rightRules() rules {
	return rules{
		read:  func(b *puzzle.Board) *puzzle.Board { return b },
		moves: puzzle.FourWays, toFront: func(isWall bool) bool { return !isWall }, improves: true, infinity: math.MaxInt32,
	}
}

func (g *game) Rules() puzzle.Model {
	right := rightRules()
	return &right
}

// A run is one board, searched.
type run struct {
	*puzzle.Board
	cost, from []int32
}

// play is 0-1 BFS: a room goes to the front of the deque and a wall to the back,
// so cells leave it in order of the walls broken.
func (g *rules) play(b *puzzle.Board) run {
	b = g.read(b)
	r := run{b, puzzle.Filled(len(b.Cells), g.infinity), puzzle.Filled(len(b.Cells), -1)}
	r.cost[0] = 0
	var deque list.List
	var buffer [8]int
	for deque.PushBack(0); deque.Len() > 0; {
		cell := deque.Remove(deque.Front()).(int)
		for _, next := range b.Neighbours(cell, g.moves, &buffer) {
			cost := r.cost[cell] + int32(b.Cells[next]-room)
			if cost >= r.cost[next] || !g.improves && r.cost[next] != g.infinity {
				continue
			}
			if r.cost[next], r.from[next] = cost, int32(cell); g.toFront(b.Cells[next] == wall) {
				deque.PushFront(next)
			} else {
				deque.PushBack(next)
			}
		}
	}
	return r
}

func (g *rules) answer(r run) string {
	if g.lonely && len(r.Cells) == 1 {
		return puzzle.Garbage
	}
	return strconv.Itoa(int(r.cost[len(r.cost)-1]))
}

func (g *rules) Answer(in puzzle.Input) string { return g.answer(g.play(in[0])) }
