// Package form describes an input in a few lines of text, a line for each line of
// the input, and from that alone reads, writes and checks it:
//
//	N:2..20 M:1..N*N budget:1..500000
//	grid NxN words 0 1
//	start:row1,col1 on=0
//	M times from:row1,col1 to:row1,col1 on=0 distinct apart
//
// docs/reference/forms.md has the syntax. A Form is also plain data, which the editor and the exported
// validator work from. Each kind of line and of field has a file, line_KIND.go or field_KIND.go, in
// which it reads, writes, checks, draws, shrinks and weighs itself. Packages gen and shrink steer that.
//
// There are three degrees of being allowed:
//
//	Fits    a size has room for a board, however large it is
//	Admits  a board keeps every rule, but may be past a judge's limits: what Read takes
//	Legal   a judge could give it: Admits, CheckLimits, TryOnlyIf, and not TooHard
package form

import (
	"slices"

	"github.com/gridwave/gridwave/internal/msg"
)

// A Form is how a puzzle's input is written, and what a judge allows in it.
type Form struct {
	Text string `json:"-"` // its lines, without comments

	Cases *Cases  `json:"cases"` // nil if an input is one board
	Lines []*Line `json:"lines"` // of one board
	// Arguments are the names of a function's, in order; nil if an input is lines of text.
	Arguments []string `json:"arguments"`

	// The board's size: that of the first grid or area whose sides are no formulas. Rows and Cols are 0 if there is none.
	Layers Term  `json:"layers"`
	Rows   Term  `json:"rows"`
	Cols   Term  `json:"cols"`
	Grid   *Grid `json:"grid"` // the board's own; nil if the input does not spell its cells

	// The rest is what the text cannot say. All of it is optional.

	// Names are what messages call a field that is not a side, or a cell by its spelling.
	Names map[string]msg.Text `json:"names"`
	// Guarantee says why a board that fits the text is still no input of the puzzle.
	Guarantee func(*Board) error `json:"-"`
	// TryOnlyIf is a condition that the statement neither promises nor rules out, so that right
	// programs may differ on a board that fails it. It returns the reason for such a board.
	// Read takes the board, but it is not Legal, and no program is tried on it.
	TryOnlyIf func(*Board) error `json:"-"`
	// Assumes returns what a Legal board takes for granted, where the form is only a draft.
	// Each text goes on from "it is legal only if".
	Assumes func(*Board) []msg.Text `json:"-"`
	// TooHard reports whether a board would overload programs that the judge accepts. It is
	// read, solved and valid, but it is not Legal, so no program is ever tried on it.
	TooHard func(*Board) bool `json:"-"`
	// Mend changes a board so that it is likelier to keep Guarantee and TryOnlyIf.
	// Drawing and shrinking try it on boards that break a rule, any rule.
	Mend func(*Board) `json:"-"`
	// Wider gives some numbers a range for Read that is wider than a judge's.
	Wider map[string]Range `json:"wider"`
	// MinCells is the smallest board on which the guarantee can hold, where the ranges
	// of the sides allow a smaller one.
	MinCells int `json:"-"`
	// MaxCells is the largest board that the rules, and so Guarantee, can work
	// through. If it is 0 that is the judge's largest.
	MaxCells int `json:"-"`
	// Hints help the editor to draw a board.
	Hints Hints `json:"-"`

	ignoresRules bool // only in the copy that ReadIgnoringRules makes
}

// Cases is how many boards an input has, from 1. A count comes before them, unless the
// line End comes after them.
type Cases struct {
	Most int    `json:"most"`
	End  string `json:"end"`
}

// hasCaseCount reports whether an input begins with the number of its boards.
func (f *Form) hasCaseCount() bool { return f.Cases != nil && f.Cases.End == "" }

// hasEndMarker reports whether an input ends in the line Cases.End.
func (f *Form) hasEndMarker() bool { return f.Cases != nil && f.Cases.End != "" }

// Fields returns the fields of these kinds, or else all, in the order of the input.
func (f *Form) Fields(kinds ...Kind) (fields []*Field) {
	for _, line := range f.Lines {
		for _, field := range line.Fields {
			if kinds == nil || slices.Contains(kinds, field.Kind) {
				fields = append(fields, field)
			}
		}
	}
	return fields
}

