package form

import (
	"bufio"

	"github.com/gridwave/gridwave/internal/msg"
)

// A Line is one line of a form: a grid, a line of fields, a list of such entries, or an empty line.
type Line struct {
	// It spells Layers blocks of Down lines, each with Across cells or entries.
	Layers Term `json:"layers"`
	Down   Term `json:"down"`
	Across Term `json:"across"`

	IsGrid bool  `json:"isGrid"`
	Other  *Grid `json:"other"` // nil unless it is a grid, and not the board's own

	Fields []*Field `json:"fields"`
	IsList bool     `json:"isList"`
	Count  string   `json:"count"`  // the field that counts the list and is no side, if there is one
	Packed bool     `json:"packed"` // its entries are single characters, without spaces
	On     []Range  `json:"on"`     // what every point stands on; nil for anything

	// Among a function's arguments:
	Argument string `json:"argument"` // the one that it is; empty if it has only lengths
	Quoted   bool   `json:"quoted"`   // each cell or entry is a string, with spaces between its words

	kind    lineKind
	isTable bool   // it is a grid whose cells have fields
	number  int    // in the form's text
	onText  string // On, until the grid is known
}

// A lineKind is all that gridwave does with one kind of line. A new kind is a file with these
// methods, a case in parseLine, and a function in the exported validator.
type lineKind interface {
	read(r *reader) error
	write(f *Form, w *bufio.Writer, b *Board)
	// height is how many lines of the input it takes.
	height(f *Form, b *Board) int
	// mostBytes bounds its text in a judge's input.
	mostBytes(f *Form) int
	// fault returns the first rule that it breaks, or nil. Earlier lines have none.
	fault(f *Form, b *Board) *fault

	// draw fills in whatever of it belongs to the drawing's stage, and reports whether it could.
	draw(d *drawing) bool
	// refit follows a change to the fields that give its size or its bounds.
	refit(c *change)
	// shrink offers plainer values.
	shrink(f *Form, e Editor)
	weigh(f *Form, b *Board, w *Weight)
}

// A fault is a rule that a board breaks.
type fault struct {
	cause msg.Text

	field  *Field // nil if no one value is to blame
	entry  int
	second bool // it is the second word of a point
}

// volume is how many cells or entries the line has.
func (l *Line) volume() Term { return l.Layers.With("*", l.Down).With("*", l.Across) }

// Number returns which line of the form's text it is, from 1.
func (l *Line) Number() int { return l.number }

// Words returns how many words one entry of the line takes.
func (l *Line) Words() (total int) {
	for _, field := range l.Fields {
		total += field.Words()
	}
	return total
}
