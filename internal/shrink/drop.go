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
	e.Chunks(func() int { return len(e.in) }, func(from, to int) {
		e.offer(slices.Delete(slices.Clone(e.in), from, to))
	})
}

func lowerExtents(e *editor) { e.ShrinkExtents(e) }

// lengthBy returns a function for the current length of the lists that a field counts.
func (e *editor) lengthBy(count *form.Field) func() int {
	return func() int { return e.Value(e.Board(), form.Term{Name: count.Name}, 0) }
}

// cutLongLists bisects for the shortest start of a list that still fails. A failure that needs a
// long list mostly needs only its length, as with a short array, and dropEntries would use up
// every question before it came to that length.
func cutLongLists(e *editor) {
	for _, count := range e.Fields(form.Count) {
		length := e.lengthBy(count)
		for tooShort := 0; length() > max(tooShort+1, form.SmallSize) && e.more; {
			end := length()
			middle := (tooShort + end) / 2
			if !e.Offer(func(b *form.Board) { e.DropEntries(b, count.Name, middle, end) }) {
				tooShort = middle
			}
		}
	}
}

func dropEntries(e *editor) {
	for _, count := range e.Fields(form.Count) {
		length := e.lengthBy(count)
		e.Chunks(length, func(from, to int) {
			e.Offer(func(b *form.Board) { e.DropEntries(b, count.Name, from, to) })
		})
	}
}

func dropLayers(e *editor) {
	e.Chunks(func() int { return e.Board().Layers }, func(from, to int) {
		e.offerBoard(e.without(form.Cut{Layers: gap(from, to)}))
	})
}

func dropLines(e *editor) {
	rows := func() int { return e.Board().Rows }
	cols := func() int { return e.Board().Cols }
	if !e.Square() {
		e.Chunks(rows, func(from, to int) { e.offerBoard(e.without(form.Cut{Rows: gap(from, to)})) })
		e.Chunks(cols, func(from, to int) { e.offerBoard(e.without(form.Cut{Cols: gap(from, to)})) })
		return
	}
	e.Chunks(rows, func(from, to int) {
		lines, mirrored := gap(from, to), gap(cols()-to, cols()-from)
		if !e.offerBoard(e.without(form.Cut{Rows: lines, Cols: lines})) {
			e.offerBoard(e.without(form.Cut{Rows: lines, Cols: mirrored}))
		}
	})
}

// dropCrossings takes out any one row together with any one column, which keeps
// a square board square and a close race close.
func dropCrossings(e *editor) {
	const largest = 400 // cells; the pass asks one question for each
	for row := 0; row < e.Board().Rows && e.Board().Area() <= largest; row++ {
		for col := 0; col < e.Board().Cols && row < e.Board().Rows && e.more; col++ {
			e.offerBoard(e.without(form.Cut{Rows: gap(row, row+1), Cols: gap(col, col+1)}))
		}
	}
}

// lineUp puts what is on a tiny board in one row, where no line of it is empty.
func lineUp(e *editor) {
	const largest = 16 // cells; a longer row is harder to read than the board
	b := e.Board()
	if e.Grid == nil || b.Area() > largest || len(b.Points)+len(b.Others) > 0 {
		return
	}
	row := slices.DeleteFunc(slices.Clone(b.Cells), func(value form.Cell) bool { return value == e.Grid.Blank() })
	if e.Fits(1, 1, len(row)) {
		e.Offer(func(b *form.Board) { b.Layers, b.Rows, b.Cols, b.Cells = 1, 1, len(row), row })
	}
}

// dropAndNudge drops a line and moves one of a few things a step, or lowers the
// numbers with it. Either alone would undo a tie.
func dropAndNudge(e *editor) {
	const (
		fewThings   = 6  // each costs four questions for each line that is dropped
		smallEnough = 16 // cells; such a board can be followed on paper as it is
	)
	for again := true; again && len(e.things(e.Grid)) <= fewThings && e.Board().Area() > smallEnough; {
		b := e.Board()
		var smaller []*form.Board
		for part := range 3 { // the first line, the middle one and the last
			row, col := part*(b.Rows-1)/2, part*(b.Cols-1)/2
			rows, cols := gap(row, row+1), gap(col, col+1)
			smaller = append(smaller, e.without(form.Cut{Rows: rows}), e.without(form.Cut{Cols: cols}), e.without(form.Cut{Rows: rows, Cols: cols}))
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
	const fewEntries = 8 // each costs a question for each line that is dropped
	for _, field := range e.Fields(form.Number) {
		if !field.Rising {
			continue
		}
		for first := range min(e.Entries(b, field.Line()), fewEntries) {
			lowered := b.Clone()
			subtract(lowered.Numbers[field.Name][first:], 1)
			if e.offerBoard(lowered) {
				return true
			}
		}
	}
	return false
}

// WithoutLines returns a board without so many rows and columns from a point on, or
// nil if none can be that small.
func WithoutLines(f *form.Form, b *form.Board, from grid.Point, rows, cols int) *form.Board {
	return f.Without(b, form.Cut{Rows: gap(from.Row, from.Row+rows), Cols: gap(from.Col, from.Col+cols)})
}

func gap(from, to int) form.Gap { return form.Gap{From: from, To: to} }

func (e *editor) without(cut form.Cut) *form.Board { return e.Without(e.Board(), cut) }
