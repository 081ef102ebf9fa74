package explain

import (
	"strings"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trial"
)

// readsPastEnd finds a program that prints an answer and then crashes for want of more input,
// as a file with two solutions does. Given its input twice, it gets past that place.
func readsPastEnd(q *inquiry) *Cause {
	crash := q.failure.Trial
	if !hasAnswered(crash) { // the smallest input may have an empty answer
		crash = q.failure.First
	}
	if crash.Verdict != program.RuntimeError || !q.failsSample() || !hasAnswered(crash) || q.flaky {
		return nil
	}
	twice := *crash.Case
	twice.Text += crash.Text
	again := q.Probe(&twice, trial.ProbeLimit)
	crashesElsewhere := again.Verdict == program.RuntimeError && again.Crash.Line != crash.Crash.Line
	if !again.Ended() && !crashesElsewhere {
		return nil
	}
	return NewCause(&puzzle.Mistake{
		ID:    "reads-past-end",
		Title: msg.New("It prints an answer, and then reads the input again", "답을 출력한 뒤에 입력을 또 읽습니다"),
		Why:   msg.New("The input is used up by then, so it crashes.", "그때는 입력이 남아 있지 않아서 런타임 에러가 납니다."),
		Hint: msg.New("If the file has two solutions, keep one. If it reads in a loop, check when that loop ends.",
			"파일에 풀이가 두 개 들어 있다면 하나만 남기세요. 반복문에서 읽는다면 언제 끝나는지 확인하세요."),
	}, Tested, InReading)
}

// hasAnswered reports whether the output is as long as the answer, be it right or wrong.
func hasAnswered(t trial.Trial) bool {
	words := len(strings.Fields(t.Output))
	return words > 0 && words == len(strings.Fields(t.Answer))
}
