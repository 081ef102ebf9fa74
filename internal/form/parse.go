package form

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/msg"
)

// Parse reads the text of a form. A fault in it is a *grid.Error.
func Parse(text string) (*Form, error) { return parse(text, func(*Form) error { return nil }) }

// MustParse is Parse for a form in the source code.
func MustParse(text string) *Form {
	f, err := Parse(text)
	if err != nil {
		panic(err)
	}
	return f
}

// A parser adds lines to a form.
type parser struct {
	*Form
	termReader
	number int    // of the line
	whole  string // the line
	column int    // at which the thing that is being read begins
}

// parse calls check after each line.
func parse(text string, check func(*Form) error) (*Form, error) {
	p := &parser{Form: &Form{Layers: one}}
	var kept []string
	for line := range strings.Lines(text) {
		p.number++
		p.whole = strings.TrimRightFunc(line, unicode.IsSpace)
		if !isASCII(line) { // the built-in forms are spared the tables for that
			p.whole = Plain(p.whole)
		}
		p.whole, p.column = withoutComment(p.whole), 1
		p.rest = p.whole
		if p.atEnd() {
			continue
		}
		parseLine := p.parseLine
		if p.IsCall() {
			parseLine = p.parseArgumentLine
		}
		err := parseLine()
		if err == nil {
			p.column = 1
			err = check(p.Form)
		}
		if err != nil {
			return nil, &grid.Error{Line: p.number, Column: p.column, Err: err}
		}
		kept = append(kept, strings.Join(strings.Fields(p.whole), " "))
	}
	p.Text = strings.Join(kept, "\n")
	if len(withoutLastBlanks(p.Lines)) == 0 {
		return nil, &grid.Error{Line: max(p.number, 1), Column: 1, Err: msg.New("the form is empty: write a line for each line of the input, such as N:1..50", "형식이 비어 있습니다. 입력의 줄마다 N:1..50처럼 한 줄씩 적으세요")}
	}
	p.assignRoles()
	for _, line := range p.Lines {
		if err := p.complete(line); err != nil {
			return nil, &grid.Error{Line: line.number, Column: 1, Err: err}
		}
	}
	if err := p.checkArguments(); err != nil {
		return nil, err
	}
	return p.Form, nil
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(c rune) bool { return c >= utf8.RuneSelf })
}

// atEnd also marks where the next thing begins, for an error.
func (p *parser) atEnd() bool {
	p.skipSpaces()
	p.column = 1 + utf8.RuneCountInString(strings.TrimSuffix(p.whole, p.rest))
	return p.rest == ""
}

// peek returns the next word, and word takes it.
func (p *parser) peek() string {
	ahead := p.termReader
	ahead.skipSpaces()
	return ahead.takeWhile(func(c rune) bool { return !unicode.IsSpace(c) })
}

func (p *parser) word() string {
	p.atEnd()
	word := p.peek()
	p.rest = p.rest[len(word):]
	return word
}

func (p *parser) parseLine() error {
	start, first := p.rest, p.peek()
	count, isTerm := p.term()
	spelling := strings.ToLower(p.peek())
	isKeyword := first == "cases" || first == "grid" || first == "arguments" && len(p.Lines) == 0
	if isTerm && !isKeyword && slices.Contains([]string{"times", "words", "chars"}, spelling) {
		return p.parseList(count, spelling)
	}
	p.rest = start
	switch strings.ToLower(p.word()) {
	case "cases":
		return p.parseCases()
	case "arguments":
		return p.parseArguments()
	case "grid":
		return p.parseGrid()
	case "area":
		return p.parseArea()
	case "blank":
		p.add(&Line{Layers: one, Down: one, kind: blankLine{}})
		return p.wantEnd()
	}
	p.rest = start
	return p.parseFields(p.add(&Line{Layers: one, Down: one, Across: one}))
}

func (p *parser) add(line *Line) *Line {
	line.number = p.number
	p.Lines = append(p.Lines, line)
	return line
}

func (p *parser) wantEnd() error {
	if p.atEnd() {
		return nil
	}
	return msg.New("the line should end before %.20q", "%.20q 앞에서 줄이 끝나야 합니다", p.rest)
}

func (p *parser) parseCases() error {
	usage := msg.New("cases must be on the first line, and be written as cases 1..100 or cases 1..100 until 0 0", "cases는 첫 줄에만 cases 1..100 또는 cases 1..100 until 0 0 형태로 쓸 수 있습니다")
	if len(p.Lines) > 0 || p.Cases != nil || p.IsCall() || p.atEnd() {
		return usage
	}
	low, high, err := p.parseRange(nil)
	if err != nil {
		return err
	}
	if low != one || high.Number > grid.MaxCells {
		return usage
	}
	p.Cases = &Cases{Most: high.Number}
	if p.atEnd() {
		return nil
	}
	if !strings.EqualFold(p.word(), "until") || p.atEnd() {
		return usage
	}
	p.Cases.End = strings.Join(strings.Fields(p.rest), " ")
	return nil
}

// parseList goes on from the count of a list.
func (p *parser) parseList(count Term, spelling string) error {
	if err := p.checkTerm(count, nil); err != nil {
		return err
	}
	if outer := p.Outer(count); outer.Low < 0 || outer.High > grid.MaxCells {
		return msg.New("%s must stay within 0..%d", "%s 값은 0..%d 범위 안이어야 합니다", count.String(), grid.MaxCells)
	}
	p.word()
	line := &Line{Layers: one, Down: one, Across: count, IsList: true, Packed: spelling == "chars"}
	if spelling == "times" {
		line.Down, line.Across = count, one
	}
	return p.parseFields(p.add(line))
}

// assignRoles finds the numbers that follow from a board, and those that say how large its lines are.
func (f *Form) assignRoles() {
	for _, side := range []Term{f.Layers, f.Rows, f.Cols} {
		if side.Name != "" {
			f.Field(side.Name).Kind = Size
		}
	}
	for _, line := range f.Lines {
		count := line.Down
		if count == one {
			count = line.Across
		}
		isFlat := line.Down == one || line.Across == one
		if line.IsList && isFlat && count.Name != "" && f.Field(count.Name).Kind != Size {
			line.Count = count.Name
			f.Field(count.Name).Kind = Count
		}
	}
	for _, extent := range f.extents() {
		for _, name := range extent.Names() {
			field := f.Field(name)
			field.isExtent = field.Kind == Number && !field.line.IsList
		}
	}
}

// complete does for a line what depends on later ones.
func (f *Form) complete(line *Line) (err error) {
	for _, field := range line.Fields {
		if field.Kind == Point && (f.Rows == Term{} || f.Layers != one) {
			return msg.New("a position such as row1,col1 needs a grid or an area line with just rows and columns", "row1,col1 같은 좌표를 쓰려면 2차원 grid나 area 줄이 있어야 합니다")
		}
		largest := &Board{Layers: 1, Rows: f.Outer(f.Rows).High, Cols: f.Outer(f.Cols).High}
		room, fewest := field.kind.room(&drawing{Form: f, board: largest}), f.Outer(line.volume()).Low
		if field.IsDistinct() && room < fewest {
			return msg.New("the list has at least %d entries that must all differ, and %s has only %d values",
				"목록에는 서로 다른 항목이 %d개 이상 있어야 하는데, %s 값은 %d가지뿐입니다", fewest, field.Name, room)
		}
	}
	switch {
	case line.onText == "":
	case f.Grid == nil:
		return msg.New("on= needs a grid", "on= 옵션을 쓰려면 grid 줄이 있어야 합니다")
	default:
		line.On, err = f.Grid.parseValues(line.onText)
	}
	return err
}
