package explain

import (
	"regexp"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// otherSpelling finds a program that is right if its input is written in another way.
func otherSpelling(q *inquiry) *Cause {
	if !q.failsSample() || !q.Puzzle.CanSimulate() || q.Puzzle.IsFunction() {
		return nil
	}
	for _, other := range otherSpellings(q.Puzzle.Form) {
		if q.NewProber().Solves(q.Puzzle, other.format) {
			return NewCause(MisreadsInput(other.why, other.hint), Likely, InReading)
		}
	}
	return nil
}

// A spelling is another way to write an input, which a program may expect.
type spelling struct {
	format    func(form.Input) string
	why, hint msg.Text
}

func otherSpellings(f *form.Form) []spelling {
	if f.Grid == nil {
		return nil
	}
	respaced, cells := *f, *f.Grid
	cells.Spaced = !cells.Spaced
	respaced.Grid = &cells
	if f.Grid.Spaced {
		return []spelling{{
			respaced.Format,
			msg.New("It is right if the spaces between the cells are taken out, but the input has them.", "칸 사이의 공백을 없앤 입력에서는 맞지만, 실제 입력에는 공백이 있습니다."),
			msg.New("Split each row at its spaces.", "각 줄을 공백으로 나눠서 읽으세요."),
		}}
	}
	return []spelling{{
		respaced.Format,
		msg.New("It is right if spaces are put between the cells, but the input has none.", "칸 사이에 공백을 넣은 입력에서는 맞지만, 실제 입력에는 공백이 없습니다."),
		msg.New("Read each row as one string, and take its characters.", "각 줄을 문자열 하나로 읽은 뒤 한 글자씩 꺼내세요."),
	}, {
		func(in form.Input) string { return withoutLineEnds(f.Format(in)) },
		msg.New("It is right if the line breaks are taken out, so it reads them as cells.", "줄바꿈을 없앤 입력에서는 맞습니다. 줄바꿈 문자를 칸으로 읽고 있습니다."),
		msg.New("Read each row as one string, or skip spaces before each character, as %s does.", "각 줄을 문자열로 읽거나, %s처럼 글자 앞의 공백을 건너뛰세요.", `" %c"`),
	}}
}

// withoutLineEnds keeps those that part two numbers.
func withoutLineEnds(text string) string {
	return regexp.MustCompile(`(\D)\n|\n(\D)`).ReplaceAllString(text, "$1$2")
}

// MisreadsInput is the mistake of every program that goes wrong in reading.
func MisreadsInput(why, hint msg.Text) *puzzle.Mistake {
	return &puzzle.Mistake{ID: "misreads-input", Title: msg.New("It misreads its input", "입력을 잘못 읽습니다"), Why: why, Hint: hint}
}
