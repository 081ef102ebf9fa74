package catalog

import (
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/puzzle"
)

// A PathNumber is the number in a path that is likeliest to be a Baekjoon problem's, built in or not.
type PathNumber struct {
	Number string // empty if there is none
	// Weak is set unless the path names that judge, and the number is no date.
	Weak bool
}

// NumberOfPath takes the nearest number of the best kind. Nearly every number from 1000 on is some
// problem's, so it prefers one that cannot be a date, and then one that is no part of a member's name.
func NumberOfPath(path string) PathNumber {
	names := namesUpwards(path)
	on := siteOf(names)
	if on == elsewhere || on == cses {
		return PathNumber{}
	}
	var best PathNumber
	leastDoubt := noProblem
	for i, name := range names {
		undated := words().fullDate.ReplaceAllString(name, "$1 $2")
		for _, spelt := range numbersIn(undated) {
			if doubt := doubtOf(spelt, names, i); doubt < leastDoubt {
				best = PathNumber{Number: strings.TrimLeft(spelt, "0"), Weak: on == unsaid || doubt == mayBeDay}
				leastDoubt = doubt
			}
		}
	}
	return best
}

// HasTitle reports whether a path spells a title, whatever its spaces and its case.
func HasTitle(path, title string) bool {
	return title != "" && strings.Contains(plain(path), plain(title))
}

// OnBaekjoon returns the built-in puzzle with that judge's number, or nil.
func OnBaekjoon(number string) *puzzle.Puzzle { return withNumber(number, baekjoon) }

// A doubt is what else a number may be, from the most harmless.
type doubt uint8

const (
	nothingElse doubt = iota
	inAWord
	mayBeDay
	noProblem
)

// doubtOf takes a number of the i-th name upwards. A file is seldom named by its date alone, and a folder often.
func doubtOf(number string, names []string, i int) doubt {
	digits := len(strings.TrimLeft(number, "0"))
	isDatedFolder := i > 0 && words().date.MatchString(number)
	switch {
	case digits < 4 || digits > 5:
		return noProblem
	case siteOf(names[i:i+1]) != unsaid:
		return nothingElse
	case isDatedFolder && (words().year.MatchString(number) || slices.ContainsFunc(names[i+1:], words().year.MatchString)):
		return noProblem
	case isDatedFolder:
		return mayBeDay
	case !slices.Contains(words().latinWord.FindAllString(names[i], -1), number):
		return inAWord
	}
	return nothingElse
}
