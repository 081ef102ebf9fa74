package form

import (
	"bufio"
	"slices"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/scan"
)

// An entriesLine has fields: once, as a list down or across, or as a grid with several values to a cell.
type entriesLine struct{ *Line }

func (l entriesLine) read(r *reader) error {
	down, across := r.value(l.Down), r.value(l.Across)
	if min(down, across) < 0 || multiply(down, across) > grid.MaxCells {
		return r.text.ErrorAtHeader(msg.New("a list must have 0 to %d entries, but this one would have %d", "목록의 항목은 0개 이상 %d개 이하여야 하는데 %d개가 됩니다", grid.MaxCells, multiply(down, across)))
	}
	r.sources[l.Line] = &source{}
	for first := 0; first < down*across; first += across {
		if err := l.readRow(r, first, across); err != nil {
			return err
		}
	}
	if l.Line == r.Lines[0] || l.givesSize() {
		r.text.MarkHeader()
	}
	return nil
}

func (l entriesLine) givesSize() bool {
	return slices.ContainsFunc(l.Fields, func(field *Field) bool { return field.Kind == Size })
}

// readRow reads one line of the input, which has so many entries from first on.
func (l entriesLine) readRow(r *reader, first, entries int) error {
	wanted := entries * l.Words()
	wrong := func() msg.Text { return scan.Missing(l.rowName(r, first), wanted, l.wordNames(r.Form)) }
	if !r.text.Next() {
		return r.text.EndedEarly(wrong())
	}
	words := r.text.Words()
	if l.Packed {
		words = characters(words)
	}
	if len(words) > wanted {
		return r.text.ErrorAt(words[wanted].Column, wrong())
	}
	if len(words) < wanted {
		return r.text.ErrorAt(1, wrong())
	}
	at := r.sources[l.Line]
	for _, word := range words {
		at.columns = append(at.columns, int32(word.Column))
	}
	for entry := range slices.Chunk(words, l.Words()) {
		at.lines = append(at.lines, int32(r.text.Line()))
		for _, field := range l.Fields {
			if err := field.kind.read(r, entry[:field.Words()], wrong); err != nil {
				return err
			}
			entry = entry[field.Words():]
		}
	}
	return nil
}

func characters(words []scan.Word) (all []scan.Word) {
	for _, word := range words {
		for i, c := range []rune(word.Text) {
			all = append(all, scan.Word{Text: string(c), Column: word.Column + i})
		}
	}
	return all
}

func (l entriesLine) rowName(r *reader, entry int) msg.Text {
	index := slices.Index(r.Lines, l.Line)
	switch {
	case l.givesSize():
		return scan.HeaderName
	case !l.IsList && index > 0 && r.Lines[index-1].IsList: // where one entry too many shows
		return msg.New("the line after the list", "목록 다음 줄")
	case !l.IsList || l.Across != one:
		return msg.New("a line", "입력 줄")
	}
	return msg.New("entry %d of %d", "%[2]d개 중 %[1]d번째 항목", entry+1, r.value(l.Down))
}

func (l entriesLine) wordNames(f *Form) (names []msg.Text) {
	for _, field := range l.Fields {
		name := f.Name(field)
		switch {
		case field.Kind == Point && field.ColFirst:
			name = msg.New("%[1]s column, %[1]s row", "%s의 열과 행", name)
		case field.Kind == Point:
			name = msg.New("%[1]s row, %[1]s column", "%s의 행과 열", name)
		}
		names = append(names, name)
	}
	return names
}

func (l entriesLine) write(f *Form, w *bufio.Writer, b *Board) {
	across := f.Value(b, l.Across, 0)
	for row := range l.height(f, b) {
		for col := range across {
			text := w.AvailableBuffer()
			for i, field := range l.Fields {
				if !l.Packed && col+i > 0 {
					text = append(text, ' ')
				}
				text = field.kind.spell(text, f, b, row*across+col)
			}
			_, _ = w.Write(text)
		}
		_ = w.WriteByte('\n')
	}
}

func (l entriesLine) height(f *Form, b *Board) int { return f.Value(b, l.Down, 0) }

func (l entriesLine) mostBytes(f *Form) int {
	entry := 0
	for _, field := range l.Fields {
		entry += field.kind.mostBytes() + 1
	}
	return multiply(entry, max(f.Outer(l.volume()).High, 1))
}

func (l entriesLine) wanted(f *Form, b *Board) int {
	return multiply(f.Value(b, l.Down, 0), f.Value(b, l.Across, 0))
}

func (l entriesLine) fault(f *Form, b *Board) *fault {
	sound := f.Entries(b, l.Line) // the entries before the first fault
	if wanted := l.wanted(f, b); sound != wanted {
		return &fault{cause: msg.New("the list has %d entries, and needs %d", "목록의 항목이 %d개인데 %d개여야 합니다", sound, wanted)}
	}
	var first *fault
	note := func(found *fault) {
		if found != nil {
			first, sound = found, found.entry
		}
	}
	for _, field := range l.Fields {
		note(field.kind.fault(f, b, sound))
		note(f.apartFault(b, field, sound))
	}
	for _, field := range l.Fields {
		if first == nil {
			first = f.orderFault(b, field)
		}
	}
	return first
}

func (l entriesLine) draw(d *drawing) bool {
	if d.stage == numberStage && l.Count == "" { // a count has given its lists their length
		entries := l.wanted(d.Form, d.board)
		if !d.mayHave(l.Line, entries) {
			return false
		}
		for _, field := range l.Fields {
			d.board.clearEntries(field, entries)
		}
	}
	for _, field := range l.Fields {
		if field.kind.stage() == d.stage && !field.kind.draw(d) {
			return false
		}
	}
	return true
}

func (l entriesLine) refit(c *change) {
	entries := c.Entries(c.board, l.Line)
	if entries > l.wanted(c.Form, c.board) && entries == l.wanted(c.Form, c.old) {
		var kept []int
		across, cols := c.Value(c.old, l.Across, 0), c.keptAcross(l.Across)
		for _, row := range c.keptDown(l.Down) {
			for _, col := range cols {
				kept = append(kept, row*across+col)
			}
		}
		for _, field := range l.Fields {
			c.board.keepEntries(field.Name, kept)
		}
	}
	for _, field := range l.Fields {
		field.kind.refit(c)
	}
}

func (l entriesLine) shrink(f *Form, e Editor) {
	for _, field := range l.Fields {
		for entry := 0; entry < e.Board().length(field.Name) && e.IsOpen(); entry++ {
			field.kind.shrink(f, e, entry)
		}
	}
}

func (l entriesLine) weigh(f *Form, b *Board, w *Weight) {
	w[entryCount] += float64(f.Entries(b, l.Line))
	for _, field := range l.Fields {
		field.kind.weigh(b, w)
	}
}
