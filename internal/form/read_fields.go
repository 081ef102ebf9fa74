package form

import (
	"slices"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/scan"
)

func (r *reader) readEntries(line *Line) error {
	entries := 1
	if line.Count != "" {
		entries = r.counts[line.Count]
	}
	r.sources[line] = &source{}
	perLine := 1
	if line.Inline {
		perLine = entries
	}
	for entry := 0; entry < entries; entry += perLine {
		if err := r.readLine(line, entry, perLine); err != nil {
			return err
		}
	}
	if line == r.Lines[0] || givesSize(line) {
		r.text.MarkHeader()
	}
	return nil
}

func givesSize(line *Line) bool {
	return slices.ContainsFunc(line.Fields, func(field *Field) bool { return field.Kind == Size })
}

// readLine reads one line of the input, which has so many entries from first on.
func (r *reader) readLine(line *Line, first, entries int) error {
	wanted := entries * line.Words()
	wrong := func() msg.Text { return scan.Missing(r.lineName(line, first), wanted, r.wordNames(line)) }
	if !r.text.Next() {
		return r.text.EndedEarly(wrong())
	}
	words := r.text.Words()
	if len(words) > wanted {
		return r.text.ErrorAt(words[wanted].Column, wrong())
	}
	if len(words) < wanted {
		return r.text.ErrorAt(1, wrong())
	}
	at := r.sources[line]
	for _, word := range words {
		at.columns = append(at.columns, int32(word.Column))
	}
	for entry := range slices.Chunk(words, line.Words()) {
		at.lines = append(at.lines, int32(r.text.Line()))
		for _, field := range line.Fields {
			if err := r.readField(field, entry[:field.Words()], wrong); err != nil {
				return err
			}
			entry = entry[field.Words():]
		}
	}
	return nil
}

func (r *reader) readField(field *Field, words []scan.Word, wrong func() msg.Text) error {
	if field.Kind == Letter {
		return r.readLetter(field, words[0])
	}
	var numbers [2]int
	for i, word := range words {
		var ok bool
		numbers[i], ok = word.Number()
		if !ok {
			return r.text.ErrorAt(word.Column, wrong())
		}
	}
	b := r.board
	if field.Kind == Point {
		p := grid.Point{Row: numbers[0] - field.Base, Col: numbers[1] - field.Base}
		if field.ColFirst {
			p.Row, p.Col = p.Col, p.Row
		}
		b.AddPoint(field.Name, p)
		return nil
	}
	if readable := r.Readable(field); !readable.Has(numbers[0]) {
		return r.text.ErrorAt(words[0].Column, r.outOfRange(field, readable, numbers[0], words[0].Text))
	}
	r.store(field, numbers[0])
	return nil
}

func (r *reader) store(field *Field, number int) {
	b := r.board
	switch field.Kind {
	case Count:
		r.counts[field.Name] = number
	case Size:
		if field.Name == r.Layers.Name {
			b.Layers = number
		}
		if field.Name == r.Rows.Name {
			b.Rows = number
		}
		if field.Name == r.Cols.Name {
			b.Cols = number
		}
	default:
		b.AddNumber(field.Name, number)
	}
}

func (r *reader) readLetter(field *Field, word scan.Word) error {
	letters := []rune(word.Text)
	i := scan.IndexAnyCase(field.Letters, letters[0])
	if i < 0 || len(letters) > 1 {
		return r.text.ErrorAt(word.Column, r.wrongLetter(field, word.Text))
	}
	r.store(field, int(field.Letters[i]))
	return nil
}

// Readable returns the range in which Read takes a number, a size or a count.
func (f *Form) Readable(field *Field) Range {
	judges := f.Outer(Term{Name: field.Name})
	wider, isWider := f.Wider[field.Name]
	switch {
	case isWider:
		return wider
	case field.Kind == Size:
		return Range{1, grid.MaxSide}
	case field.Kind == Count:
		return Range{judges.Low, grid.MaxCells}
	}
	return judges
}

func (r *reader) lineName(line *Line, entry int) msg.Text {
	switch {
	case givesSize(line):
		return scan.HeaderName
	case r.followsList(line):
		return msg.New("the line after the list", "목록 다음 줄")
	case line.Count == "" || line.Inline:
		return msg.New("a line", "입력 줄")
	}
	return msg.New("entry %d of %d", "%[2]d개 중 %[1]d번째 항목", entry+1, r.counts[line.Count])
}

// followsList is for a single line, where one entry too many shows.
func (r *reader) followsList(line *Line) bool {
	index := slices.Index(r.Lines, line)
	return line.Count == "" && index > 0 && r.Lines[index-1].Count != ""
}

func (r *reader) wordNames(line *Line) (names []msg.Text) {
	for _, field := range line.Fields {
		name := r.Name(field)
		switch {
		case field.Kind == Point && field.ColFirst:
			name = msg.New("%s: column and row", "%s의 열과 행", name)
		case field.Kind == Point:
			name = msg.New("%s: row and column", "%s의 행과 열", name)
		}
		names = append(names, name)
	}
	return names
}
