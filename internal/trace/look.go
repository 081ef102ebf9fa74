package trace

import (
	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
)

// A Look is how the runs of a puzzle are shown. All of it is optional.
type Look struct {
	// Symbols are the cells that stand for a thing. Any other shows its number, on
	// a colour scale.
	Symbols []Symbol `json:"symbols"`
	// Kinds are the things that stand on cells, and may move, come and go. One without
	// a glyph is only in pictures: a terminal shows the cell under it.
	Kinds []Symbol `json:"kinds"`

	// Lasting is true if the steps are the rounds of one search, whose distances
	// and route stay. Otherwise each step has a search and a path of its own.
	Lasting bool `json:"lasting"`
	// NoFrontier is true if the wave's numbers are not distances, but count ways or
	// name regions. The greatest of them is then nothing special.
	NoFrontier bool `json:"noFrontier"`

	// LayerNames are for layers that are not floors of a stack. Each says what the numbers
	// of its layer are.
	LayerNames []msg.Text `json:"-"`
	// Noted says what the notes on cells are. Its drawing lies under their words, and its
	// BadgeName says how to read them.
	Noted Symbol `json:"noted,omitzero"`

	ClockName  msg.Text `json:"clockName"`
	NumberName msg.Text `json:"numberName"` // what a cell's own number is
	WaveName   msg.Text `json:"waveName"`   // what the distances are
	SpreadName msg.Text `json:"spreadName"` // what the times of painted cells are, if they are to be shown
	LinkName   msg.Text `json:"linkName"`   // what a link or an arrow between two cells means
}

// A Symbol is one kind of cell or of piece.
type Symbol struct {
	ID     string     `json:"id"`
	Value  form.Cell  `json:"value"` // of a cell
	Glyph  string     `json:"glyph"` // ASCII, for a terminal, and for a picture if it has no Sprite
	Name   msg.Text   `json:"name"`
	Sprite art.Sprite `json:"drawing"`
	Badge  int        `json:"badge,omitempty"`  // a number to draw on it
	Trails bool       `json:"trails,omitempty"` // as a piece, it leaves its route behind
	// BadgeName says what the number on it is, if it ever has one.
	BadgeName msg.Text `json:"badgeName,omitzero"`
	// Field is the point of the input that the editor shows as this kind of piece.
	Field string `json:"field,omitempty"`
}

// Meaning is what a legend says of a symbol that is shown with its badge.
func (s *Symbol) Meaning() msg.Text {
	if s.BadgeName.IsZero() {
		return s.Name
	}
	return msg.New("%s (number: %s)", "%s(숫자: %s)", s.Name, s.BadgeName)
}

// Symbol returns the index of a value among the Symbols, or -1 if it is a number.
func (l *Look) Symbol(value form.Cell) int {
	for i := range l.Symbols {
		if l.Symbols[i].Value == value {
			return i
		}
	}
	return -1
}

// A Mark says what a step's sentences say of a cell.
type Mark int32

// The marks.
const (
	Chosen    Mark = 1 + iota // the target
	Candidate                 // as good as the target, but not chosen
	Refused                   // what cannot be entered, or reached
	Differs                   // where two runs part: it is not the same in both
)

// Marks returns the symbol of each mark, from Chosen on. A glyph goes around a cell.
func Marks() []Symbol {
	return []Symbol{
		{ID: "chosen", Glyph: "[]", Name: msg.New("chosen", "선택"), Sprite: art.Chosen},
		{ID: "candidate", Glyph: "()", Name: msg.New("as near", "같은 거리"), Sprite: art.Candidate},
		{ID: "refused", Glyph: "!!", Name: msg.New("blocked", "막힘"), Sprite: art.Refused},
		{ID: "differs", Glyph: "**", Name: msg.New("differs", "서로 다른 칸"), Sprite: art.Differs},
	}
}
