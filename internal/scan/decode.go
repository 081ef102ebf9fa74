package scan

import (
	"bytes"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// decoded is the one place where bytes become text. A byte order mark says UTF-8 or
// UTF-16, and a file without one is taken as UTF-8. Nothing is guessed.
//
// Bytes that are not UTF-8, such as Hangul saved in CP949, are left as they are. Turning
// them all into U+FFFD would make one name of two, and hide which heading a line is.
func decoded(src io.Reader) io.Reader {
	return transform.NewReader(src, unicode.BOMOverride(transform.Nop))
}

// Decode returns the text of a whole file.
func Decode(raw []byte) []byte {
	text, _ := io.ReadAll(decoded(bytes.NewReader(raw))) // reading from memory cannot fail
	return text
}
