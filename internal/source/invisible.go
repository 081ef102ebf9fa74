package source

import (
	"strings"
	"unicode/utf8"

	"github.com/gridwave/gridwave/internal/scan"
)

// Invisible is where a file has characters such as the no-break space; see scan.IsInvisible.
type Invisible struct {
	First  rune // 0 if it has none outside its comments
	Line   int  // of that one
	InCode bool // and not only in strings
}

// InvisibleSpaces finds the first that is in the code, or else the first in a string.
func (f File) InvisibleSpaces() Invisible {
	f = f.own()
	if !strings.ContainsFunc(f.Text, scan.IsInvisible) {
		return Invisible{}
	}
	at := strings.IndexFunc(f.Code(), scan.IsInvisible)
	inCode := at >= 0
	if !inCode {
		at = strings.IndexFunc(f.withoutComments(), scan.IsInvisible)
	}
	if at < 0 {
		return Invisible{}
	}
	first, _ := utf8.DecodeRuneInString(f.Text[at:])
	return Invisible{First: first, Line: 1 + strings.Count(f.Text[:at], "\n"), InCode: inCode}
}

// WithPlainSpaces returns the file as it looks.
func (f File) WithPlainSpaces() File {
	f.Text = scan.AsItLooks(f.Text)
	return f
}
