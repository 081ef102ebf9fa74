package check

import (
	"context"
	"slices"
	"time"

	"github.com/gridwave/gridwave/internal/puzzle"
)

// Bounds on the work of shrinking a program's failure.
const (
	shrinkLaunches = 4000
	shrinkTime     = 15 * time.Second
	shrinkHangTime = 5 * time.Second

	smallBoard = 100 // cells; a program that runs away on one is not merely slow
	paperBoard = 16  // cells; small enough to stop looking for another board
)

// Shrink applies the passes until none helps. The gate is asked only about
// inputs that are legal and strictly smaller; it says whether one still fails,
// and whether it will take more questions.
func Shrink(form *puzzle.Form, in puzzle.Input, gate func(puzzle.Input) (fails, more bool)) puzzle.Input {
	more := true
	for progress := true; progress && more; {
		progress = false
		for _, pass := range passes {
			for board := 0; board < len(in) && more; board++ {
				size := measure(form, in)
				e := editor{Form: form, in: in, board: board}
				e.offer = func(smaller puzzle.Input) bool {
					if !more || !form.Legal(smaller) {
						return false
					}
					newSize := measure(form, smaller)
					if slices.Compare(newSize[:], size[:]) >= 0 {
						return false
					}
					var fails bool
					if fails, more = gate(smaller); fails {
						e.in, size, progress = smaller, newSize, true
					}
					return fails
				}
				e.more = func() bool { return more }
				pass(&e)
				in = e.in
			}
		}
	}
	return in
}

// measure orders inputs: fewer cells, passengers and things, then plainer
// things, less fuel, and things nearer the top left.
func measure(form *puzzle.Form, in puzzle.Input) (size [6]int) {
	var rank [256]int
	for i, symbol := range form.Symbols {
		rank[symbol.Char] = i
	}
	for _, b := range in {
		size[0] += len(b.Cells)
		size[1] += len(b.Pins)
		size[4] += b.Fuel
		for cell, symbol := range b.Cells {
			if r := rank[symbol]; r > 0 {
				size[2]++
				size[3] += r
				size[5] += cell * r
			}
		}
		for _, pin := range b.Pins {
			size[5] += b.Cell(pin)
		}
	}
	return size
}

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
	gate := func(in puzzle.Input) (fails, more bool) {
		text := s.suite.Info().Format(in)
		if passed[text] {
			return false, true
		}
		var t trial
		t, err = s.try(ctx, in, shortLimit)
		if fails = err == nil && t.Verdict.like(failure.Verdict); fails {
			best = t
		} else if len(text) < 1<<12 {
			passed[text] = true
		}
		launches++
		return fails, err == nil && launches < shrinkLaunches && time.Now().Before(deadline)
	}

	// Another board of the suite may be a far better start than any edit of this one.
	more := true
	for _, in := range s.smallerCases(failure) {
		var fails bool
		if fails, more = gate(in); fails || !more {
			break
		}
	}
	if more {
		Shrink(&s.suite.Info().Form, best.Input, gate)
	}
	if err != nil {
		return failure, err
	}
	return s.confirm(ctx, failure, best)
}

// smallerCases returns small inputs of the suite that have not been run, smallest first.
func (s *session) smallerCases(failure trial) (inputs []puzzle.Input) {
	if failure.Input.Cells() <= paperBoard {
		return nil
	}
	for n := max(s.report.Runs-len(s.options.First), 0); s.suite.Case(n) != nil && !s.suite.Case(n).heavy; n++ {
		if in := s.suite.Case(n).Input; in.Cells() < min(failure.Input.Cells(), 2*paperBoard) {
			inputs = append(inputs, in)
		}
	}
	slices.SortStableFunc(inputs, func(a, b puzzle.Input) int { return a.Cells() - b.Cells() })
	return inputs[:min(len(inputs), 60)]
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
