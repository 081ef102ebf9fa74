package trace

import (
	"cmp"
	"slices"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
)

// A Frame is the board after some step.
type Frame struct {
	*Run
	Index    int
	Values   []form.Cell
	Distance []int32
	Painted  []int32 // the clock when each cell got its value
	Linked   []uint8
	Notes    map[int]string // by cell
	Standing []Piece        // each piece as it is now
	Routes   [][]int        // of each piece: the route to show, which ends at it

	isBehind bool // it was asked for a step after its last
}

// First returns the frame of the first step.
func (r *Run) First() *Frame {
	none := slices.Repeat([]int32{None}, len(r.Cells))
	f := &Frame{
		Run: r, Index: -1, Values: slices.Clone(r.Cells), Distance: none, Painted: slices.Clone(none),
		Linked: make([]uint8, len(r.Cells)), Notes: map[int]string{}, Standing: slices.Clone(r.Pieces),
	}
	for _, piece := range r.Pieces {
		f.Routes = append(f.Routes, []int{piece.At})
	}
	return f.Seek(0)
}

// Step returns the step that led to this frame.
func (f *Frame) Step() *Step { return &f.Steps[f.Index] }

// HasEnded reports whether this is the last frame.
func (f *Frame) HasEnded() bool { return f.Index == len(f.Steps)-1 }

// Seek goes forward to a step, or to the last if the run ends before it.
func (f *Frame) Seek(index int) *Frame {
	for f.Index < min(index, len(f.Steps)-1) {
		if !f.Lasting && f.Index >= 0 {
			f.forget(f.Step())
		}
		f.Index++
		f.apply(f.Step())
	}
	f.isBehind = index > f.Index
	return f
}

// Marks returns those of the step. Once the other run has moved on, what differed from it is no longer marked.
func (f *Frame) Marks() []Entry {
	if !f.isBehind {
		return f.Step().Marks
	}
	return slices.DeleteFunc(slices.Clone(f.Step().Marks), func(mark Entry) bool { return Mark(mark[1]) == Differs })
}

// Contrast returns that of the step, for as long as Marks has its cells.
func (f *Frame) Contrast() msg.Text {
	if f.isBehind {
		return msg.Text{}
	}
	return f.Step().Contrast
}

// forget drops a step's search and routes.
func (f *Frame) forget(step *Step) {
	for _, e := range step.Wave {
		f.Distance[e[0]] = None
	}
	for _, move := range step.Moves {
		f.Routes[move.Piece] = []int{f.Standing[move.Piece].At}
	}
}

func (f *Frame) apply(step *Step) {
	for _, e := range step.Paint {
		f.Values[e[0]] = e[1]
		f.Painted[e[0]] = int32(step.Clock)
	}
	for _, e := range step.Wave {
		f.Distance[e[0]] = e[1]
	}
	for _, e := range step.Links {
		f.Linked[e[0]] = uint8(e[1])
	}
	for _, note := range step.Notes {
		f.Notes[note.Cell] = note.Text
	}
	for _, move := range step.Moves {
		route := append(f.Routes[move.Piece], move.Path...)
		f.Routes[move.Piece] = route
		piece := &f.Standing[move.Piece]
		piece.At = route[len(route)-1]
		piece.Badge = cmp.Or(move.Badge, piece.Badge)
		piece.Facing = cmp.Or(move.Facing, piece.Facing)
		piece.Faces = cmp.Or(move.Faces, piece.Faces)
	}
}

// Sides are some sides of a cell, as bits in the order of form.FourWays.
type Sides uint8

// The sides.
const (
	UpSide Sides = 1 << iota
	LeftSide
	RightSide
	DownSide
)

// LinkedSides returns the sides by which a cell is linked.
func (f *Frame) LinkedSides(cell int) (sides Sides) {
	if cell >= f.Cols && f.Linked[cell-f.Cols]&LinkDown != 0 {
		sides |= UpSide
	}
	if cell > 0 && f.Linked[cell-1]&LinkRight != 0 {
		sides |= LeftSide
	}
	if f.Linked[cell]&LinkRight != 0 {
		sides |= RightSide
	}
	if f.Linked[cell]&LinkDown != 0 {
		sides |= DownSide
	}
	return sides
}

// ArrowSides returns the sides by which arrows leave a cell.
func (f *Frame) ArrowSides(cell int) Sides { return Sides(f.Linked[cell] >> arrowShift) }

// OnTop returns the piece that is seen on each cell that has one.
func (f *Frame) OnTop() map[int]Piece {
	top := map[int]Piece{}
	for _, piece := range f.Standing {
		under, taken := top[piece.At]
		if piece.At != None && (!taken || !f.Kinds[under.Kind].Trails) {
			top[piece.At] = piece
		}
	}
	return top
}

// Trails returns the routes that are drawn.
func (f *Frame) Trails() (trails [][]int) {
	for i, route := range f.Routes {
		if f.Kinds[f.Pieces[i].Kind].Trails {
			trails = append(trails, slices.DeleteFunc(slices.Clone(route), func(cell int) bool { return cell == None }))
		}
	}
	return trails
}

// Focus returns the cell that a view of only a part should show.
func (f *Frame) Focus() int {
	for _, mark := range f.Marks() {
		if Mark(mark[1]) == Differs {
			return int(mark[0])
		}
	}
	if len(f.Standing) > 0 && f.Standing[0].At != None {
		return f.Standing[0].At
	}
	for _, entries := range [][]Entry{f.Step().Marks, f.Step().Paint, f.Step().Wave, f.Step().Links} {
		if len(entries) > 0 {
			return int(entries[0][0])
		}
	}
	return 0
}

// Frontier returns the cells that the search reached last.
func (f *Frame) Frontier() (cells []int) {
	if f.NoFrontier {
		return nil
	}
	farthest := int32(0)
	for _, e := range f.Step().Wave {
		farthest = max(farthest, e[1])
	}
	for _, e := range f.Step().Wave {
		if e[1] == farthest && f.Index > 0 {
			cells = append(cells, int(e[0]))
		}
	}
	return cells
}
