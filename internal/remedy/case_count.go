package remedy

import (
	"strings"

	"github.com/gridwave/gridwave/internal/explain"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/suite"
	"github.com/gridwave/gridwave/internal/trial"
)

// withCaseCount is for a program that reads the number of cases first, and may print #1.
func withCaseCount(bench *trial.Bench, failure trial.Trial) *Fix {
	p := bench.Puzzle
	if !failure.IsSample() || failure.Idle || p.Form.Cases != nil || !p.CanSimulate() || p.IsFunction() {
		return nil
	}
	samples := bench.Samples()
	if len(samples) == 0 {
		return nil
	}
	counted := bench.Adapted(countOneCase)
	withCount := counted.Probe(samples[0], trial.ProbeLimit)
	if !withCount.Ended() {
		return nil
	}
	numbered := counted.Adapted(dropCaseNumber)
	printsNumber := withoutCaseNumber(withCount.Output) != withCount.Output
	// One that only prints #1 is upset by a count too, but it is right without one.
	plain := bench.Probe(samples[0], trial.ProbeLimit)
	readsCount := !alike(withCount, plain) && !samples[0].Accepts(withoutCaseNumber(plain.Output))
	if (printsNumber && readsCount) || numbered.NewProber().Solves(p, p.Form.Format) {
		return &Fix{Bench: numbered, Refusal: refusal(numberedCases(), explain.InPurpose)}
	}
	return nil
}

func countOneCase(_ *trial.Bench, _ *suite.Case, launch program.Launch, next trial.Next) program.Outcome {
	launch.Stdin = "1\n" + launch.Stdin
	return next(launch)
}

func dropCaseNumber(_ *trial.Bench, _ *suite.Case, launch program.Launch, next trial.Next) program.Outcome {
	o := next(launch)
	o.Output = withoutCaseNumber(o.Output)
	return o
}

func withoutCaseNumber(output string) string {
	rest, numbered := strings.CutPrefix(output, "#1")
	if trimmed := strings.TrimLeft(rest, " \r\n"); numbered && trimmed != rest {
		return trimmed
	}
	return output
}

func numberedCases() *puzzle.Mistake {
	return &puzzle.Mistake{
		ID:    "numbered-cases",
		Title: msg.New("It seems to be for a judge that gives the number of cases first, such as SWEA", "SWEA처럼 테스트 케이스 수를 먼저 주는 채점기용 코드로 보입니다"),
		Why:   msg.New("Here an input is one case, and the answer has no #1 before it.", "이 문제의 입력은 케이스 하나이고, 답 앞에 #1을 붙이지 않습니다."),
		Hint:  msg.New("Remove the loop over the cases, and print the answer alone.", "케이스를 도는 반복문을 없애고 답만 출력하세요."),
	}
}
