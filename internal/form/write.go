package form

import (
	"bufio"
	"fmt"
	"io"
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
	if f.Cases != nil && f.Cases.End == "" {
		fmt.Fprintln(w, len(in))
	}
	for i, b := range in {
		lines := f.Lines
		if i == len(in)-1 && (f.Cases == nil || f.Cases.End == "") {
			lines = withoutLastBlanks(lines)
		}
		for _, line := range lines {
			line.kind.write(f, w, b)
		}
	}
	if f.Cases != nil && f.Cases.End != "" {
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
