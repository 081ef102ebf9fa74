package report

import (
	"fmt"
	"strings"
	"time"

	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/explain"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/proc"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trial"
)

// The sentences that say what happened: the verdict, what was tried, and how the run failed.

func headline(v program.Verdict) msg.Text {
	return map[program.Verdict]msg.Text{
		program.Accepted:     msg.New("No fault found", "틀린 곳을 찾지 못했습니다"),
		program.WrongAnswer:  msg.New("Wrong answer", "틀렸습니다"),
		program.RuntimeError: msg.New("Runtime error", "런타임 에러"),
		program.TimeLimit:    msg.New("Time limit exceeded", "시간 초과"),
		program.MemoryLimit:  msg.New("Memory limit exceeded", "메모리 초과"),
		program.OutputLimit:  msg.New("Output limit exceeded", "출력 초과"),
		program.CompileError: msg.New("Compile error", "컴파일 에러"),
	}[v]
}

func millis(d time.Duration) string {
	return fmt.Sprintf("%d ms", d.Round(time.Millisecond).Milliseconds())
}

// mebibytes rounds to the nearest.
func mebibytes(bytes int64) string {
	const mebibyte = 1 << 20
	return fmt.Sprintf("%d MiB", (bytes+mebibyte/2)/mebibyte)
}

// passed calls a pass strong evidence only if nothing was left out.
func passed(s trial.Search, isComplete bool) msg.Text {
	counts := msg.New("Passed %d different inputs: %d fixed and %d newly generated. It used at most %s and %s.",
		"서로 다른 입력 %d개(미리 준비한 것 %d개, 새로 만든 것 %d개)를 모두 통과했습니다. 시간은 최대 %s, 메모리는 최대 %s입니다.",
		s.Runs, s.Runs-s.Fresh, s.Fresh, millis(s.Time), mebibytes(s.Memory))
	if !isComplete {
		return msg.Join(" ", counts, msg.New("It may still fail on the inputs that were not tried.", "검사하지 못한 입력에서는 틀릴 수 있습니다."))
	}
	return msg.Join(" ", counts, msg.New("That is strong evidence, not a proof.", "맞을 가능성이 높지만, 정답이 보장되지는 않습니다."))
}

// howFound says which input failed first, and how the counterexample came from that.
func howFound(j *check.Judgement) msg.Text {
	failure := j.Counterexample
	first := firstFailure(failure.First, j.Search.Runs)
	before, after := failure.First.Input, failure.Input
	switch {
	case failure.Slow:
		return msg.Join(" ", first, msg.New("It was right on %d inputs, and goes over the limit on one of this size: %s.",
			"입력 %d개는 맞혔지만, 큰 입력(%s)에서 제한을 넘습니다.", j.Search.Passed, after.Extent()))
	case after.Cells() < before.Cells():
		return msg.Join(" ", first, msg.New("Shrunk from %d cells to %d.", "반례를 %d칸에서 %d칸으로 줄였습니다.", before.Cells(), after.Cells()))
	case after.Size() < before.Size() && len(failure.Text) < len(failure.First.Text):
		return msg.Join(" ", first, msg.New("Shrunk from %d characters to %d.", "반례를 %d글자에서 %d글자로 줄였습니다.", len(failure.First.Text), len(failure.Text)))
	case failure.Text != failure.First.Text:
		return msg.Join(" ", first, msg.New("It was made simpler, at the same size.", "아래 반례는 그 입력을 같은 크기에서 더 단순하게 만든 것입니다."))
	}
	return first
}

