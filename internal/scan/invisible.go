package scan

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// IsInvisible reports whether a character looks like a space or like nothing, and is not ASCII.
// Text that is copied from a web page has such characters: no-break and zero-width spaces, for example.
func IsInvisible(c rune) bool {
	return c >= utf8.RuneSelf && unicode.In(c, unicode.Zs, unicode.Cf)
}

// AsItLooks puts a plain space for each invisible character that has a width, and drops the others.
func AsItLooks(text string) string {
	if !strings.ContainsFunc(text, IsInvisible) {
		return text
	}
	return strings.Map(func(c rune) rune {
		switch {
		case !IsInvisible(c):
			return c
		case unicode.IsSpace(c):
			return ' '
		}
		return -1
	}, text)
}
