package form

import (
	"slices"
	"strings"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/msg"
)

// parseArguments takes the names that follow the word arguments.
func (p *parser) parseArguments() error {
	usage := msg.New("a function's arguments must be named on the first line, as in: arguments board k", "함수의 인자는 첫 줄에만 arguments board k 형태로 적을 수 있습니다")
	if len(p.Lines) > 0 || p.Cases != nil || p.IsCall() || p.atEnd() {
		return usage
	}
	for !p.atEnd() {
		name := p.name()
		if name == "" || slices.Contains(p.Arguments, name) {
			return noNewName(name + p.peek())
		}
		p.Arguments = append(p.Arguments, name)
		p.take(",")
	}
	return nil
}

// QuotedMark ends the line of an argument whose cells or entries are strings.
const QuotedMark = " quoted"

// parseArgumentLine takes a line of a function's form. It may begin with "NAME =", and end with "quoted".
func (p *parser) parseArgumentLine() error {
	ahead, lines := p.termReader, len(p.Lines)
	name := ahead.name()
	if ahead.take("=") {
		p.termReader = ahead
	} else {
		name = ""
	}
	rest, isQuoted := strings.CutSuffix(p.rest, QuotedMark)
	p.respell(rest)
	if err := p.parseLine(); err != nil || len(p.Lines) == lines {
		return err
	}
	line := p.Lines[lines]
	if name == "" && len(line.Fields) == 1 && slices.Contains(p.Arguments, line.Fields[0].Name) {
		name = line.Fields[0].Name
	}
	p.column = 1
	switch {
	case line.kind == blankLine{} || line.Packed && len(line.Fields) > 1:
		return msg.New("a line of this kind cannot describe a function's argument", "함수의 인자에는 이런 줄을 쓸 수 없습니다")
	case name != "" && (!slices.Contains(p.Arguments, name) || p.lineOf(name) != nil):
		return msg.New("%s is not among the arguments, or has a line already", "%s 이름이 arguments에 없거나, 이미 다른 줄에 쓰였습니다", name)
	}
	line.Argument, line.Quoted = name, isQuoted
	if isQuoted {
		p.whole += QuotedMark // for the form's Text
	}
	return nil
}

// checkArguments wants a line for each, and nothing on the other lines but their lengths.
func (f *Form) checkArguments() error {
	var lengths []Term
	for _, name := range f.Arguments {
		line := f.lineOf(name)
		if line == nil {
			return &grid.Error{Line: 1, Column: 1, Err: msg.New("the argument %[1]s is not described: add a line that begins with %[1]s =", "%[1]s 인자를 설명하는 줄이 없습니다. \"%[1]s = …\" 형태의 줄을 추가하세요", name)}
		}
		lengths = append(lengths, f.nestingOf(line).lengths...)
	}
	isOther := func(field *Field) bool { return !slices.Contains(lengths, Term{Name: field.Name}) }
	for _, line := range f.Lines {
		if f.IsCall() && line.Argument == "" && (line.IsGrid || line.IsList || slices.ContainsFunc(line.Fields, isOther)) {
			return &grid.Error{Line: line.number, Column: 1, Err: msg.New("begin this line with an argument's name and =. A line without that may give only the lengths of arguments",
				"이 줄은 인자 이름과 = 기호로 시작해야 합니다. 그렇지 않은 줄에는 인자의 길이만 적을 수 있습니다")}
		}
	}
	return nil
}
