package shrink

import (
	"slices"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
)

// The passes that take something out.

func dropCases(e *editor) {
	if e.board > 0 {
		return
	}
	e.chunks(func() int { return len(e.in) }, func(from, to int) {
		e.offer(slices.Delete(slices.Clone(e.in), from, to))
	})
}

// cutLongLists bisects for the shortest start of a list that still fails. A failure that needs a
// long list mostly needs only its length, as with a short array, and dropEntries would use up
// every question before it came to that length.
func cutLongLists(e *editor) {
	for _, count := range e.Fields(form.Count) {
		length := func() int { return e.Value(e.current(), form.Term{Name: count.Name}, 0) }
		for tooShort := 0; length() > max(tooShort+1, form.SmallSize) && e.more; {
			end := length()
			middle := (tooShort + end) / 2
			if !e.offerChange(func(b *form.Board) { e.DropEntries(b, count.Name, middle, end) }) {
				tooShort = middle
			}
		}
	}
}

func dropEntries(e *editor) {
	for _, count := range e.Fields(form.Count) {
		length := func() int { return e.Value(e.current(), form.Term{Name: count.Name}, 0) }
		e.chunks(length, func(from, to int) {
			e.offerChange(func(b *form.Board) { e.DropEntries(b, count.Name, from, to) })
		})
	}
}

func dropLayers(e *editor) {
	e.chunks(func() int { return e.current().Layers }, func(from, to int) {
		e.offerBoard(e.without(cut{layers: span{from, to}}))
	})
}

func dropLines(e *editor) {
	rows := func() int { return e.current().Rows }
	cols := func() int { return e.current().Cols }
	if !e.Square() {
		e.chunks(rows, func(from, to int) { e.offerBoard(e.without(cut{rows: span{from, to}})) })
		e.chunks(cols, func(from, to int) { e.offerBoard(e.without(cut{cols: span{from, to}})) })
		return
	}
	e.chunks(rows, func(from, to int) {
		lines, mirrored := span{from, to}, span{cols() - to, cols() - from}
		if !e.offerBoard(e.without(cut{rows: lines, cols: lines})) {
			e.offerBoard(e.without(cut{rows: lines, cols: mirrored}))
		}
	})
}

// dropCrossings takes out any one row together with any one column, which keeps
// a square board square and a close race close.
func dropCrossings(e *editor) {
	const largest = 400 // cells
	for row := 0; row < e.current().Rows && e.current().Area() <= largest; row++ {
		for col := 0; col < e.current().Cols && row < e.current().Rows && e.more; col++ {
			e.offerBoard(e.without(cut{rows: span{row, row + 1}, cols: span{col, col + 1}}))
		}
	}
}

// lineUp puts what is on a tiny board in one row, where no line of it is empty.
func lineUp(e *editor) {
	const largest = 16 // cells
	b := e.current()
	if e.Grid == nil || b.Area() > largest || len(b.Points) > 0 {
		return
	}
	row := slices.DeleteFunc(slices.Clone(b.Cells), func(value form.Cell) bool { return value == e.Grid.Blank() })
	if e.Fits(1, 1, len(row)) {
		e.offerChange(func(b *form.Board) { b.Layers, b.Rows, b.Cols, b.Cells = 1, 1, len(row), row })
	}
}

// dropAndNudge drops a line and moves one of a few things a step, or lowers the
// numbers with it. Either alone would undo a tie.
func dropAndNudge(e *editor) {
	const fewThings, smallEnough = 6, 16
	for again := true; again && len(e.things()) <= fewThings && e.current().Area() > smallEnough; {
		b := e.current()
		var smaller []*form.Board
		for part := range 3 { // the first line, the middle one and the last
			row, col := part*(b.Rows-1)/2, part*(b.Cols-1)/2
			rows, cols := span{row, row + 1}, span{col, col + 1}
			smaller = append(smaller, e.without(cut{rows: rows}), e.without(cut{cols: cols}), e.without(cut{rows: rows, cols: cols}))
		}
		again = slices.ContainsFunc(smaller, func(b *form.Board) bool {
			return b != nil && (e.offerBoard(b) || e.nudgeThing(b) || e.nudgeNumbers(b))
		})
	}
}

