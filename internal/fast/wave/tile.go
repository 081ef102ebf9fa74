// Package wave searches grids that are stored one bit per cell.
//
// A tile is an 8×8 block of cells in one uint64: a byte per column, and in that
// byte a bit per row.
//
//	0  8 16 … 56
//	1  9 17 … 57
//	…
//	7 15 23 … 63
//
// So four shifts move 64 cells one step in every direction, and a line of text
// is stored without any shuffling: its n-th byte sets one bit of the n-th byte.
//
// A band is one row of tiles. A blank tile after each band, and a blank band
// above and below the board, spare the searches every test for the edge.
package wave

import (
	"math/bits"

	"github.com/gridwave/gridwave/grid"
)

// The upper and the lower edge of a tile.
const (
	topRow    uint64 = 0x0101010101010101
	bottomRow        = topRow << 7
)

// Steps are the four moves, in the reading order of the cells they lead to.
var Steps = [4]grid.Point{{Row: -1}, {Col: -1}, {Col: 1}, {Row: 1}}

// A Plane is a set of cells, laid out by a Tiling.
type Plane []uint64

// A Tiling is the size of a board.
type Tiling struct {
	Rows, Cols int
	stride     int // tiles from one band to the next
}

// NewTiling returns the layout of a rows×cols board.
func NewTiling(rows, cols int) Tiling { return Tiling{rows, cols, (cols+7)/8 + 1} }

// Tiles returns the length of a plane.
func (s Tiling) Tiles() int { return ((s.Rows+7)/8 + 2) * s.stride }

// NewPlane returns an empty set.
func (s Tiling) NewPlane() Plane { return make(Plane, s.Tiles()) }

// Band returns the range of the tiles that hold a row.
func (s Tiling) Band(row int) (first, end int) {
	first = (row>>3 + 1) * s.stride
	return first, first + s.stride - 1
}

// Inside reports whether p is on the board.
func (s Tiling) Inside(p grid.Point) bool {
	return uint(p.Row) < uint(s.Rows) && uint(p.Col) < uint(s.Cols)
}

// Locate returns the tile of p and its bit there.
func (s Tiling) Locate(p grid.Point) (tile int, bit uint64) {
	return (p.Row>>3+1)*s.stride + p.Col>>3, 1 << (p.Col&7<<3 | p.Row&7)
}

// Has reports whether p is on the board and in the set.
func (s Tiling) Has(set Plane, p grid.Point) bool {
	tile, bit := s.Locate(p)
	return s.Inside(p) && set[tile]&bit != 0
}

// Put adds p to the set.
func (s Tiling) Put(set Plane, p grid.Point) {
	tile, bit := s.Locate(p)
	set[tile] |= bit
}

// Drop takes p out of the set.
func (s Tiling) Drop(set Plane, p grid.Point) {
	tile, bit := s.Locate(p)
	set[tile] &^= bit
}

// Fill sets every cell of the board, and none of the padding.
func (s Tiling) Fill(set Plane) {
	lastCols := ^uint64(0) >> (-s.Cols & 7 * 8)
	for row := 0; row < s.Rows; row += 8 {
		rows := topRow * (1<<min(s.Rows-row, 8) - 1)
		first, end := s.Band(row)
		for t := first; t < end; t++ {
			set[t] = rows
		}
		set[end-1] &= lastCols
	}
}

// point returns the cell of the lowest bit of cells.
func (s Tiling) point(tile int, cells uint64) grid.Point {
	bit := bits.TrailingZeros64(cells)
	return grid.Point{Row: (tile/s.stride-1)<<3 | bit&7, Col: tile%s.stride<<3 | bit>>3}
}

// spread returns the neighbours of cells that lie in the same tile.
func spread(cells uint64) uint64 {
	return cells&^topRow>>1 | cells&^bottomRow<<1 | cells>>8 | cells<<8
}
