package shrink

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/gridwave/gridwave/internal/sheet"
)

// The passes that make the values of a text plainer.

// clearFields gives many values of a field the plainest that it has, or their ranks.
func clearFields(e *textEditor) {
	for _, field := range e.sheet.Fields() {
		if field.Len() < 2 || e.closed {
			continue
		}
		if !field.Packed {
			e.offer(field.In(e.sheet).With(ranked(field.In(e.sheet).Values())))
		}
		e.clear(field)
	}
}

// clear gives up on a field when a whole round of its offers is illegal, since it is then no field.
func (e *textEditor) clear(field sheet.Field) {
	const fewChunks = 8 // a round of fewer may all be illegal only because they are large
	values := field.In(e.sheet).Values()
	plainest := slices.MinFunc(values, func(a, b string) int { return cmp.Compare(rankOf(a), rankOf(b)) })
	for size := len(values); size > 0; size /= 2 {
		anyLegal := false
		for from := 0; from < len(values) && !e.closed; from += size {
			chunk := values[from:min(from+size, len(values))]
			if !slices.ContainsFunc(chunk, func(value string) bool { return value != plainest }) {
				continue
			}
			cleared := slices.Concat(values[:from], slices.Repeat([]string{plainest}, len(chunk)), values[from+len(chunk):])
			reply := e.ask(field.In(e.sheet).With(cleared))
			anyLegal = anyLegal || reply != Illegal
			if reply == Fails {
				values = cleared
			}
		}
		if e.closed || !anyLegal && len(values)/size >= fewChunks {
			return
		}
	}
}

// ranked replaces each positive number by its place among them, which keeps their order and their ties.
func ranked(values []string) []string {
	var positive []int
	for _, word := range values {
		if number, _ := sheet.Number(word); number > 0 {
			positive = append(positive, number)
		}
	}
	slices.Sort(positive)
	positive = slices.Compact(positive)
	for i, word := range values {
		number, _ := sheet.Number(word)
		if rank, found := slices.BinarySearch(positive, number); found {
			values[i] = strconv.Itoa(rank + 1)
		}
	}
	return values
}

// lowerNumbers brings each number toward 0, one at a time.
func lowerNumbers(e *textEditor) {
	for line := 0; line < len(e.sheet) && !e.closed; line++ {
		for word := range e.sheet[line] {
			e.lowerAt(sheet.Place{Line: line, Word: word})
		}
	}
}

func (e *textEditor) lowerAt(p sheet.Place) {
	number, ok := e.sheet.At(p)
	if !ok || e.closed {
		return
	}
	for small := range 3 {
		if number == small || e.offer(e.sheet.With(p, small)) {
			return
		}
	}
	for step := number / 2; step != 0 && !e.closed; step /= 2 {
		if e.offer(e.sheet.With(p, number-step)) {
			number -= step
		}
	}
}