func (e *editor) nudgeThing(b *form.Board) bool {
	for cell, value := range b.Cells {
		if value == e.Grid.Blank() {
			continue
		}
		for _, other := range b.Neighbours(cell, form.FourWays) {
			if !e.more {
				return false
			}
			moved := b.Clone()
			swapCells(moved, cell, other)
			if e.offerBoard(moved) {
				return true
			}
		}
	}
	return false
}

// nudgeNumbers lowers a rising list, as times fall when the way gets shorter.
func (e *editor) nudgeNumbers(b *form.Board) bool {
	const fewEntries = 8
	for _, line := range e.Lines {
		if !line.Rising {
			continue
		}
		for first := range min(e.Entries(b, line), fewEntries) {
			lowered := b.Clone()
			subtract(lowered.Numbers[line.Fields[0].Name][first:], 1)
			if e.offerBoard(lowered) {
				return true
			}
		}
	}
	return false
}

// A span is some layers, rows or columns, from included and to not.
type span struct{ from, to int }

func (s span) length() int { return s.to - s.from }

// before returns where a line was before the span was cut out.
func (s span) before(line int) int {
	if line >= s.from {
		return line + s.length()
	}
	return line
}

// after returns where a line is afterwards, of so many. One that was cut out
// comes to the nearest that is left.
func (s span) after(line, left int) int {
	if line >= s.to {
		return line - s.length()
	}
	return min(line, s.from, left-1)
}

// A cut is the parts of a board that go.
type cut struct{ layers, rows, cols span }

// WithoutLines returns a board without so many rows and columns from a point on, or
// nil if none can be that small.
func WithoutLines(f *form.Form, b *form.Board, from grid.Point, rows, cols int) *form.Board {
	return cut{rows: span{from.Row, from.Row + rows}, cols: span{from.Col, from.Col + cols}}.apply(f, b)
}

func (e *editor) without(c cut) *form.Board { return c.apply(e.Form, e.current()) }

// apply returns a board after the cut, or nil. Points and unique cells move with
// the cells around them.
func (c cut) apply(f *form.Form, old *form.Board) *form.Board {
	layers, rows, cols := old.Layers-c.layers.length(), old.Rows-c.rows.length(), old.Cols-c.cols.length()
	if !f.Fits(layers, rows, cols) {
		return nil
	}
	b := old.Clone()
	b.Layers, b.Rows, b.Cols = layers, rows, cols
	if f.Grid != nil {
		c.moveCells(f.Grid, old, b)
	}
	for _, field := range f.Fields(form.Point) {
		points := b.Points[field.Name]
		for i := range points {
			points[i] = c.move(points[i], b)
			if on := field.Line().On; on != nil {
				b.Cells[b.Cell(points[i])] = *on
			}
		}
	}
	return b
}

func (c cut) move(p grid.Point, onto *form.Board) grid.Point {
	return grid.Point{Row: c.rows.after(p.Row, onto.Rows), Col: c.cols.after(p.Col, onto.Cols)}
}

func (c cut) moveCells(g *form.Grid, old, b *form.Board) {
	oldLayer, layer := old.Rows*old.Cols, b.Rows*b.Cols
	b.Cells = b.Cells[:b.Area()]
	for cell := range b.Cells {
		p := b.Point(cell)
		was := grid.Point{Row: c.rows.before(p.Row), Col: c.cols.before(p.Col)}
		b.Cells[cell] = old.Cells[c.layers.before(cell/layer)*oldLayer+old.Cell(was)]
	}
	for _, values := range g.Spans {
		if values.Unique() {
			was := old.Find(form.Cell(values.Low))
			b.Cells[c.layers.after(was/oldLayer, b.Layers)*layer+b.Cell(c.move(old.Point(was), b))] = old.Cells[was]
		}
	}
	g.Fix(b)
}
