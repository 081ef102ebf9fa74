package form

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"
)

// Write writes an input in the judge's exact form. Sizes and counts follow from the boards.
func (f *Form) Write(to io.Writer, in Input) error {
	if in.IsVerbatim() {
		_, err := io.WriteString(to, in[0].verbatim.text)
		return err
	}
	w := bufio.NewWriter(to) // Flush reports any failure
	if f.IsCall() {
		f.writeCall(w, in[0])
		return w.Flush()
	}
	if f.hasCaseCount() {
		fmt.Fprintln(w, len(in))
	}
	for i, b := range in {
		lines := f.Lines
		if i == len(in)-1 && !f.hasEndMarker() {
			lines = withoutLastBlanks(lines)
		}
		for _, line := range lines {
			line.kind.write(f, w, b)
		}
	}
	if f.hasEndMarker() {
		fmt.Fprintln(w, f.Cases.End)
	}
	return w.Flush()
}

// withoutLastBlanks is for the end of an input: an empty line stands only between others.
func withoutLastBlanks(lines []*Line) []*Line {
	for len(lines) > 0 && lines[len(lines)-1].kind == (blankLine{}) {
		lines = lines[:len(lines)-1]
	}
	return lines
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

// PlaceOf returns the line and the word at which an input's first board first spells a field,
// counting from 0. It reports false if the field's list is empty.
func (f *Form) PlaceOf(in Input, field *Field) (line, word int, ok bool) {
	return f.StartOf(in, field.line), field.word(), f.Entries(in[0], field.line) > 0
}

// StartOf returns the line at which an input's first board begins to spell a line of the form, counting from 0.
func (f *Form) StartOf(in Input, wanted *Line) (line int) {
	if f.hasCaseCount() {
		line++
	}
	for _, earlier := range f.Lines[:slices.Index(f.Lines, wanted)] {
		line += earlier.kind.height(f, in[0])
	}
	return line
}
