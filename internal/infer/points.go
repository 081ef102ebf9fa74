package infer

import (
	"fmt"
	"slices"

	"github.com/gridwave/gridwave/grid"
)

// Two numbers side by side are a point if they always name a cell, and the statement gives them no other bounds.

// A notation is how two numbers do that.
type notation struct {
	base     int
	colFirst bool
}

// The likeliest is first: samples that count from 0 nearly always have a 0.
var notations = []notation{{1, false}, {0, false}, {1, true}, {0, true}}

func (n notation) String() string {
	if n.colFirst {
		return fmt.Sprintf("col%d,row%[1]d", n.base)
	}
	return fmt.Sprintf("row%d,col%[1]d", n.base)
}

// reread returns what a point means in this notation, if it was written in another.
func (n notation) reread(written notation, p grid.Point) grid.Point {
	if n.colFirst != written.colFirst {
		p.Row, p.Col = p.Col, p.Row
	}
	shift := written.base - n.base
	return p.Add(grid.Point{Row: shift, Col: shift})
}

// pairAt returns two numbers of one entry that have no other use, from a column on.
func (w *writer) pairAt(i int) (first, second *column, ok bool) {
	if i+1 >= len(w.columns) {
		return nil, nil, false
	}
	first, second = w.columns[i], w.columns[i+1]
	isFree := func(c *column) bool { return c.isRange() && !w.givesSize(c) && w.parts[c.part].kind != table }
	return first, second, first.part == second.part && isFree(first) && isFree(second)
}

// notationsAt returns those in which two numbers, from a column on, are a point of an area.
func (w *writer) notationsAt(i int, area part) []notation {
	first, second, ok := w.pairAt(i)
	if !ok {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(notations), func(n notation) bool {
		row, col := first, second
		if n.colFirst {
			row, col = col, row
		}
		return !w.runsAlong(row, area.rows, n.base) || !w.runsAlong(col, area.cols, n.base)
	})
}

// runsAlong reports whether a column may number the lines of a side.
func (w *writer) runsAlong(c *column, side term, base int) bool {
	for i, b := range w.boards {
		if !all(c.numbers(i), func(value int) bool { return base <= value && value < base+b.value(side) }) {
			return false
		}
	}
	if !c.isOwn {
		return true
	}
	last, hasLast, hasOther := w.termOf(side).Plus(base-1).String(), false, false
	for _, b := range w.statement.BoundsOf(c.name) {
		if b.Low != nil && b.Low.IsConstant() && b.Low.Number != base {
			return false
		}
		if b.High == nil || b.High.Name != "" && w.named(b.High.Name) != nil && !w.givesSize(w.named(b.High.Name)) { // such as x1 ≤ x2
			continue
		}
		hasLast = hasLast || b.High.String() == last
		hasOther = hasOther || b.High.String() != last
	}
	return hasLast || !hasOther
}

// findArea is for an input with no grid. Its sides are the first numbers, if a later line has a point on it:
// at its start, or where the statement gives the bounds.
func (w *writer) findArea() {
	const longest = 1000 // beyond that it is a graph or a line
	isSide := func(c *column) bool {
		if c.word == 0 || !c.isNumeric() || w.givesSize(c) || c.seenRange().Low < 1 || c.seenRange().High > longest {
			return false
		}
		stated := w.statedLimits(w.ownBounds(c), c.numbers, place{})
		return stated.high.Number <= longest
	}
	if slices.ContainsFunc(w.parts, part.isTable) || !isSide(w.columns[0]) {
		return
	}
	area := part{layers: fixed(1), rows: wordTerm(1), cols: wordTerm(1)}
	if len(w.columns) > 1 && (w.columns[1].part == 0 || w.arguments != nil) && isSide(w.columns[1]) {
		area.cols = wordTerm(2)
	}
	for i := 1; i < len(w.columns); i++ {
		const twoPoints = 4
		isLikely := w.columns[i].part != w.columns[i-1].part || w.columns[i].part > 0 && w.ownBounds(w.columns[i]) != nil
		// In four numbers of which only the first two fit, those are more likely a rectangle's corner.
		fitsFirst := func(n notation) bool { return slices.Contains(w.notationsAt(i, area), n) }
		isWhole := w.parts[w.columns[i].part].width != twoPoints || slices.ContainsFunc(w.notationsAt(i+2, area), fitsFirst)
		if isLikely && isWhole && len(w.notationsAt(i, area)) > 0 {
			w.area = &area
			return
		}
	}
}

// takeAsPoint reports whether a column begins one. One input has one notation.
func (w *writer) takeAsPoint(c *column) bool {
	if w.area == nil || w.area.layers != fixed(1) {
		return false
	}
	at := slices.Index(w.columns, c)
	isUnlikeOthers := func(n notation) bool { return w.notations != nil && !slices.Contains(w.notations, n) }
	possible := slices.DeleteFunc(w.notationsAt(at, *w.area), isUnlikeOthers)
	if len(possible) == 0 {
		return false
	}
	w.notations = possible
	tail := w.columns[at+1]
	stated := w.statedLimits(w.ownBounds(c), c.numbers, w.placeOf(c))
	c.lowSource, c.highSource = stated.highSource, stated.highSource
	c.domain, tail.isTail = "a point", true
	if c.isOwn && tail.isOwn {
		c.name = w.newName(c.name + "_" + tail.name)
	} else {
		c.name = w.newName("p")
	}
	return true
}

// settleNotation prefers the first cell that the statement speaks of, and points that all stand on the floor, or all off it.
func (w *writer) settleNotation() {
	prefer := func(suits func(notation) bool) {
		if slices.ContainsFunc(w.notations, suits) {
			w.notations = slices.DeleteFunc(w.notations, func(n notation) bool { return !suits(n) })
		}
	}
	if w.statement != nil {
		prefer(func(n notation) bool { return n.base == 0 && w.statement.Mentions("(0, 0)") })
		prefer(func(n notation) bool {
			return n.base == 1 && (w.statement.Mentions("(1, 1)") || w.statement.Mentions("1행"))
		})
	}
	if board := w.board(); board >= 0 && w.parts[board].isGrid() {
		floor := w.cellsOf(board).values[0]
		prefer(func(n notation) bool { return all(w.cellsUnder(n), func(cell string) bool { return cell == floor }) })
		prefer(func(n notation) bool { return !slices.Contains(w.cellsUnder(n), floor) })
	}
	prefer(func(n notation) bool { return !n.colFirst && w.area.rows == w.area.cols }) // both are then on the board
	for i, c := range w.columns {
		if c.isTail {
			w.columns[i-1].domain = w.notations[0].String()
		}
	}
}

// cellsUnder returns those of all points.
func (w *writer) cellsUnder(n notation) (cells []string) {
	for i, tail := range w.columns {
		for board := 0; tail.isTail && board < len(w.boards); board++ {
			rows, cols := w.columns[i-1].numbers(board), tail.numbers(board)
			if n.colFirst {
				rows, cols = cols, rows
			}
			for entry, row := range rows {
				cells = append(cells, w.boards[board].parts[w.board()][row-n.base][cols[entry]-n.base])
			}
		}
	}
	return cells
}
