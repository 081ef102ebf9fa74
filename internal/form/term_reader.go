package form

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// Terms are read as people type them and as statements print them: 100,000, 1e5, 10^5, 2N, N², R×C.

// Plain returns a text with one spelling for each sign of arithmetic but ×, which also parts the sides of a size.
func Plain(text string) string {
	text = width.Fold.String(text)
	text = superscripts().ReplaceAllString(text, "^$0")
	return plainSigns().Replace(text)
}

// These are built on demand, so that no command starts slower.
var (
	superscripts = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[⁰¹²³⁴⁵⁶⁷⁸⁹]+`) })
	plainSigns   = sync.OnceValue(func() *strings.Replacer {
		return strings.NewReplacer("<=", "≤", "≦", "≤", "⩽", "≤", ">=", "≥", "≧", "≥", "⩾", "≥", "−", "-", "–", "-", "∼", "~", "〜", "~",
			"**", "^", "·", "*", "⋅", "*", "∗", "*", "⁰", "0", "¹", "1", "²", "2", "³", "3", "⁴", "4", "⁵", "5", "⁶", "6", "⁷", "7", "⁸", "8", "⁹", "9")
	})
)

// A termReader takes terms from the front of a Plain text. Whether their names mean anything is for the caller to say.
type termReader struct {
	rest      string
	onlyLatin bool // in Korean prose a name ends where the Hangul begins
	operands  int
}

// mostOperands bounds the work that one term can ask for.
const mostOperands = 32

// ReadTerm takes a term with Latin names from the front of a Plain text.
func ReadTerm(text string) (t Term, rest string, ok bool) {
	r := termReader{rest: text, onlyLatin: true}
	t, ok = r.term()
	return t, r.rest, ok
}

// term leaves the text as it was if there is none.
func (r *termReader) term() (Term, bool) {
	before := r.rest
	r.operands = 0
	t, ok := r.formula(0)
	if !ok {
		r.rest = before
	}
	return t, ok
}

func (r *termReader) skipSpaces() { r.rest = strings.TrimLeftFunc(r.rest, unicode.IsSpace) }

// take passes over one of some signs, and the spaces before it.
func (r *termReader) take(signs ...string) bool {
	for _, sign := range signs {
		if rest, ok := strings.CutPrefix(strings.TrimLeftFunc(r.rest, unicode.IsSpace), sign); ok {
			r.rest = rest
			return true
		}
	}
	return false
}

// formula reads on for as long as the operators bind more tightly than this.
func (r *termReader) formula(binding int) (Term, bool) {
	left, ok := r.operand()
	for ok {
		before := r.rest
		operator := r.operator()
		if bindings[operator] <= binding {
			r.rest = before
			break
		}
		right, isTerm := r.formula(bindings[operator])
		if !isTerm {
			r.rest = before
			break
		}
		left = left.With(operator, right)
	}
	return left, ok
}

func (r *termReader) operator() string {
	// In "1..N -5≤b≤5" the minus begins something new.
	if after, ok := strings.CutPrefix(r.rest, " -"); ok && !strings.HasPrefix(after, " ") {
		return ""
	}
	if r.take("×") {
		return "*"
	}
	for operator := range bindings {
		if r.take(operator) {
			return operator
		}
	}
	return ""
}

func (r *termReader) operand() (Term, bool) {
	r.operands++
	switch {
	case r.operands > mostOperands:
		return Term{}, false
	case r.take("+"):
		return r.operand()
	case r.take("-"):
		t, ok := r.formula(bindings["*"])
		return Term{}.With("-", t), ok
	case r.take("("):
		t, ok := r.formula(0)
		return t, ok && r.take(")")
	case r.take("min("):
		return r.pair("min")
	case r.take("max("):
		return r.pair("max")
	}
	r.skipSpaces()
	if name := r.name(); name != "" {
		return Term{Name: name}, true
	}
	number, ok := r.number()
	if next, _ := utf8.DecodeRuneInString(r.rest); !ok || !r.isLetter(next) {
		return Term{Number: number}, ok
	}
	factor, ok := r.formula(bindings["*"])
	return Term{Number: number}.With("*", factor), ok
}

func (r *termReader) pair(operator string) (Term, bool) {
	left, ok := r.formula(0)
	if !ok || !r.take(",") {
		return Term{}, false
	}
	right, ok := r.formula(0)
	return left.With(operator, right), ok && r.take(")")
}

func (r *termReader) isLetter(c rune) bool {
	return unicode.IsLetter(c) && (c < utf8.RuneSelf || !r.onlyLatin)
}

// name returns "" if there is none.
func (r *termReader) name() string {
	if first, _ := utf8.DecodeRuneInString(r.rest); !r.isLetter(first) {
		return ""
	}
	return r.takeWhile(func(c rune) bool { return r.isLetter(c) || unicode.IsDigit(c) || c == '_' })
}

func (r *termReader) takeWhile(belongs func(rune) bool) string {
	rest := strings.TrimLeftFunc(r.rest, belongs)
	taken := strings.TrimSuffix(r.rest, rest)
	r.rest = rest
	return taken
}

func isDigit(c rune) bool { return '0' <= c && c <= '9' }

// digitsAfter takes a sign and the digits after it, if they are of a fitting length.
func (r *termReader) digitsAfter(sign string, lengths Range) string {
	rest, ok := strings.CutPrefix(r.rest, sign)
	after := termReader{rest: rest}
	digits := after.takeWhile(isDigit)
	if !ok || !lengths.Has(len(digits)) {
		return ""
	}
	r.rest = after.rest
	return digits
}

// number takes digits, with any groups of three after commas and an exponent: 100,000 or 1e5.
func (r *termReader) number() (int, bool) {
	digits := r.takeWhile(isDigit)
	for digits != "" {
		group := r.digitsAfter(",", Range{3, 3})
		if group == "" {
			break
		}
		digits += group
	}
	number, err := strconv.Atoi(digits)
	if text := r.digitsAfter("e", Range{1, 2}); text != "" {
		exponent, _ := strconv.Atoi(text) // it has one or two digits
		number = multiply(number, power(10, exponent))
	}
	return min(number, overflow), err == nil
}
