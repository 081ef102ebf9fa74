package infer

import (
	"slices"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/page"
)

// A function's samples show their own layout, so there is nothing to search for. Each argument becomes
// one part, after a line with the lengths that no other argument gives. The writer then goes on as for any input.

// A spelling is how one part of a function's layout stands among the arguments.
type spelling struct {
	argument int      // its index; -1 for a line of lengths
	measures []string // one for each column
	quoted   bool
	isText   bool // its words are strings or booleans, and none is to be taken for a number
}

// A signature is a function's layout, as it is being built.
type signature struct {
	layout
	spellings []spelling
	boards    []board
	arguments []page.Argument
	statement *page.Statement // may be nil
	words     [][]string      // the measures of each word of the single lines
}

// fromArguments is From for a function.
func fromArguments(p *page.Page) (*Draft, error) {
	s := &signature{arguments: p.ArgumentsOf(), boards: make([]board, len(p.Samples))}
	if p.Statement.IsOfFunction() { // a page whose table was not understood has been read as one about lines of text
		s.statement = p.Statement
	}
	for _, i := range s.order() {
		if cause := s.add(i); !cause.IsZero() {
			return nil, &UnclearError{p.Samples[0].Name, s.arguments[i].Values[0].Line, msg.New("gridwave cannot make other values for %s: %s. Give a generator with --gen",
				"%s 인자에 넣을 값을 만들 수 없습니다. %s. --gen으로 생성기를 지정하세요", s.arguments[i].Name, cause)}
		}
	}
	w := s.writer(p.Arguments)
	w.describeFields()
	if d := w.draft(p.Samples); d != nil {
		return d, nil
	}
	return nil, &UnclearError{p.Samples[0].Name, p.Samples[0].Lines[0].Number, msg.New(
		"gridwave cannot guess the format of these arguments. Write it in a .form file, as gridwave form --help shows, or give a generator with --gen",
		"이 인자들의 형식을 추정하지 못했습니다. gridwave form --help를 보고 .form 파일에 직접 적거나, --gen으로 생성기를 지정하세요")}
}

// order returns the arguments as a form needs them: a length before its list, and an index after it.
func (s *signature) order() []int {
	var lengths, others, indices []int
	for i, a := range s.arguments {
		switch {
		case s.isIndexOfLater(i):
			indices = append(indices, i)
		case s.isSomeLength(a):
			lengths = append(lengths, i)
		default:
			others = append(others, i)
		}
	}
	return slices.Concat(lengths, others, indices)
}

// isIndexOfLater reports whether an argument's values are bounded by the length of a later one.
func (s *signature) isIndexOfLater(index int) bool {
	own := s.arguments[index].Name
	isLaterLength := func(name string) bool {
		return slices.ContainsFunc(s.arguments[index+1:], func(a page.Argument) bool {
			return slices.Contains(s.statement.NamesFor(page.LengthOf(a.Name, 0)), name) && !slices.Contains(s.statement.NamesFor(name), page.ValuesIn(own))
		})
	}
	return slices.ContainsFunc(slices.Concat(s.boundsOf(page.ValuesIn(own)), s.boundsOf(page.ColumnOf(own, 0))), func(b page.Bound) bool {
		return b.High != nil && slices.ContainsFunc(b.High.Names(), isLaterLength)
	})
}

// isSomeLength reports whether a number is the length of a list in all samples, and that is no mere chance.
func (s *signature) isSomeLength(number page.Argument) bool {
	for _, a := range s.arguments {
		for depth := range min(a.Levels(), 2) { // the rows, and the columns
			measure := page.LengthOf(a.Name, depth)
			mayBeChance := a.OnlyLength(depth) != 0 && s.isStated(measure) && !slices.Contains(s.statement.NamesFor(measure), page.ValuesIn(number.Name))
			if number.Numbers() != nil && slices.Equal(a.Lengths(depth), number.Numbers()) && !mayBeChance {
				return true
			}
		}
	}
	return false
}

// add gives an argument its part, or says why it can have none.
func (s *signature) add(index int) msg.Text {
	a := s.arguments[index]
	shape, cause := s.shapeOf(a)
	if !cause.IsZero() {
		return cause
	}
	sides := []*term{&shape.layers, &shape.rows, &shape.cols}
	shape.layers, shape.rows, shape.cols = fixed(1), fixed(1), fixed(1)
	switch shape.kind {
	case table:
		sides = sides[len(sides)-shape.lengths:]
	case list:
		sides = sides[1:2]
	case inline:
		sides = sides[2:]
	}
	for depth, side := range sides[:shape.lengths] {
		*side = s.lengthOf(a, depth, shape.kind == table)
	}
	own := spelling{argument: index, quoted: shape.quoted, isText: shape.isText}
	for column := range shape.width {
		own.measures = append(own.measures, page.ColumnOf(a.Name, column))
	}
	if shape.width == 1 {
		own.measures = []string{page.ValuesIn(a.Name)}
	}
	s.append(shape.part, own, func(sample int) [][]string { return shape.rowsOf(a.Values[sample]) })
	return msg.Text{}
}

// append adds a part, with its lines in each sample.
func (s *signature) append(p part, own spelling, linesOf func(sample int) [][]string) {
	s.parts = append(s.parts, p)
	s.spellings = append(s.spellings, own)
	for i := range s.boards {
		b := &s.boards[i]
		b.parts, b.lines = append(b.parts, linesOf(i)), append(b.lines, nil)
		if p.kind == single {
			b.singles = append(b.singles, linesOf(i)[0]...)
		}
	}
	for i := 0; p.kind == single && i < p.width; i++ {
		s.words = append(s.words, []string{own.measures[i]})
	}
}
