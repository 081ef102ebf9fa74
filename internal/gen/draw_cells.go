package gen

import (
	"slices"

	"github.com/gridwave/gridwave/internal/form"
)

func (d *drawer) drawCells() {
	if d.Ground != nil {
		d.layGround()
	} else {
		d.scatterCells()
	}
	d.Grid.Fix(d.board)
	d.meetCounts()
}

// plentiful returns the spans that any number of cells may have, or else the first.
func (d *drawer) plentiful() []form.Span {
	spans := slices.DeleteFunc(slices.Clone(d.Grid.Spans), form.Span.Limited)
	if len(spans) == 0 {
		return d.Grid.Spans[:1]
	}
	return spans
}

// scatterCells gives each board a mix, a density and a grain of its own.
func (d *drawer) scatterCells() {
	var sources []func() int // each as often as its span is likely
	for _, span := range d.plentiful() {
		sources = append(sources, slices.Repeat([]func() int{d.numbersIn(span.Range)}, Pick(d.rng, 1, 1, 4, 16))...)
	}
	density := Pick(d.rng, 10, 30, 60, 100, 100, 100)
	clumping := Pick(d.rng, 0, 0, 0, 50, 80) // how often a cell copies a neighbour
	blank := form.Cell(d.plentiful()[0].Plainest())
	b := d.board
	for cell := range b.Cells {
		switch {
		case cell >= b.Cols && d.rng.IntN(100) < clumping:
			b.Cells[cell] = b.Cells[cell-Pick(d.rng, 1, b.Cols)]
		case d.rng.IntN(100) < density:
			b.Cells[cell] = form.Cell(Pick(d.rng, sources...)())
		default:
			b.Cells[cell] = blank
		}
	}
}

// layGround takes the first span for floor and the second for walls, and adds a
// few cells of other values.
func (d *drawer) layGround() {
	spans, b := d.plentiful(), d.board
	floor, wall := form.Cell(spans[0].Plainest()), form.Cell(spans[0].High)
	if len(spans) > 1 {
		wall = form.Cell(spans[1].Plainest())
	}
	for cells := range slices.Chunk(b.Cells, b.Rows*b.Cols) {
		d.Ground.Plan(d.rng, b.Rows, b.Cols).Paint(&form.Board{Cells: cells}, floor, wall)
	}
	others := Pick(d.rng, 1, 1, 2, 3)
	for try := 0; try < 40 && others > 0; try++ {
		span := Pick(d.rng, spans...)
		if value := form.Cell(Between(d.rng, span.Low, span.High)); value != floor && value != wall {
			b.Cells[Somewhere(d.rng, b, floor)] = value
			others--
		}
	}
}

// meetCounts adds the values of which a board has only so many, and those that it
// lacks. It takes cells only from spans that can spare them.
func (d *drawer) meetCounts() {
	g, b := d.Grid, d.board
	tally := g.Tally(b)
	for i, span := range g.Spans {
		wanted := d.Value(b, span.Least, 0)
		if span.Limited() {
			wanted = d.numbersIn(form.Range{Low: wanted, High: max(wanted, min(d.Value(b, span.Most, 0), b.Area()/2))})()
		}
		next := d.numbersIn(span.Range)
		for try := 0; tally[i] < wanted && try < 20*(wanted+b.Rows+b.Cols); try++ {
			cell := d.rng.IntN(b.Area())
			from := g.SpanOf(b.Cells[cell])
			if from != i && g.Fixed(b, cell) == nil && tally[from] > d.Value(b, g.Spans[from].Least, 0) {
				b.Cells[cell] = form.Cell(next())
				tally[from]--
				tally[i]++
			}
		}
	}
}
