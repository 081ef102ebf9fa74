package form

import "github.com/gridwave/gridwave/grid"

// A Gap is some layers, rows, columns or entries that go: From included, and To not.
type Gap struct{ From, To int }

func (g Gap) length() int { return g.To - g.From }

// before returns where a line was before the gap was cut out.
func (g Gap) before(line int) int {
	if line >= g.From {
		return line + g.length()
	}
	return line
}

// after returns where a line is afterwards, of so many. One that was cut out
// comes to the nearest that is left.
func (g Gap) after(line, left int) int {
	if line >= g.To {
		return line - g.length()
	}
	return min(line, g.From, left-1)
}

// spare returns the lines that stay, of so many.
func (g Gap) spare(lines int) []int {
	kept := make([]int, lines-g.length())
	for i := range kept {
		kept[i] = g.before(i)
	}
	return kept
}

// A Cut is the parts of a board that go.
type Cut struct{ Layers, Rows, Cols Gap }

// Without returns a board after a cut, or nil if none can be that small. Points and unique
// cells move with the cells around them, and other lines of that length lose the same part.
func (f *Form) Without(old *Board, cut Cut) *Board {
	sides := cut.sides(old)
	if !f.Fits(sides.Layers, sides.Rows, sides.Cols) {
		return nil
	}
	b := old.Clone()
	b.Layers, b.Rows, b.Cols = sides.Layers, sides.Rows, sides.Cols
	if f.Grid != nil {
		cut.moveCells(f.Grid, old, b)
	}
	(&change{f, old, b, cut}).refit()
	return b
}

// Refit is for a copy of a board in which numbers have been lowered, or entries dropped. It cuts short
// the lines whose size depends on those, and lowers the values that they bound. The result may be illegal.
func (f *Form) Refit(old, b *Board) { (&change{Form: f, old: old, board: b}).refit() }

// A change is a board, and the one that it was made from.
type change struct {
	*Form
	old, board *Board
	cut        Cut // that the board's own cells have had
}

func (c *change) refit() {
	for _, line := range c.Lines {
		line.kind.refit(c)
	}
}

// gapIn returns what a line loses in one direction: the same as a side of the board, if it is as long
// as that, and else its end.
func (c *change) gapIn(length, side Term, inSide Gap) Gap {
	was, is := c.Value(c.old, length, 0), c.Value(c.board, length, 0)
	if length == side && inSide.length() == was-is {
		return inSide
	}
	return Gap{max(min(is, was), 0), was}
}

func (c *change) gapDown(length Term) Gap { return c.gapIn(length, c.Rows, c.cut.Rows) }

func (c *change) gapAcross(length Term) Gap {
	if length != c.Cols {
		return c.gapDown(length)
	}
	return c.gapIn(length, c.Cols, c.cut.Cols)
}

func (c *change) keptDown(length Term) []int {
	return c.gapDown(length).spare(c.Value(c.old, length, 0))
}

func (c *change) keptAcross(length Term) []int {
	return c.gapAcross(length).spare(c.Value(c.old, length, 0))
}

// sides returns a board without cells, of the size that is left.
func (c Cut) sides(old *Board) *Board {
	return &Board{Layers: old.Layers - c.Layers.length(), Rows: old.Rows - c.Rows.length(), Cols: old.Cols - c.Cols.length()}
}

func (c Cut) move(p grid.Point, onto *Board) grid.Point {
	return grid.Point{Row: c.Rows.after(p.Row, onto.Rows), Col: c.Cols.after(p.Col, onto.Cols)}
}

func (c Cut) moveCells(g *Grid, old, b *Board) {
	oldLayer, layer := old.Rows*old.Cols, b.Rows*b.Cols
	b.Cells = b.Cells[:b.Area()]
	for cell := range b.Cells {
		p := b.Point(cell)
		was := grid.Point{Row: c.Rows.before(p.Row), Col: c.Cols.before(p.Col)}
		b.Cells[cell] = old.Cells[c.Layers.before(cell/layer)*oldLayer+old.Cell(was)]
	}
	for _, values := range g.Spans {
		if values.Unique() {
			was := old.Find(Cell(values.Low))
			layerStart := c.Layers.after(was/oldLayer, b.Layers) * layer
			at := c.move(old.Point(was), b)
			b.Cells[layerStart+b.Cell(at)] = old.Cells[was]
		}
	}
	g.Fix(b)
}
