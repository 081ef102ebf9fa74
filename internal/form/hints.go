package form

import (
	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/msg"
)

// Hints are what the editor cannot tell from a form's text: what its values stand for.
// They change nothing about which inputs are legal. All of them are optional.
type Hints struct {
	// CellName says what the number in a cell of the input is, if the runs show other numbers.
	CellName msg.Text `json:"cellName"`
	// Codes are all the values of a number or a letter, with their meanings, by the field's name.
	Codes map[string][]Code `json:"codes"`
	// Rectangles is set if the entries of a list are rectangles.
	Rectangles *Rectangles `json:"rectangles"`
	// Starters are pieces that every board has in one place, so that the input leaves them out.
	Starters []Starter `json:"starters"`
	// Numbering says how the input names a place, if that is not by its row and column.
	Numbering msg.Text `json:"numbering"`
}

// A Code is one value of a field, and what it means.
type Code struct {
	Value int      `json:"value"` // of a letter, its character code
	Name  msg.Text `json:"name"`
	// Facing, if not zero, is the one of FourWays along which the points of the field's line look.
	Facing grid.Point `json:"facing"`
}

// Rectangles are given by two points of one list, each a cell of the rectangle.
type Rectangles struct {
	First string `json:"first"` // the field of the top left cell
	Last  string `json:"last"`  // and that of the bottom right one
	Cover Cell   `json:"cover"` // the symbol that is drawn on the cells
}

// A Starter is a piece as it stands before the first step.
type Starter struct {
	Kind   string     `json:"kind"` // its ID in the puzzle's look
	At     grid.Point `json:"at"`
	Facing grid.Point `json:"facing"` // one of FourWays, or zero
}
