package depart

import "strconv"

// An encoding is how a program writes the meanings of a right table, as far as the passing inputs show.
type encoding map[encodingKey]*spelling

type encodingKey struct{ cellType, kind string }

// A spelling holds the ways to write one kind of meaning that nothing has ruled out yet.
type spelling struct {
	isWritten bool // if not, the program leaves such a cell as it is

	isFixed bool // it always writes the same text
	text    string

	countsUp bool // it writes the meaning's number plus an offset
	offset   int

	countsDown bool // it subtracts the meaning's number from a start
	start      int
}

// learn notes that the program has written a meaning as this text. It reports whether any spelling is left.
func (e encoding) learn(cellType string, m meaning, text string) bool {
	s := e.see(cellType, m)
	number, err := strconv.Atoi(text)
	areNumbers := err == nil && m.hasNumber
	if !s.isWritten {
		*s = spelling{
			isWritten: true,
			isFixed:   true, text: text,
			countsUp: true, offset: number - m.number,
			countsDown: true, start: number + m.number,
		}
	}
	s.isFixed = s.isFixed && text == s.text
	s.countsUp = s.countsUp && areNumbers && number == s.offset+m.number
	s.countsDown = s.countsDown && areNumbers && number == s.start-m.number
	return s.isFixed || s.countsUp || s.countsDown
}

// see notes that a meaning has come up, and returns its spelling.
func (e encoding) see(cellType string, m meaning) *spelling {
	key := encodingKey{cellType, m.kind}
	if e[key] == nil {
		e[key] = &spelling{}
	}
	return e[key]
}

func (e encoding) isWritten(cellType string, m meaning) bool {
	s := e[encodingKey{cellType, m.kind}]
	return s != nil && s.isWritten
}

// counts reports whether the program's text for a meaning depends on its number.
func (e encoding) counts(cellType string, m meaning) bool {
	s := e[encodingKey{cellType, m.kind}]
	return s != nil && (s.countsUp || s.countsDown)
}

// spell returns what a cell should hold for a meaning, given its current text. It is not ok if the passing inputs leave that open.
func (e encoding) spell(cellType string, m meaning, current string) (text string, ok bool) {
	s := e[encodingKey{cellType, m.kind}]
	switch {
	case s == nil:
		return "", false
	case !s.isWritten:
		return current, true
	case s.isFixed && s.countsUp: // only one number has come up, so only that one is known
		return s.text, s.text == strconv.Itoa(s.offset+m.number)
	case s.countsUp:
		return strconv.Itoa(s.offset + m.number), true
	case s.countsDown:
		return strconv.Itoa(s.start - m.number), true
	}
	return s.text, s.isFixed
}
