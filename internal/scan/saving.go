package scan

import (
	"bytes"
	"unicode/utf8"

	"github.com/gridwave/gridwave/internal/msg"
)

// A file that was saved in a way that we do not read looks right in an editor. So an
// error about it must say what the user cannot see.

// savingFault says what is wrong with the way the current line was saved, or returns no text.
func (r *Reader) savingFault() msg.Text {
	switch {
	case bytes.IndexByte(r.text, 0) >= 0:
		return hasNUL(r.line)
	case bytes.IndexByte(bytes.TrimSpace(r.text), '\r') >= 0:
		return msg.New("Lines end in CR alone: save the file with LF or CRLF", "줄바꿈이 CR뿐입니다. LF나 CRLF로 저장하세요")
	case !utf8.Valid(r.text) && !r.mentions("예제", "입력") && !r.headsAnswer():
		return msg.New("Line %d is not UTF-8: save the file as UTF-8", "%d번째 줄이 UTF-8이 아닙니다. 파일을 UTF-8로 저장하세요", r.line)
	}
	return msg.Text{}
}

// SavingFault is the same for the first such line of a whole text, which is read in another way.
func SavingFault(text []byte) msg.Text {
	r := &Reader{}
	for line := range bytes.Lines(text) {
		r.text = line
		r.line++
		if fault := r.savingFault(); !fault.IsZero() {
			return fault
		}
	}
	return msg.Text{}
}

func hasNUL(line int) msg.Text {
	return msg.New("Line %d has NUL bytes, as in UTF-16 without a byte order mark: save the file as UTF-8",
		"%d번째 줄에 NUL 바이트가 있습니다. BOM이 없는 UTF-16으로 보이니, 파일을 UTF-8로 저장하세요", line)
}
