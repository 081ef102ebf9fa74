package form

import (
	"bytes"
	"io"
	"math"
	"strings"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/msg"
)

// Validate returns nil if src is a legal judge input in its exact form, and
// otherwise a *grid.Error or the failure to read it. It stops a little past the
// longest legal input.
func (f *Form) Validate(src io.Reader) error {
	text, err := io.ReadAll(io.LimitReader(src, int64(f.maxBytes())+1))
	if err != nil {
		return err
	}
	if len(text) > f.maxBytes() {
		return &grid.Error{Line: 1, Column: 1, Err: msg.New("the input is far larger than the problem allows. %s", "입력이 문제의 제한보다 훨씬 큽니다. %s", f.Limits())}
	}
	in, err := f.Read(bytes.NewReader(text), math.MaxInt) // the text bounds the memory
	if err != nil {
		return err
	}
	if err := differenceInForm(string(text), f.Format(in)); err != nil {
		return err
	}
	return f.WhyInvalid(in)
}

// WhyInvalid returns the *grid.Error that Validate has for an input that Read takes, written in its exact form; or nil.
func (f *Form) WhyInvalid(in Input) error {
	if err := f.CheckLimits(in); err != nil {
		return err
	}
	for _, b := range in {
		if err := f.whyNotTried(b); err != nil {
			return &grid.Error{Line: 1, Column: 1, Err: msg.New("%s. The statement does not say whether that can happen, so right programs may differ on it",
				"%s. 문제에 이런 입력이 가능한지 나와 있지 않아서, 정답 코드끼리도 답이 다를 수 있습니다", msg.Of(err))}
		}
	}
	return nil
}

func (f *Form) maxBytes() int {
	const spare = 1 << 20 // so that an input a little past the limits is read, and told which one it breaks
	board := 0
	for _, line := range f.Lines {
		board += min(line.kind.mostBytes(f), math.MaxInt32)
	}
	if f.IsCall() {
		board *= len(`["x"],`) / len("x ") // for quotes and brackets
	}
	return min(board, math.MaxInt32)*f.MaxCases() + spare
}

func differenceInForm(text, exact string) error {
	if text == exact {
		return nil
	}
	at := 0
	for at < len(text) && at < len(exact) && text[at] == exact[at] {
		at++
	}
	column := at - strings.LastIndexByte(text[:at], '\n')
	rest := text[at:]
	var cause msg.Text
	switch {
	case rest == "":
		cause = msg.New("the last line does not end in a newline", "마지막 줄 끝에 줄바꿈이 없습니다")
	case strings.HasPrefix(rest, "\ufeff"):
		cause = msg.New("there is a byte order mark", "BOM(바이트 순서 표시)이 있습니다")
	case strings.ContainsRune(text[:min(len(text), 8)], 0):
		cause = msg.New("it is saved as UTF-16 in place of plain ASCII", "ASCII가 아니라 UTF-16으로 저장되어 있습니다")
	case rest[0] == '\r':
		cause = msg.New("the line ends in CR or CRLF in place of LF alone", "줄바꿈이 LF가 아니라 CR 또는 CRLF입니다")
	case rest[0] == '\n':
		cause = msg.New("there is a blank line", "빈 줄이 있습니다")
	case rest[0] == ' ' || rest[0] == '\t':
		cause = msg.New("a space or tab does not belong here", "불필요한 공백이나 탭이 있습니다")
	case at == len(exact):
		cause = msg.New("there is text after the end", "입력이 끝난 뒤에 다른 내용이 있습니다")
	default:
		cause = msg.New("expected %q", "%q 문자가 와야 합니다", exact[at])
	}
	return &grid.Error{
		Line: 1 + strings.Count(text[:at], "\n"), Column: column,
		Err: msg.New("the input is not in the judge's exact format: %s", "채점 데이터의 형식과 다릅니다. %s", cause),
	}
}
