package problem

import (
	"context"
	"errors"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trial"
)

// Rule is that of a puzzle.Jury. An input has an answer only if it is legal, and all the solutions
// end well on it and agree.
func (p *Problem) Rule(ctx context.Context, text string) (puzzle.Ruling, error) {
	j, err := p.open(ctx)
	if err != nil {
		return puzzle.Ruling{}, err
	}
	ruling, err := j.rule(ctx, text)
	_, isIllegal := errors.AsType[*Refusal](err)
	_, hasNoAnswer := errors.AsType[*noAnswer](err)
	if isIllegal || hasNoAnswer {
		err = puzzle.ErrRefused
	}
	return ruling, err
}

// A noAnswer is the fault of a problem that has none for one legal input.
type noAnswer struct{ what msg.Text }

func (e *noAnswer) Error() string { return e.what.En }

func (j *jury) rule(ctx context.Context, text string) (puzzle.Ruling, error) {
	if err := j.validate(ctx, text); err != nil {
		return puzzle.Ruling{}, err
	}
	ruling, err := j.solve(ctx, text, quickly)
	j.drops.count(err)
	ruling.Edited = !j.isOwn(text)
	// A statement may promise that there is an answer, where its validator does not check that.
	if err == nil && ruling.Edited && j.solutions[0].printsInfinity(ruling.Answer, text) {
		return ruling, puzzle.ErrRefused
	}
	return ruling, err
}

// A manner is how the solutions are launched.
type manner uint8

const (
	patiently manner = iota // in new processes, with their full limits
	quickly                 // warm for a light input, and giving up on an edit of ours that turns out hard
)

// editPatience is how many times its hardTime a solution may take on an edit of ours. An input that is
// somewhat hard can still show a wrong answer, but a harder one is not worth the wait.
const editPatience = 3

func (j *jury) solve(ctx context.Context, text string, how manner) (ruling puzzle.Ruling, err error) {
	for i, solution := range j.solutions {
		start := solution.cold
		if how == quickly {
			start = solution.quickestFor(text)
		}
		launch := program.Launch{Stdin: text}
		if how == quickly && !j.isOwn(text) {
			launch.Limit = editPatience * solution.hardTime
		}
		o, err := solution.launch(ctx, start, launch)
		if err != nil {
			return ruling, err
		}
		if o.Verdict == program.TimeLimit && launch.Limit != 0 {
			return ruling, puzzle.ErrRefused
		}
		if o.Verdict != program.Accepted {
			return ruling, &noAnswer{msg.New("%s fails on a legal input: %s", "%s가 조건에 맞는 입력에서 실패합니다: %s", solution.title, howItEnded(o))}
		}
		// If any accepted solution finds an input hard, the judge may have none like it.
		ruling.Hard = ruling.Hard || solution.findsHard(o)
		if i == 0 {
			ruling.Answer = puzzle.Tidy(o.Output)
		} else if err := j.agree(ctx, text, ruling.Answer, solution, o.Output); err != nil {
			return ruling, err
		}
	}
	return ruling, nil
}

// agree holds the output of a later solution to the answer of the first.
func (j *jury) agree(ctx context.Context, text, answer string, later *part, output string) error {
	isRight, _, err := j.judge(ctx, text, answer, output)
	if isFault(err) || err == nil && !isRight {
		return &noAnswer{msg.New("its solutions %s and %s differ on a legal input", "두 정답 코드(%s, %s)가 조건에 맞는 입력에서 서로 다른 답을 냅니다", j.solutions[0].path, later.path)}
	}
	return err
}

// Solve returns the answer to an input from ReadInput, or says why there is none.
func (p *Problem) Solve(ctx context.Context, text string) (string, error) {
	j, err := p.open(ctx)
	if err != nil {
		return "", err
	}
	ruling, err := j.solve(ctx, text, patiently)
	return ruling.Answer, j.asFault(err)
}

func (j *jury) asFault(err error) error {
	if none, ok := errors.AsType[*noAnswer](err); ok {
		return j.fault(none.what)
	}
	return err
}

// Confirm is that of check.References. The checker must take the answer too, or it would refuse anything.
func (p *Problem) Confirm(ctx context.Context, text, answer string) error {
	j, err := p.open(ctx)
	if err != nil {
		return err
	}
	again, err := j.solve(ctx, text, patiently)
	if err == nil {
		err = j.agree(ctx, text, answer, j.solutions[0], again.Answer)
	}
	if _, differs := errors.AsType[*noAnswer](err); differs {
		return j.fault(msg.New("%s gives different results for one input: %.200q", "%s가 같은 입력에서도 실행할 때마다 다른 결과를 냅니다: %.200q", j.solutions[0].title, text))
	}
	if err != nil || j.checker == nil {
		return err
	}
	return j.tryChecker(ctx, text)
}

// Benches is that of check.References.
func (p *Problem) Benches() (benches []*trial.Bench) {
	if j := p.opened(); j != nil {
		for _, solution := range j.solutions {
			benches = append(benches, solution.bench)
		}
	}
	return benches
}

// MostlyDropped is that of check.References. A problem whose own inputs mostly have no answer has been refused before.
func (p *Problem) MostlyDropped() error { return nil }
