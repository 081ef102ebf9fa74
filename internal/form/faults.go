package form

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/scan"
)

// Legal reports whether a judge could give this input.
func (f *Form) Legal(in Input) bool {
	return f.CheckLimits(in) == nil && !slices.ContainsFunc(in, func(b *Board) bool { return !f.Admits(b) })
}

// Admits reports whether a board keeps every rule but perhaps the judge's limits,
// so that Read would take it.
func (f *Form) Admits(b *Board) bool {
	if f.Grid != nil {
		for row := range b.Layers * b.Rows {
			if _, cause := f.Grid.rowFault(b, row); !cause.IsZero() {
				return false
			}
		}
	}
	return f.fieldFault(b) == nil && f.boardFault(b) == nil
}

// rowFault returns the first cell of a row that is not what the form fixes there.
func (g *Grid) rowFault(b *Board, row int) (col int, cause msg.Text) {
	for col := range b.Cols {
		cell := row*b.Cols + col
		fixed := g.Fixed(b, cell)
		if fixed == nil || *fixed == b.Cells[cell] {
			continue
		}
		switch fixed {
		case g.First:
			return col, msg.New("the top left cell must be %s", "왼쪽 위 칸은 %s이어야 합니다", g.Spell(*fixed))
		case g.Last:
			return col, msg.New("the bottom right cell must be %s", "오른쪽 아래 칸은 %s이어야 합니다", g.Spell(*fixed))
		}
		return col, msg.New("every cell of the border must be %s", "가장자리 칸은 모두 %s이어야 합니다", g.Spell(*fixed))
	}
	return 0, msg.Text{}
}

// boardFault returns what is wrong with a board as a whole. Its fields must be in order.
func (f *Form) boardFault(b *Board) error {
	if f.Grid != nil {
		if err := f.tallyFault(b); err != nil {
			return err
		}
	}
	if f.Guarantee == nil || b.Size() > f.SolvableCells() {
		return nil
	}
	return f.Guarantee(b)
}

// Tally returns how many cells have a value of each span. They may add up to less than all.
func (g *Grid) Tally(b *Board) []int {
	tally := make([]int, len(g.Spans))
	for _, value := range b.Cells {
		if span := g.SpanOf(value); span >= 0 {
			tally[span]++
		}
	}
	return tally
}

func (f *Form) tallyFault(b *Board) error {
	g, known := f.Grid, 0
	for i, count := range g.Tally(b) {
		known += count
		span := g.Spans[i]
		least, most := f.Value(b, span.Least, 0), f.Value(b, span.Most, 0)
		switch {
		case count < least:
			return msg.New("the board has %d cells of %s, and needs at least %d", "격자에 %[2]s 칸이 %[1]d개인데, %[3]d개 이상이어야 합니다", count, g.spellSpan(span), least)
		case count > most:
			return msg.New("the board has %d cells of %s, and may have at most %d", "격자에 %[2]s 칸이 %[1]d개인데, %[3]d개 이하여야 합니다", count, g.spellSpan(span), most)
		}
	}
	if known != b.Size() {
		return msg.New("a cell is one of %s", "칸에는 %s 중 하나가 와야 합니다", g.spellSpans())
	}
	return nil
}

// A fieldFault is a wrong value in one entry of a line.
type fieldFault struct {
	field  *Field
	entry  int
	second bool // it is the second word of a point
	cause  msg.Text
}

// word returns the index of the wrong word in its entry.
func (fault *fieldFault) word() (index int) {
	for _, field := range fault.field.line.Fields {
		if field == fault.field {
			break
		}
		index += field.Words()
	}
	if fault.second {
		index++
	}
	return index
}

func (f *Form) fieldFault(b *Board) *fieldFault {
	for _, line := range f.Lines {
		for entry := range f.Entries(b, line) {
			for _, field := range line.Fields {
				fault := &fieldFault{field: field, entry: entry}
				fault.cause, fault.second = f.valueFault(b, field, entry)
				if !fault.cause.IsZero() {
					return fault
				}
			}
		}
		if fault := f.orderFault(b, line); fault != nil {
			return fault
		}
	}
	return nil
}

