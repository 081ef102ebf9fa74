package form

import (
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/scan"
	"github.com/gridwave/gridwave/internal/value"
)

// maxCallBytes bounds the text of a call, all of which is in memory at once.
const maxCallBytes = 32 << 20

// readCall spells the arguments as lines of text, and reads those.
func (f *Form) readCall(src io.Reader, maxCells int) (Input, error) {
	raw, err := io.ReadAll(io.LimitReader(src, maxCallBytes+1))
	if err != nil {
		return nil, err
	}
	if len(raw) > maxCallBytes {
		cause := msg.New("a function's arguments may have at most %d MiB", "함수의 인자는 모두 합쳐 %d MiB 이하여야 합니다", maxCallBytes>>20)
		return nil, &grid.Error{Line: 1, Column: 1, Err: cause}
	}
	text := scan.Decode(raw)
	call, err := value.ReadCall(string(text))
	if fault, ok := errors.AsType[*grid.Error](err); ok {
		fault.Err = msg.Join(". ", msg.Of(fault.Err), scan.SavingFault(text))
	}
	if err != nil {
		return nil, err
	}
	if len(call.Arguments) != len(f.Arguments) {
		odd := call.Arguments[min(len(f.Arguments), len(call.Arguments)-1)]
		return nil, odd.Fault(call.WrongCount(f.Arguments))
	}
	t := &transcript{Form: f, lengths: map[string]value.Value{}}
	rows, err := t.rowsOf(call.Arguments)
	if err != nil {
		return nil, err
	}
	return f.readRows(rows, maxCells)
}

// A row is a line of text, and the values that it stands for.
type row struct {
	words  []string
	values []value.Value // one for each word
}

func (r *row) add(word string, from value.Value) {
	r.words = append(r.words, word)
	r.values = append(r.values, from)
}

// readRows blames the value that a fault in the text has come from.
func (f *Form) readRows(rows []row, maxCells int) (Input, error) {
	var text strings.Builder
	for _, r := range rows {
		text.WriteString(strings.Join(r.words, " ") + "\n")
	}
	r := &reader{Form: f, text: scan.NewReader(strings.NewReader(text.String())), maxCells: maxCells}
	err := r.readBoard()
	if fault, ok := errors.AsType[*grid.Error](err); ok && len(rows) > 0 {
		line := Range{1, len(rows)}.Clamp(fault.Line)
		blamed := rows[line-1].valueAt(fault.Column)
		fault.Line, fault.Column = blamed.Line, blamed.Column
	}
	if err != nil {
		return nil, err
	}
	return Input{r.board}, nil
}

func (r row) valueAt(column int) value.Value {
	for i, word := range r.words {
		column -= len(word) + 1
		if column <= 0 {
			return r.values[i]
		}
	}
	return r.values[len(r.values)-1]
}

// A transcript turns arguments into rows.
type transcript struct {
	*Form
	lengths map[string]value.Value // of the fields that only give one: the first list that has it

	// Of the argument at hand:
	line *Line
	nesting
	rows []row
}

func (t *transcript) rowsOf(arguments []value.Value) ([]row, error) {
	byLine := map[*Line][]row{}
	for i, name := range t.Arguments {
		t.line, t.rows = t.lineOf(name), nil
		t.nesting = t.nestingOf(t.line)
		if err := t.add(arguments[i], 0); err != nil {
			return nil, err
		}
		byLine[t.line] = t.rows
	}
	var rows []row
	for _, line := range t.Lines {
		if line.Argument == "" {
			byLine[line] = []row{t.rowOfLengths(line)}
		}
		rows = append(rows, byLine[line]...)
	}
	return rows, t.checkLengths(arguments, byLine)
}

func (t *transcript) rowOfLengths(line *Line) (r row) {
	for _, field := range line.Fields {
		list, isShown := t.lengths[field.Name]
		if !isShown { // it is the width of an empty list
			list.Line, list.Column = 1, 1
		}
		r.add(strconv.Itoa(lengthOf(list)), list)
	}
	return r
}

