package value

import (
	"encoding/json"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridwave/gridwave/internal/msg"
)

// A reader takes values from the front of a text. Beside JSON it knows Python's quotes and
// booleans, and the curly quotes that editors and blogs put in.
type reader struct {
	rest         string
	line, column int
	bare         bool // a string may come without quotes, as it does in some tables
}

func newReader(text string) *reader { return &reader{rest: text, line: 1, column: 1} }

// Parse reads a text that is one value. A fault is a *grid.Error.
func Parse(text string) (Value, error) {
	r := newReader(text)
	v, err := r.value(0)
	r.skip("")
	if err == nil && r.rest != "" {
		err = r.here().Fault(msg.New("other text follows the value", "값 뒤에 다른 내용이 있습니다"))
	}
	return v, err
}

// here returns an empty value at the reader's place.
func (r *reader) here() Value { return Value{Line: r.line, Column: r.column} }

// take moves on by so many bytes, and returns them.
func (r *reader) take(bytes int) string {
	taken := r.rest[:bytes]
	r.rest = r.rest[bytes:]
	for _, c := range taken {
		r.column++
		if c == '\n' {
			r.line++
			r.column = 1
		}
	}
	return taken
}

func (r *reader) takeWhile(belongs func(rune) bool) string {
	return r.take(len(r.rest) - len(strings.TrimLeftFunc(r.rest, belongs)))
}

func isSpace(c rune) bool { return unicode.IsSpace(c) || unicode.Is(unicode.Cf, c) }

// skip passes over spaces, and these characters too.
func (r *reader) skip(others string) {
	r.takeWhile(func(c rune) bool { return isSpace(c) || strings.ContainsRune(others, c) })
}

const (
	doubleQuotes = `"“”`
	singleQuotes = `'‘’`
)

// mostDepth is beyond any problem's lists. It keeps a text of nothing but brackets from using up the stack.
const mostDepth = 32

func (r *reader) next() rune {
	c, _ := utf8.DecodeRuneInString(r.rest)
	return c
}

// atValue reports whether a value begins here that is no bare string.
func (r *reader) atValue() bool {
	if strings.ContainsRune("["+doubleQuotes+singleQuotes, r.next()) {
		return true
	}
	ahead := *r
	_, isAtom := atom(ahead.word())
	return isAtom
}

// value reads one. The depth is how many lists lie around it.
func (r *reader) value(depth int) (Value, error) {
	r.skip("")
	switch c := r.next(); {
	case c == '[':
		return r.list(depth + 1)
	case strings.ContainsRune(doubleQuotes+singleQuotes, c):
		return r.quoted()
	}
	place, start := r.here(), *r
	v, isAtom := atom(r.word())
	if !isAtom && r.bare {
		*r = start
		v = Value{Kind: String, Text: r.bareString(depth)}
	}
	v.Line, v.Column = place.Line, place.Column
	if !isAtom && (!r.bare || v.Text == "") {
		first, _, _ := strings.Cut(start.rest, "\n")
		return v, place.Fault(msg.New("expected a number, a string in quotes or a list, not %.20q", "숫자나 배열, 따옴표로 감싼 문자열이 와야 하는데 %.20q입니다", first))
	}
	return v, nil
}

func (r *reader) word() string {
	return r.takeWhile(func(c rune) bool { return !isSpace(c) && !strings.ContainsRune(",])|;", c) })
}

func (r *reader) bareString(depth int) string {
	ends := "\t\n|"
	if depth > 0 {
		ends += ",]"
	}
	return strings.TrimSpace(r.takeWhile(func(c rune) bool { return !strings.ContainsRune(ends, c) }))
}

// atom returns the number, the boolean or the null that a word is.
func atom(word string) (v Value, ok bool) {
	word = strings.Replace(word, "−", "-", 1)
	switch {
	case word == "":
		return v, false
	case word[0] == '-' || '0' <= word[0] && word[0] <= '9':
		return Value{Kind: Number, Text: word}, json.Valid([]byte(word))
	case slices.Contains([]string{"true", "false", "True", "False"}, word):
		return Value{Kind: Boolean, Text: strings.ToLower(word)}, true
	}
	return Value{Kind: Null, Text: "null"}, word == "null" || word == "None"
}

func (r *reader) list(depth int) (Value, error) {
	list := r.here()
	list.Kind = List
	if depth > mostDepth {
		return list, list.Fault(msg.New("lists may be nested at most %d deep", "배열은 %d단계까지만 중첩할 수 있습니다", mostDepth))
	}
	r.take(len("["))
	for r.skip(""); !strings.HasPrefix(r.rest, "]"); r.skip("") {
		if r.rest == "" {
			return list, list.Fault(msg.New("this [ is never closed", "이 [ 괄호가 닫히지 않았습니다"))
		}
		item, err := r.value(depth)
		if err != nil {
			return list, err
		}
		list.Items = append(list.Items, item)
		r.skip("")
		switch {
		case strings.HasPrefix(r.rest, ","):
			r.take(len(","))
		case r.rest != "" && !strings.HasPrefix(r.rest, "]"):
			return list, r.here().Fault(msg.New("expected a comma or ]", "쉼표나 ] 괄호가 와야 합니다"))
		}
	}
	r.take(len("]"))
	return list, nil
}

func (r *reader) quoted() (Value, error) {
	v := r.here()
	v.Kind = String
	opening := r.take(utf8.RuneLen(r.next()))
	closing := opening
	switch opening {
	case "“", "”":
		closing = doubleQuotes
	case "‘", "’":
		closing = singleQuotes
	}
	var text strings.Builder
	for {
		text.WriteString(r.takeWhile(func(c rune) bool { return c != '\\' && c != '\n' && !strings.ContainsRune(closing, c) }))
		switch {
		case r.rest == "" || r.rest[0] == '\n':
			return v, v.Fault(msg.New("this quote is never closed", "이 따옴표가 닫히지 않았습니다"))
		case r.rest[0] == '\\':
			text.WriteString(r.escape())
		default:
			r.take(utf8.RuneLen(r.next()))
			v.Text = text.String()
			return v, nil
		}
	}
}

// escape takes a backslash and what it marks. One that JSON does not know stands for itself.
func (r *reader) escape() string {
	const pair, single, short = len(`\ud83d\ude00`), len(`\u00e9`), len(`\n`)
	if strings.HasPrefix(r.rest, `\'`) {
		return r.take(short)[1:]
	}
	for _, length := range []int{pair, single, short} {
		var meant string
		escaped := r.rest[:min(length, len(r.rest))]
		if json.Unmarshal([]byte(`"`+escaped+`"`), &meant) == nil && utf8.RuneCountInString(meant) == 1 {
			r.take(len(escaped))
			return meant
		}
	}
	return r.take(1)
}
