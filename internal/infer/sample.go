// Package infer drafts the form of an input from samples. Samples show a layout, and never
// a limit or a guarantee, so a draft keeps to what they have in common.
package infer

import (
	"io"
	"strconv"
	"strings"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/scan"
)

// MaxSample is the most bytes of a sample.
const MaxSample = 64 << 10

// A Sample is an input, line by line.
type Sample struct {
	Name  string // of its file
	lines []scan.Line
}

// ReadSample takes an input as people paste it. A fault with a place is a *grid.Error.
func ReadSample(name string, src io.Reader) (*Sample, error) {
	limited := &io.LimitedReader{R: src, N: MaxSample + 1}
	lines, err := scan.PastedLines(limited)
	switch {
	case limited.N == 0:
		return nil, msg.New("a sample may have at most 64 KiB", "예제는 64 KiB 이하여야 합니다")
	case err != nil:
		return nil, err
	case len(lines) == 0:
		return nil, &grid.Error{Line: 1, Column: 1, Err: msg.New("the sample is empty", "예제가 비어 있습니다")}
	}
	if blank := innerBlank(lines); blank != 0 {
		return nil, &grid.Error{Line: blank, Column: 1, Err: msg.New(
			"this line is empty, which a form cannot say. If both programs skip empty lines, delete it",
			"빈 줄은 형식으로 나타낼 수 없습니다. 두 프로그램 모두 빈 줄을 건너뛴다면 이 줄을 지우세요")}
	}
	return &Sample{name, lines}, nil
}

// innerBlank returns the first empty line between two others, or 0. One after every
// line comes from pasting, and does not count.
func innerBlank(lines []scan.Line) (first int) {
	gaps := 0
	for i := len(lines) - 1; i > 0; i-- {
		if after := lines[i-1].Number + 1; after < lines[i].Number {
			first = after
			gaps++
		}
	}
	if gaps == len(lines)-1 {
		return 0
	}
	return first
}

// Text returns the sample as a judge would give it.
func (s *Sample) Text() string { return scan.Spell(s.lines) }

// number takes only the spelling that a form would write, and so not 007.
func number(word string) (value int, ok bool) {
	const most = 1e18
	value, err := strconv.Atoi(word)
	return value, err == nil && strconv.Itoa(value) == word && -most <= value && value <= most
}

func isNumber(word string) bool {
	_, ok := number(word)
	return ok
}

func areSymbols(word string) bool {
	return !strings.ContainsFunc(word, func(c rune) bool { return c <= ' ' || c > '~' || strings.ContainsRune(",;`~", c) })
}

// isValue reports whether a field or a cell can hold a word.
func isValue(word string) bool { return isNumber(word) || len(word) == 1 && areSymbols(word) }
