package scan

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/msg"
)

// maxTitleLines bounds the search for a header in a file that is no puzzle at all.
const maxTitleLines = 8

// A Number is one that a line must have, and its range.
type Number struct {
	Name     msg.Text
	Min, Max int
}

// The fields of a board's size.
var (
	RowsField = Number{msg.Text{En: "rows", Ko: "행 수"}, 1, grid.MaxSide}
	ColsField = Number{msg.Text{En: "columns", Ko: "열 수"}, 1, grid.MaxSide}
	SideField = Number{msg.Text{En: "N", Ko: "N"}, 1, 1 << 15}
)

// A word is a run of characters between separators.
type word struct {
	text   string
	column int
}

func (r *Reader) words() []word {
	var words []word
	var current strings.Builder
	column, first := 0, 0
	for _, c := range string(fromLegacy(r.text)) + " " {
		if column++; c == '\ufeff' {
			column-- // editors do not count a byte order mark
		}
		switch c = fold(c); {
		case !isSeparator(c):
			if current.Len() == 0 {
				first = column
			}
			current.WriteRune(c)
		case current.Len() > 0:
			words = append(words, word{current.String(), first})
			current.Reset()
		}
	}
	return words
}

// SkipTitle passes over lines such as "예제 입력 1" or a code fence. A title has a
// letter that is not among the symbols, so no part of an input is taken for one.
func (r *Reader) SkipTitle(symbols string) {
	isProse := func(c rune) bool {
		c = fold(c)
		return (unicode.IsLetter(c) || c == '`') && !strings.ContainsRune(symbols, c)
	}
	for skipped := 0; r.next(); skipped++ {
		if skipped == maxTitleLines || !strings.ContainsFunc(string(fromLegacy(r.text)), isProse) {
			r.again = true
			return
		}
	}
}

// Header reads the numbers that announce what follows.
func (r *Reader) Header(fields ...Number) ([]int, error) {
	values, err := r.Numbers(msg.New("the header", "크기를 적은 줄"), fields...)
	r.headerLine, r.headerText = r.line, string(r.text)
	return values, err
}

// Size reads a header of rows and columns.
func (r *Reader) Size(widthFirst bool) (rows, cols int, err error) {
	fields, rowsAt := []Number{RowsField, ColsField}, 0
	if widthFirst {
		fields, rowsAt = []Number{ColsField, RowsField}, 1
	}
	size, err := r.Header(fields...)
	if err != nil {
		return 0, 0, err
	}
	return size[rowsAt], size[1-rowsAt], nil
}

// Numbers reads a line that has exactly these fields. Errors call it what.
func (r *Reader) Numbers(what msg.Text, fields ...Number) ([]int, error) {
	missing := func() msg.Text {
		names := make([]msg.Text, len(fields))
		for i, field := range fields {
			names[i] = field.Name
		}
		return msg.New("%s is missing or wrong: expected %s (%s)", "%s이 없거나 잘못되었습니다. 여기에는 수 %s(%s)가 와야 합니다",
			what, msg.Count(len(fields), "number", "numbers", "개"), msg.Join(", ", names...))
	}
	if !r.next() {
		return nil, r.endedEarly(missing())
	}
	words := r.words()
	values := make([]int, len(words))
	for i, w := range words {
		digits := strings.TrimPrefix(w.text, "-")
		// A leading zero marks a row of cells, not a number.
		if i >= len(fields) || digits == "" || strings.Trim(digits, "0123456789") != "" || len(digits) > 1 && digits[0] == '0' {
			return nil, r.errorAt(w.column, missing())
		}
		values[i], _ = strconv.Atoi(w.text) // on overflow, the nearest int
	}
	if len(words) < len(fields) {
		return nil, r.errorAt(1, missing())
	}
	for i, field := range fields {
		if values[i] < field.Min || values[i] > field.Max {
			return nil, r.errorAt(words[i].column, msg.New("%s must be from %d to %d, not %.20s",
				"%s 값은 %d 이상 %d 이하여야 하는데 %.20s입니다", field.Name, field.Min, field.Max, words[i].text))
		}
	}
	return values, nil
}

// ErrorAtNumber blames the n-th number, from 0, of the line just read.
func (r *Reader) ErrorAtNumber(n int, cause msg.Text) error {
	return r.errorAt(r.words()[n].column, cause)
}
