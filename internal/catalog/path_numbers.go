package catalog

import (
	"slices"
	"strings"
	"unicode"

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
	if on != unsaid && on != baekjoon {
		return PathNumber{}
	}
	var best PathNumber
	leastDoubt := noProblem
	for i, name := range names {
		for _, spelt := range numbersIn(name) {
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
	case digits < fewestDigits || digits > mostBaekjoonDigits:
		return noProblem
	case namesSite(names[i]):
		return nothingElse
	case isDatedFolder && (words().year.MatchString(number) || isBelowYear(names, i)):
		return noProblem
	case isDatedFolder:
		return mayBeDay
	case !slices.Contains(words().latinWord.FindAllString(names[i], -1), number):
		return inAWord
	}
	return nothingElse
}

// ProblemOfPath returns the nearest number in a path that may be a problem's on any judge, or "". The key also has the
// judge, unless that may be Baekjoon. level is 0 if the number is in the file's own name, 1 if in its folder's, and so on.
func ProblemOfPath(path string) (key string, level int) {
	names := namesUpwards(path)
	on := siteOf(names)
	for i, name := range names {
		if number := leetCodeNumber(name, on); number != "" {
			return number + keyEndings[leetCode], i
		}
		for _, number := range numbersIn(name) {
			isBareDate := words().date.MatchString(number) && !strings.ContainsFunc(name, unicode.IsLetter)
			isDatedFolder := i > 0 && (isBareDate || words().year.MatchString(number))
			if hasProblemLength(number) && number[0] != '0' && !isDatedFolder {
				return number + keyEndings[on], i
			}
		}
	}
	return "", 0
}

var keyEndings = map[site]string{cses: " cses", programmers: " programmers", leetCode: " leetcode", elsewhere: " elsewhere"}

// ProgrammersKey returns what ProblemOfPath does for a number beside that judge's name.
func ProgrammersKey(number string) string { return number + keyEndings[programmers] }

// leetCodeNumber returns the number in a name without its leading zeros, or "". That judge's numbers
// begin at 1, so one counts only before a title or after the judge's name, and not in week3 or day_12.
func leetCodeNumber(name string, on site) string {
	var match []string
	switch on {
	case leetCode:
		match = words().leetCodeName.FindStringSubmatch(name)
	case unsaid:
		match = words().leetHubFolder.FindStringSubmatch(name)
	}
	if match == nil {
		return ""
	}
	return strings.TrimLeft(strings.Join(match[1:], ""), "0")
}
