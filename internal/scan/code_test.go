package scan

import (
	"strings"
	"testing"
	"unicode"

	"golang.org/x/text/encoding/korean"
	encodings "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"github.com/gridwave/gridwave/internal/testkit"
)

func TestCodeInUnicodeIsKept(t *testing.T) {
	const text = "크기 = '×' # 주석\r\n"
	marked := testkit.Must(encodings.UTF16(encodings.LittleEndian, encodings.UseBOM).NewEncoder().String(text))
	for _, raw := range []string{text, "\ufeff" + text, marked} {
		if got, err := Code([]byte(raw)); got != text {
			t.Errorf("%q: %q, %v", raw, got, err)
		}
	}
}

func TestCodeInUTF16NeedsItsMark(t *testing.T) {
	if _, err := Code([]byte("a\x00=\x001\x00")); err == nil || !strings.Contains(err.Error(), "save the file as UTF-8") {
		t.Error(err)
	}
}

// Python compares names in the form NFKC, so that must not merge any either.
func TestNamesInCP949StayLegalAndDifferent(t *testing.T) {
	isNoLetter := func(c rune) bool { return !unicode.IsLetter(c) }
	nameOf := map[string]string{}
	for syllable := '가'; syllable <= '힣'; syllable++ {
		name := string(syllable) // alone, the bytes of some are valid UTF-8
		code := testkit.Must(Code(testkit.Must(korean.EUCKR.NewEncoder().Bytes([]byte(name + " # 주석")))))
		standIn, _, _ := strings.Cut(code, " ")
		standIn = norm.NFKC.String(standIn)
		if strings.ContainsFunc(standIn, isNoLetter) || nameOf[standIn] != "" {
			t.Fatalf("%s becomes %q, which is no name or is that of %q", name, standIn, nameOf[standIn])
		}
		nameOf[standIn] = name
	}
}
