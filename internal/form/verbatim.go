package form

import (
	"strconv"
	"strings"

	"github.com/gridwave/gridwave/internal/msg"
)

// A verbatim input is one whose layout is not known. It is a single board that has nothing but
// its text. Any form writes it as it is, and the form with no lines takes it for legal.
type verbatim struct {
	text    string
	values  int
	largest int // of its numbers, whatever their sign
}

// Verbatim returns the input with exactly this text.
func Verbatim(text string) Input {
	v := &verbatim{text: text}
	for word := range strings.FieldsSeq(text) {
		number, err := strconv.Atoi(word)
		if err == nil && (word[0] != '0' || word == "0") {
			v.values++
			v.largest = max(v.largest, number, -number)
		} else {
			v.values += len(word) // such as a row of cells
		}
	}
	return Input{{verbatim: v}}
}

// IsVerbatim reports whether the input has come from Verbatim.
func (in Input) IsVerbatim() bool { return len(in) == 1 && in[0].verbatim != nil }

// hasLargeNumber reports whether the input may take long, however short it is: any number may count steps.
func (v *verbatim) hasLargeNumber() bool { return v.largest > SmallSize*SmallSize }

func (v *verbatim) extent() msg.Text {
	lines := msg.Count(strings.Count(v.text, "\n"), "line", "lines", "줄")
	return msg.Join(", ", lines, msg.Count(len(v.text), "character", "characters", "글자"))
}
