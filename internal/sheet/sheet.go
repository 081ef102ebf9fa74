// Package sheet edits an input whose layout is not known, as lines of words.
//
// It only guesses at the layout: which number counts which lines (an Axis), and which values are
// of one kind (a Field). Many guesses are wrong, so a validator must see every edited input.
package sheet

import (
	"slices"
	"strconv"
	"strings"
)

// A Sheet is the words of each line. Edits return a new one, and share the lines that they leave alone.
type Sheet [][]string

// Parse splits a text at single spaces, so that Text gives it back as it was.
func Parse(text string) (s Sheet) {
	for line := range strings.Lines(text) {
		var words []string
		if line = strings.TrimSuffix(line, "\n"); line != "" {
			words = strings.Split(line, " ")
		}
		s = append(s, words)
	}
	return s
}

// Text ends each line with a newline.
func (s Sheet) Text() string {
	var text strings.Builder
	for _, words := range s {
		for i, word := range words {
			if i > 0 {
				text.WriteByte(' ')
			}
			text.WriteString(word)
		}
		text.WriteByte('\n')
	}
	return text.String()
}

// A Place is where a word is, counting from 0.
type Place struct{ Line, Word int }

// Number returns the value of a word that is spelt as a program would print it, and so not 007.
func Number(word string) (value int, ok bool) {
	value, err := strconv.Atoi(word)
	return value, err == nil && strconv.Itoa(value) == word
}

// At returns the number at a place, if the word there is one.
func (s Sheet) At(p Place) (value int, ok bool) {
	if p.Line >= len(s) || p.Word >= len(s[p.Line]) {
		return 0, false
	}
	return Number(s[p.Line][p.Word])
}

// With returns the sheet with a number in place of a word.
func (s Sheet) With(p Place, value int) Sheet {
	edited := slices.Clone(s)
	edited[p.Line] = slices.Clone(s[p.Line])
	edited[p.Line][p.Word] = strconv.Itoa(value)
	return edited
}

// Without returns the sheet without the lines s[from:to].
func (s Sheet) Without(from, to int) Sheet { return slices.Concat(s[:from], s[to:]) }

// StartsPart reports whether a line looks unlike the one before it. So does the end of the sheet.
func (s Sheet) StartsPart(line int) bool {
	if line == 0 || line == len(s) || s.startsRun(line) {
		return true
	}
	return len(s[line]) == 1 && len(s[line][0]) != len(s[line-1][0])
}

// startsRun is StartsPart, but takes single words of any length for one list.
func (s Sheet) startsRun(line int) bool {
	return line == 1 || len(s[line]) != len(s[line-1]) || s.countsRest(line) || s.countsRest(line-1)
}

// countsRest reports whether a line is only the number of lines after it.
func (s Sheet) countsRest(line int) bool {
	if len(s[line]) != 1 {
		return false
	}
	count, ok := Number(s[line][0])
	return ok && count > 1 && count == len(s)-line-1
}

// runEnd returns the line after the last that has as many words as this one.
func (s Sheet) runEnd(line int) int {
	end := line + 1
	for end < len(s) && len(s[end]) == len(s[line]) {
		end++
	}
	return end
}

// Heads returns the first numbers that stand outside any list, and so may be sizes, counts or settings.
func (s Sheet) Heads() (places []Place) {
	const most = 24
	for line, words := range s {
		standsAlone := s.StartsPart(line) && (line < 3 || s.StartsPart(line+1))
		if !standsAlone {
			continue
		}
		if len(words) > widestEntry {
			words = words[:1] // it may count the rest
		}
		for word := range words {
			if _, ok := Number(words[word]); ok {
				places = append(places, Place{line, word})
			}
		}
		if len(places) >= most {
			break
		}
	}
	return places
}
