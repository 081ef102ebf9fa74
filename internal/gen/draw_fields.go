package gen

import (
	"slices"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
)

// drawCount gives the lists that a field counts their length.
func (d *drawer) drawCount(count *form.Field) {
	bounds := d.Bounds(d.board, count, 0)
	if d.mostEntries > 0 {
		bounds.High = bounds.Clamp(d.mostEntries)
	}
	length := bounds.High
	if !d.FullLists {
		length = Between(d.rng, bounds.Low, bounds.Clamp(Pick(d.rng, 3, d.side(), 2*d.side(), d.side()*d.side()/2)))
	}
	fields := d.CountedBy(count.Name)
	for _, field := range fields {
		length = max(min(length, d.room(field)), 0) // a bound that names a field may be below 0
	}
	for _, field := range fields {
		if field.Kind == form.Point {
			d.board.SetPoints(field.Name, make([]grid.Point, length)...)
		} else {
			d.board.SetNumbers(field.Name, make([]int, length)...)
		}
	}
}

// differs reports whether a field has another value in each entry.
func differs(field *form.Field) bool {
	line := field.Line()
	return field == line.Fields[0] && (line.Distinct || line.Rising)
}

// room returns how many entries a list can have, as far as one field goes.
func (d *drawer) room(field *form.Field) int {
	switch {
	case !differs(field):
		return grid.MaxCells
	case field.Kind == form.Point:
		return d.board.Area()
	case field.Kind == form.Letter:
		return len(field.Letters)
	}
	outer := d.Outer(form.Term{Name: field.Name})
	return outer.High - outer.Low + 1
}

func (d *drawer) drawLetters(field *form.Field) {
	letters := make([]int, d.Entries(d.board, field.Line()))
	favourite := Pick(d.rng, []byte(field.Letters)...)
	bias := Pick(d.rng, 0, 0, 70, 100)
	order := d.rng.Perm(len(field.Letters))
	for entry := range letters {
		switch {
		case differs(field):
			letters[entry] = int(field.Letters[order[entry]])
		case d.rng.IntN(100) < bias:
			letters[entry] = int(favourite)
		default:
			letters[entry] = int(Pick(d.rng, []byte(field.Letters)...))
		}
	}
	d.board.SetNumbers(field.Name, letters...)
}

func (d *drawer) drawNumbers(field *form.Field) {
	numbers := make([]int, d.Entries(d.board, field.Line()))
	d.board.SetNumbers(field.Name, numbers...)
	if len(numbers) == 0 {
		return
	}
	if differs(field) {
		d.drawRising(numbers, d.Bounds(d.board, field, 0))
		if !field.Line().Rising {
			d.rng.Shuffle(len(numbers), func(i, j int) { numbers[i], numbers[j] = numbers[j], numbers[i] })
		}
		return
	}
	bounds := d.Bounds(d.board, field, 0)
	next := d.numbersIn(bounds)
	for entry := range numbers {
		if now := d.Bounds(d.board, field, entry); now != bounds {
			bounds = now
			next = d.numbersIn(bounds)
		}
		numbers[entry] = next()
	}
}

// drawRising draws the gaps, and most often short ones.
func (d *drawer) drawRising(numbers []int, bounds form.Range) {
	even := (bounds.High - bounds.Low + 1) / len(numbers)
	longest := Pick(d.rng, 1, 2, 3, d.side()/2, d.side()-1, d.side()-1, even)
	at := bounds.Low - 1
	for i := range numbers {
		room := bounds.High - (len(numbers) - 1 - i)
		at = min(at+Between(d.rng, 1, longest), room)
		numbers[i] = at
	}
	if d.Distribution == Ends {
		numbers[len(numbers)-1] = bounds.High
	}
}

// drawPoints reports whether there was a cell for each. A list for which there
// are too few is cut short.
func (d *drawer) drawPoints(field *form.Field) bool {
	line := field.Line()
	points := make([]grid.Point, d.Entries(d.board, line))
	d.board.SetPoints(field.Name, points...)
	if line.On != nil && len(points) > 0 {
		d.makeRoom(*line.On)
	}
	taken := map[grid.Point]bool{}
	for entry := range points {
		p, found := d.drawPoint(func(p grid.Point) bool { return !taken[p] && d.allows(field, entry, p) })
		if !found && line.Count == "" {
			return false
		}
		if !found {
			d.DropEntries(d.board, line.Count, entry, len(points))
			break
		}
		points[entry] = p
		taken[p] = differs(field)
	}
	return true
}

// makeRoom gives one cell a value if none has it, as on a small walled board.
func (d *drawer) makeRoom(value form.Cell) {
	b := d.board
	if b.Find(value) >= 0 {
		return
	}
	if p, found := d.drawPoint(func(p grid.Point) bool { return d.Grid.Fixed(b, b.Cell(p)) == nil }); found {
		b.Cells[b.Cell(p)] = value
	}
}

// drawPoint takes a cell at random, or else the next one that will do.
func (d *drawer) drawPoint(suits func(grid.Point) bool) (p grid.Point, found bool) {
	b := d.board
	cell := d.rng.IntN(b.Area())
	if d.Distribution == Ends {
		cell = b.Cell(grid.Point{Row: Pick(d.rng, 0, b.Rows-1), Col: Pick(d.rng, 0, b.Cols-1)})
	}
	const chances = 8
	for try := range b.Area() + chances {
		p = b.Point(cell)
		if suits(p) {
			return p, true
		}
		cell = (cell + 1) % b.Area()
		if try < chances {
			cell = d.rng.IntN(b.Area())
		}
	}
	return p, false
}

func (d *drawer) allows(field *form.Field, entry int, p grid.Point) bool {
	b, line := d.board, field.Line()
	if line.On != nil && b.Cells[b.Cell(p)] != *line.On {
		return false
	}
	earlier := line.Fields[:slices.Index(line.Fields, field)]
	return !line.Apart || !slices.ContainsFunc(earlier, func(other *form.Field) bool {
		return other.Kind == form.Point && b.Points[other.Name][entry] == p
	})
}
