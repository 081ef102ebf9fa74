package trace

import (
	"slices"
	"strconv"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/form"
)

// How a piece stands on its cell.

// A Facing is where a piece looks: one of form.FourWays, counted from 1.
type Facing int

// Facings returns the symbol of each facing, from 1 on. Its drawing goes over
// the piece's, and its glyph replaces the piece's.
func Facings() (symbols []Symbol) {
	for i, glyph := range []string{"^", "<", ">", "v"} {
		step := form.FourWays[i]
		symbols = append(symbols, Symbol{Glyph: glyph, Sprite: art.Pointer(float64(step.Col), float64(step.Row))})
	}
	return symbols
}

// Arrows returns the drawing of an arrow that leaves a cell by each of its Sides.
func Arrows() (sprites []art.Sprite) {
	for _, step := range form.FourWays {
		sprites = append(sprites, art.Arrow(float64(step.Col), float64(step.Row)))
	}
	return sprites
}

// Faces are what is written on a piece that is a cube: on its four sides in the
// order of form.FourWays, then on its top and its bottom.
type Faces [6]string

// The places in Faces.
const (
	UpFace = iota
	LeftFace
	RightFace
	DownFace
	TopFace
	BottomFace
)

// IsZero reports whether nothing is written.
func (f Faces) IsZero() bool { return f == Faces{} }

// Turn makes a piece look along one of form.FourWays.
func (r *Recorder) Turn(piece int, step grid.Point) {
	if r.records() {
		r.step().Moves = append(r.step().Moves, Move{Piece: piece, Facing: Facing(slices.Index(form.FourWays, step) + 1)})
	}
}

// Inscribe shows a piece as a cube with these digits, in the order of Faces.
func (r *Recorder) Inscribe(piece int, digits [6]form.Cell) {
	if !r.records() {
		return
	}
	move := Move{Piece: piece}
	for face, digit := range digits {
		move.Faces[face] = strconv.Itoa(int(digit))
	}
	r.step().Moves = append(r.step().Moves, move)
}
