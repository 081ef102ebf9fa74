package search

import (
	"slices"

	"github.com/gridwave/gridwave/internal/form"
)

// A Wave is what a search has found. Its tables have the cells of the first layer,
// then those of the next, as a board with layers does.
type Wave struct {
	Space
	Distance []int32 // or Never
	Order    []int   // the places in the order in which they were reached
	End      int     // the goal that was reached, or Never

	layerArea   int
	from        []int32
	marked      []bool
	marksByCell bool

	ring, further, next []Place // memory that is used again
}

func (s *Search) newWave(space Space) *Wave {
	layerArea := space.Board.Rows * space.Board.Cols
	places := space.Layers * layerArea
	w := &Wave{
		Space: space, Distance: slices.Repeat([]int32{Never}, places), End: Never,
		layerArea: layerArea, from: make([]int32, places), marked: make([]bool, places),
	}
	s.change.start(w)
	return w
}

// Index returns where a place is in the tables. In the first layer that is its cell.
func (w *Wave) Index(p Place) int { return p.Layer*w.layerArea + Cell(w.Board, p.Point) }

// Place is the reverse of Index.
func (w *Wave) Place(index int) Place {
	return Place{Point: w.Board.Point(index % w.layerArea), Layer: index / w.layerArea}
}

func (w *Wave) mark(index int) *bool {
	if w.marksByCell {
		index %= w.layerArea
	}
	return &w.marked[index]
}

// arrive notes that a place is reached from another, or from Never.
func (w *Wave) arrive(p Place, index, from int) {
	*w.mark(index) = true
	w.from[index] = int32(from)
	w.Distance[index] = 0
	if from != Never {
		w.Distance[index] = w.Distance[from] + 1
	}
	if len(w.Order) == cap(w.Order) { // append alone would grow a long one by a quarter at a time
		w.Order = slices.Grow(w.Order, min(3*len(w.Order)+16, len(w.Distance)))
	}
	w.Order = append(w.Order, index)
	if w.Goal != nil && w.End == Never && w.Goal(p) {
		w.End = index
	}
}

// expand appends the unmarked places next to one, and marks them.
func (w *Wave) expand(from Place, queue []Place) []Place {
	fromIndex := w.Index(from)
	w.next = w.Next(from, w.next[:0])
	for _, to := range w.next {
		if index := w.Index(to); !*w.mark(index) {
			w.arrive(to, index, fromIndex)
			queue = append(queue, to)
		}
	}
	return queue
}

// From returns the place from which one was reached, or Never for a start.
func (w *Wave) From(index int) int { return int(w.from[index]) }

// PathTo returns the places after the start, up to one that was reached.
func (w *Wave) PathTo(index int) []int { return form.PathTo(w.from, index) }

// Route returns the places after the start up to the goal, or nil if that was not reached.
func (w *Wave) Route() []int {
	if w.End == Never {
		return nil
	}
	return w.PathTo(w.End)
}

// Farthest returns the greatest distance, or Never if there was no start.
func (w *Wave) Farthest() int {
	farthest := int32(Never)
	for _, index := range w.Order {
		farthest = max(farthest, w.Distance[index])
	}
	return int(farthest)
}

// Rings returns the places at each distance from 0 to Farthest.
func (w *Wave) Rings() [][]int {
	rings := make([][]int, w.Farthest()+1)
	for _, index := range w.Order {
		rings[w.Distance[index]] = append(rings[w.Distance[index]], index)
	}
	return rings
}
