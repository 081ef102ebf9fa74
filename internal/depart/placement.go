package depart

import (
	"maps"
	"slices"

	"github.com/gridwave/gridwave/internal/recording"
)

// A placement lays a program's table over a course.
type placement struct {
	axes   [3]int // the index of the table that is the layer, the row and the column; or flat
	border spot   // how many cells the table has before the course's first
}

// flat stands for an axis that the course does not have. A table of three dimensions is then seen from above.
const flat = -1

func plainly(depth int) placement {
	if depth == 2 {
		return placement{axes: [3]int{flat, 0, 1}}
	}
	return placement{axes: [3]int{0, 1, 2}}
}

// placements returns the usual ones first.
func placements(depth int) (all []placement) {
	orders := [][3]int{{flat, 0, 1}, {flat, 1, 0}}
	if depth == 3 {
		orders = [][3]int{{0, 1, 2}, {2, 0, 1}, {0, 2, 1}, {2, 1, 0}, {flat, 0, 1}, {flat, 1, 2}, {flat, 1, 0}, {flat, 2, 1}}
	}
	// A border below 0 is one that only the reference has.
	for _, border := range []spot{{0, 0, 0}, {0, 1, 1}, {0, -1, -1}, {0, 0, 1}, {0, 1, 0}, {1, 1, 1}} {
		for _, axes := range orders {
			if axes[0] != flat || border[0] == 0 {
				all = append(all, placement{axes, border})
			}
		}
	}
	return all
}

// place returns the marks by their spots, without those that leave a value as it is.
func (p placement) place(marks map[recording.Index][]mark) map[spot][]mark {
	placed := make(map[spot][]mark, len(marks))
	for _, cell := range slices.SortedFunc(maps.Keys(marks), recording.Index.Compare) {
		if s := p.spotOf(cell); placed[s] == nil {
			placed[s] = slices.Clone(marks[cell])
		} else { // it is a layer below
			placed[s] = append(placed[s], marks[cell][1:]...)
		}
	}
	for s, all := range placed {
		slices.SortStableFunc(all[1:], func(a, b mark) int { return a.step - b.step })
		placed[s] = slices.CompactFunc(all, func(a, b mark) bool { return a.text == b.text })
	}
	return placed
}

func (p placement) spotOf(cell recording.Index) (s spot) {
	for i, axis := range p.axes {
		if axis != flat {
			s[i] = cell[axis] - p.border[i]
		}
	}
	return s
}

func (p placement) cellOf(s spot) (cell recording.Index) {
	for i, axis := range p.axes {
		if axis != flat {
			cell[axis] = s[i] + p.border[i]
		}
	}
	return cell
}
