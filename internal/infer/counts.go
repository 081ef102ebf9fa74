package infer

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/page"
)

// How many cells of a grid may have one value.

// The words of a promise that there is at least one of something, or exactly so many.
const (
	someCue  = `적어도|최소|이상|존재|at least`
	exactCue = `하나|(한|두|1|2) ?(개|마리|번|명)|유일|exactly|\bone\b|\bonce\b|single|unique`
)

// countOf returns what follows a value in a form, such as {1} or {2..10}.
func (c *cells) countOf(value string, isOfFew, isBlank bool) string {
	tally := c.tallies[value]
	l := c.statedCount(value, isBlank, false)
	if exact, ok := c.exactCount(value); ok && !isBlank && l.highSource == nil {
		return "{" + exact.String() + "}"
	}
	l = c.statedCount(value, isBlank, true)
	if l.lowSource != nil || l.highSource != nil {
		c.sources = append(c.sources, source{msg.New("the number of '%s' cells", "'%s' 칸 개수", value), l})
	}
	if l.lowSource == nil {
		l.low = c.leastCount(value, isOfFew, isBlank)
	}
	high := ""
	switch {
	case l.highSource != nil:
		high = l.high.String()
	case c.lacksLimits() && isOfFew && !isBlank && c.isRare(tally): // a search over such cells may be exponential
		high = fmt.Sprint(max(slices.Max(tally)+1, leastCap))
	case l.low == constant(0):
		return ""
	}
	return strings.ReplaceAll("{"+l.low.String()+".."+high+"}", " ", "")
}

// isPromised reports whether a promise with some words may be about a value, or else whether all such spell other values.
func (c *cells) isPromised(cue, value string) (is, isOfOthers bool) {
	promises := c.statement.PromisesWith(cue)
	is = slices.ContainsFunc(promises, func(promise page.Sentence) bool {
		isSpelt := func(value string) bool { return page.Spells(promise.Text, value) }
		return isSpelt(value) || !slices.ContainsFunc(c.values[:min(len(c.values), 2*mostKinds)], isSpelt)
	})
	return is, !is && len(promises) > 0
}

// rareShare tells things that are placed on a board from its floor and walls: fewer than one cell in so many has them.
const rareShare = 5

// leastCap is the lowest limit that is guessed for such things, so that a few of them can meet.
const leastCap = 3

func (c *cells) isRare(tally []int) bool { return rareShare*sum(tally) < c.total }

// exactCount returns a number or a field, if that is how often all boards have a value and it is no mere chance.
func (c *cells) exactCount(value string) (form.Term, bool) {
	tally := c.tallies[value]
	isPromised, isOfOthers := c.isPromised(exactCue, value)
	if c.isText(c.part) && !isPromised { // any letter may happen to come once
		return form.Term{}, false
	}
	if most := slices.Max(tally); most == slices.Min(tally) && (most == 1 || c.isRare(tally)) {
		isMarker := most == 1 && !isNumber(value) && !isOfOthers && len(c.values) <= mostKinds
		isAgreed := len(tally) > 2 || len(tally) > 1 && len(c.values) <= mostKinds
		if c.arguments != nil && c.statement != nil && len(c.statement.Promises) == 0 { // such a page lists all its limits
			isAgreed = false
		}
		if isMarker || isAgreed || isPromised && most <= 2 && len(c.values) <= mostKinds {
			return constant(most), true
		}
	}
	for _, field := range c.countingFields() {
		if slices.Equal(field.numbers(allBoards), tally) && (isPromised || len(tally) > 1) {
			return form.Term{Name: field.name}, true
		}
	}
	return form.Term{}, false
}

// countingFields are the single numbers before the grid that have no other use.
func (c *cells) countingFields() []*column {
	return slices.DeleteFunc(slices.Clone(c.columns[:c.place().columns]), func(field *column) bool {
		return field.word == 0 || !field.isRange() || c.givesSize(field)
	})
}

// leastCount keeps a value present that all samples have, unless a statement promises nothing of the kind.
// Without one, it may also be a field that says how many of those cells to choose.
func (c *cells) leastCount(value string, isOfFew, isBlank bool) form.Term {
	tally := c.tallies[value]
	present := constant(min(slices.Min(tally), 1))
	switch isPromised, _ := c.isPromised(someCue, value); {
	case isPromised && (isOfFew || c.isRare(tally)):
		return present
	case !c.lacksLimits() || !isOfFew:
		return constant(0)
	}
	for _, field := range c.countingFields() {
		var spare []int
		for board, chosen := range field.numbers(allBoards) {
			spare = append(spare, tally[board]-chosen)
		}
		if !isBlank && c.isRare(tally) && len(spare) > 1 && (slices.Min(spare) == 0 || slices.Min(spare) > 0 && len(spare) > 2) {
			return form.Term{Name: field.name}
		}
	}
	return present
}

// statedCount takes the bounds that are about a value. If asked, it takes one that is about none of
// the grid's values in particular for a cap on each that keeps it, which errs on the safe side.
func (c *cells) statedCount(value string, isBlank, orAboutNone bool) limits {
	if c.statement == nil || len(c.values) > 2*mostKinds {
		return limits{}
	}
	var bounds []page.Bound
	for _, b := range c.statement.Bounds {
		isAbout := func(value string) bool { return c.statement.IsAbout(b.Subject, value) }
		switch {
		case !b.Counts || b.Name != "":
		case isAbout(value):
			bounds = append(bounds, b)
		case orAboutNone && !isBlank && c.isOfCells(b) && !slices.ContainsFunc(c.values, isAbout):
			b.Low = nil
			bounds = append(bounds, b)
		}
	}
	return c.statedLimits(bounds, func(board int) []int { return c.tallies[value][board : board+1] }, c.place())
}

// isOfCells reports whether a bound stands where the statement speaks of the grid, or in its limits.
func (c *cells) isOfCells(b page.Bound) bool {
	return b.Passage == page.NoPassage || slices.Contains(c.passages[c.part], b.Passage)
}
