package form

import (
	"slices"
	"strconv"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/scan"
)

// A pointField is two numbers that name a cell of the board.
type pointField struct{ *Field }

func (p pointField) read(r *reader, words []scan.Word, wrong func() msg.Text) error {
	var numbers [2]int
	for i, word := range words {
		var ok bool
		numbers[i], ok = word.Number()
		if !ok {
			return r.text.ErrorAt(word.Column, wrong())
		}
	}
	at := grid.Point{Row: numbers[0] - p.Base, Col: numbers[1] - p.Base}
	if p.ColFirst {
		at.Row, at.Col = at.Col, at.Row
	}
	r.board.AddPoint(p.Name, at)
	return nil
}

func (p pointField) spell(text []byte, _ *Form, b *Board, entry int) []byte {
	at := b.Points[p.Name][entry]
	if p.ColFirst {
		at.Row, at.Col = at.Col, at.Row
	}
	text = append(strconv.AppendInt(text, int64(at.Row+p.Base), 10), ' ')
	return strconv.AppendInt(text, int64(at.Col+p.Base), 10)
}

func (pointField) mostBytes() int { return 2*len(strconv.Itoa(grid.MaxSide)) + 1 }

func (p pointField) fault(f *Form, b *Board, entries int) *fault {
	outside := func(axis msg.Text, value, lines int) msg.Text {
		number := scan.Number{Name: msg.New("the %[2]s of %[1]s", "%s의 %s", f.Name(p.Field), axis), Min: p.Base, Max: lines - 1 + p.Base}
		return number.Refuse(value+p.Base, strconv.Itoa(value+p.Base))
	}
	for entry, at := range b.Points[p.Name][:entries] {
		switch {
		case at.Row < 0 || at.Row >= b.Rows:
			return &fault{field: p.Field, entry: entry, second: p.ColFirst, cause: outside(msg.New("row", "행"), at.Row, b.Rows)}
		case at.Col < 0 || at.Col >= b.Cols:
			return &fault{field: p.Field, entry: entry, second: !p.ColFirst, cause: outside(msg.New("column", "열"), at.Col, b.Cols)}
		case !p.standsWell(b, at):
			here := f.Grid.Spell(b.Cells[b.Cell(at)])
			return &fault{field: p.Field, entry: entry, cause: msg.New("%s must be on a cell of %s, and this one is %s (%s)", "%s 위치는 %s 칸이어야 하는데 이 칸은 %s(%s)입니다",
				f.Name(p.Field), f.Grid.describe(p.line.On...), here, f.cellName(here))}
		case !p.isInOrder(b, entry, at):
			return &fault{field: p.Field, entry: entry, cause: msg.New("%s cannot be above or left of %s", "%s 위치는 %s 위치보다 위나 왼쪽일 수 없습니다", f.Name(p.Field), f.Name(f.Field(p.After)))}
		}
	}
	return nil
}

func (p pointField) standsWell(b *Board, at grid.Point) bool {
	return p.line.On == nil || slices.ContainsFunc(p.line.On, func(values Range) bool { return values.Has(int(b.Cells[b.Cell(at)])) })
}

// Ground returns the plainest cell that the line's points may stand on. It is for a line with On.
func (l *Line) Ground() Cell { return Cell(l.On[0].Plainest()) }

// corner returns the top left of the cells that an entry's point may be on.
func (p pointField) corner(b *Board, entry int) grid.Point {
	if p.After == "" {
		return grid.Point{}
	}
	return b.Points[p.After][entry]
}

func (p pointField) isInOrder(b *Board, entry int, at grid.Point) bool {
	corner := p.corner(b, entry)
	return at.Row >= corner.Row && at.Col >= corner.Col
}

func (pointField) room(d *drawing) int { return d.board.Area() }

func (pointField) stage() stage { return pointStage }

func (p pointField) draw(d *drawing) bool {
	b := d.board
	if p.line.On != nil && b.length(p.Name) > 0 {
		p.makeRoom(d)
	}
	taken := map[string]bool{}
	for entry := range b.Points[p.Name] {
		found := p.findCell(d, p.corner(b, entry), func(at grid.Point) bool {
			b.Points[p.Name][entry] = at
			return p.standsWell(b, at) && p.isInOrder(b, entry, at) && d.claim(p.Field, entry, taken)
		})
		if !found {
			return d.cutShort(p.line, entry)
		}
	}
	return true
}

// makeRoom gives one cell a value to stand on if none has one, as on a small walled board.
func (p pointField) makeRoom(d *drawing) {
	b := d.board
	for cell := range b.Cells {
		if p.standsWell(b, b.Point(cell)) {
			return
		}
	}
	p.findCell(d, grid.Point{}, func(at grid.Point) bool {
		isFree := d.Grid.Fixed(b, b.Cell(at)) == nil
		if isFree {
			b.Cells[b.Cell(at)] = p.line.Ground()
		}
		return isFree
	})
}

// findCell offers a few cells at random, below and right of a corner, and then each in turn, until one is taken.
func (pointField) findCell(d *drawing, corner grid.Point, take func(grid.Point) bool) bool {
	const chances = 8 // at random; if all miss, few cells suit, and a scan is sure to find one
	part := &Board{Layers: 1, Rows: d.board.Rows - corner.Row, Cols: d.board.Cols - corner.Col}
	cell := d.Cell(part)
	for try := range part.Area() + chances {
		if take(part.Point(cell).Add(corner)) {
			return true
		}
		cell = (cell + 1) % part.Area()
		if try < chances {
			cell = d.Rand().IntN(part.Area())
		}
	}
	return false
}

func (p pointField) nudge(d *drawing, entry int) {
	d.board.Points[p.Name][entry] = d.board.Point(d.Rand().IntN(d.board.Area()))
}

// refit moves the points with the cells around them.
func (p pointField) refit(c *change) {
	if c.cut == (Cut{}) {
		return
	}
	b := c.board
	for entry, was := range b.Points[p.Name] {
		at := c.cut.move(was, b)
		b.Points[p.Name][entry] = at
		if !p.standsWell(b, at) {
			b.Cells[b.Cell(at)] = p.line.Ground()
		}
	}
}

// shrink moves a point up and left, which empties lines that can then be cut.
func (p pointField) shrink(_ *Form, e Editor, entry int) {
	for _, move := range []grid.Point{Up, Left} {
		step := func(b *Board) { b.Points[p.Name][entry] = b.Points[p.Name][entry].Add(move) }
		for entry < e.Board().length(p.Name) && e.Offer(step) { // mending may shorten the list
		}
	}
}

func (p pointField) weigh(b *Board, w *Weight) {
	for _, at := range b.Points[p.Name] {
		w[cornerOffset] += float64(b.Cell(at))
	}
}
