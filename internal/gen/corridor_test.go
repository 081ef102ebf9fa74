package gen

import "testing"

func TestCorridorHasItsLength(t *testing.T) {
	const floor, wall, maxSide = 0, 1, 22
	for cells := 1; cells <= maxSide*maxSide; cells++ {
		b := Corridor(cells, maxSide, floor, wall)
		if b == nil {
			if cells <= maxSide*maxSide/2 {
				t.Errorf("no corridor of %d cells", cells)
			}
			continue
		}
		distance, _ := Distances(b, 0, wall)
		if got := int(distance[b.Area()-1]) + 1; got != cells || max(b.Rows, b.Cols) > maxSide {
			t.Errorf("%d cells: got %d, on %d x %d", cells, got, b.Rows, b.Cols)
		}
	}
}
