package form

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/msg"
)

func (p *parser) parseArea() error {
	if p.Rows != (Term{}) {
		return msg.New("area cannot follow a grid or another area: the board has its size already", "격자의 크기가 이미 정해졌으므로, grid나 다른 area 뒤에는 area를 쓸 수 없습니다")
	}
	p.atEnd()
	line := &Line{}
	if err := p.parseSides(line, p.rest); err != nil {
		return err
	}
	if !p.takeAsBoard(line) {
		return msg.New("each side of an area must be a number or a single field, and the layers need a field of their own", "area의 각 변은 숫자나 필드 하나여야 하고, 층 수에는 별도의 필드가 필요합니다")
	}
	return nil
}

// parseGrid takes SIZE chars|words, and then VALUES... OPTIONS... or the fields of a cell.
func (p *parser) parseGrid() error {
	p.atEnd()
	sizeColumn := p.column
	var size, options []string
	spelling := strings.ToLower(p.peek())
	for ; spelling != "chars" && spelling != "words" && spelling != ""; spelling = strings.ToLower(p.peek()) {
		if word := p.word(); isGridOption(word) {
			options = append(options, word)
		} else {
			size = append(size, word)
		}
	}
	p.word()
	if p.atEnd() {
		return errGridUsage()
	}
	line := &Line{}
	p.column = sizeColumn
	if err := p.parseSides(line, strings.Join(size, " ")); err != nil {
		return err
	}
	if ahead := p.termReader; ahead.name() != "" && strings.HasPrefix(ahead.rest, ":") {
		return p.parseTable(line, spelling)
	}
	g := &Grid{Spaced: spelling == "words"}
	line.IsGrid, line.kind = true, gridLine{line}
	if p.takeAsBoard(line) {
		p.Grid = g
	} else {
		line.Other = g
		g.other = 1 + len(slices.DeleteFunc(p.Grids(), func(earlier *Grid) bool { return earlier.other == 0 }))
	}
	p.add(line)
	return p.parseCells(g, options)
}

func errGridUsage() error {
	return msg.New("after grid, write the size, then chars or words, then the values of a cell, as in: grid NxM chars . #",
		"grid 뒤에는 크기, chars 또는 words, 칸의 값을 차례로 적으세요. 예: grid NxM chars . #")
}

// parseTable is for a grid whose cells have fields.
func (p *parser) parseTable(line *Line, spelling string) error {
	if line.Layers != one {
		return msg.New("a grid whose cells have fields cannot have layers", "칸에 필드가 있는 grid는 2차원이어야 합니다")
	}
	p.takeAsBoard(line)
	line.IsList, line.isTable, line.Packed = true, true, spelling == "chars"
	return p.parseFields(p.add(line))
}

// takeAsBoard gives the board a line's size, if it has none yet and the sides can follow from it.
func (p *parser) takeAsBoard(line *Line) bool {
	hasFormula := cmp.Or(line.Layers.Formula, line.Down.Formula, line.Across.Formula) != nil
	sharesLayers := line.Layers.Name != "" && (line.Layers == line.Down || line.Layers == line.Across)
	if p.Rows != (Term{}) || hasFormula || sharesLayers {
		return false
	}
	p.Layers, p.Rows, p.Cols = line.Layers, line.Down, line.Across
	return true
}

// parseSides takes ROWSxCOLS or LAYERSxROWSxCOLS. With × between the sides, their names may have an x.
func (p *parser) parseSides(line *Line, size string) error {
	var parts []string
	for _, between := range []string{"×", "x", " X ", "*"} {
		if len(parts) < 2 {
			parts = strings.Split(size, between)
		}
	}
	usage := msg.New("a size must be ROWSxCOLS or LAYERSxROWSxCOLS, not %.30q", "크기는 행x열 또는 층x행x열 형태여야 하는데 %.30q입니다", size)
	if len(parts) != 2 && len(parts) != 3 {
		return usage
	}
	line.Layers = one
	sides := []*Term{&line.Layers, &line.Down, &line.Across}[3-len(parts):]
	for i, part := range parts {
		r := termReader{rest: strings.TrimSpace(part)}
		side, ok := r.term()
		if !ok || r.rest != "" {
			return usage
		}
		if err := p.checkTerm(side, nil); err != nil {
			return err
		}
		if outer := p.Outer(side); outer.Low < 1 || outer.High > grid.MaxSide {
			return msg.New("a side must have 1 to %d cells", "한 변은 1칸 이상 %d칸 이하여야 합니다", grid.MaxSide)
		}
		*sides[i] = side
	}
	if p.Outer(line.volume()).High > grid.MaxCells {
		return msg.New("a board may have at most %d cells", "격자는 전체 %d칸 이하여야 합니다", grid.MaxCells)
	}
	return nil
}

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
	switch {
	case lacksSpaces || !lowOK || !highOK || g.Letters && strings.ContainsFunc(notSymbols, func(c rune) bool { return span.Has(int(c)) }):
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
