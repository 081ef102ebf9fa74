package infer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/page"
)

// A column is one value of a part: all that the samples have in its place.
type column struct {
	part  int
	word  int        // of the single lines, counting from 1; 0 in a list
	words [][]string // of each board

	name   string
	isOwn  bool        // the name is the statement's
	domain string      // of what is no range of numbers
	limits             // of what is
	ranged *form.Range // the limits over all inputs, once they have been asked for
	isTail bool        // it is the second word of a point
}

// allBoards stands in place of the index of one board.
const allBoards = -1

// numbers returns those of one board, or of allBoards. A word that is no number is left out.
func (c *column) numbers(board int) (values []int) {
	for i, words := range c.words {
		if board != allBoards && i != board {
			continue
		}
		for _, word := range words {
			if value, ok := number(word); ok {
				values = append(values, value)
			}
		}
	}
	return values
}

func (c *column) seen() []string { return slices.Concat(c.words...) }

func (c *column) isNumeric() bool { return len(c.seen()) > 0 && all(c.seen(), isNumber) }

// isRange reports whether a form will have it as a number, which later bounds can name.
func (c *column) isRange() bool { return c.isNumeric() && c.domain == "" && !c.isTail }

func (c *column) seenRange() form.Range {
	return form.Range{Low: slices.Min(c.numbers(allBoards)), High: slices.Max(c.numbers(allBoards))}
}

// A writer turns a layout, and the boards that it has read, into the text of a form.
type writer struct {
	layout
	boards    []board
	mostCases int
	columns   []*column

	statement *page.Statement // may be nil
	passages  [][]int         // of each part: those of the statement that are about it
	caseNames []string        // those that the statement has for the count of cases

	area      *part      // the board's size, or nil
	notations []notation // that fit all points, the chosen one first
	sources   []source

	arguments []string   // of a function, or nil
	spellings []spelling // for each of its parts

	mayBeTurned bool // nothing shows which side is the rows
}

func newWriter(l layout, samples []*page.Sample, statement *page.Statement) *writer {
	var all []board
	mostCases := 0
	for _, sample := range samples {
		boards, _ := l.read(sample)
		all = append(all, boards...)
		mostCases = max(mostCases, len(boards))
	}
	w := writerOf(l, all)
	w.statement, w.mostCases = statement, mostCases
	return w
}

func writerOf(l layout, boards []board) *writer {
	w := &writer{layout: l, boards: boards, passages: make([][]int, len(l.parts))}
	if i := l.board(); i >= 0 {
		w.area = &l.parts[i]
	}
	word := 0
	for i, p := range l.parts {
		for place := 0; place < p.width && !p.isGrid(); place++ {
			c := w.newColumn(i, place)
			if p.kind == single {
				word++
				c.word = word
			}
			w.columns = append(w.columns, c)
		}
	}
	return w
}

func (w *writer) newColumn(part, place int) *column {
	c := &column{part: part}
	for _, b := range w.boards {
		var words []string
		for entry := range slices.Chunk(slices.Concat(b.parts[part]...), w.parts[part].width) {
			words = append(words, entry[place])
		}
		c.words = append(c.words, words)
	}
	return c
}

func (w *writer) columnsOf(part int) []*column {
	return slices.DeleteFunc(slices.Clone(w.columns), func(c *column) bool { return c.part != part })
}

func (w *writer) columnOf(word int) *column {
	return w.columns[slices.IndexFunc(w.columns, func(c *column) bool { return c.word == word })]
}

// named returns nil if no column has the name.
func (w *writer) named(name string) *column {
	if i := slices.IndexFunc(w.columns, func(c *column) bool { return c.name == name }); i >= 0 {
		return w.columns[i]
	}
	return nil
}

func (w *writer) termOf(t term) form.Term {
	return t.with(func(word int) form.Term { return form.Term{Name: w.columnOf(word).name} })
}

func (w *writer) isSide(c *column) bool {
	return c.word != 0 && w.area != nil && slices.Contains(w.area.terms(), wordTerm(c.word))
}

// givesSize reports whether a column is a side, or counts something.
func (w *writer) givesSize(c *column) bool {
	return c.word != 0 && w.sizes(c.word) != nil || w.isSide(c)
}

