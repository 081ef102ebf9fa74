// Package shark solves the baby shark (acmicpc.net 16236).
//
// A shark of size 2 starts at the 9 of a square sea; 1 to 6 are fish of that
// size. Bigger fish block it, it swims through equal ones and eats smaller
// ones. It always goes to the edible fish with the shortest path, the topmost
// and then the leftmost of several, and grows by one after as many meals as its
// size. The answer is the number of steps until no meal is in reach.
//
// A board takes three bits per cell, and solving it at most five more. Time is
// close to linear in the cells, up to the limits in package grid.
package shark

import (
	"io"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/fast/pack"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/scan"
)

var marker = scan.Marker{Symbol: '9', On: '0', Name: msg.Text{En: "the shark", Ko: "상어"}}

// A Board comes from Parse or New and never changes, so any number of
// goroutines may use it at once.
type Board struct{ sea pack.Digits }

// Parse reads a judge input: N, then N rows of N numbers. It forgives
// encodings, spacing and a pasted title. A fault in the text is a *grid.Error.
func Parse(src io.Reader) (*Board, error) {
	r := scan.NewReader(src)
	r.SkipTitle("")
	header, err := r.Header(scan.Side)
	if err != nil {
		return nil, err
	}
	return read(r, header[0])
}

// New returns the board with these rows of 0, 1 to 6 and one 9. A fault in them
// is a *grid.Error.
func New(rows [][]int) (*Board, error) {
	lines := make([]string, len(rows))
	for i, row := range rows {
		line := make([]byte, len(row))
		for j, value := range row {
			if value < 0 || value > 9 {
				return nil, &grid.Error{Line: i + 1, Column: j + 1, Err: msg.New(
					"a cell is 0 to 6 or 9, not %d", "칸의 값은 0~6 또는 9여야 하는데 %d입니다", value)}
			}
			line[j] = '0' + byte(value)
		}
		lines[i] = string(line)
	}
	r, side, _ := scan.FromRows(lines)
	return read(r, side)
}

func read(r *scan.Reader, side int) (*Board, error) {
	sea, err := pack.ReadDigits(r, side, marker)
	if err == nil {
		err = r.End()
	}
	if err != nil {
		return nil, err
	}
	return &Board{sea}, nil
}

// Size returns N, the number of rows and of columns.
func (b *Board) Size() int { return b.sea.Rows }

// At returns a cell as the input gives it, and 0 beyond the edge.
func (b *Board) At(p grid.Point) (value int) {
	if p == b.sea.Markers[0] {
		return 9
	}
	for i, plane := range b.sea.Bits {
		if b.sea.Has(plane, p) {
			value |= 1 << i
		}
	}
	return value
}
