package depart

import "github.com/gridwave/gridwave/internal/recording"

// An ownValue is what a cell of a program's table holds from some step of its recording on.
type ownValue struct {
	text       string
	step, line int
	isSetup    bool // it only reads the input, or fills the table before the work begins
	cell       recording.Index
}

// ownValuesOf returns the values of each cell of a table. The first is what the cell has when the table is first seen.
func ownValuesOf(r *recording.Recording, table int, orderly map[int]bool) map[recording.Index][]ownValue {
	values := map[recording.Index][]ownValue{}
	isFirst := true
	isSetup := true
	for i, s := range r.Steps {
		if s.Table != table {
			continue
		}
		if s.IsWrite() && !orderly[s.Line] {
			isSetup = false
		}
		for _, change := range s.Changes {
			cell := change.Cell
			isNewCell := s.Kind == recording.Found && (isFirst || !r.Tables[table].IsKeyed) // a list may grow row by row
			if values[cell] == nil && !isNewCell {
				values[cell] = []ownValue{{step: noStep, cell: cell}}
			}
			values[cell] = append(values[cell], ownValue{text: change.Value, step: i, line: s.Line, isSetup: isSetup, cell: cell})
		}
		isFirst = false
	}
	return values
}

// orderlyLines returns the lines that on every input write their cells once each, row by row or
// column by column. Such a line most likely reads the input or fills a table.
func orderlyLines(recordings []*recording.Recording) map[int]bool {
	type writer struct{ line, table int }
	breaksRowOrder := map[int]bool{}
	breaksColumnOrder := map[int]bool{}
	orderly := map[int]bool{}
	for _, r := range recordings {
		last := map[writer]recording.Index{}
		for _, s := range r.Steps {
			if !s.IsWrite() {
				continue
			}
			before, hasWritten := last[writer{s.Line, s.Table}]
			if hasWritten && before.Compare(s.Index) >= 0 {
				breaksRowOrder[s.Line] = true
			}
			if hasWritten && columnFirst(before).Compare(columnFirst(s.Index)) >= 0 {
				breaksColumnOrder[s.Line] = true
			}
			last[writer{s.Line, s.Table}] = s.Index
			orderly[s.Line] = !breaksRowOrder[s.Line] || !breaksColumnOrder[s.Line]
		}
	}
	return orderly
}

// columnFirst swaps the first two indexes of a cell, and drops the third.
func columnFirst(cell recording.Index) recording.Index { return recording.Index{cell[1], cell[0]} }
