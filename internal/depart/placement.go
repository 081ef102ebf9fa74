package depart

import (
	"maps"
	"slices"

	"github.com/gridwave/gridwave/internal/recording"
)

// A placement lays a program's table over a right table.
type placement struct {
	axes   [3]int   // the index of the table that is the layer, the row and the column; or noAxis
	border position // how many cells the table has before the right table's first
}

// noAxis stands for an axis that the right table does not have. The layers of a table of three dimensions then count as one.
const noAxis = -1

func plainPlacement(depth int) placement {
	if depth == 2 {
		return placement{axes: [3]int{noAxis, 0, 1}}
	}
	return placement{axes: [3]int{0, 1, 2}}
}

// placements returns all that are tried for a table with so many indexes, the usual ones first.
func placements(depth int) (all []placement) {
	orders := [][3]int{{noAxis, 0, 1}, {noAxis, 1, 0}}
	if depth == 3 {
		orders = [][3]int{{0, 1, 2}, {2, 0, 1}, {0, 2, 1}, {2, 1, 0}, {noAxis, 0, 1}, {noAxis, 1, 2}, {noAxis, 1, 0}, {noAxis, 2, 1}}
	}
	// A border below 0 is one that only the reference has.
	for _, border := range []position{{0, 0, 0}, {0, 1, 1}, {0, -1, -1}, {0, 0, 1}, {0, 1, 0}, {1, 1, 1}} {
		for _, axes := range orders {
			if axes[0] != noAxis || border[0] == 0 {
				all = append(all, placement{axes, border})
			}
		}
	}
	return all
}

// place returns the values by their positions, without those that change nothing.
func (p placement) place(values map[recording.Index][]ownValue) map[position][]ownValue {
	placed := make(map[position][]ownValue, len(values))
	for _, cell := range slices.SortedFunc(maps.Keys(values), recording.Index.Compare) {
		at := p.positionOf(cell)
		if placed[at] == nil {
			placed[at] = slices.Clone(values[cell])
		} else { // another layer has the same position
			placed[at] = append(placed[at], values[cell][1:]...)
		}
	}
	for at, all := range placed {
		slices.SortStableFunc(all[1:], func(a, b ownValue) int { return a.step - b.step })
		placed[at] = slices.CompactFunc(all, func(a, b ownValue) bool { return a.text == b.text })
	}
	return placed
}

func (p placement) positionOf(cell recording.Index) (at position) {
	for i, axis := range p.axes {
		if axis != noAxis {
			at[i] = cell[axis] - p.border[i]
		}
	}
	return at
}

func (p placement) cellOf(at position) (cell recording.Index) {
	for i, axis := range p.axes {
		if axis != noAxis {
			cell[axis] = at[i] + p.border[i]
		}
	}
	return cell
}
