package value

import (
	"slices"
	"strings"
	"unicode"

	"github.com/gridwave/gridwave/internal/msg"
)

// A Call is the arguments of a function, and what else was pasted with them.
type Call struct {
	Arguments []Value
	Names     []string // one for each argument, or empty where it has none
	Result    *Value   // nil if none was given
}

// ReadCall takes a value on each line, and also what the sites print and what a call looks like:
//
//	Input: grid = [[0,1]], k = 3        입력값 〉 [[0,1]], 3        solution([[0,1]], 3)
//	Output: 2                           기댓값 〉 2
//
// A fault is a *grid.Error.
func ReadCall(text string) (call Call, err error) {
	r := newReader(text)
	name := "" // of the next argument
	for r.skip(",;)`"); r.rest != ""; r.skip(",;)`") {
		if r.atValue() {
			v, err := r.value(0)
			if err != nil {
				return call, err
			}
			call.Arguments = append(call.Arguments, v)
			call.Names = append(call.Names, name)
			name = ""
			continue
		}
		start := *r
		label, mark := r.label()
		// Words before the first argument are a heading, such as "Input:". After it, only a comment may stand.
		isStray := call.Arguments != nil && !strings.HasPrefix(label, "//")
		switch {
		case call.Arguments != nil && isResultLabel(label):
			r.skip("`")
			result, err := r.value(0)
			call.Result = &result
			return call, err
		case mark == "=":
			name = label
		case isStray || !strings.ContainsFunc(label, unicode.IsLetter):
			_, err := start.value(0) // it says what is wrong
			return call, err
		}
	}
	if call.Arguments == nil {
		return call, r.here().Fault(msg.New("there is no argument here. Give one JSON value on each line, such as [[1,0],[1,1]]",
			"인자가 없습니다. [[1,0],[1,1]] 같은 JSON 값을 한 줄에 하나씩 적으세요"))
	}
	return call, nil
}

// WrongCount says that the call has more or fewer arguments than a function with these parameters.
func (c Call) WrongCount(parameters []string) msg.Text {
	return msg.New("the function takes %s (%s), but the input has %d", "함수의 인자는 %s(%s)인데 입력에는 %d개가 있습니다",
		msg.Count(len(parameters), "argument", "arguments", "개"), strings.Join(parameters, ", "), len(c.Arguments))
}

// label takes some words up to the mark that ends them, or else up to the end of their line.
func (r *reader) label() (words, mark string) {
	const marks = "=:〉(\n"
	words = r.takeWhile(func(c rune) bool { return !strings.ContainsRune(marks, c) })
	if r.rest != "" {
		mark = r.take(len(string(r.next())))
	}
	return strings.Trim(words, " \t\r*"), mark
}

func isResultLabel(label string) bool {
	words := []string{"output", "expected", "answer", "result", "return", "기댓값", "출력", "답"}
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(strings.ToLower(label), word) })
}

// ReadCells returns the values of a table's cells, row after row. Tabs, bars or line ends part them.
// It stops before the first that cannot be read, and then returns that fault too.
func ReadCells(text string) (cells []Value, err error) {
	r := newReader(text)
	r.bare = true
	for r.skip("|`"); r.rest != ""; r.skip("|`") {
		cell, err := r.value(0)
		if err != nil {
			return cells, err
		}
		cells = append(cells, cell)
	}
	return cells, nil
}
