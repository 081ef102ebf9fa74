package infer

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gridwave/gridwave/internal/page"
)

// Where an argument's lengths come from. Two that are equal in all samples stay equal, unless the
// statement tells them apart: that may cost some inputs, but it makes no illegal one.

// boundsOf returns those of a measure, by any of its names.
func (s *signature) boundsOf(measure string) []page.Bound {
	if s.statement == nil {
		return nil
	}
	names := s.statement.NamesFor(measure)
	return slices.DeleteFunc(slices.Clone(s.statement.Bounds), func(b page.Bound) bool { return !slices.Contains(names, b.Name) })
}

func (s *signature) isStated(measure string) bool {
	return len(s.boundsOf(measure)) > 0 || len(s.statement.NamesFor(measure)) > 1
}

// isFixed reports whether the statement gives a measure just one number.
func (s *signature) isFixed(measure string) bool {
	bounds := s.boundsOf(measure)
	return slices.ContainsFunc(bounds, func(low page.Bound) bool {
		isHighToo := func(high page.Bound) bool { return high.High != nil && *high.High == *low.Low }
		return low.Low != nil && low.Low.IsConstant() && slices.ContainsFunc(bounds, isHighToo)
	})
}

// haveOtherLimits reports whether the statement lets one measure be larger than it lets another.
func (s *signature) haveOtherLimits(one, other string) bool {
	highOf := func(measure string) (high int) {
		for _, b := range s.boundsOf(measure) {
			if b.High != nil && b.High.IsConstant() {
				high = max(high, b.High.Number)
			}
		}
		return high
	}
	return highOf(one) != highOf(other) && min(highOf(one), highOf(other)) > 0
}

// lengthOf returns an earlier word, a formula or a number if one of them is the length. Otherwise it adds a word for it.
func (s *signature) lengthOf(a page.Argument, depth int, isSide bool) term {
	measure, lengths := page.LengthOf(a.Name, depth), a.Lengths(depth)
	varies := a.OnlyLength(depth) == 0
	var terms []term
	for _, t := range s.boards[0].termsFor(lengths[0], lengths[0]+1) {
		if slices.EqualFunc(s.boards, lengths, func(b board, length int) bool { return b.value(t) == length }) {
			terms = append(terms, t)
		}
	}
	slices.SortStableFunc(terms, func(x, y term) int { return s.doubtOf(x, measure, varies) - s.doubtOf(y, measure, varies) })
	// Where nothing is stated, several samples that agree fix a length. Without a statement a side still varies.
	isAgreed := !s.isStated(measure) && len(lengths) > 1 && (!isSide || s.statement != nil)
	switch {
	case terms != nil && s.doubtOf(terms[0], measure, varies) < noTie:
		if terms[0].operator == "" {
			s.words[terms[0].word-1] = append(s.words[terms[0].word-1], measure)
		}
		return terms[0]
	case !varies && (s.isFixed(measure) || isAgreed):
		return fixed(lengths[0])
	}
	once := fixed(1)
	line := part{kind: single, layers: once, rows: once, cols: once, width: 1}
	own := spelling{argument: -1, measures: []string{measure}}
	s.append(line, own, func(sample int) [][]string { return [][]string{{strconv.Itoa(lengths[sample])}} })
	return wordTerm(len(s.words))
}

// The doubts that a length is some term.
const (
	statedTie = iota
	freshTie  // with a number that is no other length yet
	likelyTie
	formulaTie
	noTie
)

func (s *signature) doubtOf(t term, measure string, varies bool) int {
	if t.operator != "" && varies && !s.isStated(measure) {
		return formulaTie
	}
	if t.operator != "" {
		return noTie
	}
	known := s.words[t.word-1]
	isSide := slices.ContainsFunc(s.sizes(t.word), part.isTable)
	argument, _, _ := strings.Cut(measure, ".")
	isOwnSide := slices.ContainsFunc(known, func(other string) bool { return strings.HasPrefix(other, argument+".") })
	isNamed := func(measure string) bool { return len(s.statement.NamesFor(measure)) > 1 }
	switch {
	case slices.ContainsFunc(known, func(other string) bool { return slices.Contains(s.statement.NamesFor(measure), other) }):
		return statedTie
	case s.isFixed(measure), isOwnSide && s.isStated(measure), !varies && isNamed(measure) && isNamed(known[0]):
		return noTie
	case s.haveOtherLimits(measure, known[0]), !varies && s.isStated(measure) && isSide:
		return noTie
	case !strings.Contains(known[0], ".") && !varies && s.isStated(measure): // one number may match by chance
		return noTie
	case len(known) == 1:
		return freshTie
	}
	return likelyTie
}
