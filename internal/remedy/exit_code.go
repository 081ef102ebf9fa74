package remedy

import (
	"github.com/gridwave/gridwave/internal/explain"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/suite"
	"github.com/gridwave/gridwave/internal/toolchain"
	"github.com/gridwave/gridwave/internal/trial"
)

// withAnyExitCode overlooks the exit code of a program that has printed an answer.
func withAnyExitCode(bench *trial.Bench, failure trial.Trial) *Fix {
	if failure.Crash.Kind != program.ExitCode || failure.Output == "" || !exitsAfterAnswer(bench, failure) {
		return nil
	}
	return &Fix{Bench: bench.Adapted(ignoreExitCode), Refusal: refusal(exitCode(bench.Program.Language), explain.InSetup)}
}

// exitsAfterAnswer reports whether a right answer comes before such an exit, on the failure or
// on some small input. What the program prints could be a complaint instead.
func exitsAfterAnswer(bench *trial.Bench, failure trial.Trial) bool {
	const (
		inputs = 20 // the exit may be on a path that few inputs take
		side   = 4
		stream = 1 << 59 // keeps them apart from the inputs of the search
	)
	shows := func(t trial.Trial) bool {
		return t.Crash.Kind == program.ExitCode && t.Answer != "" && (t.Accepts(t.Output) || ownLines(t.Output, t.Answer) == t.Answer)
	}
	if shows(failure) {
		return true
	}
	rng := gen.NewRand(bench.Effort.Seed, stream)
	for range inputs {
		if shows(bench.Try(bench.Puzzle.Draw(rng, side), bench.ShortLimit())) {
			return true
		}
	}
	return false
}

func ignoreExitCode(_ *trial.Bench, _ *suite.Case, launch program.Launch, next trial.Next) program.Outcome {
	o := next(launch)
	if o.Crash.Kind == program.ExitCode {
		o.Verdict = program.Accepted
		o.Crash = program.Crash{}
	}
	return o
}

// exitCode takes nil for a command.
func exitCode(language *toolchain.Language) *puzzle.Mistake {
	hint := msg.New("End with the exit code 0.", "종료 코드 0으로 끝내세요.")
	if language != nil {
		hint = msg.New("Where it ends early, write %s.", "도중에 끝내는 곳에는 %s 문을 쓰세요.", language.Exit())
	}
	return &puzzle.Mistake{
		ID:    "exit-code",
		Title: msg.New("It prints an answer, then exits with a code other than 0", "답을 출력한 뒤 0이 아닌 종료 코드로 끝납니다"),
		Why:   msg.New("A judge counts that as a runtime error, and does not look at the answer.", "채점기는 이를 런타임 에러로 보고 답을 확인하지 않습니다."),
		Hint:  hint,
	}
}
