// Package form describes an input in a few lines of text, a line for each line of
// the input, and from that alone reads, writes and checks it:
//
//	N:2..20 M:1..400 budget:1..500000
//	grid NxN words 0 1
//	start:row1,col1 on=0
//	M times from:row1,col1 to:row1,col1 on=0 distinct apart
//
// docs/forms.md has the syntax. A Form is also plain data, which packages gen and
// shrink, the editor and the exported validator all work from.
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

	// The board's size. Rows and Cols are 0 if an input is only numbers.
	Layers Term  `json:"layers"`
	Rows   Term  `json:"rows"`
	Cols   Term  `json:"cols"`
	Grid   *Grid `json:"grid"` // nil if the input spells no cells

	// The rest is what the text cannot say. All of it is optional.

	// Names are what messages call a field, or a cell by its spelling.
	Names map[string]msg.Text `json:"names"`
	// Guarantee says why a board that fits the text is still no input of the puzzle.
	Guarantee func(*Board) error `json:"-"`
	// TryOnlyIf is a condition that the statement neither promises nor rules out, so that right
	// programs may differ on a board that fails it. It returns the reason for such a board.
	// Read takes the board, but it is not Legal, and no program is tried on it.
	TryOnlyIf func(*Board) error `json:"-"`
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
}

// A Range is the numbers from Low to High, both included.
type Range struct {
	Low  int `json:"low"`
	High int `json:"high"`
}

// Has reports whether n is in the range.
func (r Range) Has(n int) bool { return r.Low <= n && n <= r.High }

// Clamp returns the number of the range that is nearest to n.
func (r Range) Clamp(n int) int { return max(r.Low, min(n, r.High)) }

// Plainest returns the number of the range that is easiest to work with by hand.
func (r Range) Plainest() int { return r.Clamp(0) }

// Cases is how many boards an input has, from 1. A count comes before them, unless the
// line End comes after them.
type Cases struct {
	Most int    `json:"most"`
	End  string `json:"end"`
}

// A Term is an earlier field, or else a number.
type Term struct {
	Name   string `json:"name"`
	Number int    `json:"number"`
}

// A Line is the grid, one line of fields, or a list of such lines.
type Line struct {
	IsGrid bool     `json:"isGrid"`
	Fields []*Field `json:"fields"`

	Count    string `json:"count"`    // the field that counts the list; empty for a single line
	Inline   bool   `json:"inline"`   // the whole list stands on one line
	Distinct bool   `json:"distinct"` // no two entries share their first field
	Rising   bool   `json:"rising"`   // the first field rises from entry to entry
	Apart    bool   `json:"apart"`    // the points of one entry differ
	On       *Cell  `json:"on"`       // what every point stands on; nil for anything

	onText string // On, until the grid is known
}

// A Kind is what a field holds.
type Kind string

// The kinds. A size or a count is never stored: it follows from the board.
const (
	Number Kind = "number"
	Letter Kind = "letter"
	Point  Kind = "point"
	Size   Kind = "size"
	Count  Kind = "count"
)

// A Field is one named value of a line. A point takes two words, and all else one.
type Field struct {
	Name string `json:"name"`
	Kind Kind   `json:"kind"`

	Low  Term `json:"low"` // of a number, a size or a count
	High Term `json:"high"`

	Letters string `json:"letters"` // the choices of a letter, the plainest first

	ColFirst bool `json:"colFirst"` // of a point
	Base     int  `json:"base"`     // what a point's first row and column are called

	line *Line
}

// Words returns how many words the field takes.
func (field *Field) Words() int {
	if field.Kind == Point {
		return 2
	}
	return 1
}

// Words returns how many words one entry of the line takes.
func (l *Line) Words() (total int) {
	for _, field := range l.Fields {
		total += field.Words()
	}
	return total
}

// Fields returns the fields of these kinds, in the order of the input.
func (f *Form) Fields(kinds ...Kind) (fields []*Field) {
	for _, line := range f.Lines {
		for _, field := range line.Fields {
			if slices.Contains(kinds, field.Kind) {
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

// Line returns the line that the field is part of.
func (field *Field) Line() *Line { return field.line }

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
	if line.Count == "" {
		return 1
	}
	first := line.Fields[0].Name
	return len(b.Numbers[first]) + len(b.Points[first])
}

// DropEntries deletes some entries, from included and to not, of the lists that a field counts.
func (f *Form) DropEntries(b *Board, count string, from, to int) {
	for _, field := range f.CountedBy(count) {
		if field.Kind == Point {
			b.SetPoints(field.Name, slices.Delete(b.Points[field.Name], from, to)...)
		} else {
			b.SetNumbers(field.Name, slices.Delete(b.Numbers[field.Name], from, to)...)
		}
	}
}

// Value returns a term on a board. If it is a field of a list, entry says which.
func (f *Form) Value(b *Board, term Term, entry int) int {
	switch term.Name {
	case "":
		return term.Number
	case f.Rows.Name:
		return b.Rows
	case f.Cols.Name:
		return b.Cols
	case f.Layers.Name:
		return b.Layers
	}
	field := f.Field(term.Name)
	if field.Kind == Count {
		return f.Entries(b, f.CountedBy(field.Name)[0].line)
	}
	if field.line.Count == "" {
		entry = 0
	}
	return b.Numbers[field.Name][entry]
}

// Bounds returns a field's range in one entry of a board.
func (f *Form) Bounds(b *Board, field *Field, entry int) Range {
	return Range{f.Value(b, field.Low, entry), f.Value(b, field.High, entry)}
}

// Outer returns the range that a term has over all of a judge's inputs.
func (f *Form) Outer(term Term) Range {
	low, high := term, term
	for low.Name != "" {
		low = f.Field(low.Name).Low
	}
	for high.Name != "" {
		high = f.Field(high.Name).High
	}
	return Range{low.Number, high.Number}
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

// Name returns what messages call a field.
func (f *Form) Name(field *Field) msg.Text {
	if name, ok := f.Names[field.Name]; ok {
		return name
	}
	switch {
	case field.Kind != Size || f.Square() && field.Name == f.Rows.Name:
		return msg.Raw(field.Name)
	case field.Name == f.Rows.Name:
		return msg.New("rows", "행 수")
	case field.Name == f.Cols.Name:
		return msg.New("columns", "열 수")
	}
	return msg.New("layers", "층 수")
}
