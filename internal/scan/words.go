package scan

import (
	"bytes"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// letters returns the current line as text, with full-width forms made ASCII.
func (r *Reader) letters() string {
	if !bytes.ContainsFunc(r.text, func(c rune) bool { return c >= utf8.RuneSelf }) {
		return string(r.text)
	}
	return width.Fold.String(string(r.text))
}

// isSpace includes the invisible characters that blogs and editors leave behind.
func isSpace(c rune) bool {
	return unicode.IsSpace(c) || IsInvisible(c) || c == '\x1a'
}

func isComma(c rune) bool { return c == ',' || c == ';' }

func isSeparator(c rune) bool { return isSpace(c) || isComma(c) }

// isBlank counts a spreadsheet's empty row, which is all commas, as blank.
func (r *Reader) isBlank() bool {
	if len(r.text) > 0 && ' ' < r.text[0] && r.text[0] < utf8.RuneSelf && !isComma(rune(r.text[0])) {
		return false
	}
	return strings.TrimLeftFunc(r.letters(), isSeparator) == ""
}

// IndexAnyCase returns where a character is among some ASCII symbols, or else
// where it is in the other case, or else -1.
func IndexAnyCase(symbols string, c rune) int {
	if c >= utf8.RuneSelf {
		return -1
	}
	for _, spelling := range [...]rune{c, unicode.ToUpper(c), unicode.ToLower(c)} {
		if i := strings.IndexByte(symbols, byte(spelling)); i >= 0 {
			return i
		}
	}
	return -1
}

// A Word is a run of characters between separators.
type Word struct {
	Text   string
	Column int

	afterEmptyCell bool // two commas stand between it and the word before
}

// Words splits the current line. They are valid until the next call.
func (r *Reader) Words() []Word {
	r.words = r.words[:0]
	line := r.letters() + " "
	var word Word
	start, column, commas := -1, 0, 0
	for at, c := range line {
		column++
		inWord := !isSeparator(c)
		switch {
		case inWord && start < 0:
			start = at
			word = Word{Column: column, afterEmptyCell: commas > 1 && len(r.words) > 0}
			commas = 0
		case !inWord && start >= 0:
			word.Text = line[start:at]
			r.words = append(r.words, word)
			start = -1
		}
		if isComma(c) {
			commas++
		}
	}
	return r.words
}

// Number returns a word's value; on overflow, the nearest int. A word with a
// leading zero is a row of cells, and no number.
func (w Word) Number() (value int, ok bool) {
	text := w.Text
	if digits, typeset := strings.CutPrefix(text, "\u2212"); typeset {
		text = "-" + digits
	}
	digits := strings.TrimPrefix(text, "-")
	if digits == "" || strings.ContainsFunc(digits, func(c rune) bool { return c < '0' || c > '9' }) {
		return 0, false
	}
	if len(digits) > 1 && digits[0] == '0' {
		return 0, false
	}
	value, _ = strconv.Atoi(text)
	return value, true
}
