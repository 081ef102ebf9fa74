package form

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
)

// Write writes an input in the judge's exact form. Sizes and counts follow from the boards.
func (f *Form) Write(to io.Writer, in Input) error {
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
	var words []string
	for entry := range f.Entries(b, line) {
		for _, field := range line.Fields {
			words = append(words, f.spell(b, field, entry))
		}
		if !line.Inline {
			fmt.Fprintln(w, strings.Join(words, " "))
			words = words[:0]
		}
	}
	if line.Inline {
		fmt.Fprintln(w, strings.Join(words, " "))
	}
}

func (f *Form) spell(b *Board, field *Field, entry int) string {
	switch field.Kind {
	case Letter:
		return string(rune(b.Numbers[field.Name][entry]))
	case Point:
		p := b.Points[field.Name][entry]
		if field.ColFirst {
			p.Row, p.Col = p.Col, p.Row
		}
		return strconv.Itoa(p.Row+field.Base) + " " + strconv.Itoa(p.Col+field.Base)
	}
	return strconv.Itoa(f.Value(b, Term{Name: field.Name}, entry))
}
