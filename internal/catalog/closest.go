package catalog

import (
	"slices"
	"strings"
	"unicode"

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
	typed := []rune(plain(word))
	best := len(typed)/3 + 2
	for _, name := range names {
		distance := editDistance(typed, []rune(plain(name)))
		if len(string(typed)) > 2 && strings.Contains(plain(name), string(typed)) {
			distance = 1
		}
		if distance < min(best, len(typed)) {
			guess, best = name, distance
		}
	}
	return guess
}

func editDistance(a, b []rune) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		above := slices.Clone(row)
		row[0] = i + 1
		for j := range b {
			row[j+1] = min(above[j], above[j+1], row[j]) + 1
			if a[i] == b[j] {
				row[j+1] = above[j]
			}
		}
	}
	return row[len(b)]
}
