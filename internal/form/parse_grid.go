package form

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gridwave/gridwave/internal/msg"
)

// parseGrid takes SIZE chars|words VALUES... OPTIONS...
func (f *Form) parseGrid(words []string) error {
	values := slices.DeleteFunc(slices.Clone(words), isGridOption)
	if len(values) < 3 || values[1] != "chars" && values[1] != "words" {
		return msg.New("a grid is: grid ROWSxCOLS, then chars or words, then the values of a cell",
			"grid 줄에는 행x열, chars 또는 words, 칸의 값이 차례로 와야 합니다")
	}
	if err := f.parseSize(values[0]); err != nil {
		return err
	}
	g := &Grid{Spaced: values[1] == "words"}
	g.Letters = slices.ContainsFunc(values[2:], func(word string) bool {
		low, _, _ := splitSpan(word)
		_, err := strconv.Atoi(low)
		return err != nil
	})
	f.Grid = g
	f.Lines = append(f.Lines, &Line{IsGrid: true})
	for _, word := range values[2:] {
		if err := f.parseSpan(word); err != nil {
			return err
		}
	}
	if !g.Spaced && !g.Narrow() {
		return msg.New("with chars, a cell is one character", "chars에서는 한 칸이 문자 하나여야 합니다")
	}
	return g.parseOptions(words)
}

func isGridOption(word string) bool {
	name, _, found := strings.Cut(word, "=")
	return found && slices.Contains([]string{"border", "first", "last"}, name)
}

func (g *Grid) parseOptions(words []string) (err error) {
	options := map[string]**Cell{"border": &g.Border, "first": &g.First, "last": &g.Last}
	for _, word := range words {
		if !isGridOption(word) {
			continue
		}
		name, value, _ := strings.Cut(word, "=")
		*options[name], err = g.parseValue(value)
		if err != nil {
			return err
		}
	}
	if g.Border != nil && (g.First != nil || g.Last != nil) {
		return msg.New("border= fixes the corners too, so first= and last= cannot go with it", "border=가 구석 칸도 정하므로 first=, last=와 함께 쓸 수 없습니다")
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

func (f *Form) parseSpan(word string) (err error) {
	g := f.Grid
	from, to, count := splitSpan(word)
	low, lowOK := g.parseCell(from)
	high, highOK := g.parseCell(to)
	span := Span{Range: Range{int(low), int(high)}, Most: Term{Number: Unlimited}}
	overlaps := func(other Span) bool { return other.Low <= span.High && span.Low <= other.High }
	switch {
	case !lowOK || !highOK || g.Letters && strings.ContainsFunc(notSymbols, func(c rune) bool { return span.Has(int(c)) }):
		return msg.New("%q is no value of a cell: they are all numbers of 32 bits, or all single characters other than , ; ` and ~",
			"%q 값은 칸에 쓸 수 없습니다. 모두 32비트 수이거나, 모두 , ; ` ~를 뺀 문자 하나여야 합니다", word)
	case low > high:
		return emptyRange(word)
	case slices.ContainsFunc(g.Spans, overlaps):
		return msg.New("%q repeats an earlier value", "%q 값이 앞의 값과 겹칩니다", word)
	}
	if count != "" {
		span.Least, span.Most, err = f.parseCount(count)
	}
	g.Spans = append(g.Spans, span)
	return err
}

// parseCount takes N, N.. or N..M.
func (f *Form) parseCount(count string) (least, most Term, err error) {
	switch {
	case strings.HasSuffix(count, ".."):
		count += strconv.Itoa(Unlimited)
	case !strings.Contains(count, ".."):
		count += ".." + count
	}
	return f.parseRange(count, nil)
}

func (g *Grid) parseCell(word string) (value Cell, ok bool) {
	if g.Letters {
		if !isSymbol(word) {
			return 0, false
		}
		return Cell(word[0]), true
	}
	number, err := strconv.ParseInt(word, 10, 32)
	return Cell(number), err == nil
}

func (g *Grid) parseValue(word string) (*Cell, error) {
	value, ok := g.parseCell(word)
	if !ok || g.SpanOf(value) < 0 {
		return nil, msg.New("%q is not among the grid's values", "%q 값은 grid의 값 중에 없습니다", word)
	}
	return &value, nil
}
