package form

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// withoutComment cuts a line at a word that begins with # or //, unless that # is a value.
func withoutComment(line string) string {
	words := strings.Fields(line)
	at := 0
	if name, _, isArgument := strings.Cut(line, "="); isArgument && len(strings.Fields(name)) == 1 && !strings.ContainsAny(name, "#/:<>") {
		at = len(name) + len("=")
		words = strings.Fields(line[at:])
	}
	for i, word := range words {
		at += strings.Index(line[at:], word)
		if strings.HasPrefix(word, "//") || strings.HasPrefix(word, "#") && !isValue(words, i) {
			return strings.TrimRightFunc(line[:at], unicode.IsSpace)
		}
		at += len(word)
	}
	return line
}

// isValue is for a word that begins with #, as a cell or the end of the cases may.
func isValue(words []string, i int) bool {
	switch strings.ToLower(words[0]) {
	case "cases":
		until := slices.Index(words, "until")
		return until >= 0 && until < i && (i == until+1 || !slices.ContainsFunc(words[i:], isProse))
	case "grid":
		return isCell(words, i)
	}
	return false
}

// isCell takes the first # of a grid for a value, unless prose follows it before any other #.
// A grid is sure to have two values, so "chars . # wall" is an error and no comment.
func isCell(words []string, i int) bool {
	isMark := func(word string) bool { return strings.HasPrefix(word, "#") || strings.HasPrefix(word, "//") }
	if isProse(words[i]) || slices.ContainsFunc(words[:i], isMark) {
		return false
	}
	after := words[i+1:]
	if slices.ContainsFunc(after, isMark) {
		return !isProse(after[0])
	}
	isSecond := i > 2 && len(words[i-1]) == 1 && slices.Contains([]string{"chars", "words"}, strings.ToLower(words[i-2]))
	return isSecond || !slices.ContainsFunc(after, isProse)
}

// isProse reports whether a word can be neither a value of a grid nor an option, nor a slip in one.
func isProse(word string) bool {
	const shortest = 3 // letters; a shorter word is more likely two values without a space
	if !isASCII(word) && !strings.ContainsAny(word, "{.") {
		return true
	}
	letters := strings.TrimFunc(word, func(c rune) bool { return !unicode.IsLetter(c) })
	isSyntax := strings.ContainsAny(word, "={") || strings.Contains(word, "..") || word == "gaps" || word == "quoted"
	return utf8.RuneCountInString(letters) >= shortest && !isSyntax
}
