package infer

import (
	"regexp"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/page"
)

// The bounds that a statement gives. One is taken only if every sample keeps it.

// limits are the two bounds of a number. One without a source is a guess.
type limits struct {
	low, high             form.Term
	lowSource, highSource *page.Sentence
	isCapped              bool // the statement allows more than a form may ask for
}

// String has no spaces, since those part the values of a grid.
func (l limits) String() string {
	return strings.ReplaceAll(l.low.String()+".."+l.high.String(), " ", "")
}

// resolve returns a statement's term in the names of the first so many columns. A pasted page has N2 for N², and NM for N×M.
func (w *writer) resolve(t form.Term, columns int) (_ form.Term, ok bool) {
	isKnown := func(name string) bool {
		return slices.ContainsFunc(w.columns[:columns], func(c *column) bool { return c.isOwn && c.name == name && c.isRange() })
	}
	ok = true
	return t.Replace(func(name string) form.Term {
		first, rest := name[:1], name[1:]
		switch {
		case isKnown(name):
		case isKnown(first) && (rest == "2" || rest == "3"):
			exponent, _ := number(rest)
			return form.Term{Name: first}.With("^", constant(exponent))
		case isKnown(first) && isKnown(rest):
			return form.Term{Name: first}.With("*", form.Term{Name: rest})
		default:
			ok = false
		}
		return form.Term{Name: name}
	}), ok
}

// squaresSpelt returns N*N for N^2, as a layout has it.
func squaresSpelt(t form.Term) form.Term {
	if t.Formula != nil && t.Formula.Operator == "^" && t.Formula.Right == constant(2) {
		return t.Formula.Left.With("*", t.Formula.Left)
	}
	return t
}

// A place is where in the input a bound is to be used: after so many columns, in a part.
type place struct{ columns, part int }

func (w *writer) placeOf(c *column) place { return place{slices.Index(w.columns, c), c.part} }

// usable returns a statement's term as a form can have it at a place, or nil.
func (w *writer) usable(t *form.Term, at place) *form.Term {
	if t == nil {
		return nil
	}
	resolved, ok := w.resolve(*t, at.columns)
	isVisible := func(name string) bool { return w.named(name).word != 0 || w.named(name).part == at.part }
	if !ok || !all(resolved.Names(), isVisible) || w.outer(resolved).Low < -largestNumber || w.outer(resolved).High > largestNumber {
		return nil
	}
	return &resolved
}

// outer is for a term whose columns have their limits.
func (w *writer) outer(t form.Term) form.Range {
	return t.Outer(func(name string) form.Range {
		c := w.named(name)
		if c.ranged == nil {
			c.ranged = &form.Range{Low: w.outer(c.low).Low, High: w.outer(c.high).High}
		}
		return *c.ranged
	})
}

// valueIn returns a term in one entry of a board.
func (w *writer) valueIn(t form.Term, board, entry int) int {
	return t.Value(func(name string) int {
		words := w.named(name).words[board]
		value, _ := number(words[min(entry, len(words)-1)])
		return value
	})
}

// keeps reports whether each of some values, by board, is on the right side of a term.
func (w *writer) keeps(values func(board int) []int, bound form.Term, isHigh bool) bool {
	for board := range w.boards {
		for entry, value := range values(board) {
			if limit := w.valueIn(bound, board, entry); isHigh && value > limit || !isHigh && value < limit {
				return false
			}
		}
	}
	return true
}

// statedLimits joins the bounds that some values keep.
func (w *writer) statedLimits(bounds []page.Bound, values func(board int) []int, at place) (l limits) {
	for _, b := range bounds {
		if low := w.usable(b.Low, at); low != nil && w.keeps(values, *low, false) {
			w.tighten(&l.low, &l.lowSource, *low, b.Source, "max")
		}
		high := w.usable(b.High, at)
		if high == nil {
			high = w.throughLaterNames(b.High)
		}
		if high != nil && w.keeps(values, *high, true) {
			w.tighten(&l.high, &l.highSource, *high, b.Source, "min")
		}
	}
	return l
}

// throughLaterNames returns 100 for K ≤ N where N comes after K, and is at most 100; or nil.
func (w *writer) throughLaterNames(high *form.Term) *form.Term {
	if high == nil {
		return nil
	}
	outer := high.Outer(func(name string) form.Range {
		known := form.Range{Low: 1, High: 2 * largestNumber}
		for _, b := range w.statement.BoundsOf(name) {
			if b.High != nil && b.High.IsConstant() {
				known.High = min(known.High, b.High.Number)
			}
		}
		return known
	})
	if outer.High > largestNumber/10 { // some name has no limit
		return nil
	}
	return new(constant(outer.High))
}

