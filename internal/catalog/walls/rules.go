package walls

import (
	"container/list"
	"math"
	"strconv"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

// rules are the parts of the search. A mistake replaces one of them.
type rules struct {
	steps    search.Search          // the moves and the bounds test
	toFront  func(isWall bool) bool // which end of the deque a cell goes to
	improves bool                   // a cheaper way to a cell replaces the first one found
	infinity int32
}

func rightRules() rules {
	return rules{
		steps:    search.Search{Moves: form.FourWays},
		toFront:  func(isWall bool) bool { return !isWall },
		improves: true,
		infinity: math.MaxInt32,
	}
}

// A run is one board, searched.
type run struct {
	*form.Board
	cost, from []int32
}

// isCutOff holds only for a mistaken search.
func (r run) isCutOff() bool { return r.cost[len(r.cost)-1] == math.MaxInt32 }

// search is 0-1 BFS: a room goes to the front of the deque and a wall to the back,
// so cells leave it in order of the walls broken.
func (g rules) search(b *form.Board) run {
	r := run{b, b.Filled(g.infinity), b.Filled(-1)}
	r.cost[0] = 0
	var deque list.List
	deque.PushBack(0)
	for deque.Len() > 0 {
		cell := deque.Remove(deque.Front()).(int)
		for _, next := range g.steps.Neighbours(b, cell) {
			cost := r.cost[cell] + b.Cells[next]
			if cost >= r.cost[next] || !g.improves && r.cost[next] != g.infinity {
				continue
			}
			r.cost[next] = cost
			r.from[next] = int32(cell)
			if g.toFront(b.Cells[next] == wall) {
				deque.PushFront(next)
			} else {
				deque.PushBack(next)
			}
		}
	}
	return r
}

func (g rules) Play(b *form.Board, rec *trace.Recorder) string {
	r := g.search(b)
	if rec != nil {
		g.tell(r, rec)
	}
	if r.isCutOff() {
		return puzzle.Garbage
	}
	return strconv.Itoa(int(r.cost[len(r.cost)-1]))
}
