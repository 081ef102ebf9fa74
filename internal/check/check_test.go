package check

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/puzzle"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/testkit/toys"
	"github.com/gridwave/gridwave/internal/trace"
)

var (
	markers = NewSuite(toys.New("markers", toys.Markers, "1 3\nS.D\n"))
	numbers = NewSuite(toys.New("numbers", toys.Numbers, "2 0 1\n0 0\n0 0\n"))
)

// run checks a program that is a function in this process.
func run(t *testing.T, suite *Suite, options Options, program func(in form.Input, right string) Outcome) *Report {
	return Must(Run(t.Context(), suite, func(_ context.Context, input string, _ time.Duration) (Outcome, error) {
		if err := suite.Puzzle.Form.Validate(strings.NewReader(input)); err != nil {
			t.Errorf("an illegal input was launched: %v", err)
		}
		in := Must(suite.Puzzle.Form.Read(strings.NewReader(input), grid.MaxCells))
		return program(in, suite.Puzzle.Rules.Answer(in)), nil
	}, options))
}

func prints(output string) Outcome { return Outcome{Verdict: Accepted, Output: output} }

func wrongIf(fails func(b *form.Board) bool, failure Outcome) func(form.Input, string) Outcome {
	return func(in form.Input, right string) Outcome {
		if fails(in[0]) {
			return failure
		}
		return prints(right + " \r\n\n")
	}
}