// tighten joins a bound to those so far, unless one of the two says all.
func (w *writer) tighten(bound *form.Term, source **page.Sentence, other form.Term, from page.Sentence, operator string) {
	implies := func(a, b form.Term) bool {
		if operator == "min" {
			return w.outer(a).High <= w.outer(b).Low
		}
		return w.outer(a).Low >= w.outer(b).High
	}
	const mostNames = 4 // a longer formula could not be read at a glance
	switch {
	case *source != nil && (implies(*bound, other) || strings.Contains(bound.String(), other.String()) && !other.IsConstant()):
	case *source == nil || implies(other, *bound):
		*bound, *source = other, &from
	case len(bound.Names()) < mostNames:
		*bound = bound.With(operator, other)
	}
}

// isText reports whether the statement speaks of a part as letters or a string.
func (w *writer) isText(part int) bool {
	return slices.ContainsFunc(w.passages[part], func(i int) bool { return w.statement.Passages[i].IsText })
}

// lacksLimits reports whether there is no statement, or only one without the sides' limits. Its promises are then missing too.
func (w *writer) lacksLimits() bool {
	return w.statement == nil || slices.ContainsFunc(w.columns, func(c *column) bool { return w.isSide(c) && c.highSource == nil })
}

// boundsInWords returns those without a name that are about a part.
func (w *writer) boundsInWords(part int) (bounds []page.Bound) {
	for _, b := range w.statement.Bounds {
		if b.Name == "" && slices.Contains(w.passages[part], b.Passage) {
			bounds = append(bounds, b)
		}
	}
	return bounds
}

// spareBounds returns, name by name, those that may be about a part's cells or entries: their names are no column's.
func (w *writer) spareBounds(part int) (byName [][]page.Bound) {
	names := w.namesOf(w.passages[part])
	for _, b := range w.statement.Bounds {
		isElsewhere := slices.ContainsFunc(w.statement.Passages, func(p *page.Passage) bool { return slices.Contains(p.Names, b.Name) })
		isHere := slices.Contains(w.passages[part], b.Passage) || b.Passage == page.NoPassage && !b.InStory
		if b.Name != "" && isHere && !isElsewhere && !slices.Contains(names, b.Name) {
			names = append(names, b.Name)
		}
	}
	for _, name := range names {
		if bounds := w.statement.BoundsOf(name); w.named(name) == nil && bounds != nil && !slices.Contains([]string{"i", "j", "k"}, name) {
			byName = append(byName, bounds)
		}
	}
	return byName
}

func (w *writer) ownBounds(c *column) []page.Bound {
	if !c.isOwn {
		return nil
	}
	return w.statement.BoundsOf(c.name)
}

// statedLimitsOf prefers the bounds of a column's name to those that are given in words.
func (w *writer) statedLimitsOf(c *column) (l limits) {
	if w.statement == nil {
		return l
	}
	at := w.placeOf(c)
	l = w.statedLimits(w.ownBounds(c), c.numbers, at)
	if l.highSource != nil {
		return l
	}
	isAlone := w.parts[c.part].width == 1
	var candidates [][]page.Bound
	if isAlone && c.word == 0 {
		candidates = w.spareBounds(c.part)
	}
	ofSeveral := regexp.MustCompile(`모[든두]|각각|개씩|두 |네 |들|(?i)\b(all|both|each|every)\b`)
	for _, b := range w.boundsInWords(c.part) {
		if isAlone || w.isSide(c) || ofSeveral.MatchString(b.Source.Text) {
			candidates = append(candidates, []page.Bound{b})
		}
	}
	for _, bounds := range candidates {
		other := w.statedLimits(bounds, c.numbers, at)
		if other.highSource != nil && (other.lowSource != nil || bounds[0].Low == nil) {
			return other
		}
	}
	return l
}

func (w *writer) caseLimits() limits {
	const most = 100 // more would only repeat what a few show
	l := limits{low: constant(1), high: constant(max(w.mostCases, 2))}
	if len(w.caseNames) == 0 {
		return l
	}
	cases := func(int) []int { return []int{w.mostCases} }
	if stated := w.statedLimits(w.statement.BoundsOf(w.caseNames[0]), cases, place{}); stated.highSource != nil {
		l.high = constant(min(stated.high.Number, max(most, w.mostCases)))
		l.lowSource, l.highSource, l.isCapped = stated.highSource, stated.highSource, l.high != stated.high
	}
	return l
}
