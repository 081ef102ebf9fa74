package catalog

import (
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/gridwave/gridwave/internal/puzzle"
)

// withTitle returns the one puzzle whose whole title is some words of a name, or nil.
func withTitle(name string, on site) *puzzle.Puzzle {
	parts := strings.Fields(words().punctuation.ReplaceAllString(name, " "))
	for count := len(parts); count > 0; count-- { // 연구소 3 before 연구소
		for from := 0; from+count <= len(parts); from++ {
			before, title, after := parts[:from], parts[from:from+count], parts[from+count:]
			owners := titles()[strings.Join(title, "")]
			if len(owners) == 1 && mayBeOn(owners[0], on) && !isInLongerTitle(name, before, title, after) {
				return owners[0]
			}
		}
	}
	return nil
}

// mayBeOn keeps Programmers' titles and the other judges' apart: Baekjoon has a 미로 탈출 too.
func mayBeOn(p *puzzle.Puzzle, on site) bool {
	switch on {
	case unsaid:
		return true
	case programmers:
		return p.Origin.Judge == puzzle.Programmers
	}
	return p.Origin.Judge != puzzle.Programmers
}

// isInLongerTitle reports whether the words around a title make another of it: a sequel
// such as 연구소 2, or 다음 알파벳.
func isInLongerTitle(name string, before, title, after []string) bool {
	// A title of this many letters is seldom part of another, so a short word beside it is more likely a member's name.
	const distinctive = 4
	isLong := utf8.RuneCountInString(strings.Join(title, "")) >= distinctive
	extends := func(word, withASpace string) bool {
		if !isHangul(word) || words().label.MatchString(word) {
			return false
		}
		isFullName := words().fullName.MatchString(word)
		if isLong {
			mayBeGivenName := utf8.RuneCountInString(word) == 2
			return !isFullName && !mayBeGivenName
		}
		return !isFullName || strings.Contains(name, withASpace)
	}
	if len(before) > 0 && extends(before[len(before)-1], before[len(before)-1]+" "+title[0]) {
		return true
	}
	if len(after) == 0 {
		return false
	}
	isSequel := len(after[0]) == 1 && unicode.IsDigit(rune(after[0][0]))
	return isSequel || extends(after[0], title[len(title)-1]+" "+after[0])
}

func isHangul(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return unicode.Is(unicode.Hangul, first)
}

// titles are the judges' own, without spaces. Our English names, such as dice, are too common.
var titles = sync.OnceValue(func() map[string][]*puzzle.Puzzle {
	owners := map[string][]*puzzle.Puzzle{}
	for _, p := range All() {
		for _, title := range titlesOf(p) {
			title = words().punctuation.ReplaceAllString(strings.ToLower(title), "")
			owners[title] = append(owners[title], p)
			if bare, cut := strings.CutSuffix(title, "!"); cut {
				owners[bare] = append(owners[bare], p)
			}
		}
	}
	return owners
})

// titlesOf returns the judge's title, and on the Korean judge its other Korean spellings.
func titlesOf(p *puzzle.Puzzle) []string {
	titles := []string{p.Origin.Title}
	for _, alias := range p.Aliases {
		if p.Origin.Judge == puzzle.Baekjoon && isHangul(alias) && alias != p.Origin.Title {
			titles = append(titles, alias)
		}
	}
	return titles
}
