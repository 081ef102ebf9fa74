package check

import (
	"context"
	"slices"
	"time"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/shrink"
)

// Bounds on the work of shrinking a program's failure.
const (
	shrinkLaunches = 4000
	shrinkTime     = 15 * time.Second
	shrinkHangTime = 5 * time.Second

	smallBoard = 100 // cells; a program that runs away on one is not merely slow
	paperBoard = 16  // cells; small enough to stop looking for another board
)

// shrink returns a smaller input with the same kind of failure, confirmed by a
// rerun under the full limits; or else the failure itself.
func (s *session) shrink(ctx context.Context, failure trial) (trial, error) {
	var shortLimit time.Duration
	deadline := time.Now().Add(shrinkTime)
	if failure.Verdict.runaway() {
		shortLimit, deadline = s.shortLimit(), time.Now().Add(shrinkHangTime)
	}
	best, passed, launches := failure, map[string]bool{}, 0
	var err error
	gate := func(in form.Input) (fails, more bool) {
		text := s.puzzle.Form.Format(in)
		if passed[text] {
			return false, true
		}
		var t trial
		t, err = s.try(ctx, in, shortLimit)
		fails = err == nil && t.Verdict.like(failure.Verdict)
		if fails {
			best = t
		} else if len(text) < 1<<12 {
			passed[text] = true
		}
		launches++
		return fails, err == nil && launches < shrinkLaunches && time.Now().Before(deadline)
	}

	// Another board of the suite may be a far better start than any edit of this one.
	starts, err := s.smallerCases(ctx, failure)
	more := err == nil
	for _, in := range starts {
		var fails bool
		fails, more = gate(in)
		if fails || !more {
			break
		}
	}
	if more {
		shrink.Run(s.puzzle.Form, best.Input, gate)
	}
	if err != nil {
		return failure, err
	}
	return s.confirm(ctx, failure, best)
}

// smallerCases returns small inputs of the suite that have not been run, smallest first.
func (s *session) smallerCases(ctx context.Context, failure trial) (inputs []form.Input, err error) {
	if failure.Input.Cells() <= paperBoard {
		return nil, nil
	}
	for n := max(s.searched-len(s.options.First), 0); ; n++ {
		c, err := s.suite.Case(ctx, n)
		if err != nil {
			return nil, err
		}
		if c == nil || c.heavy {
			break
		}
		if c.Input.Cells() < min(failure.Input.Cells(), 2*paperBoard) {
			inputs = append(inputs, c.Input)
		}
	}
	slices.SortStableFunc(inputs, func(a, b form.Input) int { return a.Cells() - b.Cells() })
	return inputs[:min(len(inputs), 60)], nil
}

func (s *session) confirm(ctx context.Context, failure, shrunk trial) (trial, error) {
	runaway := failure.Verdict.runaway()
	if runaway && shrunk.Input.Cells() > smallBoard {
		s.report.Slow = true
		return failure, nil
	}
	if shrunk.Case == failure.Case {
		return failure, nil
	}
	again, err := s.launch(ctx, shrunk.Case, 0)
	switch {
	case err != nil:
		return failure, err
	case again.Verdict.like(failure.Verdict):
		s.report.Flaky = s.report.Flaky || !shrunk.same(again)
		s.history = append(s.history, again)
		return again, nil
	case runaway:
		s.report.Slow = failure.Input.Cells() > smallBoard
	default:
		s.report.Flaky = true
	}
	return failure, nil
}

// shrinkByModel looks for a smaller board than edits have reached. Once a mistake
// is named, its model can try thousands in the time of one launch.
func (s *session) shrinkByModel(ctx context.Context, failure trial) (trial, error) {
	model := s.report.Model
	if model == nil || failure.Input.Cells() <= paperBoard {
		return failure, nil
	}
	smallest := smallestWitness(s.puzzle, model, failure.Input)
	if smallest.Cells() >= failure.Input.Cells() {
		return failure, nil
	}
	t, err := s.try(ctx, smallest, 0)
	if err != nil || t.Verdict != WrongAnswer || !(suspect{s.report.Mistake, model}).predicts(t) {
		return failure, err
	}
	return t, nil
}