func firstFailure(first trial.Trial, runs int) msg.Text {
	isSample := first.IsSample() && !first.StandIn
	switch {
	case first.CutOff() && isSample:
		return msg.New("Sample %d took far longer than usual, and was stopped.", "예제 %d번이 평소보다 훨씬 오래 걸려서 중단했습니다.", first.Sample)
	case first.CutOff():
		return msg.New("Input %d took far longer than usual, and was stopped.", "%d번째 입력이 평소보다 훨씬 오래 걸려서 중단했습니다.", runs)
	case isSample:
		return msg.New("Sample %d failed.", "예제 %d번에서 실패했습니다.", first.Sample)
	case first.About.IsZero() && !first.Fresh:
		return msg.New("Input %d failed (%s).", "%d번째 입력(%s)에서 실패했습니다.", runs, first.Name)
	}
	// The name of a suite's case is left out: it would read as the cause.
	return msg.New("Input %d failed.", "%d번째 입력에서 실패했습니다.", runs)
}

func fault(p *puzzle.Puzzle, j *check.Judgement) msg.Text {
	failure := j.Counterexample
	switch j.Verdict {
	case program.RuntimeError:
		return crashFault(j)
	case program.TimeLimit:
		if failure.Idle {
			return msg.New("Stopped after %v of waiting without computing. Does it sleep, or wait for more input?",
				"계산 없이 기다리기만 해서 %v 뒤에 중단했습니다. sleep을 하거나 입력을 더 기다리고 있지 않나요?", j.Limits.Idle)
		}
		return msg.New("It needs more than the %v of CPU time allowed.", "CPU 시간 제한(%v)을 넘었습니다.", j.Limits.Time)
	case program.MemoryLimit:
		return msg.New("It needs more than the %s allowed.", "메모리 제한(%s)을 넘었습니다.", mebibytes(j.Limits.Memory))
	case program.OutputLimit:
		if failure.Noisy {
			return msg.New("It wrote more than %s to stderr, and was stopped. A judge ignores stderr, but counts the time spent writing to it.",
				"stderr에 %s 넘게 출력해서 중단했습니다. 채점기는 stderr를 무시하지만, 출력에 걸린 시간은 실행 시간에 포함합니다.", mebibytes(proc.StderrLimit))
		}
		return msg.New("It printed more than the %s allowed.", "출력 제한(%s)을 넘었습니다.", mebibytes(j.Limits.Output))
	}
	if checker, ok := p.Rules.(puzzle.Checker); ok {
		return msg.New("The output is wrong: %s.", "출력이 틀렸습니다. %s.", checker.Fault(failure.Input, failure.Output))
	}
	if failure.Objection != "" {
		return msg.New("More than one output may be right, but the checker rejects this one: %.200s", "정답이 여러 개일 수 있지만, 체커가 이 출력을 오답으로 판정했습니다: %.200s", failure.Objection)
	}
	if len(failure.Input) > 1 || strings.Contains(failure.Answer, "\n") {
		line := puzzle.FirstDifference(failure.Answer, failure.Output)
		return msg.New("The outputs first differ on line %d.", "출력의 %d번째 줄부터 다릅니다.", line+1)
	}
	return msg.Text{}
}

func crashFault(j *check.Judgement) msg.Text {
	if crash := j.Counterexample.Crash; crash.Kind == program.ExitCode {
		return msg.New("It ended with exit code %d, which a judge counts as a crash.",
			"종료 코드가 %d입니다. 채점기는 0이 아닌 종료 코드를 런타임 에러로 봅니다.", crash.Code)
	}
	if j.Place.Line > 0 && j.Place.Event == explain.Crashes {
		return crashedAt(j.Place.Line, crashWords(j))
	}
	return crashed(crashWords(j))
}

func crashedAt(line int, words string) msg.Text {
	return msg.New("Crashed at line %d: %s", "%d번째 줄에서 런타임 에러가 났습니다: %s", line, words)
}

func crashed(words string) msg.Text {
	return msg.New("Crashed: %s", "런타임 에러가 났습니다: %s", words)
}

// crashWords are the runtime's, and a sanitizer's if it has more to say.
func crashWords(j *check.Judgement) string {
	if j.Place.Words == "" {
		return j.Counterexample.Crash.Text
	}
	return j.Counterexample.Crash.Text + "; " + j.Place.Words
}
