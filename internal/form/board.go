package form

import (
	"maps"
	"slices"

	"github.com/gridwave/gridwave/grid"
)

// A Cell is a number, or a character's code where the grid has letters.
type Cell = int32

// A Board is one case of an input. A cell is named by its index in Cells.
type Board struct {
	Layers int    `json:"layers"`
	Rows   int    `json:"rows"` // of one layer
	Cols   int    `json:"cols"`
	Cells  []Cell `json:"cells"` // layer by layer, row by row; nil if the input spells none

	// Others are the cells of the other grids, in the order of the input.
	Others []*Board `json:"others,omitempty"`

	// The fields by name, with a value for each entry of their line. A letter is among the numbers as
	// its code, and a choice as its index. Points count from 0, whatever the input does.
	Numbers map[string][]int        `json:"numbers"`
	Points  map[string][]grid.Point `json:"points"`
	Words   map[string][]string     `json:"words,omitempty"`

	verbatim *verbatim // if not nil, there is nothing else
}

// An Input is what a program reads in one run. Most puzzles have one board.
type Input []*Board

// NewBoard returns a flat board full of one value.
func NewBoard(rows, cols int, value Cell) *Board {
	return &Board{Layers: 1, Rows: rows, Cols: cols, Cells: slices.Repeat([]Cell{value}, rows*cols)}
}

// BoardOf returns the flat board that has value(p) in each cell p.
func BoardOf(rows, cols int, value func(grid.Point) Cell) *Board {
	b := &Board{Layers: 1, Rows: rows, Cols: cols, Cells: make([]Cell, 0, rows*cols)}
	for row := range rows {
		for col := range cols {
			b.Cells = append(b.Cells, value(grid.Point{Row: row, Col: col}))
		}
	}
	return b
}

// Transposed returns the cells of a flat board with rows and columns exchanged, and none of its fields.
func (b *Board) Transposed() *Board {
	return BoardOf(b.Cols, b.Rows, func(p grid.Point) Cell { return b.Cells[b.Cell(grid.Point{Row: p.Col, Col: p.Row})] })
}

// Clone returns a copy that shares nothing.
func (b *Board) Clone() *Board {
	clone := *b
	clone.Cells = slices.Clone(b.Cells)
	clone.Numbers = cloneColumns(b.Numbers)
	clone.Points = cloneColumns(b.Points)
	clone.Words = cloneColumns(b.Words)
	clone.Others = slices.Clone(b.Others)
	for i, other := range b.Others {
		clone.Others[i] = other.Clone()
	}
	return &clone
}

func cloneColumns[T any](columns map[string][]T) map[string][]T {
	clone := maps.Clone(columns)
	for name, column := range clone {
		clone[name] = slices.Clone(column)
	}
	return clone
}

// Equal reports whether two boards have the same size, cells and fields.
func (b *Board) Equal(other *Board) bool {
	sameCells := b.hasSidesOf(other) && slices.Equal(b.Cells, other.Cells) && slices.EqualFunc(b.Others, other.Others, (*Board).Equal)
	return sameCells && maps.EqualFunc(b.Numbers, other.Numbers, slices.Equal) &&
		maps.EqualFunc(b.Points, other.Points, slices.Equal) && maps.EqualFunc(b.Words, other.Words, slices.Equal)
}

func (b *Board) hasSidesOf(other *Board) bool {
	return b.Layers == other.Layers && b.Rows == other.Rows && b.Cols == other.Cols
}

// Area returns the number of cells, whether or not the input spells them.
func (b *Board) Area() int { return b.Layers * b.Rows * b.Cols }

// Point returns where a cell is in its layer.
func (b *Board) Point(cell int) grid.Point {
	row := int(int32(cell) / int32(b.Cols)) // on older processors far quicker than 64 bits
	p := grid.Point{Row: row, Col: cell - row*b.Cols}
	if b.Layers > 1 {
		p.Row %= b.Rows
	}
	return p
}

// Cell returns the cell at p, in the first layer.
func (b *Board) Cell(p grid.Point) int { return p.Row*b.Cols + p.Col }

// Inside reports whether p is on the board.
func (b *Board) Inside(p grid.Point) bool {
	return p.Row >= 0 && p.Row < b.Rows && p.Col >= 0 && p.Col < b.Cols
}

// OnBorder reports whether a cell is in the first or last row or column.
func (b *Board) OnBorder(cell int) bool {
	p := b.Point(cell)
	return p.Row == 0 || p.Col == 0 || p.Row == b.Rows-1 || p.Col == b.Cols-1
}

// Find returns the first cell with this value, or -1.
func (b *Board) Find(value Cell) int { return slices.Index(b.Cells, value) }

// All returns the cells with this value.
func (b *Board) All(value Cell) (cells []int) {
	count := 0
	for _, v := range b.Cells {
		if v == value {
			count++
		}
	}
	cells = slices.Grow(cells, count) // a million appends would copy them several times over
	for cell, v := range b.Cells {
		if v == value {
			cells = append(cells, cell)
		}
	}
	return cells
}

// SetAll gives some cells one value.
func (b *Board) SetAll(cells []int, value Cell) {
	for _, cell := range cells {
		b.Cells[cell] = value
	}
}

// Cells returns the number of cells on all boards.
func (in Input) Cells() (total int) {
	for _, b := range in {
		total += b.Area() + Input(b.Others).Cells()
	}
	return total
}

// With returns the input with one board replaced.
func (in Input) With(index int, b *Board) Input {
	changed := slices.Clone(in)
	changed[index] = b
	return changed
}
