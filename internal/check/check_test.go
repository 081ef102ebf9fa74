package check

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/puzzle"
	. "github.com/gridwave/gridwave/internal/testkit"
)

var (
	escape   = NewSuite(Must(catalog.Find("escape")))
	shark    = NewSuite(Must(catalog.Find("shark")))
	building = NewSuite(Must(catalog.Find("building")))
)

// run checks a program that is a function in this process.
func run(t *testing.T, suite *Suite, options Options, program func(in puzzle.Input, right string) Outcome) *Report {
	return Must(Run(t.Context(), suite, func(_ context.Context, input string, _ time.Duration) (Outcome, error) {
		if err := puzzle.Validate(suite, []byte(input)); err != nil {
			t.Errorf("an illegal input was launched: %v", err)
		}
		in := Must(suite.Read(strings.NewReader(input), grid.MaxCells))
		return program(in, suite.Rules().Answer(in)), nil
	}, options))
}

func prints(output string) Outcome { return Outcome{Verdict: Accepted, Output: output} }

func wrongIf(fails func(b *puzzle.Board) bool, failure Outcome) func(puzzle.Input, string) Outcome {
	return func(in puzzle.Input, right string) Outcome {
		if fails(in[0]) {
			return failure
		}
		return prints(right + " \r\n\n")
	}
}

func TestEveryMistakeIsNamed(t *testing.T) {
	for _, p := range catalog.All() {
		t.Run(p.Info().Name, func(t *testing.T) {
			t.Parallel()
			suite := NewSuite(p)
			for _, m := range slices.DeleteFunc(p.Mistakes(), func(m puzzle.Mistake) bool { return len(m.Models) == 0 }) {
				r := run(t, suite, Options{}, func(in puzzle.Input, _ string) Outcome { return prints(m.Models[0].Answer(in)) })
				if r.Verdict != WrongAnswer || !slices.ContainsFunc(append(r.Candidates, r.Mistake), func(c *puzzle.Mistake) bool { return c != nil && c.ID == m.ID }) {
					t.Errorf("%s: %s, %+v", m.ID, r.Verdict, r.Diagnosis)
				}
			}
		})
	}
}

func TestShrinksToExactMinima(t *testing.T) {
	for _, c := range []struct {
		suite *Suite
		fails func(*puzzle.Board) bool
		want  string
	}{
		{escape, func(*puzzle.Board) bool { return true }, "1 2\nDS\n"},
		{escape, func(b *puzzle.Board) bool { return b.Cols > 32 }, "1 33\nDS" + strings.Repeat(".", 31) + "\n"},
		{escape, func(b *puzzle.Board) bool { return len(b.All('*')) > 2 && b.Rows == 1 }, "1 5\nDS***\n"},
		{shark, func(b *puzzle.Board) bool { return b.Find('5') >= 0 }, "2\n9 5\n0 0\n"},
	} {
		r := run(t, c.suite, Options{Budget: time.Minute}, wrongIf(c.fails, prints("-7")))
		if r.Case.Text != c.want || r.Mistake != nil || r.Candidates != nil {
			t.Errorf("got %q (%+v), want %q", r.Case.Text, r.Diagnosis, c.want)
		}
	}
}

func TestFirstFailureDoesNotDependOnJobs(t *testing.T) {
	inSuite := map[string]bool{}
	for c := range escape.All {
		inSuite[string(c.Input[0].Cells)] = true
	}
	found := func(seed uint64, jobs int) string {
		r := run(t, escape, Options{Seed: seed, Jobs: jobs, Budget: time.Minute}, wrongIf(func(b *puzzle.Board) bool {
			return !inSuite[string(b.Cells)] && b.Find('S')%7 == 5
		}, prints("0")))
		return strconv.Itoa(r.Runs) + "\n" + r.Found.Text + r.Case.Text
	}
	if one := found(1, 1); one != found(1, 8) || one == found(2, 1) {
		t.Errorf("%s\nagainst\n%s", one, found(1, 8))
	}
}

func TestTwoMistakesAreNotCalledOne(t *testing.T) {
	mistaken := Must(catalog.FindMistake(escape, "runner-wins-ties")).Models[0]
	r := run(t, escape, Options{}, func(in puzzle.Input, _ string) Outcome {
		if in[0].Rows > 9 {
			return prints("KAKTUS")
		}
		return prints(mistaken.Answer(in))
	})
	if r.Verdict != WrongAnswer || r.Mistake != nil || r.Candidates != nil {
		t.Errorf("%s, %+v", r.Verdict, r.Diagnosis)
	}
}

func TestLeftoverStateKeepsTwoCases(t *testing.T) {
	mistaken := Must(catalog.FindMistake(building, "fires-kept")).Models[0]
	if r := run(t, building, Options{}, func(in puzzle.Input, _ string) Outcome { return prints(mistaken.Answer(in)) }); len(r.Case.Input) != 2 {
		t.Errorf("got\n%s", r.Case.Text)
	}
}

func TestSlowProgramKeepsItsBoardAndAHangDoesNot(t *testing.T) {
	slow := run(t, escape, Options{}, wrongIf(func(b *puzzle.Board) bool { return len(b.Cells) > 2000 }, Outcome{Verdict: TimeLimit}))
	if !slow.Slow || slow.Case != slow.Found {
		t.Errorf("slow: %+v", slow)
	}
	hang := run(t, escape, Options{}, wrongIf(func(b *puzzle.Board) bool { return b.Find('X') >= 0 }, Outcome{Verdict: TimeLimit}))
	if hang.Slow || hang.Case.Input.Cells() != 3 {
		t.Errorf("hang: %+v", hang)
	}
}

func TestOneSlowLaunchAccusesNobody(t *testing.T) {
	var launches atomic.Int64
	r := run(t, escape, Options{Jobs: 2}, wrongIf(func(*puzzle.Board) bool { return launches.Add(1) == 40 }, Outcome{Verdict: TimeLimit}))
	if r.Verdict != Accepted || r.Runs != escape.Len() || len(r.Notes) != 1 {
		t.Errorf("%+v", r)
	}
}

func TestChanceIsReportedAndNotNamed(t *testing.T) {
	launches := 0
	r := run(t, escape, Options{}, func(puzzle.Input, string) Outcome {
		launches++
		return prints(strconv.Itoa(-launches))
	})
	if !r.Flaky || r.Mistake != nil {
		t.Errorf("%+v", r)
	}
}

func TestLongOutputIsNotChance(t *testing.T) {
	if r := run(t, escape, Options{}, func(puzzle.Input, string) Outcome { return prints(strings.Repeat("long\n", 1<<15)) }); r.Flaky {
		t.Error("called flaky")
	}
}

func TestUnconfirmedTimeoutGivesWayToTheRerun(t *testing.T) {
	outcome := Outcome{Verdict: TimeLimit}
	r := run(t, escape, Options{}, func(puzzle.Input, string) Outcome {
		defer func() { outcome = prints("-1") }()
		return outcome
	})
	if r.Verdict != WrongAnswer || r.Flaky {
		t.Errorf("%+v", r)
	}
}

func TestBuriedAnswer(t *testing.T) {
	r := run(t, shark, Options{}, func(_ puzzle.Input, right string) Outcome { return prints("0 0 1\nanswer: " + right) })
	if r.Mistake == nil || r.Mistake.ID != "debug-output" {
		t.Errorf("%+v", r.Diagnosis)
	}
}