func (f *Form) valueFault(b *Board, field *Field, entry int) (cause msg.Text, second bool) {
	if field.Kind == Point {
		return f.pointFault(b, field, entry)
	}
	value := f.Value(b, Term{Name: field.Name}, entry)
	if field.Kind == Letter {
		if !strings.ContainsRune(field.Letters, rune(value)) {
			cause = f.wrongLetter(field, string(rune(value)))
		}
		return cause, false
	}
	allowed := f.Readable(field)
	// A bound that names a field is a rule of the puzzle, and no mere limit.
	if field.Low.Name != "" {
		allowed.Low = f.Value(b, field.Low, entry)
	}
	if field.High.Name != "" {
		allowed.High = f.Value(b, field.High, entry)
	}
	if !allowed.Has(value) {
		cause = f.outOfRange(field, allowed, value, strconv.Itoa(value))
	}
	return cause, false
}

func (f *Form) outOfRange(field *Field, allowed Range, value int, text string) msg.Text {
	return scan.Number{Name: f.Name(field), Min: allowed.Low, Max: allowed.High}.Refuse(value, text)
}

func (f *Form) wrongLetter(field *Field, text string) msg.Text {
	return msg.New("%s must be one of %s, not %.20q", "%s 값은 %s 중 하나여야 하는데 %.20q입니다",
		f.Name(field), strings.Join(strings.Split(field.Letters, ""), " "), text)
}

func (f *Form) pointFault(b *Board, field *Field, entry int) (cause msg.Text, second bool) {
	p, line := b.Points[field.Name][entry], field.line
	outside := func(axis msg.Text, value, lines int) msg.Text {
		number := scan.Number{Name: msg.Join(": ", f.Name(field), axis), Min: field.Base, Max: lines - 1 + field.Base}
		return number.Refuse(value+field.Base, strconv.Itoa(value+field.Base))
	}
	switch {
	case p.Row < 0 || p.Row >= b.Rows:
		return outside(msg.New("the row", "행"), p.Row, b.Rows), field.ColFirst
	case p.Col < 0 || p.Col >= b.Cols:
		return outside(msg.New("the column", "열"), p.Col, b.Cols), !field.ColFirst
	case line.On != nil && b.Cells[b.Cell(p)] != *line.On:
		here := f.Grid.Spell(b.Cells[b.Cell(p)])
		return msg.New("%s must be on a cell of %s, and this one is %s (%s)", "%s 위치는 %s 칸이어야 하는데 이 칸은 %s(%s)입니다",
			f.Name(field), f.Grid.Spell(*line.On), here, f.cellName(here)), false
	}
	for _, earlier := range line.Fields[:slices.Index(line.Fields, field)] {
		if line.Apart && earlier.Kind == Point && b.Points[earlier.Name][entry] == p {
			return msg.New("%s and %s are the same cell", "%s 위치와 %s 위치가 같은 칸입니다", f.Name(earlier), f.Name(field)), false
		}
	}
	return msg.Text{}, false
}

// orderFault holds a list to Distinct and Rising.
func (f *Form) orderFault(b *Board, line *Line) *fieldFault {
	if !line.Distinct && !line.Rising {
		return nil
	}
	first := line.Fields[0]
	numbers, points := b.Numbers[first.Name], b.Points[first.Name]
	seen := make(map[grid.Point]int, f.Entries(b, line))
	for entry := range f.Entries(b, line) {
		var key grid.Point
		if first.Kind == Point {
			key = points[entry]
		} else {
			key.Row = numbers[entry]
		}
		if line.Rising && entry > 0 && numbers[entry] <= numbers[entry-1] {
			return &fieldFault{field: first, entry: entry, cause: msg.New("%s must be greater than the one before, %d",
				"%s 값은 바로 앞의 값(%d)보다 커야 합니다", f.Name(first), numbers[entry-1])}
		}
		if other, taken := seen[key]; taken {
			return &fieldFault{field: first, entry: entry, cause: msg.New("%s is the same as in entry %d",
				"%s 값이 %d번째 항목과 같습니다", f.Name(first), other+1)}
		}
		seen[key] = entry
	}
	return nil
}
