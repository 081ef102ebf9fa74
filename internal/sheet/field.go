package sheet

import (
	"slices"
	"strings"
)

// A Field is a guess that some values are of one kind: the cells of a board, one column of a list,
// or a single value. It has them row by row.
type Field struct {
	First  Place
	Rows   int
	Cols   int  // 1 for a column of a list
	Packed bool // each row is one word, and each value a character of it

	sheet Sheet
}

// widestEntry is the most words that a line of a list is taken to have. A longer one is a row.
const widestEntry = 8

// Fields returns the guesses for the first parts of the sheet.
func (s Sheet) Fields() (fields []Field) {
	const most = 64
	for start := 0; start < len(s) && len(fields) < most; {
		end := start + 1
		for end < len(s) && !s.startsRun(end) {
			end++
		}
		fields = append(fields, s.fieldsOfRun(start, end)...)
		start = end
	}
	return fields
}

func (s Sheet) fieldsOfRun(start, end int) (fields []Field) {
	whole := Field{First: Place{Line: start}, Rows: end - start, Cols: len(s[start]), sheet: s}
	if whole.Cols > 1 {
		fields = append(fields, whole)
	}
	if whole.Cols == 1 {
		fields = append(fields, s.packedFields(start, end)...)
	}
	if whole.Cols > widestEntry {
		return fields
	}
	for word := range whole.Cols {
		fields = append(fields, Field{First: Place{start, word}, Rows: whole.Rows, Cols: 1, sheet: s})
	}
	return fields
}

// packedFields takes words of one length for the rows of a board, unless they are plainly numbers.
func (s Sheet) packedFields(start, end int) (fields []Field) {
	const (
		longestNumber = 9 // digits; a longer word is more likely a row than an int
		most          = 8
	)
	for from := start; from < end && len(fields) < most; {
		to := from + 1
		for to < end && len(s[to][0]) == len(s[from][0]) {
			to++
		}
		first := s[from][0]
		_, isNumber := Number(first)
		isBoard := to-from > 1 && to == end
		if len(first) > 1 && (!isNumber || isBoard || len(first) > longestNumber) {
			fields = append(fields, Field{First: Place{Line: from}, Rows: to - from, Cols: len(first), Packed: true, sheet: s})
		}
		from = to
	}
	return fields
}

// Len returns how many values the field has.
func (f Field) Len() int { return f.Rows * f.Cols }

// Values returns a copy of them.
func (f Field) Values() []string {
	values := make([]string, 0, f.Len())
	for _, words := range f.sheet[f.First.Line:][:f.Rows] {
		if !f.Packed {
			values = append(values, words[f.First.Word:][:f.Cols]...)
			continue
		}
		for i := range f.Cols {
			values = append(values, words[0][i:i+1])
		}
	}
	return values
}

// With returns the sheet in which the field has these values.
func (f Field) With(values []string) Sheet {
	s := slices.Clone(f.sheet)
	for row := range f.Rows {
		line, own := f.First.Line+row, values[row*f.Cols:][:f.Cols]
		if f.Packed {
			s[line] = []string{strings.Join(own, "")}
			continue
		}
		s[line] = slices.Clone(s[line])
		copy(s[line][f.First.Word:], own)
	}
	return s
}

// In returns the same field of a sheet in which only values have changed.
func (f Field) In(s Sheet) Field {
	f.sheet = s
	return f
}

// OnBorder reports whether a value is in the first or last row or column of a board.
func (f Field) OnBorder(index int) bool {
	row, col := index/f.Cols, index%f.Cols
	return min(f.Rows, f.Cols) > 2 && (row == 0 || col == 0 || row == f.Rows-1 || col == f.Cols-1)
}

// Tally returns how often each of some values comes, and the values from common to rare.
func Tally(values []string) (counts map[string]int, byCount []string) {
	counts = map[string]int{}
	for _, value := range values {
		if counts[value] == 0 {
			byCount = append(byCount, value)
		}
		counts[value]++
	}
	slices.SortStableFunc(byCount, func(a, b string) int { return counts[b] - counts[a] })
	return counts, byCount
}
