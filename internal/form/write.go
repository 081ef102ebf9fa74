package form

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Write writes an input in the judge's exact form. Sizes and counts follow from the boards.
func (f *Form) Write(to io.Writer, in Input) error {
	if in.IsVerbatim() {
		_, err := io.WriteString(to, in[0].verbatim.text)
		return err
	}
	w := bufio.NewWriter(to) // Flush reports any failure
	if f.Cases != nil && f.Cases.End == "" {
		fmt.Fprintln(w, len(in))
	}
	for _, b := range in {
		for _, line := range f.Lines {
			if line.IsGrid {
				f.Grid.write(w, b)
			} else {
				f.writeEntries(w, b, line)
			}
		}
	}
	if f.Cases != nil && f.Cases.End != "" {
		fmt.Fprintln(w, f.Cases.End)
	}
	return w.Flush()
}

// Format returns an input in the judge's exact form.
func (f *Form) Format(in Input) string {
	if in.IsVerbatim() {
		return in[0].verbatim.text // and no copy of it
	}
	var text strings.Builder
	_ = f.Write(&text, in) // a Builder does not fail
	return text.String()
}

func (g *Grid) write(w *bufio.Writer, b *Board) {
	var line []byte
	for row := range slices.Chunk(b.Cells, b.Cols) {
		line = line[:0]
		for col, value := range row {
			if g.Spaced && col > 0 {
				line = append(line, ' ')
			}
			line = g.appendCell(line, value)
		}
		line = append(line, '\n')
		_, _ = w.Write(line)
	}
}

func (f *Form) writeEntries(w *bufio.Writer, b *Board, line *Line) {
	entries := f.Entries(b, line)
	for entry := range entries {
		text := w.AvailableBuffer()
		for _, field := range line.Fields {
			text = append(f.appendField(text, b, field, entry), ' ')
		}
		if !line.Inline || entry == entries-1 {
			text[len(text)-1] = '\n'
		}
		_, _ = w.Write(text)
	}
	if line.Inline && entries == 0 {
		_ = w.WriteByte('\n')
	}
}

func (f *Form) appendField(text []byte, b *Board, field *Field, entry int) []byte {
	switch field.Kind {
	case Letter:
		return utf8.AppendRune(text, rune(b.Numbers[field.Name][entry]))
	case Point:
		p := b.Points[field.Name][entry]
		if field.ColFirst {
			p.Row, p.Col = p.Col, p.Row
		}
		text = append(strconv.AppendInt(text, int64(p.Row+field.Base), 10), ' ')
		return strconv.AppendInt(text, int64(p.Col+field.Base), 10)
	}
	return strconv.AppendInt(text, int64(f.Value(b, Term{Name: field.Name}, entry)), 10)
}
