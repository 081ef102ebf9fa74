package search

import (
	"slices"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
)

// A change is how a search differs from the right one. The zero change is the right search.
type change struct {
	inside      func(*form.Board, grid.Point) bool // the bounds test
	split       func(starts []int) [][]int         // the starts of each search
	walk        func(w *Wave, starts []Place)      // in place of the queue
	marksByCell bool
	inPlace     bool
	kept        *[]Place    // the marks of earlier searches
	watch       func(*Wave) // sees each search when it has ended
	census      censusChange
}

func (s *change) start(w *Wave) {
	w.marksByCell = s.marksByCell
	if s.marksByCell || s.kept != nil {
		w.wrongMarks = make([]bool, len(w.Distance))
	}
	if s.kept == nil {
		return
	}
	for _, p := range *s.kept {
		if w.Board.Inside(p.Point) && p.Layer < w.Layers {
			w.wrongMarks[w.Index(p)] = true
		}
	}
}

func (w *Wave) isMarkedWrongly(index int) bool {
	if w.marksByCell {
		index %= w.layerArea
	}
	return w.wrongMarks[index]
}

func (s *change) finish(w *Wave) {
	if s.watch != nil {
		s.watch(w)
	}
	if s.kept == nil {
		return
	}
	for index := range w.Reached() {
		*s.kept = append(*s.kept, w.Place(index))
	}
}

// ownWalk returns nil if the usual queue will do. That holds only where a place is in the
// tables, and with a wrong bounds test a row of -1 is not the same as the last row.
func (s *change) ownWalk() func(*Wave, []Place) {
	if s.walk == nil && s.inside != nil {
		return walkByQueue
	}
	return s.walk
}

func walkByQueue(w *Wave, queue []Place) {
	for len(queue) > 0 && w.End == Never {
		queue = append(queue[1:], w.expand(queue[0])...)
	}
}

// walkByStack takes the newest entry, and not the oldest.
func walkByStack(w *Wave, stack []Place) {
	for len(stack) > 0 && w.End == Never {
		last := len(stack) - 1
		stack = append(stack[:last], w.expand(stack[last])...)
	}
}

// walkByRecursion goes on from each place before it looks at the next.
func walkByRecursion(w *Wave, starts []Place) {
	type call struct {
		to   Place
		from int
	}
	var calls []call
	goOn := func(from Place) {
		for _, to := range slices.Backward(w.Next(from, nil)) {
			calls = append(calls, call{to, w.Index(from)})
		}
	}
	for _, start := range slices.Backward(starts) {
		goOn(start)
	}
	for len(calls) > 0 && w.End == Never {
		next := calls[len(calls)-1]
		calls = calls[:len(calls)-1]
		if index := w.Index(next.to); !w.isMarked(index) {
			w.arrive(next.to, index, next.from)
			goOn(next.to)
		}
	}
}
