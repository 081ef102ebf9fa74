package catalog

import (
	"slices"
	"strings"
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
	const isDate, isInWord, never = 2, 1, 4
	best, leastDoubt := PathNumber{}, never
	for i, name := range names {
		undated := words().fullDate.ReplaceAllString(name, "$1 $2")
		hasSite := siteOf(names[i:i+1]) != unsaid
		for _, spelt := range numbersIn(undated) {
			number := strings.TrimLeft(spelt, "0")
			mayBeDate := !hasSite && words().date.MatchString(spelt)
			isDay := mayBeDate && i > 0 && (words().year.MatchString(spelt) || slices.ContainsFunc(names[i+1:], words().year.MatchString))
			if len(number) < 4 || len(number) > 5 || isDay {
				continue
			}
			doubt := 0
			if mayBeDate && i > 0 {
				doubt += isDate
			}
			if !hasSite && !slices.Contains(words().latinWord.FindAllString(undated, -1), spelt) {
				doubt += isInWord
			}
			if doubt < leastDoubt {
				best, leastDoubt = PathNumber{Number: number, Weak: on == unsaid || doubt >= isDate}, doubt
			}
		}
	}
	return best
}
