package catalog

import (
	"cmp"
	"strings"

	"github.com/gridwave/gridwave/internal/puzzle"
)

// A Clue is what a path says of the puzzle that its file solves.
type Clue struct {
	Puzzle *puzzle.Puzzle // nil if it is none of ours, or the path does not say
	// Weak is set for a title without its number, since other problems may have that
	// title too, and for a number that could be a date.
	Weak bool
	// Foreign is set if the path names some other problem or judge.
	Foreign bool
}

// OfPath reads a path from the file's name upwards. The nearest number decides, unless
// it may be something else: a date, or part of a member's name.
func OfPath(path string) Clue {
	names := namesUpwards(path)
	on := siteOf(names)
	if on == elsewhere || on == leetCode {
		return Clue{Foreign: true}
	}
	clue := nearestClue(names, on)
	if on == programmers && clue.Puzzle == nil {
		return Clue{Foreign: true}
	}
	return clue
}

// nearestClue returns the first sure clue among the names, or else the nearest weak one.
func nearestClue(names []string, on site) Clue {
	var titled *puzzle.Puzzle
	var nearest Clue
	for i, name := range names {
		if titled == nil {
			titled = withTitle(name, on)
		}
		hasSite := namesSite(name)
		clue := byNumber(name, setting{
			on: on, titled: titled,
			noDate: hasSite || (i == 0 && on != unsaid),
			dated:  i > 0 && isBelowYear(names, i),
		})
		switch {
		case clue.Puzzle != nil && !clue.Weak:
			// A nearer name that points to another problem casts doubt on this one.
			clue.Weak = nearest.Foreign || (nearest.Puzzle != nil && nearest.Puzzle != clue.Puzzle)
			return clue
		case clue.Foreign && hasSite:
			return cmp.Or(nearest, clue)
		}
		nearest = cmp.Or(nearest, clue)
	}
	return cmp.Or(nearest, Clue{Puzzle: titled, Weak: titled != nil})
}

// A setting is what the rest of a path says of the numbers in one name.
type setting struct {
	on     site
	titled *puzzle.Puzzle // whose title the path has had so far, or nil
	noDate bool           // they stand beside a judge's name
	dated  bool           // it is a folder below a year, so 1012 is a day
}

// byNumber returns what the numbers in one name say.
func byNumber(name string, s setting) (clue Clue) {
	for _, number := range numbersIn(name) {
		p := withNumber(strings.TrimLeft(number, "0"), s.on)
		if isByTitle(number, s.titled) {
			return Clue{Puzzle: s.titled}
		}
		mayBeDate := !s.noDate && words().date.MatchString(number)
		switch {
		case p != nil && (!mayBeDate || p == s.titled):
			return Clue{Puzzle: p}
		case p != nil && s.titled == nil && !s.dated && !clue.Foreign:
			clue = Clue{Puzzle: p, Weak: true}
		case mayBeDate || !hasProblemLength(number): // it says nothing
		case s.titled != nil && strings.Contains(s.titled.Title.Ko, number): // 2048 is a title
		default:
			clue = Clue{Foreign: true}
		}
	}
	return clue
}

// isByTitle reports whether a number is that of a Programmers puzzle whose title the path has too. Where a
// path names no judge, that tells it from Baekjoon's problem of the same number.
func isByTitle(number string, titled *puzzle.Puzzle) bool {
	return titled != nil && titled.Origin.Judge == puzzle.Programmers && titled.Origin.Number == number
}

func withNumber(number string, on site) *puzzle.Puzzle {
	judge := puzzle.Baekjoon // most paths that name no judge mean this one
	switch on {
	case cses:
		judge = puzzle.CSES
	case programmers:
		judge = puzzle.Programmers
	}
	for _, p := range All() {
		if p.Origin.Judge == judge && p.Origin.Number == number {
			return p
		}
	}
	return nil
}
