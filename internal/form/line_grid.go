package form

import (
	"bufio"
	"math"
	"slices"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/scan"
)

// A gridLine is rows of cells with one value each: the board's own, or those of another grid.
type gridLine struct{ *Line }

// GridOf returns the grid of a line that is one.
func (f *Form) GridOf(line *Line) *Grid {
	if line.Other != nil {
		return line.Other
	}
	return f.Grid
}

// sides returns a board without cells, of the size that the line asks for.
func (l gridLine) sides(value func(Term) int) *Board {
	return &Board{Layers: value(l.Layers), Rows: value(l.Down), Cols: value(l.Across)}
}

func (l gridLine) sidesOn(f *Form, b *Board) *Board {
	return l.sides(func(side Term) int { return f.Value(b, side, 0) })
}

func (l gridLine) read(r *reader) error {
	g := r.GridOf(l.Line)
	if l.Other != nil {
		r.board.Others = append(r.board.Others, l.sides(r.value))
	}
	b := g.Of(r.board)
	layout := scan.Layout{Rows: multiply(b.Layers, b.Rows), Cols: b.Cols, WidthFirst: r.WidthFirst()}
	if err := r.text.CheckSize(layout.Rows, layout.Cols); err != nil {
		return err
	}
	if err := r.claimCells(b); err != nil {
		return err
	}
	endRow := func(row int) error {
		reserveCells(b)
		if r.ignoresRules {
			return nil
		}
		if col, cause := g.rowFault(b, row); !cause.IsZero() {
			return r.text.ErrorAtCell(layout, col, cause)
		}
		return nil
	}
	if g.Narrow() {
		layout.Symbols, layout.Markers = r.symbolsOf(g)
		return readSymbols(r.text, layout, g, b, endRow)
	}
	return r.text.WordRows(layout, func(row int, words []scan.Word) error {
		for _, word := range words {
			value, ok := word.Number()
			if !ok || value != int(Cell(value)) || g.SpanOf(Cell(value)) < 0 {
				return r.text.ErrorAt(word.Column, msg.New("a cell cannot be %.20q: the possible values are %s",
					"칸에 %.20q 값은 올 수 없습니다. 가능한 값: %s", word.Text, g.describeAll()))
			}
			b.Cells = append(b.Cells, Cell(value))
		}
		return endRow(row)
	})
}

func (f *Form) symbolsOf(g *Grid) (symbols string, markers []scan.Marker) {
	for _, value := range g.Values(math.MaxInt8) {
		spelling := g.Spell(value)
		if g.Unique(value) && !f.ignoresRules {
			markers = append(markers, scan.Marker{Symbol: spelling[0], On: spelling[0], Name: f.cellName(spelling)})
		} else {
			symbols += spelling
		}
	}
	return symbols, markers
}

func (f *Form) cellName(spelling string) msg.Text {
	if name, ok := f.Names[spelling]; ok {
		return name
	}
	return msg.New("a symbol", "기호")
}

func readSymbols(text *scan.Reader, layout scan.Layout, g *Grid, b *Board, endRow func(row int) error) error {
	var zero Cell
	if !g.Letters {
		zero = '0'
	}
	return text.SymbolRows(layout, func(row int, symbols []byte) error {
		for _, symbol := range symbols {
			b.Cells = append(b.Cells, Cell(symbol)-zero)
		}
		return endRow(row)
	})
}

// reserveCells makes room for the rest of a board, since appends alone would copy a huge one again
// and again. A header's word is not enough for that: a part of the cells must have come.
func reserveCells(b *Board) {
	const part = 32 // a false header then takes at most so many times the memory of the cells that came
	if len(b.Cells) >= b.Area()/part && cap(b.Cells) < b.Area() {
		b.Cells = append(make([]Cell, 0, b.Area()), b.Cells...)
	}
}

