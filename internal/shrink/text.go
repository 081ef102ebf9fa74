package shrink

import (
	"slices"
	"strconv"

	"github.com/gridwave/gridwave/internal/sheet"
)

// A Reply is what a gate says of a text.
type Reply uint8

// The replies.
const (
	Illegal Reply = iota
	Passes
	Fails
	Closed // the gate takes no more questions
)

// textPasses need no form. They guess at the layout, and the gate refuses what they get wrong.
var textPasses = []func(*textEditor){dropTextCases, dropAlongAxes, clearFields, dropNames, lowerNumbers}

// Text is Run for an input that no form describes. The gate is asked only about texts that
// are strictly smaller, and most of them are illegal.
func Text(text string, gate func(string) Reply) string {
	e := &textEditor{sheet: sheet.Parse(text), text: text, gate: gate}
	e.size = measureText(e.sheet)
	for !e.closed {
		before := e.size
		for _, pass := range textPasses {
			pass(e)
		}
		if e.size == before {
			break
		}
	}
	return e.text
}

// A textEditor is the passes at work on the smallest text so far.
type textEditor struct {
	sheet  sheet.Sheet
	text   string
	size   textSize
	gate   func(string) Reply
	closed bool
}

// ask makes a sheet the current one if it fails. One that is no smaller counts as illegal.
func (e *textEditor) ask(s sheet.Sheet) Reply {
	if e.closed {
		return Closed
	}
	size := measureText(s)
	if slices.Compare(size[:], e.size[:]) >= 0 {
		return Illegal
	}
	text := s.Text()
	reply := e.gate(text)
	e.closed = reply == Closed
	if reply == Fails {
		e.sheet, e.text, e.size = s, text, size
	}
	return reply
}

func (e *textEditor) offer(s sheet.Sheet) (taken bool) { return e.ask(s) == Fails }

// A textSize orders texts by their words and lines, then their characters, then the ranks of their values.
type textSize [3]float64

// The parts of a textSize.
const (
	wordCount = iota
	characterCount
	valueRanks
)

func measureText(s sheet.Sheet) (size textSize) {
	for _, words := range s {
		size[wordCount] += float64(1 + len(words))
		for _, word := range words {
			size[characterCount] += float64(len(word))
			size[valueRanks] += rankOf(word)
		}
	}
	return size
}

// rankOf is least for 0 and for a dot, which mostly stand for nothing.
func rankOf(word string) (rank float64) {
	if number, err := strconv.Atoi(word); err == nil {
		return max(float64(number), -float64(number))
	}
	for _, c := range []byte(word) {
		switch {
		case c >= '0' && c <= '9':
			rank += float64(c - '0')
		case c != '.':
			rank += float64(c)
		}
	}
	return rank
}
