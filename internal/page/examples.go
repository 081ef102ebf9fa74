package page

import (
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/scan"
	"github.com/gridwave/gridwave/internal/value"
)

// The samples of a function: the table on Programmers, and the examples on LeetCode.

// examplesIn returns none for the page of a program that reads its input.
func examplesIn(lines []line) (calls []value.Call, err error) {
	for i, l := range lines {
		switch {
		case tableHeading().MatchString(l.text) && calls == nil:
			calls, err = readTable(lines[i+1:])
		case exampleStart().MatchString(textOf(lines[i:min(i+2, len(lines))])):
			var call value.Call
			call, err = readExample(lines[i:])
			calls = append(calls, call)
		}
		if err != nil {
			return nil, err
		}
	}
	return calls, nil
}

var (
	tableHeading = pattern(`^[#*\[\s]*(입출력 ?예[시제]?|예[제시] ?입출력)[*\]:\s]*$`)
	exampleStart = pattern("^[>*`\\s]*Input[*\\s]*:[*`\\s]*\\w+ ?=\\s")
	tableRule    = pattern(`^[|\s:-]*$`)
	columnTitle  = pattern("^[|\\s`*]*([A-Za-z_]\\w*|결과|출력|반환값)[`*]*(?:[|\\s]|$)")
	resultTitle  = pattern(`(?i)^(result|return|answer|결과|출력|반환값)$`)
	// tableEnd is a line of prose, or a heading. A cell may have Hangul too, in quotes or brackets.
	tableEnd = pattern("^[^\"“\\[|\\d-]*[가-힣]|^#+ |^\\[[가-힣 ]+\\]$")
)

// numbered returns some lines as a text in which each has its own line number, so that a fault has too.
func numbered(lines []line) string {
	var text strings.Builder
	number := 1
	for _, l := range lines {
		text.WriteString(strings.Repeat("\n", max(l.number-number, 0)) + l.text + "\t")
		number = max(number, l.number)
	}
	return text.String()
}

func readExample(lines []line) (value.Call, error) {
	const longest = 200 // lines; so that each example does not copy the whole rest of the page
	text := strings.ReplaceAll(numbered(lines[:min(len(lines), longest)]), "**", "")
	call, err := value.ReadCall(strings.TrimRight(text, "\t"))
	if err == nil && call.Result == nil {
		err = call.Arguments[0].Fault(msg.New("this example has no Output line: paste the whole example", "이 예제에는 Output 줄이 없습니다. 예제를 끝까지 붙여 넣으세요"))
	}
	return call, err
}

// readTable takes the lines below its heading. It returns none if they begin with no titles.
func readTable(lines []line) (calls []value.Call, err error) {
	lines = slices.DeleteFunc(slices.Clone(lines), func(l line) bool { return tableRule().MatchString(l.text) })
	titles, lines := cutTitles(lines)
	if len(titles) < 2 || strings.EqualFold(titles[1], "output") { // that is the table of a program which reads its input
		return nil, nil
	}
	if end := slices.IndexFunc(lines, func(l line) bool { return tableEnd().MatchString(l.text) }); end >= 0 {
		lines = lines[:end]
	}
	cells, err := value.ReadCells(numbered(lines))
	for row := range slices.Chunk(cells, len(titles)) {
		if len(row) < len(titles) || !slices.EqualFunc(row, cells[:len(titles)], areOfOneKind) {
			break // it is whatever follows the table
		}
		last := len(row) - 1
		calls = append(calls, value.Call{Arguments: row[:last], Names: titles[:last], Result: &row[last]})
	}
	if calls != nil {
		return calls, nil
	}
	return nil, err
}

func areOfOneKind(a, b value.Value) bool { return a.Kind == b.Kind }

// cutTitles returns those of the columns, and the lines after them. The last is the result's.
func cutTitles(lines []line) (titles []string, rest []line) {
	for len(lines) > 0 {
		found := columnTitle().FindStringSubmatch(lines[0].text)
		if found == nil || found[1] == "true" || found[1] == "false" {
			break
		}
		titles = append(titles, found[1])
		lines[0].text = lines[0].text[len(found[0]):]
		if tableRule().MatchString(lines[0].text) {
			lines = lines[1:]
		}
		if len(titles) > 1 && resultTitle().MatchString(found[1]) {
			break
		}
	}
	return titles, lines
}

// inOrderOf is for a table whose columns are not in the order of the function's parameters. Numbers alone
// are never moved, since people do call the rows m where the page says n.
func inOrderOf(parameters []string, calls []value.Call) (ordered []value.Call) {
	first := calls[0]
	if !slices.Equal(slices.Sorted(slices.Values(parameters)), slices.Sorted(slices.Values(first.Names))) {
		return calls
	}
	for _, call := range calls {
		moved := value.Call{Names: parameters, Result: call.Result}
		for i := 0; slices.Equal(call.Names, first.Names) && i < len(parameters); i++ {
			moved.Arguments = append(moved.Arguments, call.Arguments[slices.Index(call.Names, parameters[i])])
		}
		if slices.EqualFunc(moved.Arguments, call.Arguments, areOfOneKind) || moved.Arguments == nil {
			return calls
		}
		ordered = append(ordered, moved)
	}
	return ordered
}

// sampleOfCall has a line for each argument.
func sampleOfCall(name string, call value.Call) (*Sample, error) {
	s := &Sample{Name: name, Arguments: call.Arguments}
	for _, argument := range call.Arguments {
		s.Lines = append(s.Lines, Line{Line: scan.Line{Number: argument.Line, Words: []string{argument.String()}}})
	}
	if call.Result != nil {
		s.Answer = new(call.Result.String())
	}
	if len(s.Text()) > MaxSample {
		return nil, call.Arguments[0].Fault(sampleTooLarge())
	}
	return s, nil
}

var anyOrder = pattern(`(?i)(return|answer|output|result)[^.]* in any order|순서[는와에가]? ?(상관|관계) ?없이 (return|반환)`)

// readFunctionPage takes a page that has such samples.
func readFunctionPage(name string, calls []value.Call, sections []section) (*Page, error) {
	p := &Page{Arguments: calls[0].Names}
	for _, call := range calls {
		if !slices.Equal(call.Names, p.Arguments) || slices.Contains(call.Names, "") {
			return nil, call.Arguments[0].Fault(msg.New("this example does not name its arguments as the first does", "이 예제는 인자의 이름이 첫 예제와 다릅니다"))
		}
		sample, err := sampleOfCall(name, call)
		if err != nil {
			return nil, err
		}
		sample.isInPage = true
		p.addSample(sample)
	}
	var err error
	p.Statement, err = functionStatementOf(name, sections, p)
	if p.Statement != nil && anyOrder().MatchString(p.Statement.whole) {
		p.Order = value.AnyOrder
	}
	return p, err
}
