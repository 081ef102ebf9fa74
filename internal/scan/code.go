package scan

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gridwave/gridwave/grid"
)

// Code returns the text of a file that has names in it: a source or a form. The text is
// UTF-8 throughout, since compilers refuse anything else. An error is a *grid.Error.
func Code(raw []byte) (string, error) {
	text := string(Decode(raw))
	firstLine, _, _ := strings.Cut(text, "\n")
	if strings.ContainsRune(firstLine, 0) {
		return "", &grid.Error{Line: 1, Column: 1, Err: hasNUL(1)}
	}
	if utf8.ValidString(text) {
		return text, nil
	}
	// Every word is respelt, since some Hangul in CP949 happens to be valid UTF-8 that no name may have.
	return regexp.MustCompile(`[[:^ascii:]]+`).ReplaceAllStringFunc(text, legalWord), nil
}

// legalWord spells a word in stand-in letters, one for every two bytes.
// What the word said is lost, and a program does not depend on that. It does depend on
// different names staying different, and on a character literal having one letter.
func legalWord(word string) string {
	const firstStandIn = '\u4e00' // every language allows the 128×128 letters from here in a name
	var letters []rune
	for pair := range slices.Chunk([]byte(word), 2) {
		var number rune
		for _, b := range pair {
			number = number*128 + rune(b-utf8.RuneSelf)
		}
		letters = append(letters, firstStandIn+number)
	}
	return string(letters)
}