func TestEveryMistakeIsNamed(t *testing.T) {
	for _, p := range catalog.All() {
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			suite := NewSuite(p)
			modelled := slices.DeleteFunc(p.Mistakes(), func(m puzzle.Mistake) bool { return len(m.Models) == 0 })
			for _, m := range Thinned(t, modelled, 10) {
				r := run(t, suite, Options{}, func(in form.Input, _ string) Outcome { return prints(m.Models[0].Answer(in)) })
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
		fails func(*form.Board) bool
		want  string
	}{
		{markers, func(*form.Board) bool { return true }, "1 2\nDS\n"},
		{markers, func(b *form.Board) bool { return b.Cols > 32 }, "1 33\nDS" + strings.Repeat(".", 31) + "\n"},
		{markers, func(b *form.Board) bool { return len(b.All('*')) > 2 && b.Rows == 1 }, "1 5\nDS***\n"},
		{numbers, func(b *form.Board) bool { return slices.Max(b.Cells) > 700 }, "2 0 0\n701 0\n0 0\n"},
	} {
		r := run(t, c.suite, Options{Budget: time.Minute}, wrongIf(c.fails, prints("-7")))
		if r.Case.Text != c.want || r.Model != nil || r.Candidates != nil {
			t.Errorf("got %q (%+v), want %q", r.Case.Text, r.Diagnosis, c.want)
		}
	}
}

func TestFirstFailureDoesNotDependOnJobs(t *testing.T) {
	inSuite := map[string]bool{}
	for _, c := range Must(markers.All(t.Context())) {
		inSuite[string(c.Input[0].Cells)] = true
	}
	found := func(seed uint64, jobs int) string {
		r := run(t, markers, Options{Seed: seed, Jobs: jobs, Budget: time.Minute}, wrongIf(func(b *form.Board) bool {
			return !inSuite[string(b.Cells)] && b.Find('S')%7 == 5
		}, prints("0")))
		return strconv.Itoa(r.Runs) + "\n" + r.Found.Text + r.Case.Text
	}
	if one := found(1, 1); one != found(1, 8) || one == found(2, 1) {
		t.Errorf("%s\nagainst\n%s", one, found(1, 8))
	}
}

func TestSlowProgramKeepsItsBoardAndAHangDoesNot(t *testing.T) {
	slow := run(t, markers, Options{}, wrongIf(func(b *form.Board) bool { return len(b.Cells) > 2000 }, Outcome{Verdict: TimeLimit}))
	if !slow.Slow || slow.Case != slow.Found || slow.Right < slow.Runs {
		t.Errorf("slow: %+v", slow)
	}
	hangs := func(b *form.Board) bool { return b.Rows >= 7 && b.Find('X') >= 0 }
	hang := run(t, markers, Options{}, wrongIf(hangs, Outcome{Verdict: TimeLimit}))
	if hang.Slow || hang.Case == hang.Found || hang.Case.Input.Cells() != 7 {
		t.Errorf("hang: slow %v, from\n%sto\n%s", hang.Slow, hang.Found.Text, hang.Case.Text)
	}
}

func TestOneSlowLaunchAccusesNobody(t *testing.T) {
	var launches atomic.Int64
	r := run(t, markers, Options{Jobs: 2}, wrongIf(func(*form.Board) bool { return launches.Add(1) == 40 }, Outcome{Verdict: TimeLimit}))
	if r.Verdict != Accepted || r.Runs != len(Must(markers.All(t.Context()))) || len(r.Notes) != 1 {
		t.Errorf("%+v", r)
	}
}

func TestChanceIsReportedAndNotNamed(t *testing.T) {
	launches := 0
	r := run(t, markers, Options{}, func(form.Input, string) Outcome {
		launches++
		return prints(strconv.Itoa(-launches))
	})
	if !r.Flaky || r.Mistake != nil {
		t.Errorf("%+v", r)
	}
}

func TestLongOutputIsNotChance(t *testing.T) {
	if r := run(t, markers, Options{}, func(form.Input, string) Outcome { return prints(strings.Repeat("long\n", 1<<15)) }); r.Flaky {
		t.Error("called flaky")
	}
}

func TestUnconfirmedTimeoutGivesWayToTheRerun(t *testing.T) {
	outcome := Outcome{Verdict: TimeLimit}
	r := run(t, markers, Options{}, func(form.Input, string) Outcome {
		defer func() { outcome = prints("-1") }()
		return outcome
	})
	if r.Verdict != WrongAnswer || r.Flaky {
		t.Errorf("%+v", r)
	}
}

func TestBuriedAnswer(t *testing.T) {
	r := run(t, numbers, Options{}, func(_ form.Input, right string) Outcome { return prints("0 0 1\nanswer: " + right) })
	if r.Mistake == nil || r.Mistake.ID != "debug-output" {
		t.Errorf("%+v", r.Diagnosis)
	}
}

func TestLogicIsReadFromAmongDebugLines(t *testing.T) {
	program := func(in form.Input, right string) Outcome {
		if slices.Max(in[0].Cells) > 900 {
			right = "-7"
		}
		return prints("0 0 1\n" + right)
	}
	reading := run(t, numbers, Options{}, program).Reading
	if r := run(t, numbers, Options{Reading: reading}, program); reading == nil || r.Outcome.Output != "-7" || slices.Max(r.Case.Input[0].Cells) != 901 {
		t.Errorf("%q on\n%s", r.Outcome.Output, r.Case.Text)
	}
}

func TestADumpWithoutAnAnswerIsNotDebugOutput(t *testing.T) {
	p := Must(catalog.Find("shark"))
	if r := run(t, NewSuite(p), Options{}, func(in form.Input, _ string) Outcome { return prints(p.Form.Format(in)) }); r.Mistake != nil {
		t.Error(r.Mistake.ID)
	}
}

// The clock is not read, so a slow launch is as good as a quick one.
func TestShrinkingIsBudgetedByWork(t *testing.T) {
	shrunk := func(work, claimed time.Duration) *Report {
		return run(t, numbers, Options{Shrink: work}, wrongIf(func(b *form.Board) bool { return b.Rows > 5 && slices.Max(b.Cells) > 700 },
			Outcome{Verdict: Accepted, Output: "-7", Time: claimed}))
	}
	little, slow, enough := shrunk(10*launchCost, 0), shrunk(10*launchCost, time.Hour), shrunk(0, time.Hour)
	if !little.CutShort || enough.CutShort || little.Case.Text != slow.Case.Text || len(enough.Case.Text) >= len(little.Case.Text) {
		t.Errorf("cut short: %v and %v, to\n%s\n%s\n%s", little.CutShort, enough.CutShort, little.Case.Text, slow.Case.Text, enough.Case.Text)
	}
}

func TestCandidatesThatHangGetAShortLimit(t *testing.T) {
	r := Must(Run(t.Context(), markers, func(_ context.Context, input string, shortLimit time.Duration) (Outcome, error) {
		if strings.HasPrefix(input, "1 2") && shortLimit != 0 {
			return Outcome{Verdict: TimeLimit}, nil
		}
		return prints("-" + strconv.Itoa(len(input))), nil
	}, Options{}))
	if r.Hangs == 0 || r.Case.Input.Cells() != 3 {
		t.Errorf("%d hangs, and\n%s", r.Hangs, r.Case.Text)
	}
}

func TestASlowProgramsLogicIsStillTested(t *testing.T) {
	metLimit := false
	r := run(t, markers, Options{}, func(in form.Input, right string) Outcome {
		switch {
		case in.Cells() > smallBoard:
			metLimit = true
			return Outcome{Verdict: TimeLimit}
		case metLimit && in[0].Find('*') >= 0:
			return prints("-7")
		}
		return prints(right)
	})
	if r.Verdict != WrongAnswer || len(r.Notes) != 1 {
		t.Errorf("%s, %v", r.Verdict, r.Notes)
	}
}

func TestACommandThatMindsCompanyRunsAlone(t *testing.T) {
	var launches atomic.Int64
	r := run(t, markers, Options{Jobs: 2, SharesFiles: true}, wrongIf(func(*form.Board) bool { return launches.Add(1) == 40 }, prints("-7")))
	if r.Verdict != Accepted || len(r.Notes) != 1 {
		t.Errorf("%+v", r)
	}
}

func TestFaultOfTheSecondCaseKeepsTwo(t *testing.T) {
	suite := NewSuite(toys.New("cases", "cases 1..9\n"+toys.Markers, "1\n1 2\nSD\n"))
	r := run(t, suite, Options{}, func(in form.Input, right string) Outcome {
		if len(in) > 1 && in[0].Find('*') >= 0 {
			return prints("-7")
		}
		return prints(right)
	})
	if len(r.Case.Input) != 2 || r.Case.Input.Cells() != 5 {
		t.Errorf("got\n%s", r.Case.Text)
	}
}

// twoWays is wrong where there are two walls: on a wide board, or on a small one
// with water. Shrinking adds nothing, so it cannot get from the first to the second.
type twoWays struct{ right puzzle.Model }

func (m twoWays) Play(b *form.Board, _ *trace.Recorder) string {
	if len(b.All('X')) >= 2 && (b.Cols >= 17 || b.Area() <= 16 && b.Find('*') >= 0) {
		return "-7"
	}
	return m.right.Answer(form.Input{b})
}

func TestModelFindsASmallerBoardThanEditsReach(t *testing.T) {
	p := markers.Puzzle
	model := puzzle.EachCase(twoWays{p.Rules})
	stuck := shrinkWitness(p, model, p.MustRead("1 20\nSDXX"+strings.Repeat(".", 16)))
	if got := smallestWitness(p, model, stuck); stuck.Cells() != 17 || got.Cells() != 5 || !puzzle.Exposes(p.Rules, model, got) {
		t.Errorf("from %d cells to\n%s", stuck.Cells(), p.Form.Format(got))
	}
}

// Programs share a suite. One that ended where a panic left it would let the next pass untested.
func TestASuiteThatPanicsFailsEveryCheck(t *testing.T) {
	suite := NewSuite(markers.Puzzle)
	suite.recipes[0].Build = func(*rand.Rand, int) form.Input { panic("planted") }
	right := func(_ context.Context, input string, _ time.Duration) (Outcome, error) {
		return prints(suite.Puzzle.Rules.Answer(suite.Puzzle.MustRead(input))), nil
	}
	suite.MakeAhead(t.Context())
	for range 2 {
		if r, err := Run(t.Context(), suite, right, Options{Jobs: 2}); err == nil || !strings.Contains(err.Error(), "planted") {
			t.Errorf("%+v, %v", r, err)
		}
	}
}
