package form

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gridwave/gridwave/internal/msg"
)

// parseCells takes the values of a grid, and the options among them.
func (p *parser) parseCells(g *Grid, options []string) error {
	p.respell(withTightRanges(p.rest))
	g.Letters = slices.ContainsFunc(strings.Fields(p.rest), func(word string) bool {
		low, _, _ := splitSpan(word)
		_, isNumber := wholeTerm(low)
		return !isGridOption(word) && len(low) == 1 && !isNumber
	})
	for !p.atEnd() {
		if word := p.word(); isGridOption(word) {
			options = append(options, word)
		} else if err := p.parseSpan(g, word); err != nil {
			return err
		}
	}
	p.column = 1
	switch {
	case g.Spans == nil:
		return errGridUsage()
	case !g.Spaced && !g.Narrow():
		return errWideCell()
	}
	return g.parseOptions(options)
}

// withTightRanges takes the spaces out of 0 .. 9. Neither .. nor ~ can be a cell.
func withTightRanges(values string) string {
	return strings.NewReplacer(" .. ", "..", " ~ ", "..", "~", "..").Replace(values)
}

// wholeTerm returns the term that a word is, and reports whether that is a number.
func wholeTerm(word string) (t Term, isNumber bool) {
	r := termReader{rest: word}
	t, ok := r.term()
	if !ok || r.rest != "" {
		return Term{}, false
	}
	return t, t.IsConstant()
}

func isGridOption(word string) bool {
	name, _, found := strings.Cut(word, "=")
	return word == "gaps" || found && slices.Contains([]string{"border", "first", "last"}, name)
}

func (g *Grid) parseOptions(words []string) error {
	options := map[string]**Cell{"border": &g.Border, "first": &g.First, "last": &g.Last}
	for _, word := range words {
		if word == "gaps" {
			g.Gaps = true
			continue
		}
		name, text, _ := strings.Cut(word, "=")
		value, err := g.parseValue(text)
		if err != nil {
			return err
		}
		*options[name] = &value
	}
	if g.Border != nil && (g.First != nil || g.Last != nil) {
		return msg.New("border= fixes the corners too, so first= and last= cannot go with it", "border= 옵션은 구석 칸까지 정하므로 first=, last= 옵션과 함께 쓸 수 없습니다")
	}
	return nil
}

// splitSpan takes LOW..HIGH{COUNT} apart. The last two parts are optional.
func splitSpan(word string) (low, high, count string) {
	if open := strings.LastIndexByte(word, '{'); open > 0 && strings.HasSuffix(word, "}") {
		word, count = word[:open], word[open+1:len(word)-1]
	}
	// The first character may itself be a dot.
	if dots := strings.Index(word[1:], ".."); dots >= 0 {
		return word[:dots+1], word[dots+3:], count
	}
	return word, word, count
}

func (p *parser) parseSpan(g *Grid, word string) (err error) {
	from, to, count := splitSpan(word)
	span := Span{Most: Term{Number: Unlimited}}
	if top, _ := wholeTerm(to); !g.Letters && from != to && !top.IsConstant() {
		if err := p.checkTerm(top, nil); err != nil {
			return err
		}
		span.Top, to = &top, strconv.Itoa(p.Outer(top).High)
	}
	low, lowOK := g.parseCell(from)
	high, highOK := g.parseCell(to)
	span.Range = Range{int(low), int(high)}
	isAlone := g.Spans == nil && p.peek() == ""
	lacksSpaces := len(from) > 1 && from[0] == '0' && (isAlone || !g.Spaced) // as in 01
	overlaps := func(other Span) bool { return other.Low <= span.High && span.Low <= other.High }
	hasNonSymbol := g.Letters && strings.ContainsFunc(notSymbols, func(c rune) bool { return span.Has(int(c)) })
	switch {
	case lacksSpaces || !lowOK || !highOK || hasNonSymbol:
		return msg.New("%.30q cannot be the value of a cell. Put spaces between the values. They must all be 32-bit integers, or all be single characters other than , ; ` and ~",
			"%.30q 값은 칸에 쓸 수 없습니다. 값은 공백으로 구분하세요. 모두 32비트 정수이거나 모두 한 글자여야 합니다. , ; ` ~ 문자는 쓸 수 없습니다", word)
	case low > high:
		return emptyRange(word)
	case slices.ContainsFunc(g.Spans, overlaps):
		return msg.New("%q repeats an earlier value", "%q 값이 앞의 값과 겹칩니다", word)
	}
	if count != "" {
		span.Least, span.Most, err = p.parseCount(count, nil)
	}
	g.Spans = append(g.Spans, span)
	return err
}

func (g *Grid) parseCell(word string) (value Cell, ok bool) {
	if g.Letters {
		if len(word) != 1 || !AreSymbols(word) {
			return 0, false
		}
		return Cell(word[0]), true
	}
	t, isNumber := wholeTerm(word)
	isRange := strings.LastIndexByte(word, '-') > 0 && !strings.Contains(word, "^") // 1-9 is no difference
	return Cell(t.Number), isNumber && !isRange && Range{math.MinInt32, math.MaxInt32}.Has(t.Number)
}

func (g *Grid) parseValue(word string) (Cell, error) {
	value, ok := g.parseCell(word)
	if !ok || g.SpanOf(value) < 0 {
		return 0, msg.New("%q is not among the grid's values", "%q 값은 grid의 값 중에 없습니다", word)
	}
	return value, nil
}

// parseValues takes what follows on=: values and ranges, with commas between them.
func (g *Grid) parseValues(text string) (values []Range, err error) {
	for word := range strings.SplitSeq(text, ",") {
		from, to, count := splitSpan(cmp.Or(word, text))
		low, lowErr := g.parseValue(from)
		high, highErr := g.parseValue(to)
		if err := cmp.Or(lowErr, highErr); err != nil {
			return nil, err
		}
		if low > high || count != "" {
			return nil, emptyRange(word)
		}
		values = append(values, Range{int(low), int(high)})
	}
	return values, nil
}