// Field returns the field of this name, or nil.
func (f *Form) Field(name string) *Field {
	for _, line := range f.Lines {
		for _, field := range line.Fields {
			if field.Name == name {
				return field
			}
		}
	}
	return nil
}

// Grids returns all grids with one value to a cell, in the order of the input.
func (f *Form) Grids() (grids []*Grid) {
	for _, line := range f.Lines {
		if line.IsGrid {
			grids = append(grids, f.GridOf(line))
		}
	}
	return grids
}

// CountedBy returns the fields of the lists whose length is this field.
func (f *Form) CountedBy(count string) (fields []*Field) {
	for _, line := range f.Lines {
		if line.Count == count {
			fields = append(fields, line.Fields...)
		}
	}
	return fields
}

// Entries returns how many entries a line has on a board.
func (f *Form) Entries(b *Board, line *Line) int {
	if !line.IsList {
		return 1
	}
	return b.length(line.Fields[0].Name)
}

// DropEntries deletes some entries, from included and to not, of the lists that a field counts.
func (f *Form) DropEntries(b *Board, count string, from, to int) {
	for _, field := range f.CountedBy(count) {
		b.keepEntries(field.Name, Gap{from, to}.spare(b.length(field.Name)))
	}
}

// Value returns a term on a board. If it has fields of a list, entry says which.
func (f *Form) Value(b *Board, term Term, entry int) int {
	if term.IsConstant() {
		return term.Number
	}
	return term.Value(func(name string) int { return f.valueOf(b, name, entry) })
}

func (f *Form) valueOf(b *Board, name string, entry int) int {
	switch name {
	case f.Rows.Name:
		return b.Rows
	case f.Cols.Name:
		return b.Cols
	case f.Layers.Name:
		return b.Layers
	}
	field := f.Field(name)
	if field.Kind == Count {
		return f.Entries(b, f.CountedBy(name)[0].line)
	}
	return b.Numbers[name][field.index(entry)]
}

// Bounds returns a field's range in one entry of a board.
func (f *Form) Bounds(b *Board, field *Field, entry int) Range {
	return Range{f.Value(b, field.Low, entry), f.Value(b, field.High, entry)}
}

// Outer returns the range that a term has over all of a judge's inputs.
func (f *Form) Outer(term Term) Range {
	return term.Outer(func(name string) Range { return f.Field(name).outer })
}

// SetBounds gives a field other bounds.
func (f *Form) SetBounds(changed *Field, low, high Term) {
	changed.Low, changed.High = low, high
	for _, field := range f.Fields() {
		field.outer = Range{f.Outer(field.Low).Low, f.Outer(field.High).High}
	}
}

// Square reports whether one field gives both the rows and the columns.
func (f *Form) Square() bool { return f.Rows.Name != "" && f.Rows == f.Cols }

// WidthFirst reports whether the input gives the columns before the rows.
func (f *Form) WidthFirst() bool {
	for _, field := range f.Fields(Size) {
		switch field.Name {
		case f.Rows.Name:
			return false
		case f.Cols.Name:
			return f.Rows.Name != ""
		}
	}
	return false
}

// Name returns what messages call a field. A side is not looked up in Names, where N may be
// the spelling of a cell.
func (f *Form) Name(field *Field) msg.Text {
	if field.Kind == Size {
		return f.sideName(field.Name)
	}
	if name, ok := f.Names[field.Name]; ok {
		return name
	}
	return msg.Raw(field.Name)
}

func (f *Form) sideName(name string) msg.Text {
	switch {
	case name == f.Rows.Name && f.Square():
		return msg.Raw(name)
	case name == f.Rows.Name:
		return msg.New("rows", "행 수")
	case name == f.Cols.Name:
		return msg.New("columns", "열 수")
	}
	return msg.New("layers", "층 수")
}

// Assumptions returns what the boards of an input take for granted, each thing once.
func (f *Form) Assumptions(in Input) (all []msg.Text) {
	if f.Assumes == nil {
		return nil
	}
	for _, b := range in {
		for _, assumption := range f.Assumes(b) {
			if !slices.Contains(all, assumption) {
				all = append(all, assumption)
			}
		}
	}
	return all
}

// AssumesMore reports whether an input takes something for granted that another does not.
func (f *Form) AssumesMore(in, other Input) bool {
	granted := f.Assumptions(other)
	return slices.ContainsFunc(f.Assumptions(in), func(assumption msg.Text) bool { return !slices.Contains(granted, assumption) })
}
