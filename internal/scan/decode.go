package scan

import (
	"bufio"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
)

// Decode turns bytes into UTF-8. A byte order mark names their encoding. Without
// one they are UTF-8, or else CP949, in which Korean Windows saves text.
func Decode(raw []byte) []byte {
	unmarked := unicode.UTF8
	if !utf8.Valid(raw) {
		unmarked = korean.EUCKR
	}
	// ASCII in UTF-16 with no mark is that ASCII among NULs.
	dropNULs := runes.Remove(runes.Predicate(func(c rune) bool { return c == 0 }))
	decoder := transform.Chain(unicode.BOMOverride(unmarked.NewDecoder()), dropNULs)
	text, _, _ := transform.Bytes(decoder, raw) // what they cannot read, they replace
	return text
}

// followMark is the part of Decode that must come before a stream is cut into lines.
func followMark(src io.Reader) io.Reader {
	return transform.NewReader(bufio.NewReaderSize(src, bufferSize), unicode.BOMOverride(transform.Nop))
}