// lines returns those of the form.
func (w *writer) lines() (lines []string) {
	w.sources = nil
	if w.arguments != nil {
		return w.callLines()
	}
	if w.cases.several() {
		lines = append(lines, w.casesLine())
	}
	if w.cases.counted && w.alwaysAfterBlank(0) {
		lines = append(lines, "blank")
	}
	for i, p := range w.parts {
		if i > 0 && w.alwaysAfterBlank(i) {
			lines = append(lines, "blank")
		}
		lines = append(lines, w.lineOf(i, p))
		if w.hasAreaAfter(i) {
			lines = append(lines, "area "+w.sizeOf(*w.area))
		}
	}
	later := slices.DeleteFunc(slices.Clone(w.boards), func(b board) bool { return !b.lines[0][0].AfterBlank })
	if w.mostCases > 1 && len(later) >= w.mostCases-1 && len(later) < len(w.boards) {
		lines = append(lines, "blank")
	}
	return lines
}

// callLines are those of a function's form. The lengths of one argument share a line.
func (w *writer) callLines() []string {
	lines := []string{"arguments " + strings.Join(w.arguments, " ")}
	for i, p := range w.parts {
		line, own := w.lineOf(i, p), w.spellings[i]
		if own.quoted {
			line += form.QuotedMark
		}
		switch columns := w.columnsOf(i); {
		case own.argument < 0 && i > 0 && w.spellings[i-1].argument < 0:
			lines[len(lines)-1] += " " + line
		case own.argument < 0 || len(columns) == 1 && columns[0].name == w.arguments[own.argument]:
			lines = append(lines, line)
		default:
			lines = append(lines, w.arguments[own.argument]+" = "+line)
		}
		if w.hasAreaAfter(i) {
			lines = append(lines, "area "+w.sizeOf(*w.area))
		}
	}
	return lines
}

// hasAreaAfter reports whether a part has the last side of a board whose cells are not spelt.
func (w *writer) hasAreaAfter(part int) bool {
	return w.board() < 0 && w.area != nil && part == w.columnOf(w.area.cols.word).part
}

func (w *writer) alwaysAfterBlank(part int) bool {
	return all(w.boards, func(b board) bool { return len(b.lines[part]) > 0 && b.lines[part][0].AfterBlank })
}

func (w *writer) casesLine() string {
	l := w.caseLimits()
	w.sources = append(w.sources, source{msg.New("the number of test cases", "테스트 케이스 수"), l})
	line := fmt.Sprintf("cases 1..%d", l.high.Number)
	if w.cases.end != "" {
		line += " until " + w.cases.end
	}
	return line
}

func (w *writer) sizeOf(p part) string {
	sides := []string{w.termOf(p.rows).String(), w.termOf(p.cols).String()}
	if p.layers != fixed(1) {
		sides = slices.Insert(sides, 0, w.termOf(p.layers).String())
	}
	const shortNames = 3 // letters in all; an x between longer names is hard to see
	names := strings.Join(sides, "")
	if strings.Contains(names, "x") || w.arguments != nil && len(names) > shortNames {
		return strings.Join(sides, "×")
	}
	return strings.Join(sides, "x")
}

// headOf returns the words that begin a part's line, and say how often its values come. A single line has none.
func (w *writer) headOf(p part) []string {
	keyword := "words"
	if p.packed {
		keyword = "chars"
	}
	switch p.kind {
	case table:
		return []string{"grid", w.sizeOf(p), keyword}
	case list:
		return []string{w.termOf(p.rows).String(), "times"}
	case inline:
		return []string{w.termOf(p.cols).String(), keyword}
	}
	return nil
}

func (w *writer) lineOf(index int, p part) string {
	words := w.headOf(p)
	if p.isGrid() {
		words = append(words, w.cellsOf(index).words()...)
	}
	for _, c := range w.columnsOf(index) {
		if !c.isTail {
			words = append(words, c.name+":"+cmp.Or(c.domain, c.String()))
			w.sources = append(w.sources, source{msg.Raw(c.name), c.limits})
		}
	}
	return strings.Join(words, " ")
}
