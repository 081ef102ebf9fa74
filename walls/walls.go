// Package walls solves the wall-breaking maze (acmicpc.net 1261, "Algospot").
//
// A board has rooms 0 and walls 1, and both corners are rooms. The answer is
// the fewest walls to break on a walk from the top left to the bottom right.
//
// Time and memory are linear in the cells, up to the limits in package grid.
package walls

import (
	"io"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/fast/pack"
	"github.com/gridwave/gridwave/internal/fast/wave"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/scan"
)

// A Board comes from Parse or New and never changes, so any number of
// goroutines may use it at once.
type Board struct{ maze pack.Terrain }

// Parse reads a judge input: columns and rows, in that order, then the rows. It
// forgives encodings, spacing and a pasted title. A fault in the text is a
// *grid.Error.
func Parse(src io.Reader) (*Board, error) {
	r := scan.NewReader(src)
	r.SkipTitle("")
	rows, cols, err := r.Size(true)
	if err != nil {
		return nil, err
	}
	return read(r, rows, cols)
}

// New returns the board with these rows. A fault in them is a *grid.Error.
func New(rows ...string) (*Board, error) { return read(scan.FromRows(rows)) }

func read(r *scan.Reader, rows, cols int) (*Board, error) {
	layout := scan.Layout{Rows: rows, Cols: cols, Symbols: "01", WidthFirst: true}
	maze, err := pack.ReadTerrain(r, layout)
	if err != nil {
		return nil, err
	}
	b := &Board{maze}
	if b.Wall(grid.Point{}) {
		return nil, r.ErrorAtFirstCell(msg.New("the top left cell must be 0", "왼쪽 위 칸은 0이어야 합니다"))
	}
	if b.Wall(b.goal()) {
		return nil, r.ErrorAtCell(layout, cols-1, msg.New("the bottom right cell must be 0", "오른쪽 아래 칸은 0이어야 합니다"))
	}
	if err := r.End(); err != nil {
		return nil, err
	}
	return b, nil
}

// Size returns the number of rows and of columns.
func (b *Board) Size() (rows, cols int) { return b.maze.Rows, b.maze.Cols }

// Wall reports whether p is a wall or beyond the edge.
func (b *Board) Wall(p grid.Point) bool { return !b.maze.Has(b.maze.Floor, p) }

func (b *Board) goal() grid.Point { return grid.Point{Row: b.maze.Rows - 1, Col: b.maze.Cols - 1} }

// Solve returns the fewest walls to break.
func (b *Board) Solve() int { return wave.Breach(b.maze.Tiling, b.maze.Floor, grid.Point{}, b.goal()) }

// Route returns a walk from corner to corner that breaks the fewest walls. It
// searches cell by cell, and takes a byte for each.
func (b *Board) Route() []grid.Point {
	return wave.Cells(grid.Point{}, wave.BreachMoves(b.maze.Rows, b.maze.Cols, b.Wall))
}
