// Package trace is a run of a puzzle as plain data. Every view is drawn from
// it, and none of them knows a rule. A step lists only what changes, so a trace
// grows with cells plus moves.
//
// A cell is named by its index, as in package form. Sentences count from 1.
package trace

import (
	"strconv"
	"strings"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
)

// None is the distance or time of a cell that has none, and the cell of a piece
// that is off the board.
const None = -1

// A Run is a board and what happens on it.
type Run struct {
	Look
	Titles []msg.Text  `json:"titles"` // of the layers, if there are several
	Across int         `json:"across"` // how many layers a picture puts side by side
	Layers int         `json:"layers"`
	Rows   int         `json:"rows"` // of one layer
	Cols   int         `json:"cols"`
	Cells  []form.Cell `json:"cells"`  // at the start
	Scale  form.Range  `json:"scale"`  // of the numbers that cells have, then or later
	Pieces []Piece     `json:"pieces"` // a later one covers an earlier, unless that one trails

	Phrases []msg.Text `json:"phrases"` // with {0}, {1}, … for numbers
	Steps   []Step     `json:"steps"`   // the first is the start, the last the conclusion
	Answer  string     `json:"answer"`
}

// A Piece is one thing of some kind.
type Piece struct {
	Kind  int `json:"kind"` // an index into Kinds
	At    int `json:"at"`
	Badge int `json:"badge,omitempty"`

	// Only a Move sets these.
	Facing Facing `json:"-"`
	Faces  Faces  `json:"-"`
}

// A Step is whatever the rules tell as one: a minute, a move, a round of a search.
type Step struct {
	Says  []Sentence `json:"says"`            // what happens, then why
	Clock int        `json:"clock"`           // the quantity that the answer is about
	Paint []Entry    `json:"paint,omitempty"` // cells that get another value
	Wave  []Entry    `json:"wave,omitempty"`  // cells that the search reaches, with their distance
	Links []Entry    `json:"links,omitempty"` // cells whose links change, with their new ones
	Marks []Entry    `json:"marks,omitempty"` // cells that the sentences are about
	Moves []Move     `json:"moves,omitempty"`
	Notes []Note     `json:"notes,omitempty"` // cells that get another note

	// Contrast says how a mistaken run differs from the right one, at the step where they part.
	Contrast msg.Text `json:"contrast,omitzero"`
}

// A Note is a few short words on a cell, where one number cannot say what it holds.
type Note struct {
	Cell int    `json:"cell"`
	Text string `json:"text"` // empty for none
}

// An Entry is a cell and a value.
type Entry [2]int32

// The links of a cell, as bits. Those up and left are its neighbours'.
const (
	LinkRight = 1 << iota
	LinkDown
)

// Above those bits are the Sides by which arrows leave the cell.
const arrowShift = 2

// A Move is what a step does to one piece.
type Move struct {
	Piece int   `json:"piece"`
	Path  []int `json:"path,omitempty"`  // the cells that it steps on
	Badge int   `json:"badge,omitempty"` // its new one, if not 0

	Facing Facing `json:"facing,omitempty"` // its new one, if not 0
	Faces  Faces  `json:"faces,omitzero"`   // its new ones, if there are any
}

// A Sentence is an index into Phrases, then the numbers to fill in.
type Sentence []int

// Text spells a sentence.
func (r *Run) Text(s Sentence, lang msg.Lang) string {
	text := r.Phrases[s[0]].In(lang)
	for i, number := range s[1:] {
		text = strings.ReplaceAll(text, "{"+strconv.Itoa(i)+"}", strconv.Itoa(number))
	}
	return msg.SpellFirst(text)
}

// Uses reports whether any step has this mark.
func (r *Run) Uses(mark Mark) bool {
	for i := range r.Steps {
		for _, entry := range r.Steps[i].Marks {
			if Mark(entry[1]) == mark {
				return true
			}
		}
	}
	return false
}

// HasArrows reports whether any step has an arrow.
func (r *Run) HasArrows() bool {
	for i := range r.Steps {
		for _, entry := range r.Steps[i].Links {
			if entry[1]>>arrowShift != 0 {
				return true
			}
		}
	}
	return false
}

// AnyMove reports whether some move of a piece of this kind passes a test.
func (r *Run) AnyMove(kind int, test func(Move) bool) bool {
	for i := range r.Steps {
		for _, move := range r.Steps[i].Moves {
			if r.Pieces[move.Piece].Kind == kind && test(move) {
				return true
			}
		}
	}
	return false
}
