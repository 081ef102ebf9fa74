// Package recording is a program's own run as plain data: what it did to its tables, step by step.
// It knows no language and no puzzle. Indexes are the program's own, so they count from 0.
package recording

import "slices"

// A Recording is one launch.
type Recording struct {
	Tables []Table // in the order of their first steps
	Steps  []Step

	IsCut     bool // the program went on, and the recorder had no more room
	IsEndless bool // the program was stopped
	// Cycle is how many steps an endless run repeats, or 0. The recording then ends with two turns of them.
	Cycle int
}

// A Table is whatever the program has called by one name, with so many indexes.
type Table struct {
	Name    string
	Depth   int  // 2 or 3
	IsKeyed bool // it is a dictionary or a set, and has no size of its own
	// Size is the largest that it was seen to have, but no more than the side that the recorder looks at.
	Size Index
	Side int

	Window Window  // set by Crop
	Board  *Window // the cells that are the input's board; nil if that is not known
}

// An Index is a cell of a table. With two dimensions the last number is 0.
type Index [3]int

// Compare orders cells row by row.
func (i Index) Compare(other Index) int { return slices.Compare(i[:], other[:]) }

// A Kind is what a step is.
type Kind uint8

// The kinds.
const (
	Write   Kind = iota
	Outside      // a write to a cell that the table does not have. Its value is not known
	// Found is no write. The table has been made or changed in another way, as by memset, some time before this line.
	Found
)

// A Step is what happened at one line.
type Step struct {
	Kind    Kind
	Line    int
	Table   int
	Index   Index    // of a write, as the program has spelt it
	Changes []Change // a Write has one, even if the cell had that value before
}

// A Change gives a cell a value. The empty one means that the cell is not there.
type Change struct {
	Cell  Index
	Value string
}

// IsWrite is true of one outside the table too.
func (s Step) IsWrite() bool { return s.Kind != Found }

// Value returns that of a write, or "".
func (s Step) Value() string {
	if s.Kind != Write {
		return ""
	}
	return s.Changes[0].Value
}

// Cell returns the one that a write has reached. In Python a negative index counts from the end.
func (s Step) Cell() Index {
	if s.Kind != Write {
		return s.Index
	}
	return s.Changes[0].Cell
}

// A Stray is how a write misses the board.
type Stray string

// The ways. Most writes have none, which is "".
const (
	Negative     Stray = "negative"
	OutsideTable Stray = "outside-array"
	OutsideBoard Stray = "outside-board"
)

// StrayOf says so of a step.
func (r *Recording) StrayOf(s Step) Stray {
	board := r.Tables[s.Table].Board
	switch {
	case !s.IsWrite():
		return ""
	case slices.Min(s.Index[:]) < 0:
		return Negative
	case s.Kind == Outside:
		return OutsideTable
	case board != nil && !board.Has(s.Index):
		return OutsideBoard
	}
	return ""
}

// WritesBefore counts the writes among so many first steps.
func (r *Recording) WritesBefore(step int) (count int) {
	for _, s := range r.Steps[:step] {
		if s.IsWrite() {
			count++
		}
	}
	return count
}

// Changes counts those of all steps. The recording may be nil.
func (r *Recording) Changes() (count int) {
	if r == nil {
		return 0
	}
	for _, s := range r.Steps {
		count += len(s.Changes)
	}
	return count
}

// Cells are the values of a table at one moment.
type Cells map[Index]string

// Apply takes a step that is about this table.
func (c Cells) Apply(s Step) {
	for _, change := range s.Changes {
		if change.Value == "" {
			delete(c, change.Cell)
		} else {
			c[change.Cell] = change.Value
		}
	}
}

// InOrder returns them as the changes that would make them.
func (c Cells) InOrder() (changes []Change) {
	for cell, value := range c {
		changes = append(changes, Change{cell, value})
	}
	sortChanges(changes)
	return changes
}

func sortChanges(changes []Change) {
	slices.SortFunc(changes, func(a, b Change) int { return a.Cell.Compare(b.Cell) })
}

// After returns a table as it is after a step.
func (r *Recording) After(table, step int) Cells {
	cells := Cells{}
	for _, s := range r.Steps[:step+1] {
		if s.Table == table {
			cells.Apply(s)
		}
	}
	return cells
}
