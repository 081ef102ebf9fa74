package page

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/scan"
	"github.com/gridwave/gridwave/internal/value"
)

// MaxSample is the most bytes of a sample. Printed samples are far shorter, and the search for a
// layout reads each many times.
const MaxSample = 64 << 10

func sampleTooLarge() msg.Text {
	return msg.New("a sample may have at most %d KiB", "예제는 %d KiB 이하여야 합니다", MaxSample>>10)
}

// A Sample is an input, line by line.
type Sample struct {
	Name   string // of its file
	Lines  []Line
	Answer *string // nil if it is not known
	// Arguments are a function's, one for each line; nil if a program reads the lines.
	Arguments []value.Value

	isInPage bool
}

// A Line is one that is not empty.
type Line struct {
	scan.Line
	AfterBlank bool
}

// ReadSample takes an input as people paste it. A fault with a place is a *grid.Error.
func ReadSample(name string, src io.Reader) (*Sample, error) {
	limited := &io.LimitedReader{R: src, N: MaxSample + 1}
	lines, err := scan.PastedLines(limited)
	switch {
	case limited.N == 0:
		return nil, sampleTooLarge()
	case err != nil:
		return nil, err
	case len(lines) == 0:
		return nil, &grid.Error{Line: 1, Column: 1, Err: msg.New("the sample is empty", "예제가 비어 있습니다")}
	}
	s, blanks := &Sample{Name: name}, 0
	for i, line := range lines {
		s.Lines = append(s.Lines, Line{Line: line, AfterBlank: i > 0 && line.Number > lines[i-1].Number+1})
		if s.Lines[i].AfterBlank {
			blanks++
		}
	}
	if blanks == len(lines)-1 { // one after every line comes from pasting
		for i := range s.Lines {
			s.Lines[i].AfterBlank = false
		}
	}
	return s, nil
}

// sampleOf takes some lines of a page, and keeps their numbers.
func sampleOf(name string, lines []line) (*Sample, error) {
	numberOf := func(own int) int { return lines[min(own, len(lines))-1].number }
	s, err := ReadSample(name, strings.NewReader(textOf(lines)))
	if fault, ok := errors.AsType[*grid.Error](err); ok {
		fault.Line = numberOf(fault.Line)
		return nil, fault
	}
	if err != nil {
		return nil, &grid.Error{Line: numberOf(1), Column: 1, Err: err}
	}
	s.isInPage = true
	for i := range s.Lines {
		s.Lines[i].Number = numberOf(s.Lines[i].Number)
	}
	return s, nil
}

// Title returns its file, with the line if it is only a part of that.
func (s *Sample) Title() string {
	if s.isInPage {
		return fmt.Sprintf("%s:%d", s.Name, s.Lines[0].Number)
	}
	return s.Name
}

// IsPrinted reports whether it comes from a statement, and so is sure to be right.
func (s *Sample) IsPrinted() bool { return s.isInPage }

// Text returns the sample as a judge would give it.
func (s *Sample) Text() string {
	var text strings.Builder
	for _, line := range s.Lines {
		if line.AfterBlank {
			text.WriteString("\n")
		}
		text.WriteString(line.Text() + "\n")
	}
	return text.String()
}
