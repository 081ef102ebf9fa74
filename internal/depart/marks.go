package depart

import (
	"slices"

	"github.com/gridwave/gridwave/internal/recording"
)

// A mark is a value that a cell of a program's table takes, at a step of its recording.
type mark struct {
	text       string
	step, line int
	isSetup    bool // it only reads the input, or fills the table before the work begins
	cell       recording.Index
}

// marksOf returns those of each cell. The first is what the cell has when the table is first seen.
func marksOf(r *recording.Recording, table int, orderly map[int]bool) map[recording.Index][]mark {
	marks := map[recording.Index][]mark{}
	isFirst, isSetup := true, true
	for i, s := range r.Steps {
		if s.Table != table {
			continue
		}
		if s.IsWrite() && !orderly[s.Line] {
			isSetup = false
		}
		for _, change := range s.Changes {
			m := mark{change.Value, i, s.Line, isSetup, change.Cell}
			isNewCell := s.Kind == recording.Found && (isFirst || !r.Tables[table].IsKeyed) // a list may grow row by row
			if marks[m.cell] == nil && !isNewCell {
				marks[m.cell] = []mark{{step: none, cell: m.cell}}
			}
			marks[m.cell] = append(marks[m.cell], m)
		}
		isFirst = false
	}
	return marks
}

// orderlyLines returns those that on every input write their cells once each, in the order of rows or of columns.
func orderlyLines(recordings []*recording.Recording) map[int]bool {
	type writer struct{ line, table int }
	breaksRows, breaksCols, orderly := map[int]bool{}, map[int]bool{}, map[int]bool{}
	for _, r := range recordings {
		last := map[writer]recording.Index{}
		for _, s := range r.Steps {
			if !s.IsWrite() {
				continue
			}
			if before, ok := last[writer{s.Line, s.Table}]; ok {
				breaksRows[s.Line] = breaksRows[s.Line] || before.Compare(s.Index) >= 0
				breaksCols[s.Line] = breaksCols[s.Line] || slices.Compare([]int{before[1], before[0]}, []int{s.Index[1], s.Index[0]}) >= 0
			}
			last[writer{s.Line, s.Table}] = s.Index
			orderly[s.Line] = !breaksRows[s.Line] || !breaksCols[s.Line]
		}
	}
	return orderly
}
