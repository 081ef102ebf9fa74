package check

import (
	"context"
	"sync"
	"time"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// search returns the first case that fails, or nil. Cases have a fixed order:
// Options.First, the suite, then fresh boards until the budget is spent.
func (s *session) search(ctx context.Context) (*trial, error) {
	nth := s.caseOrder()
	for {
		trials, err := s.inOrder(ctx, s.searched, nth)
		if err != nil {
			return nil, err
		}
		if len(trials) == 0 || !trials[len(trials)-1].failed() {
			s.record(trials)
			return nil, nil
		}
		// Rerun it with the machine to itself.
		failure := &trials[len(trials)-1]
		again, err := s.launch(ctx, failure.Case, 0)
		if err != nil {
			return nil, err
		}
		if failure.Verdict.runaway() && !again.Verdict.runaway() {
			*failure = again
		}
		if failure.Verdict == Accepted {
			s.record(trials)
			s.report.Notes = append(s.report.Notes, msg.New("Case %s went over a limit once and passed on a rerun.",
				"%s 케이스는 제한을 한 번 넘었다가 다시 실행했을 때 통과했습니다.", again.Name))
			continue
		}
		s.record(trials)
		s.report.Flaky = !failure.same(again)
		return failure, nil
	}
}

// A caseSource returns the n-th case, or nil past the last.
type caseSource func(ctx context.Context, n int) (*Case, error)

func (s *session) caseOrder() caseSource {
	freshUntil := sync.OnceValue(func() time.Time { return time.Now().Add(s.options.Budget) })
	return func(ctx context.Context, n int) (*Case, error) {
		if n < len(s.options.First) {
			return s.options.First[n], nil
		}
		n -= len(s.options.First)
		if c, err := s.suite.Case(ctx, n); c != nil || err != nil {
			return c, err
		}
		fixed, err := s.suite.All(ctx)
		if until := freshUntil(); err != nil || !time.Now().Before(until) {
			return nil, err
		}
		return s.suite.Fresh(ctx, s.options.Seed, n-len(fixed))
	}
}

func (t trial) same(other trial) bool {
	return t.Verdict.like(other.Verdict) && (t.Verdict != WrongAnswer || puzzle.Tidy(t.Output) == puzzle.Tidy(other.Output))
}

// keptTrials bounds the memory of a long search. The suite always fits.
const keptTrials = 5000

func (s *session) record(trials []trial) {
	for _, t := range trials {
		s.searched++
		if t.Verdict == skipped {
			s.report.Refused++
			continue
		}
		s.report.Runs++
		if t.fresh {
			s.report.Fresh++
		}
		s.report.Time = max(s.report.Time, t.Time)
		s.report.Memory = max(s.report.Memory, t.Memory)
		if len(s.history) < keptTrials || t.Verdict != Accepted {
			s.history = append(s.history, t)
		}
	}
}