func (l gridLine) write(f *Form, w *bufio.Writer, board *Board) {
	g := f.GridOf(l.Line)
	b := g.Of(board)
	var line []byte
	for row := range b.Layers * b.Rows {
		line = line[:0]
		if g.Gaps && row > 0 && row%b.Rows == 0 {
			line = append(line, '\n')
		}
		for col, value := range b.Cells[row*b.Cols : (row+1)*b.Cols] {
			if g.Spaced && col > 0 {
				line = append(line, ' ')
			}
			line = g.appendCell(line, value)
		}
		line = append(line, '\n')
		_, _ = w.Write(line)
	}
}

func (l gridLine) height(f *Form, board *Board) int {
	g := f.GridOf(l.Line)
	b := g.Of(board)
	if g.Gaps {
		return b.Layers*(b.Rows+1) - 1
	}
	return b.Layers * b.Rows
}

func (l gridLine) mostBytes(f *Form) int {
	g, widest := f.GridOf(l.Line), 0
	for _, span := range g.Spans {
		widest = max(widest, len(g.Spell(Cell(span.Low))), len(g.Spell(Cell(span.High))))
	}
	return multiply(widest+1, f.Outer(l.volume()).High) + f.Outer(l.Layers).High
}

func (l gridLine) fault(f *Form, board *Board) *fault {
	g := f.GridOf(l.Line)
	b := g.Of(board)
	if l.Other != nil && !b.hasSidesOf(l.sidesOn(f, board)) {
		return &fault{cause: msg.New("the size of the grid differs from the numbers before it", "격자의 크기가 앞에 적힌 값과 다릅니다")}
	}
	for row := 0; row < b.Layers*b.Rows && g.fixesAny(); row++ {
		if _, cause := g.rowFault(b, row); !cause.IsZero() {
			return &fault{cause: cause}
		}
	}
	if cause := f.tallyFault(f.resolved(g, board), b); !cause.IsZero() {
		return &fault{cause: cause}
	}
	return nil
}

func (l gridLine) draw(d *drawing) bool {
	if d.stage != cellStage {
		return true
	}
	g := d.GridOf(l.Line)
	if l.Other != nil {
		b := l.sidesOn(d.Form, d.board)
		if min(b.Layers, b.Rows, b.Cols) < 1 || !d.mayHave(l.Line, multiply(multiply(b.Layers, b.Rows), b.Cols)) {
			return false
		}
		d.board.Others = append(d.board.Others, b)
	}
	b := g.Of(d.board)
	b.Cells = slices.Grow(b.Cells[:0], b.Area())[:b.Area()]
	d.Fill(d.resolved(g, d.board), b)
	return true
}

func (l gridLine) refit(c *change) {
	g := c.GridOf(l.Line)
	b, old := g.Of(c.board), g.Of(c.old)
	if l.Other != nil && b.hasSidesOf(old) && !b.hasSidesOf(l.sidesOn(c.Form, c.board)) {
		cut := Cut{c.gapIn(l.Layers, c.Layers, c.cut.Layers), c.gapDown(l.Down), c.gapAcross(l.Across)}
		if smaller := cut.sides(old); min(smaller.Layers, smaller.Rows, smaller.Cols) > 0 {
			b.Layers, b.Rows, b.Cols = smaller.Layers, smaller.Rows, smaller.Cols
			cut.moveCells(g, old, b)
		}
	}
	for _, span := range g.Spans {
		if span.Top != nil {
			lowerCellsTo(b, span.Range, c.Value(c.board, *span.Top, 0))
		}
	}
}

func lowerCellsTo(b *Board, values Range, top int) {
	for cell, value := range b.Cells {
		if values.Has(int(value)) {
			b.Cells[cell] = Cell(values.Clamp(min(int(value), top)))
		}
	}
}

func (l gridLine) shrink(f *Form, e Editor) { e.LowerCells(f.GridOf(l.Line)) }

func (l gridLine) weigh(f *Form, board *Board, w *Weight) {
	g := f.GridOf(l.Line)
	b := g.Of(board)
	if l.Other != nil {
		w[cellCount] += float64(b.Area())
	}
	for cell, value := range b.Cells {
		if rank := float64(g.Rank(value)); rank > 0 {
			w[thingCount]++
			w[cellRanks] += rank
			w[cornerOffset] += float64(cell) * rank
		}
	}
}