func lengthOf(v value.Value) int { return len(v.Items) + len([]rune(v.Text)) }

// add takes a part of the argument that lies in so many lists.
func (t *transcript) add(v value.Value, depth int) error {
	if depth == len(t.nesting.lengths) {
		return t.addThing(v)
	}
	isInnermost := depth == len(t.nesting.lengths)-1
	kind := value.List
	if t.packed && isInnermost {
		kind = value.String
	}
	if err := t.want(v, kind); err != nil {
		return err
	}
	if name := t.nesting.lengths[depth].Name; t.lengths[name].Line == 0 {
		t.lengths[name] = v
	}
	if isInnermost && lengthOf(v) > 0 && (t.packed || t.line.Across != one) {
		t.rows = append(t.rows, row{})
	}
	if v.Text != "" {
		return t.addWord(v.Text, v)
	}
	for _, item := range v.Items {
		if err := t.add(item, depth+1); err != nil {
			return err
		}
	}
	return nil
}

// addThing takes a cell, an entry, or the fields of a single line.
func (t *transcript) addThing(v value.Value) error {
	words := []value.Value{v}
	switch {
	case t.words == 1:
	case t.line.Quoted && v.Kind == value.String:
		words = nil
		for word := range strings.FieldsSeq(v.Text) {
			words = append(words, value.Value{Kind: value.String, Text: word, Line: v.Line, Column: v.Column})
		}
	case !t.line.Quoted:
		words = v.Items
	}
	if len(words) != t.words {
		return v.Fault(msg.New("the argument %s needs %d values here, not %.30s", "%s 인자의 이 자리에는 값 %d개가 와야 하는데 %.30s입니다", t.line.Argument, t.words, v.String()))
	}
	for i, word := range words {
		if err := t.want(word, t.kindOf(t.line, i)); err != nil {
			return err
		}
		if i == 0 && t.line.Across == one {
			t.rows = append(t.rows, row{})
		}
		if err := t.addWord(word.Text, word); err != nil {
			return err
		}
	}
	return nil
}

func (t *transcript) addWord(word string, from value.Value) error {
	if !AreSymbols(word) {
		return from.Fault(msg.New("the argument %s cannot have the value %.30s", "%s 인자에 %.30s 값은 올 수 없습니다", t.line.Argument, from.String()))
	}
	t.rows[len(t.rows)-1].add(word, from)
	return nil
}

func (t *transcript) want(v value.Value, kind value.Kind) error {
	if v.Kind == kind {
		return nil
	}
	names := map[value.Kind]msg.Text{
		value.Number: msg.New("a number", "숫자가"), value.Boolean: msg.New("true or false", "true나 false가"),
		value.String: msg.New("a string", "문자열이"), value.List: msg.New("a list", "배열이"),
	}
	return v.Fault(msg.New("the argument %s needs %s here, not %.30s", "%s 인자의 이 자리에는 %s 와야 하는데 %.30s입니다", t.line.Argument, names[kind], v.String()))
}

// checkLengths wants each list as long as the form says. In the text, one that is not would shift all that follows.
func (t *transcript) checkLengths(arguments []value.Value, byLine map[*Line][]row) error {
	numberOf := func(name string) int {
		field := t.Field(name)
		number, _ := strconv.Atoi(byLine[field.line][0].words[field.word()]) // reading will tell if it is none
		return number
	}
	for i, name := range t.Arguments {
		for depth, length := range t.nestingOf(t.lineOf(name)).lengths {
			lists, wanted := arguments[i].PartsAt(depth), length.Value(numberOf)
			if odd := slices.IndexFunc(lists, func(list value.Value) bool { return lengthOf(list) != wanted }); odd >= 0 {
				return lists[odd].Fault(msg.New("this part of the argument %s has a length of %d, and should have %d", "%s 인자에서 이 부분의 길이가 %d인데 %d이어야 합니다", name, lengthOf(lists[odd]), wanted))
			}
		}
	}
	return nil
}
