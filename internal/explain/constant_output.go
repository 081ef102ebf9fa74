package explain

import (
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/suite"
	"github.com/gridwave/gridwave/internal/trial"
)

// constantOutput finds a program that prints the same whatever it is given.
func constantOutput(q *inquiry) *Cause {
	if !q.failure.Wrong() || q.flaky || !q.printsAlwaysTheSame() {
		return nil
	}
	mistake := constantMistake(q.failure.Output)
	if q.Program.Function != nil {
		mistake = constantResult()
	}
	cause := NewCause(mistake, Tested, InLogic)
	cause.IsConstant = true
	cause.SameEffect = mistakesOf(q.convincing())
	if cause.SameEffect == nil && len(q.fitting()) > 0 && q.mayHaveGivenUp() {
		cause.SameEffect = mistakesOf(q.fitting())
	}
	return cause
}

// mayHaveGivenUp reports whether the output may be a start value that was never replaced. It must
// be as long as an answer, and come from a program that minds whether it has an input at all.
func (q *inquiry) mayHaveGivenUp() bool {
	if len(strings.Fields(q.failure.Output)) != len(strings.Fields(q.failure.Answer)) {
		return false
	}
	if q.Program.Function != nil { // it cannot be called without one
		return true
	}
	unfed := q.Probe(&suite.Case{Input: q.failure.Input, Answer: puzzle.Tidy(q.failure.Output)}, trial.ProbeLimit)
	return unfed.Failed()
}

// printsAlwaysTheSame looks at every launch so far, and at many more inputs that have another answer.
func (q *inquiry) printsAlwaysTheSame() bool {
	const enough = 40 // a program that is right only now and then must not be called constant
	output := puzzle.Tidy(q.failure.Output)
	differs := func(t trial.Trial) bool { return !t.Ended() || puzzle.Tidy(t.Output) != output }
	if slices.ContainsFunc(q.History(), differs) {
		return false
	}
	cases := slices.DeleteFunc(q.SmallCases(form.SmallSize), func(c *suite.Case) bool { return c.Answer == output })
	for _, c := range cases[:min(len(cases), enough)] {
		if differs(q.Try(c.Input, trial.FullLimit)) {
			return false
		}
	}
	return len(cases) > 1 // one of them may be the failure itself
}

func constantResult() *puzzle.Mistake {
	return &puzzle.Mistake{
		ID:    "constant-output",
		Title: msg.New("It returned the same on every input tried", "실행해 본 입력마다 같은 값을 반환했습니다"),
		Why:   msg.New("Those inputs have different answers. A judge looks at what the function returns, not at what it prints.", "정답은 입력마다 다릅니다. 채점하는 것은 출력한 내용이 아니라 반환한 값입니다."),
		Hint: msg.New("Work backwards from the return statement. Which line should change that value, and is that line reached?",
			"return에서부터 거꾸로 따라가 보세요. 그 값을 바꿔야 하는 줄이 어디인지, 그 줄이 실행되는지 확인하세요."),
	}
}

func constantMistake(output string) *puzzle.Mistake {
	if puzzle.Tidy(output) == "" {
		return &puzzle.Mistake{
			ID:    "constant-output",
			Title: msg.New("It prints nothing", "아무것도 출력하지 않습니다"),
			Why:   msg.New("It printed nothing on every input tried.", "실행해 본 모든 입력에서 출력이 없었습니다."),
			Hint:  msg.New("See whether the line that prints is ever reached, and whether the output is flushed.", "출력하는 줄이 실제로 실행되는지, 출력 버퍼를 비우는지 확인하세요."),
		}
	}
	return &puzzle.Mistake{
		ID:    "constant-output",
		Title: msg.New("It printed the same on every input tried", "실행해 본 입력마다 같은 값을 출력했습니다"),
		Why:   msg.New("Those inputs have different answers, but the value that it prints seldom or never changes.", "정답은 입력마다 다른데, 출력하는 값은 거의 또는 전혀 바뀌지 않습니다."),
		Hint: msg.New("Work backwards from the value that it prints. Which line should change it? Is that line reached, and does it use the board that was read from standard input?",
			"출력하는 값에서부터 거꾸로 따라가 보세요. 그 값을 바꿔야 하는 줄이 어디인지, 그 줄이 실행되는지, 표준 입력에서 읽은 격자를 쓰는지 확인하세요."),
	}
}
