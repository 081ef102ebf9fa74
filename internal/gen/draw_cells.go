package gen

import (
	"slices"

	"github.com/gridwave/gridwave/internal/form"
)

// A filler is dice at work on the cells of one grid.
type filler struct {
	*dice
	grid  *form.Grid
	cells *form.Board
}

func (d *dice) Fill(g *form.Grid, b *form.Board) {
	f := &filler{d, g, b}
	if d.Ground != nil {
		f.layGround()
	} else {
		f.scatterCells()
	}
	g.Fix(b)
	f.meetCounts()
}

// plentiful returns the spans that any number of cells may have, or else the first.
func (d *filler) plentiful() []form.Span {
	spans := slices.DeleteFunc(slices.Clone(d.grid.Spans), func(s form.Span) bool { return s.Limited() || s.Low > s.High })
	if len(spans) == 0 {
		return d.grid.Spans[:1]
	}
	return spans
}

// scatterCells gives each board a mix, a density and a grain of its own.
func (d *filler) scatterCells() {
	var sources []func() int // each as often as its span is likely
	for _, span := range d.plentiful() {
		sources = append(sources, slices.Repeat([]func() int{d.Numbers(span.Range)}, Pick(d.rng, 1, 1, 4, 16))...)
	}
	density := Pick(d.rng, 10, 30, 60, 100, 100, 100)
	if d.Distribution == Alike {
		density = 100
	}
	clumping := Pick(d.rng, 0, 0, 0, 50, 80) // how often a cell copies a neighbour
	blank := form.Cell(d.plentiful()[0].Plainest())
	b := d.cells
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
func (d *filler) layGround() {
	spans, b := d.plentiful(), d.cells
	floor, wall := form.Cell(spans[0].Plainest()), form.Cell(spans[0].High)
	if len(spans) > 1 {
		wall = form.Cell(spans[1].Plainest())
	}
	for cells := range slices.Chunk(b.Cells, b.Rows*b.Cols) {
		d.Ground.Plan(d.rng, b.Rows, b.Cols).Paint(&form.Board{Cells: cells}, floor, wall)
	}
	others := Pick(d.rng, 1, 1, 2, 3)
	const tries = 40 // the grid may have no other value
	for try := 0; try < tries && others > 0; try++ {
		span := Pick(d.rng, spans...)
		if value := form.Cell(Between(d.rng, span.Low, span.High)); value != floor && value != wall {
			b.Cells[Somewhere(d.rng, b, floor)] = value
			others--
		}
	}
}

// meetCounts adds the values of which a board has only so many, and those that it
// lacks. It takes cells only from spans that can spare them.
func (d *filler) meetCounts() {
	const triesPerCell = 20 // no span may have a cell to spare, so the search must end by itself
	g, b := d.grid, d.cells
	tally := g.Tally(b)
	for i, span := range g.Spans {
		wanted := span.Least.Number
		if span.Limited() {
			wanted = d.Numbers(form.Range{Low: wanted, High: max(wanted, min(span.Most.Number, b.Area()/2))})()
		}
		wanted = min(wanted, b.Area())
		next := d.Numbers(span.Range)
		for try := 0; tally[i] < wanted && try < triesPerCell*(wanted+b.Rows+b.Cols); try++ {
			cell := d.rng.IntN(b.Area())
			from := g.SpanOf(b.Cells[cell])
			if from >= 0 && from != i && g.Fixed(b, cell) == nil && tally[from] > g.Spans[from].Least.Number {
				b.Cells[cell] = form.Cell(next())
				tally[from]--
				tally[i]++
			}
		}
	}
}
