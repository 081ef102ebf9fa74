package form

import (
	"slices"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/scan"
)

// A Kind is what a field holds.
type Kind string

// The kinds. A size or a count is a number that is never stored: it follows from the board.
const (
	Number Kind = "number"
	Size   Kind = "size"
	Count  Kind = "count"
	Letter Kind = "letter"
	Choice Kind = "choice"
	Word   Kind = "word"
	Point  Kind = "point"
)

// A Field is one named value of a line. A point takes two words, and all else one.
type Field struct {
	Name string `json:"name"`
	Kind Kind   `json:"kind"`

	Low    Term   `json:"low"` // of a number, or of a word's length
	High   Term   `json:"high"`
	Parity string `json:"parity"` // of a number: "odd", "even", or empty

	Letters string   `json:"letters"` // of a letter or a word, the plainest first
	Choices []string `json:"choices"` // likewise of a choice; or what may stand in a word's place

	ColFirst bool `json:"colFirst"` // of a point
	Base     int  `json:"base"`     // what a point's first row and column are called

	// How it stands to other values. The names are of earlier fields.
	Key    []string `json:"key"`    // no two entries agree in all of these, of which it is the last; or nil
	Rising bool     `json:"rising"` // from entry to entry
	Apart  []string `json:"apart"`  // it differs from each of these
	After  string   `json:"after"`  // a point that it is neither above nor left of

	kind     fieldKind
	line     *Line
	outer    Range // over all of a judge's inputs
	isExtent bool  // it is stored, and the size of a later line depends on it
}

// A fieldKind is all that gridwave does with one kind of field. A new kind is a file with these
// methods, a case in parseDomain, and a function in the exported validator.
type fieldKind interface {
	// read adds the value of one entry to the reader's board.
	read(r *reader, words []scan.Word, wrong func() msg.Text) error
	spell(text []byte, f *Form, b *Board, entry int) []byte
	mostBytes() int
	// fault returns the first value among so many entries that is not the field's, or nil.
	fault(f *Form, b *Board, entries int) *fault

	// room returns how many different values it has.
	room(d *drawing) int
	stage() stage
	// draw replaces the value of each entry, and reports whether it could.
	draw(d *drawing) bool
	nudge(d *drawing, entry int)
	refit(c *change)
	shrink(f *Form, e Editor, entry int)
	weigh(b *Board, w *Weight)
}

// Words returns how many words the field takes.
func (field *Field) Words() int {
	if field.Kind == Point {
		return 2
	}
	return 1
}

// Line returns the line that the field is part of.
func (field *Field) Line() *Line { return field.line }

// IsDistinct reports whether the field has another value in each entry.
func (field *Field) IsDistinct() bool { return len(field.Key) == 1 }

func (field *Field) isNumber() bool {
	return field.Kind == Number || field.Kind == Size || field.Kind == Count
}

// index returns where the field's value is for an entry of a list. A single value serves all entries.
func (field *Field) index(entry int) int {
	if field.line.IsList {
		return entry
	}
	return 0
}

// word returns the index of its first word in an entry.
func (field *Field) word() (index int) {
	for _, earlier := range field.earlier() {
		index += earlier.Words()
	}
	return index
}

func (field *Field) earlier() []*Field {
	return field.line.Fields[:slices.Index(field.line.Fields, field)]
}
