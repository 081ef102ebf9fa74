package check

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/gridwave/gridwave/internal/explain"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/suite"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/testkit/toys"
	"github.com/gridwave/gridwave/internal/trial"
)

// What the tests need to check a function in this process, in place of a program.

var (
	markers = suite.New(toys.New("markers", toys.Markers, "1 3\nS.D\n"))
	numbers = suite.New(toys.New("numbers", toys.Numbers, "2 0 1\n0 0\n0 0\n"))
)

// usual has no fresh inputs, and one job.
func usual() trial.Effort { return trial.Effort{Shrink: trial.UsualShrink} }

// A function is given an input and its right answer.
type function func(in form.Input, right string) program.Outcome

func run(t *testing.T, s *suite.Suite, effort trial.Effort, f function) *Result {
	launch := func(_ context.Context, launch program.Launch) (program.Outcome, error) {
		if launch.Limit == trial.FullLimit { // an experiment may spell an input in another way
			if err := s.Puzzle.Form.Validate(strings.NewReader(launch.Stdin)); err != nil {
				t.Errorf("an illegal input was launched: %v", err)
			}
		}
		in, err := s.Puzzle.Form.Read(strings.NewReader(launch.Stdin), s.Puzzle.Form.JudgeCells())
		if err != nil {
			return program.Outcome{Verdict: program.RuntimeError}, nil
		}
		return f(in, s.Puzzle.Rules.Answer(in)), nil
	}
	return Must(Function(t.Context(), Task{Suite: s}, Options{Effort: effort}, launch, nil))
}

func prints(output string) program.Outcome {
	return program.Outcome{Verdict: program.Accepted, Output: output}
}

func timesOut() program.Outcome { return program.Outcome{Verdict: program.TimeLimit} }

func wrongIf(fails func(b *form.Board) bool, failure program.Outcome) function {
	return func(in form.Input, right string) program.Outcome {
		if fails(in[0]) {
			return failure
		}
		return prints(right + " \r\n\n")
	}
}

// idsOf lists the mistakes of some causes, each of which may be nil.
func idsOf(causes ...*explain.Cause) string {
	var ids []string
	for _, cause := range causes {
		if cause == nil {
			continue
		}
		for _, m := range cause.Mistakes {
			ids = append(ids, m.ID)
		}
	}
	return strings.Join(ids, " ")
}

// named reports whether a judgement has this one mistake, in full.
// A mistake that makes the output constant is named beside constant-output.
func named(j *Judgement, id string) bool {
	if j.Cause.Mistake() == nil {
		return false
	}
	return j.Cause.Mistake().ID == id || slices.ContainsFunc(j.Cause.SameEffect, func(m *puzzle.Mistake) bool { return m.ID == id })
}

// hasOnlyNote takes "" for no note at all.
func hasOnlyNote(j *Judgement, words string) bool {
	if words == "" {
		return len(j.Notes) == 0
	}
	return len(j.Notes) == 1 && strings.Contains(j.Notes[0].En, words)
}
