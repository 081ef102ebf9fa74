package report

import (
	"strings"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/value"
)

// A Call is a function's counterexample, ready to paste.
type Call struct {
	Text string   `json:"text"` // in the program's language, with a line for each row of a board
	Box  msg.Text `json:"box"`  // the title of the input, which says where it goes on the site

	compact string
}

// callOf returns nil unless a function was called on the input.
func (f *Finding) callOf(input string) *Call {
	fn := f.judgement.Function
	if fn == nil {
		return nil
	}
	given, err := value.ReadCall(input)
	if err != nil { // a generator may have made it
		return nil
	}
	box := msg.New("Values for the site's “add a test case” box: %s", "사이트의 “테스트 케이스 추가하기”에 넣을 값: %s", strings.Join(f.puzzle.Arguments, ", "))
	return &Call{Text: fn.CallText(given.Arguments, true), Box: box, compact: fn.CallText(given.Arguments, false)}
}
