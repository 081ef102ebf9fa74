package depart

import "strconv"

// A code is how a program spells the values of a course, as far as the passing inputs show.
type code map[codeKey]*spelling

type codeKey struct{ ground, kind string }

// A spelling is the ways to write one kind of value that nothing has ruled out.
type spelling struct {
	isWritten bool // or the program leaves such a cell as it is

	text                string
	plus, minus         int // what it adds to the number, and what it takes the number from
	isText, adds, takes bool
}

// learn notes that the program has written a value as this text. It reports whether any way is left.
func (c code) learn(ground string, v value, text string) bool {
	s := c.see(ground, v)
	number, err := strconv.Atoi(text)
	counts := err == nil && v.hasNumber
	if !s.isWritten {
		*s = spelling{isWritten: true, text: text, plus: number - v.number, minus: number + v.number, isText: true, adds: true, takes: true}
	}
	s.isText = s.isText && text == s.text
	s.adds = s.adds && counts && number == s.plus+v.number
	s.takes = s.takes && counts && number == s.minus-v.number
	return s.isText || s.adds || s.takes
}

// see notes that a value has come up.
func (c code) see(ground string, v value) *spelling {
	key := codeKey{ground, v.kind}
	if c[key] == nil {
		c[key] = &spelling{}
	}
	return c[key]
}

func (c code) isWritten(ground string, v value) bool {
	s := c[codeKey{ground, v.kind}]
	return s != nil && s.isWritten
}

// counts reports whether the program's text for a value goes by its number.
func (c code) counts(ground string, v value) bool {
	s := c[codeKey{ground, v.kind}]
	return s != nil && (s.adds || s.takes)
}

// spell returns what a cell should have for a value, given what it has now. It is not ok if the passing inputs leave that open.
func (c code) spell(ground string, v value, now string) (text string, ok bool) {
	s := c[codeKey{ground, v.kind}]
	switch {
	case s == nil:
		return "", false
	case !s.isWritten:
		return now, true
	case s.isText && s.adds: // only one number has come up
		return s.text, s.text == strconv.Itoa(s.plus+v.number)
	case s.adds:
		return strconv.Itoa(s.plus + v.number), true
	case s.takes:
		return strconv.Itoa(s.minus - v.number), true
	}
	return s.text, s.isText
}
