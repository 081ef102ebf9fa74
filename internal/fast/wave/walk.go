package wave

import (
	"iter"
	"slices"

	"github.com/gridwave/gridwave/grid"
)

// Walk yields a start, and then the cell after each move. A move is an index into Steps.
func Walk(start grid.Point, moves []byte) iter.Seq[grid.Point] {
	return func(yield func(grid.Point) bool) {
		at := start
		for _, move := range moves {
			if !yield(at) {
				return
			}
			at = at.Add(Steps[move])
		}
		yield(at)
	}
}

// Cells lists a Walk.
func Cells(start grid.Point, moves []byte) []grid.Point {
	return slices.AppendSeq(make([]grid.Point, 0, len(moves)+1), Walk(start, moves))
}
