package sweep

import (
	"math/rand/v2"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/shrink"
)

// An editor changes a board by an amount: so many steps, cells, lines or entries.
// It knows only the form, and what it leaves may be illegal.
type editor struct {
	*form.Form
	rng    *rand.Rand
	board  *form.Board
	amount int
}

// An edit is one kind of change.
type edit func(*editor)

func editsOf(f *form.Form) []edit {
	var edits []edit
	if f.MaxSide() > 1 {
		edits = append(edits, (*editor).cutLines)
	}
	edits = append(edits, (*editor).nudge)
	if f.Grid != nil {
		edits = append(edits, (*editor).walkOne, (*editor).walkOne, (*editor).walkAll, (*editor).repaint, (*editor).paintRun)
	}
	if f.Grid != nil && f.Grid.Values(fewValues) == nil {
		edits = append(edits, (*editor).shiftCell)
	}
	if f.Fields(form.Number) != nil {
		edits = append(edits, (*editor).shiftNumber)
	}
	if f.Fields(form.Count) != nil {
		edits = append(edits, (*editor).dropEntries)
	}
	return edits
}

// apply returns a changed copy of a board, or nil.
func (change edit) apply(f *form.Form, rng *rand.Rand, b *form.Board, gap int) *form.Board {
	e := &editor{f, rng, b.Clone(), gen.Pick(rng, gap, gap, gap, (gap+1)/2, 1+rng.IntN(gap))}
	change(e)
	return e.board
}

func (e *editor) nudge() { gen.Nudge(e.Form, e.rng, e.board) }

// With more values than this, cells hold amounts and not kinds of thing.
const fewValues = 12

func (e *editor) anyCell() int { return e.rng.IntN(e.board.Area()) }

func (e *editor) signed() int { return gen.Pick(e.rng, -e.amount, e.amount) }

func (e *editor) cutLines() {
	b := e.board
	rows := min(e.amount, gen.Between(e.rng, 1, b.Rows/2))
	cols := min(e.amount, gen.Between(e.rng, 1, b.Cols/2))
	switch {
	case e.Square():
		cols = rows
	case e.rng.IntN(2) == 0:
		rows = 0
	default:
		cols = 0
	}
	from := grid.Point{Row: e.rng.IntN(b.Rows - rows + 1), Col: e.rng.IntN(b.Cols - cols + 1)}
	e.board = shrink.WithoutLines(e.Form, b, from, rows, cols)
}

// A piece is something that stands on a cell, and how to put it on another.
type piece struct {
	cell int
	move func(to int)
}

// pieces returns the points, and the cells whose value few others have.
func (e *editor) pieces() (pieces []piece) {
	const few = 8
	b := e.board
	for _, field := range e.Fields(form.Point) {
		for i, p := range b.Points[field.Name] {
			pieces = append(pieces, piece{b.Cell(p), func(to int) { b.Points[field.Name][i] = b.Point(to) }})
		}
	}
	for _, value := range e.Grid.Values(fewValues) {
		if cells := firstCells(b, value, few+1); len(cells) <= few && value != e.Grid.Blank() {
			for _, cell := range cells {
				pieces = append(pieces, piece{cell, func(to int) { b.Cells[cell], b.Cells[to] = b.Cells[to], b.Cells[cell] }})
			}
		}
	}
	return pieces
}

func firstCells(b *form.Board, value form.Cell, most int) (cells []int) {
	for cell := 0; cell < len(b.Cells) && len(cells) < most; cell++ {
		if b.Cells[cell] == value {
			cells = append(cells, cell)
		}
	}
	return cells
}

func (e *editor) walkOne() {
	if pieces := e.pieces(); pieces != nil {
		e.walk(gen.Pick(e.rng, pieces...))
	}
}

// walkAll keeps a close race close.
func (e *editor) walkAll() {
	const few = 4
	pieces := e.pieces()
	for _, p := range pieces[:min(len(pieces), few)] {
		if e.rng.IntN(4) > 0 {
			e.walk(p)
		}
	}
}

// walk moves a piece over blank cells, by the amount or as far as it can.
func (e *editor) walk(p piece) {
	b, blank := e.board, e.Grid.Blank()
	seen := make([]bool, b.Area())
	seen[p.cell] = true
	ring, next := []int{p.cell}, []int(nil)
	for range e.amount {
		for _, cell := range ring {
			for _, neighbour := range b.Neighbours(cell, form.FourWays) {
				if !seen[neighbour] && b.Cells[neighbour] == blank {
					seen[neighbour] = true
					next = append(next, neighbour)
				}
			}
		}
		if len(next) == 0 {
			break
		}
		ring, next = next, ring[:0]
	}
	p.move(gen.Pick(e.rng, ring...))
}

// anyValue is the blank, or as likely as it is common.
func (e *editor) anyValue() form.Cell {
	return gen.Pick(e.rng, e.Grid.Blank(), e.board.Cells[e.anyCell()], e.board.Cells[e.anyCell()])
}

// repaint gives so many cells of one value another.
func (e *editor) repaint() {
	cells, value := e.board.All(e.anyValue()), e.anyValue()
	e.rng.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	for _, cell := range cells[:min(len(cells), e.amount)] {
		e.paint(cell, value)
	}
}

// paintRun gives one value to so many cells that follow each other.
func (e *editor) paintRun() {
	first, value := e.anyCell(), e.anyValue()
	for cell := first; cell < min(first+e.amount, e.board.Area()); cell++ {
		e.paint(cell, value)
	}
}

func (e *editor) paint(cell int, value form.Cell) {
	if !e.Grid.Unique(e.board.Cells[cell]) && e.Grid.Fixed(e.board, cell) == nil {
		e.board.Cells[cell] = value
	}
}

func (e *editor) shiftCell() { e.board.Cells[e.anyCell()] += form.Cell(e.signed()) }

// shiftNumber changes a number, and in a rising list all after it alike.
func (e *editor) shiftNumber() {
	field := gen.Pick(e.rng, e.Fields(form.Number)...)
	if numbers := e.board.Numbers[field.Name]; len(numbers) > 0 {
		form.Shift(numbers[e.rng.IntN(len(numbers)):], e.signed(), field.Rising)
	}
}

func (e *editor) dropEntries() {
	count := gen.Pick(e.rng, e.Fields(form.Count)...)
	entries := e.Value(e.board, form.Term{Name: count.Name}, 0)
	dropped := min(e.amount, entries)
	from := gen.Pick(e.rng, entries-dropped, e.rng.IntN(entries-dropped+1))
	e.DropEntries(e.board, count.Name, from, from+dropped)
}
