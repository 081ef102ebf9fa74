package judge

import (
	"context"
	"errors"
	"slices"

	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/toolchain"
)

// A Basis is why a subject is taken to solve its puzzle. The weaker it is, the more
// the samples must bear it out before anybody is accused.
type Basis uint8

// The bases, strongest first.
const (
	Named    Basis = iota // the user said so
	Numbered              // its path has the puzzle's number
	Hinted                // its path has a title alone, or a number that could be a date
)

// A MismatchError means that a program does not act like a solution of the puzzle in its path.
type MismatchError struct {
	msg.Text
	Doubt  msg.Text // what it does instead
	NotRun bool     // it does not look like a solution of anything
}

func (e *MismatchError) Unwrap() error { return e.Text }

func newMismatch(p *puzzle.Puzzle, doubt msg.Text) *MismatchError {
	claim := msg.New("its path points to %s, but the samples disagree", "경로는 %s 문제를 가리키지만, 그 문제의 풀이가 아닌 것 같습니다", p.Name)
	return &MismatchError{Text: msg.Join(". ", claim, doubt, howToName(p)), Doubt: doubt}
}

// howToName tells how to have a file judged whatever its path and its look.
func howToName(p *puzzle.Puzzle) msg.Text {
	return msg.New("If it is for %[1]s, name that: gridwave check %[1]s FILE", "%[1]s 문제의 풀이가 맞다면 문제를 직접 지정하세요: gridwave check %[1]s 파일", p.Name)
}

// compileOnly is for a file that nothing but its path takes for a solution. It may be a
// script that does harm, so it is never run. A solution that is too broken to show what it
// is still gets its compile error.
func (j *job) compileOnly(ctx context.Context, v version) (*Result, error) {
	p, err := j.prepare(ctx, v)
	if failure, ok := errors.AsType[*toolchain.CompileError](err); ok {
		return j.notCompiled(ctx, v, failure), nil
	}
	if err == nil {
		p.discard()
	}
	doubt := msg.New("It shows no sign of reading input, so it was not run", "입력을 읽는 부분이 보이지 않아 실행하지 않았습니다")
	return nil, &MismatchError{Text: msg.Join(". ", doubt, howToName(j.suite.Puzzle)), Doubt: doubt, NotRun: true}
}

// doubt says why a result may be about another problem than the subject's path names, or nothing.
func (j *job) doubt(r *Result) msg.Text {
	if j.subject.Basis == Named {
		return msg.Text{}
	}
	logic := r
	if r.Logic != nil {
		logic = r.Logic
	}
	causes := append(slices.Clone(r.Obstacles), logic.Mistake)
	if cause := withID(causes, "other-puzzle", "function-only", "numbered-cases"); cause != nil {
		return cause.Title
	}
	unexplained := logic.Verdict == check.WrongAnswer && logic.Mistake == nil && logic.Candidates == nil && logic.Partly == nil
	if logic.noSampleRight && (unexplained || withID(causes, "misreads-input") != nil) {
		return msg.New("It gets no sample right", "맞히는 예제가 하나도 없습니다")
	}
	// A namesake often has the same input, and prints more.
	failsSample := logic.Verdict == check.CompileError || withID(causes, "debug-output") != nil || logic.Found != nil && logic.Found.Sample && !logic.Modelled()
	if j.subject.Basis == Hinted && failsSample {
		return msg.New("It fails a sample, and may be for another problem", "통과하지 못하는 예제가 있습니다")
	}
	return msg.Text{}
}

func withID(causes []*puzzle.Mistake, ids ...string) *puzzle.Mistake {
	for _, cause := range causes {
		if cause != nil && slices.Contains(ids, cause.ID) {
			return cause
		}
	}
	return nil
}

func (j *job) passesSomeSample(ctx context.Context, p *Program) bool {
	own, probe := j.suite.Puzzle, p.prober()
	return slices.ContainsFunc(own.Samples, func(sample puzzle.Sample) bool {
		output, ok := probe.answer(ctx, sample.Input)
		return ok && puzzle.Allows(own.Rules, own.MustRead(sample.Input), output)
	})
}
