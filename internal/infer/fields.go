package infer

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/form"
)

// describeFields gives every column a name and a domain. What the statement leaves open stays near the samples.
func (w *writer) describeFields() {
	w.findArea()
	w.nameTheRest()
	for _, c := range w.columns {
		switch {
		case c.isTail || c.domain != "" || w.takeAsPoint(c):
		case w.takeAsListed(c):
		case c.isNumeric() && !w.isDigitString(c):
			w.describeNumber(c)
		default:
			c.domain = domainOfWords(c.seen())
		}
	}
	w.settleNotation()
}

// isDigitString reports whether a line of digits is a string by the statement, and no number.
func (w *writer) isDigitString(c *column) bool {
	isAlone := w.parts[c.part].width == 1 && !w.parts[c.part].packed
	return isAlone && w.isText(c.part) && !w.givesSize(c) && w.ownBounds(c) == nil && c.seenRange().Low >= 0
}

// takeAsListed reports whether the statement gives a column no bounds, and goes through its values.
func (w *writer) takeAsListed(c *column) bool {
	if !c.isOwn || w.givesSize(c) || w.ownBounds(c) != nil {
		return false
	}
	values, source := w.statement.ValuesOf(c.name)
	if values == nil || !all(c.seen(), func(word string) bool { return slices.Contains(values, word) }) {
		return false
	}
	c.domain, c.lowSource, c.highSource = strings.Join(values, "|"), source, source
	return true
}

func (w *writer) describeNumber(c *column) {
	stated, guess := w.statedLimitsOf(c), w.guessLimits(c)
	if stated.lowSource == nil && stated.highSource == nil && isSet(c) {
		c.domain = strings.Join(different(c.seen()), "|")
		return
	}
	c.limits = stated
	if c.lowSource == nil {
		c.low = guess.low
	}
	if c.highSource == nil {
		c.high = guess.high
	}
	if least := w.leastSize(c); w.outer(c.low).Low < least {
		c.low = c.low.With("max", constant(least))
	}
	if w.parts[c.part].packed {
		c.high = constant(min(w.outer(c.high).High, 9))
	}
}

// leastSize is the least value that leaves each line with a size that a form can have.
func (w *writer) leastSize(c *column) int {
	needsOne := func(p part) bool { return p.isTable() || p.rows.operator == "-" || p.cols.operator == "-" }
	switch {
	case !w.givesSize(c):
		return -largestNumber
	case w.isSide(c) || slices.ContainsFunc(w.sizes(c.word), needsOne):
		return min(c.seenRange().Low, 1)
	}
	return 0
}

// isSet reports whether a list has so few values, so often, that those between them are not meant: -1 or 1.
func isSet(c *column) bool {
	const fewest = 6 // entries; fewer may have only two values by chance
	values, seen := different(c.seen()), c.seenRange()
	isSign := seen == form.Range{Low: -1, High: 1}
	return c.word == 0 && len(values) == 2 && seen.High-seen.Low > 1 && (isSign || len(c.seen()) >= fewest)
}

// Nearly every judge allows these sides, whatever its samples have. Smaller ones are often ruled out.
const shortSide, longSide = 4, 6

func (w *writer) guessLimits(c *column) limits {
	r := c.seenRange()
	isPlainCount := func(p part) bool { return p.kind != table && !p.hasFormula() }
	switch {
	case w.isSide(c) && w.arguments != nil && w.statement != nil: // it would give a range, if there were more to it
	case w.isSide(c) && !w.area.layers.uses(c.word):
		for _, b := range w.boards {
			r.High = max(r.High, b.value(w.area.rows), b.value(w.area.cols))
		}
		r = form.Range{Low: min(r.Low, shortSide), High: max(r.High, longSide)}
	case w.givesSize(c) && all(w.sizes(c.word), isPlainCount):
		r.Low = min(r.Low, 1)
	case w.givesSize(c):
	default:
		if w.isSeenOnce(c) {
			r = form.Range{Low: min(r.Low, 1), High: min(max(2*r.High, 1), largestNumber)}
		}
		return limits{low: constant(r.Low), high: w.guessHigh(c, r.High)}
	}
	return limits{low: constant(r.Low), high: constant(r.High)}
}

// isSeenOnce is for a value that is varied although the samples do not: one alone is no sign that it is fixed.
func (w *writer) isSeenOnce(c *column) bool {
	return c.isNumeric() && len(c.seen()) == 1 && !w.givesSize(c)
}

// guessHigh keeps a single number below the sides that it is below in the samples. The values of a list
// may go up to an earlier number that is just above them, since they often stand for one of so many things.
func (w *writer) guessHigh(c *column, seen int) form.Term {
	high, closest := constant(seen), 2*seen
	for _, other := range w.columns[:slices.Index(w.columns, c)] {
		bound := form.Term{Name: other.name}
		if other.word == 0 || !other.isRange() || w.givesSize(other) && !w.isSide(other) || !w.keeps(c.numbers, bound, true) {
			continue
		}
		if c.word != 0 && w.isSide(other) && w.outer(bound).Low < seen {
			high = high.With("min", bound)
		}
		if most := other.seenRange().High; c.word == 0 && most <= closest {
			high, closest = bound, most
		}
	}
	return high
}

// domainOfWords has no letter that the samples lack. Few words that come again, or that are not all letters, are choices.
func domainOfWords(seen []string) string {
	words := different(seen)
	isPlain := func(word string) bool {
		return strings.Trim(strings.ToLower(word), "abcdefghijklmnopqrstuvwxyz0123456789") == ""
	}
	isShort := func(word string) bool { return len(word) == 1 }
	made := slices.DeleteFunc(slices.Clone(words), isNumber)
	switch {
	case len(words) == 0:
		return ""
	case len(words) == 1 && (len(seen) > 1 || isShort(words[0]) || !isPlain(words[0])):
		return words[0] + "|"
	case all(words, isShort) || 2*len(words) <= len(seen) && len(words) <= mostKinds || !all(words, isPlain):
		return strings.Join(words, "|")
	case len(words)-len(made) > 1 || len(made) == 0: // digits
		made = words
	}
	lengths := form.Range{Low: len(made[0])}
	for _, word := range made {
		lengths = form.Range{Low: min(lengths.Low, len(word)), High: max(lengths.High, len(word))}
	}
	letters := strings.Join(different(strings.Split(strings.Join(made, ""), "")), "")
	domain := fmt.Sprintf("[%s]{%d..%d}", letters, lengths.Low, lengths.High)
	if len(made) < len(words) {
		domain += "|" + words[slices.IndexFunc(words, isNumber)]
	}
	return domain
}
