package depart

import (
	"slices"

	"github.com/gridwave/gridwave/internal/recording"
)

// A matcher tries each way in which a table of the program might follow the right run.
type matcher struct {
	examples []Example    // the failing one is the last
	orderly  map[int]bool // see orderlyLines
	views    []view
}

func newMatcher(passing []Example, failing Example, isWhole bool) *matcher {
	examples := append(slices.Clip(passing), failing)
	var recordings []*recording.Recording
	for _, e := range examples {
		recordings = append(recordings, e.Own)
	}
	return &matcher{examples: examples, orderly: orderlyLines(recordings), views: viewsFor(isWhole)}
}

// matchesOf returns the matches of a table of the failing run. The first accounts for most of what it does on the passing inputs.
func (mr *matcher) matchesOf(table int) (matches []*match) {
	failing := mr.examples[len(mr.examples)-1]
	wanted := failing.Own.Tables[table]
	isWanted := func(t recording.Table) bool { return t.Name == wanted.Name && t.Depth == wanted.Depth }
	var values []map[recording.Index][]ownValue
	for _, e := range mr.examples {
		number := slices.IndexFunc(e.Own.Tables, isWanted)
		values = append(values, ownValuesOf(e.Own, number, mr.orderly))
	}
	for _, p := range placements(wanted.Depth) {
		matches = append(matches, mr.matchesAt(p, values, wanted.Depth)...)
	}
	slices.SortStableFunc(matches, func(a, b *match) int { return b.score() - a.score() })
	return matches
}

// matchesAt returns the matches under one placement. It takes the table's values in each example.
func (mr *matcher) matchesAt(p placement, values []map[recording.Index][]ownValue, depth int) (matches []*match) {
	var placed []map[position][]ownValue
	for _, ofExample := range values {
		placed = append(placed, p.place(ofExample))
	}
	mergesLayers := depth == 3 && p.axes[0] == noAxis
	last := len(mr.examples) - 1
	for _, right := range mr.examples[last].Right {
		inputs := mr.pairs(placed, p, right.id)
		uniqueTypes := uniqueCellTypes(inputs)
		hasExtraLayers := mergesLayers || changesOtherLayer(placed[last], right)
		for _, v := range mr.views {
			if mergesLayers && v.selection != firstChange { // only the first arrival in any layer means anything
				continue
			}
			m := &match{right: right, view: v, hasExtraLayers: hasExtraLayers}
			if !m.learn(inputs[:last], uniqueTypes) {
				continue
			}
			if 2*m.sharedChanges < changesIn(placed[:last], v) { // a table that mostly does other things follows by chance
				continue
			}
			m.failing = m.compare(inputs[last])
			matches = append(matches, m)
		}
	}
	return matches
}

// changesOtherLayer reports whether a table changes in a layer that the right one does not have.
func changesOtherLayer(placed map[position][]ownValue, right RightTable) bool {
	layers := map[int]bool{}
	for _, cell := range right.cells {
		layers[cell.position[0]] = true
	}
	for at, values := range placed {
		if len(values) > 1 && !layers[at[0]] {
			return true
		}
	}
	return false
}

// pairs lays the program's table beside the right table with this id, in each example that has one.
func (mr *matcher) pairs(placed []map[position][]ownValue, p placement, id string) [][]cellPair {
	inputs := make([][]cellPair, len(mr.examples))
	for i, e := range mr.examples {
		at := slices.IndexFunc(e.Right, func(t RightTable) bool { return t.id == id })
		if at < 0 {
			continue
		}
		for _, cell := range e.Right[at].cells {
			own := placed[i][cell.position]
			if own == nil {
				own = []ownValue{{step: noStep, cell: p.cellOf(cell.position)}}
			}
			inputs[i] = append(inputs[i], cellPair{cellType: cell.cellType, right: cell.values, own: own})
		}
	}
	return inputs
}

// uniqueCellTypes returns the cell types that each board has just once, as it has a start or a goal.
func uniqueCellTypes(inputs [][]cellPair) map[string]bool {
	unique := map[string]bool{}
	for i, pairs := range inputs {
		counts := map[string]int{}
		for _, p := range pairs {
			counts[p.cellType]++
			if i == 0 {
				unique[p.cellType] = true
			}
		}
		for cellType := range unique {
			unique[cellType] = unique[cellType] && counts[cellType] == 1
		}
	}
	return unique
}

// changesIn counts the changes of a table, also outside the board. Where a view takes only the first of a cell, the others count all the same.
func changesIn(placed []map[position][]ownValue, v view) (changes int) {
	if v.selection == firstChange {
		v.selection = everyValue
	}
	for _, ofExample := range placed {
		for _, values := range ofExample {
			seen := cellPair{own: values}.seenBy(v)
			changes += len(seen.own) - 1
		}
	}
	return changes
}
