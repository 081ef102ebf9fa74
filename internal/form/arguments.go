package form

import (
	"bufio"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/value"
)

// A function's arguments are a second spelling of a board. Each argument is one line of the form,
// as a JSON value. The other lines have only lengths, which the arguments show by themselves.

// IsCall reports whether an input is the arguments of a function, and not lines of text.
func (f *Form) IsCall() bool { return f.Arguments != nil }

// lineOf returns the line that spells an argument, or nil.
func (f *Form) lineOf(argument string) *Line {
	if i := slices.IndexFunc(f.Lines, func(line *Line) bool { return line.Argument == argument }); i >= 0 {
		return f.Lines[i]
	}
	return nil
}

// A nesting is how the words of a line become lists and strings.
type nesting struct {
	lengths []Term // of its lists, from the outermost in
	words   int    // of each innermost thing: a cell, an entry, or the line's fields
	packed  bool   // the innermost list is a string, with a character for each thing
}

func (f *Form) nestingOf(line *Line) nesting {
	n := nesting{words: max(line.Words(), 1), packed: line.Packed}
	switch {
	case line.IsGrid:
		n.packed = !f.GridOf(line).Spaced
		n.lengths = []Term{line.Down, line.Across}
		if line.Layers != one {
			n.lengths = slices.Insert(n.lengths, 0, line.Layers)
		}
	case line.isTable:
		n.lengths = []Term{line.Down, line.Across}
	case line.IsList && line.Across == one:
		n.lengths = []Term{line.Down}
	case line.IsList:
		n.lengths = []Term{line.Across}
	}
	return n
}

// kindOf returns what one word of a line's cell or entry is, as a value.
func (f *Form) kindOf(line *Line, word int) value.Kind {
	if line.Quoted || line.IsGrid && f.GridOf(line).Letters {
		return value.String
	}
	for _, field := range line.Fields {
		word -= field.Words()
		if word < 0 {
			return field.valueKind()
		}
	}
	return value.Number
}

// valueKind goes by the spellings of a choice: -1|1 are numbers, and false|true booleans.
func (field *Field) valueKind() value.Kind {
	choice, isChoice := field.kind.(choiceField)
	switch {
	case field.Kind == Word:
		return value.String
	case !isChoice:
		return value.Number
	}
	spelt, err := value.Parse("[" + strings.Join(choice.spellings, ",") + "]")
	for _, kind := range []value.Kind{value.Number, value.Boolean} {
		isOther := func(v value.Value) bool { return v.Kind != kind || !slices.Contains(choice.spellings, v.Text) }
		if err == nil && !slices.ContainsFunc(spelt.Items, isOther) {
			return kind
		}
	}
	return value.String
}

// writeCall writes each argument on a line.
func (f *Form) writeCall(w *bufio.Writer, b *Board) {
	for _, argument := range f.Arguments {
		line := f.lineOf(argument)
		var text strings.Builder
		buffered := bufio.NewWriter(&text)
		line.kind.write(f, buffered, b)
		_ = buffered.Flush() // a Builder does not fail

		a := argumentWriter{Writer: w, nesting: f.nestingOf(line), line: line, words: strings.Fields(text.String())}
		for word := range a.nesting.words {
			a.kinds = append(a.kinds, f.kindOf(line, word))
		}
		var lengths []int
		for _, length := range a.lengths {
			lengths = append(lengths, f.Value(b, length, 0))
		}
		a.write(lengths)
		_ = w.WriteByte('\n')
	}
}

// An argumentWriter puts brackets and quotes around the words that a line has as text. Flush reports any failure.
type argumentWriter struct {
	*bufio.Writer
	nesting
	line  *Line
	kinds []value.Kind // of the words of one thing
	words []string     // those that are left
}

func (a *argumentWriter) take(count int) []string {
	taken := a.words[:count]
	a.words = a.words[count:]
	return taken
}

// write is for a list of lists with these lengths.
func (a *argumentWriter) write(lengths []int) {
	switch {
	case a.packed && len(lengths) == 1:
		a.put(value.String, strings.Join(a.take(min(lengths[0], 1)), ""))
	case len(lengths) > 0:
		a.list(lengths[0], func(int) { a.write(lengths[1:]) })
	case a.line.Quoted || len(a.kinds) == 1:
		a.put(a.kinds[0], strings.Join(a.take(len(a.kinds)), " "))
	default:
		a.list(len(a.kinds), func(word int) { a.put(a.kinds[word], a.take(1)[0]) })
	}
}

func (a *argumentWriter) list(length int, writeItem func(index int)) {
	_ = a.WriteByte('[')
	for i := range length {
		if i > 0 {
			_ = a.WriteByte(',')
		}
		writeItem(i)
	}
	_ = a.WriteByte(']')
}

func (a *argumentWriter) put(kind value.Kind, text string) {
	if kind == value.String {
		text = value.Quote(text)
	}
	_, _ = a.WriteString(text)
}
