package search

import (
	"iter"
	"runtime"
	"slices"

	"github.com/gridwave/gridwave/internal/form"
)

// A Wave is what a search has found. Its tables have the cells of the first layer,
// then those of the next, as a board with layers does. They take eight bytes a place,
// and four more with the routes.
type Wave struct {
	Space
	Distance []int32 // or Never
	End      int     // the goal that was reached, or Never

	order       []int32 // the places in the order in which they were reached
	from        []int32 // nil unless the search keeps routes
	wrongMarks  []bool  // nil in a right search, where a place is marked if it has a distance
	marksByCell bool
	layerArea   int

	next []Place // memory that is used again
}

// hugeWave is more places than any judge's board has.
const hugeWave = 1 << 22

func (s *Search) newWave(space Space) *Wave {
	layerArea := space.Board.Rows * space.Board.Cols
	places := space.Layers * layerArea
	if places > hugeWave {
		runtime.GC() // or the tables of the search before would be freed only after these are filled
	}
	w := &Wave{
		Space: space, Distance: slices.Repeat([]int32{Never}, places), End: Never,
		order: make([]int32, 0, places), layerArea: layerArea,
	}
	if s.KeepsRoutes {
		w.from = make([]int32, places)
	}
	s.change.start(w)
	return w
}

// Index returns where a place is in the tables. In the first layer that is its cell.
func (w *Wave) Index(p Place) int { return p.Layer*w.layerArea + Cell(w.Board, p.Point) }

// Place is the reverse of Index.
func (w *Wave) Place(index int) Place {
	if index < w.layerArea { // this saves a division
		return Place{Point: w.Board.Point(index)}
	}
	layer := int(int32(index) / int32(w.layerArea))
	return Place{Point: w.Board.Point(index - layer*w.layerArea), Layer: layer}
}

func (w *Wave) placesOf(indexes []int32) []Place {
	places := make([]Place, len(indexes))
	for i, index := range indexes {
		places[i] = w.Place(int(index))
	}
	return places
}

// isMarked reports whether the search takes a place for visited.
func (w *Wave) isMarked(index int) bool {
	return w.Distance[index] != Never || (w.wrongMarks != nil && w.isMarkedWrongly(index))
}

// arrive notes that a place is reached from another, or from Never.
func (w *Wave) arrive(p Place, index, from int) {
	if w.marksByCell {
		w.wrongMarks[index%w.layerArea] = true
	}
	w.order = append(w.order, int32(index))
	if w.from != nil {
		w.from[index] = int32(from)
	}
	w.Distance[index] = 0
	if from != Never {
		w.Distance[index] = w.Distance[from] + 1
		if w.OnStep != nil {
			w.OnStep(from, index)
		}
	}
	if w.Goal != nil && w.End == Never && w.Goal(p) {
		w.End = index
	}
}

// expand marks the unmarked places next to one, and returns them. They are valid until the next call.
func (w *Wave) expand(from Place) []Place {
	fromIndex := w.Index(from)
	w.next = w.Next(from, w.next[:0])
	reached := w.next[:0]
	for _, to := range w.next {
		if index := w.Index(to); !w.isMarked(index) {
			w.arrive(to, index, fromIndex)
			reached = append(reached, to)
		}
	}
	return reached
}

// weightOf returns what a place adds to the size of its region.
func (w *Wave) weightOf(index int) int {
	if w.weight == nil {
		return 1
	}
	return w.weight(index)
}

// sizeOf adds up the weights of some places.
func (w *Wave) sizeOf(places []int32) (size int) {
	if w.weight == nil {
		return len(places)
	}
	for _, index := range places {
		size += w.weight(int(index))
	}
	return size
}

// Reached yields the places in the order in which they were reached.
func (w *Wave) Reached() iter.Seq[int] {
	return func(yield func(int) bool) {
		for _, index := range w.order {
			if !yield(int(index)) {
				return
			}
		}
	}
}

// Order returns them as a new list.
func (w *Wave) Order() []int { return slices.AppendSeq(make([]int, 0, len(w.order)), w.Reached()) }

// From returns the place from which one was reached, or Never for a start. Like PathTo
// and Route, it needs a search that keeps routes.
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
	for index := range w.Reached() {
		farthest = max(farthest, w.Distance[index])
	}
	return int(farthest)
}

// Rings returns the places at each distance from 0 to Farthest.
func (w *Wave) Rings() [][]int {
	rings := make([][]int, w.Farthest()+1)
	for index := range w.Reached() {
		rings[w.Distance[index]] = append(rings[w.Distance[index]], index)
	}
	return rings
}
