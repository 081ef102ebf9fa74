package catalog

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

// plain drops case, spaces and hyphens, and composes Hangul that macOS took apart.
func plain(name string) string {
	return strings.Map(func(c rune) rune {
		if c == ' ' || c == '-' || c == '_' {
			return -1
		}
		return unicode.ToLower(c)
	}, norm.NFC.String(name))
}

// Closest returns the name that word is most likely a slip for, or "".
func Closest(word string, names []string) (guess string) {
	typed := plain(word)
	letters := utf8.RuneCountInString(typed)
	best := letters/3 + 2
	for _, name := range names {
		distance := levenshtein.ComputeDistance(typed, plain(name))
		if len(typed) > 2 && strings.Contains(plain(name), typed) {
			distance = 1
		}
		if distance < min(best, letters) {
			guess, best = name, distance
		}
	}
	return guess
}
