package form

import (
	"slices"

	"github.com/gridwave/gridwave/grid"
)

// Moves is a list of steps, in the order in which a search tries them.
type Moves []grid.Point

// The steps.
var (
	Up    = grid.Point{Row: -1}
	Left  = grid.Point{Col: -1}
	Right = grid.Point{Col: 1}
	Down  = grid.Point{Row: 1}

	// FourWays tries the neighbours in reading order.
	FourWays = Moves{Up, Left, Right, Down}
	// EightWays adds the diagonals.
	EightWays = Moves{Up, Left, Right, Down, {Row: -1, Col: -1}, {Row: -1, Col: 1}, {Row: 1, Col: -1}, {Row: 1, Col: 1}}
)

// LeftOf returns a step after a quarter turn to the left.
func LeftOf(step grid.Point) grid.Point { return grid.Point{Row: -step.Col, Col: step.Row} }

// RightOf returns a step after a quarter turn to the right.
func RightOf(step grid.Point) grid.Point { return grid.Point{Row: step.Col, Col: -step.Row} }

// Orders returns the 24 orders of the four steps, FourWays first.
func Orders() []Moves {
	orders := make([]Moves, 24)
	for n := range orders {
		rest, code := slices.Clone(FourWays), n
		for len(rest) > 0 {
			i := code % len(rest)
			code /= len(rest)
			orders[n] = append(orders[n], rest[i])
			rest = slices.Delete(rest, i, i+1)
		}
	}
	return orders
}

// Neighbours returns the cells one move away in the same layer. It is short enough to
// be inlined, so that the slice is on the caller's stack and a hot loop allocates nothing.
func (b *Board) Neighbours(cell int, moves Moves) []int {
	return b.appendNeighbours(make([]int, 0, 8), cell, moves)
}

func (b *Board) appendNeighbours(cells []int, cell int, moves Moves) []int {
	from := b.Point(cell)
	for _, move := range moves {
		if b.Inside(from.Add(move)) {
			cells = append(cells, cell+b.Cell(move))
		}
	}
	return cells
}

// PathTo follows from, where the start has -1, and returns the cells after the
// start, up to end.
func PathTo(from []int32, end int) (path []int) {
	for cell := end; from[cell] >= 0; cell = int(from[cell]) {
		path = append(path, cell)
	}
	slices.Reverse(path)
	return path
}

// Filled returns a table with this value for every cell of the board.
func (b *Board) Filled(value int32) []int32 { return slices.Repeat([]int32{value}, b.Area()) }
