package scan

import (
	"bufio"
	"bytes"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode turns a whole file into UTF-8, from UTF-16, UTF-8 or CP949.
func Decode(raw []byte) []byte {
	text, _ := io.ReadAll(fromUnicode(bytes.NewReader(raw))) // what it cannot read, it replaces
	return fromCP949(text)
}

// fromUnicode follows a byte order mark. Without one, only a NUL in the first
// character means UTF-16, which released versions took.
func fromUnicode(src io.Reader) io.Reader {
	buffered := bufio.NewReaderSize(src, bufferSize)
	first, _ := buffered.Peek(2) // a failure shows again in reading
	unmarked := encoding.Nop
	switch bytes.IndexByte(first, 0) {
	case 0:
		unmarked = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case 1:
		unmarked = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	}
	return transform.NewReader(buffered, unicode.BOMOverride(unmarked.NewDecoder()))
}

// fromCP949 takes what is not UTF-8 for the encoding in which Korean Windows saves text.
func fromCP949(text []byte) []byte {
	if utf8.Valid(text) {
		return text
	}
	decoded, _ := korean.EUCKR.NewDecoder().Bytes(text) // as above
	return decoded
}
