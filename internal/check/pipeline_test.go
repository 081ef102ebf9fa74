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

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/suite"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/testkit/toys"
	"github.com/gridwave/gridwave/internal/trial"
)

func TestShrinksToExactMinima(t *testing.T) {
	effort := usual()
	effort.Budget = time.Minute
	for _, c := range []struct {
		suite *suite.Suite
		fails func(*form.Board) bool
		want  string
	}{
		{markers, func(*form.Board) bool { return true }, "1 2\nDS\n"},
		{markers, func(b *form.Board) bool { return b.Cols > 32 }, "1 33\nDS" + strings.Repeat(".", 31) + "\n"},
		{markers, func(b *form.Board) bool { return len(b.All('*')) > 2 && b.Rows == 1 }, "1 5\nDS***\n"},
		{numbers, func(b *form.Board) bool { return slices.Max(b.Cells) > 700 }, "2 0 0\n701 0\n0 0\n"},
	} {
		r := run(t, c.suite, effort, wrongIf(c.fails, prints("-7")))
		if r.Counterexample.Text != c.want || r.Cause != nil && !named(&r.Judgement, "constant-output") {
			t.Errorf("got %q (%s), want %q", r.Counterexample.Text, idsOf(r.Cause), c.want)
		}
	}
}

func TestFirstFailureDoesNotDependOnJobs(t *testing.T) {
	inSuite := map[string]bool{}
	for _, c := range Must(markers.All(t.Context())) {
		inSuite[string(c.Input[0].Cells)] = true
	}
	found := func(seed uint64, jobs int) string {
		r := run(t, markers, trial.Effort{Seed: seed, Jobs: jobs, Budget: time.Minute, Shrink: trial.UsualShrink}, wrongIf(func(b *form.Board) bool {
			return !inSuite[string(b.Cells)] && b.Find('S')%7 == 5
		}, prints("0")))
		return strconv.Itoa(r.Search.Runs) + "\n" + r.Counterexample.First.Text + r.Counterexample.Text
	}
	if one := found(1, 1); one != found(1, 8) || one == found(2, 1) {
		t.Errorf("%s\nagainst\n%s", one, found(1, 8))
	}
}

func TestSlowProgramKeepsItsBoardAndAHangDoesNot(t *testing.T) {
	r := run(t, markers, usual(), wrongIf(func(b *form.Board) bool { return len(b.Cells) > 2000 }, timesOut()))
	if slow := r.Counterexample; !slow.Slow || slow.Case != slow.First.Case || r.Search.Passed < r.Search.Runs {
		t.Errorf("slow: %+v", r.Search)
	}
	hangs := func(b *form.Board) bool { return b.Rows >= 7 && b.Find('X') >= 0 }
	hang := run(t, markers, usual(), wrongIf(hangs, timesOut())).Counterexample
	if hang.Slow || hang.Case == hang.First.Case || hang.Input.Cells() != 7 {
		t.Errorf("hang: slow %v, from\n%sto\n%s", hang.Slow, hang.First.Text, hang.Text)
	}
}

func TestWithoutAGridALongListIsSlowAndAShortOneIsAHang(t *testing.T) {
	list := suite.New(toys.New("list", "N:1..3000\nN words a:1..1000", "2\n1 2\n"))
	timesOutFrom := func(length int) *trial.Counterexample {
		return run(t, list, usual(), wrongIf(func(b *form.Board) bool { return len(b.Numbers["a"]) >= length }, timesOut())).Counterexample
	}
	if slow := timesOutFrom(2000); !slow.Slow || !strings.HasSuffix(slow.Input.Extent().En, "00 values") {
		t.Errorf("slow: %v, on %s", slow.Slow, slow.Input.Extent().En)
	}
	if hang := timesOutFrom(7); hang.Slow || hang.Input.Extent().En != "7 values" {
		t.Errorf("slow: %v, on %s", hang.Slow, hang.Input.Extent().En)
	}
}

func TestOneSlowLaunchAccusesNobody(t *testing.T) {
	var launches atomic.Int64
	r := run(t, markers, trial.Effort{Jobs: 2}, wrongIf(func(*form.Board) bool { return launches.Add(1) == 40 }, timesOut()))
	if r.Verdict != program.Accepted || r.Search.Runs != len(Must(markers.All(t.Context()))) || !hasOnlyNote(&r.Judgement, "passed on a rerun") {
		t.Errorf("%+v", r)
	}
}

func TestChanceIsReportedAndNotNamed(t *testing.T) {
	launches := 0
	r := run(t, markers, usual(), func(form.Input, string) program.Outcome {
		launches++
		return prints(strconv.Itoa(-launches))
	})
	if !r.Flaky || r.Cause != nil {
		t.Errorf("%+v", r)
	}
}

func TestLongOutputIsNotChance(t *testing.T) {
	if r := run(t, markers, usual(), func(form.Input, string) program.Outcome { return prints(strings.Repeat("long\n", 1<<15)) }); r.Flaky {
		t.Error("called flaky")
	}
}

func TestUnconfirmedTimeoutGivesWayToTheRerun(t *testing.T) {
	outcome := timesOut()
	r := run(t, markers, usual(), func(form.Input, string) program.Outcome {
		defer func() { outcome = prints("-1") }()
		return outcome
	})
	if r.Verdict != program.WrongAnswer || r.Flaky {
		t.Errorf("%+v", r)
	}
}

func TestAFailureThatReplacesATimeoutIsConfirmedToo(t *testing.T) {
	outcomes := []program.Outcome{timesOut(), prints("-1")}
	r := run(t, markers, usual(), func(in form.Input, right string) program.Outcome {
		if len(outcomes) == 0 || in[0].Rows < 3 {
			return prints(right)
		}
		defer func() { outcomes = outcomes[1:] }()
		return outcomes[0]
	})
	if r.Verdict != program.WrongAnswer || !r.Flaky {
		t.Errorf("%s, flaky: %v", r.Verdict, r.Flaky)
	}
}

func TestARefusalIsFoundBeforeAnyShrinking(t *testing.T) {
	shrank := false
	options := Options{Effort: usual(), Progress: func(at trial.Progress) { shrank = shrank || at.Phase == trial.Shrinking }}
	r := Must(Function(t.Context(), Task{Suite: numbers}, options, func(_ context.Context, launch program.Launch) (program.Outcome, error) {
		in, err := numbers.Puzzle.Form.Read(strings.NewReader(launch.Stdin), 1<<20)
		if err != nil {
			return program.Outcome{Verdict: program.RuntimeError}, nil
		}
		return prints("0 0 1\nanswer: " + numbers.Puzzle.Rules.Answer(in)), nil
	}, nil))
	if idsOf(r.Refusals...) != "debug-output" || !named(&r.Judgement, "debug-output") || r.Logic.Verdict != program.Accepted {
		t.Fatalf("%+v", r)
	}
	if shrank || !r.Counterexample.IsSample() {
		t.Errorf("it was shrunk, to\n%s", r.Counterexample.Text)
	}
}

func TestLogicIsReadFromAmongDebugLines(t *testing.T) {
	r := run(t, numbers, usual(), func(in form.Input, right string) program.Outcome {
		if in[0].Rows > 3 && slices.Max(in[0].Cells) > 900 {
			right = "-7"
		}
		return prints("0 0 1\n" + right)
	})
	if failure := r.Logic.Counterexample; failure.Output != "-7" || slices.Max(failure.Input[0].Cells) != 901 {
		t.Errorf("%q on\n%s", failure.Output, failure.Text)
	}
}

func TestDebugOutputThatIsTooSlowOnLargeBoardsAccusesNoLogic(t *testing.T) {
	waits := 0
	r := run(t, markers, usual(), func(in form.Input, right string) program.Outcome {
		if in.Cells() > 400 {
			waits++
			return timesOut()
		}
		return prints("at 0 0\n" + right)
	})
	if r.Logic == nil || r.Logic.Verdict != program.Accepted || !hasOnlyNote(r.Logic, "cannot finish the large boards") || waits != 1 {
		t.Errorf("%d waits, and %+v", waits, r.Logic)
	}
}

// The exit code shows only after the debug output has been stepped around.
func TestRemediesWorkTogetherInEitherOrder(t *testing.T) {
	for want, exits := range map[string]func(*form.Board) bool{
		"exit-code debug-output": func(*form.Board) bool { return true },
		"debug-output exit-code": func(b *form.Board) bool { return b.Cols > 20 },
	} {
		r := run(t, markers, usual(), func(in form.Input, right string) program.Outcome {
			o := prints("at 0 0\n" + right)
			if exits(in[0]) {
				o.Verdict, o.Crash = program.RuntimeError, program.Crash{Kind: program.ExitCode, Code: 1}
			}
			return o
		})
		if idsOf(r.Refusals...) != want || r.Logic.Verdict != program.Accepted {
			t.Errorf("%s past %s, want AC past %s", r.OfLogic().Verdict, idsOf(r.Refusals...), want)
		}
	}
}

func TestADumpWithoutAnAnswerIsNotDebugOutput(t *testing.T) {
	p := Must(catalog.Find("shark"))
	if r := run(t, suite.New(p), usual(), func(in form.Input, _ string) program.Outcome { return prints(p.Form.Format(in)) }); r.Cause != nil {
		t.Error(idsOf(r.Cause))
	}
}

// The clock is not read, so a slow launch is as good as a quick one.
func TestShrinkingIsBudgetedByWork(t *testing.T) {
	shrunk := func(work, claimed time.Duration) *trial.Counterexample {
		failure := program.Outcome{Verdict: program.Accepted, Output: "-7", Time: claimed}
		return run(t, numbers, trial.Effort{Shrink: work}, wrongIf(func(b *form.Board) bool { return b.Rows > 5 && slices.Max(b.Cells) > 700 }, failure)).Counterexample
	}
	little, slow, enough := shrunk(10*trial.LaunchWork, 0), shrunk(10*trial.LaunchWork, time.Hour), shrunk(trial.UsualShrink, time.Hour)
	if !little.CutShort || enough.CutShort || little.Text != slow.Text || len(enough.Text) >= len(little.Text) {
		t.Errorf("cut short: %v and %v, to\n%s\n%s\n%s", little.CutShort, enough.CutShort, little.Text, slow.Text, enough.Text)
	}
	if none := shrunk(0, 0); none.Text != none.First.Text || !none.CutShort {
		t.Errorf("without work it was shrunk to\n%s", none.Text)
	}
}

func TestCandidatesThatHangGetAShortLimit(t *testing.T) {
	r := Must(Function(t.Context(), Task{Suite: markers}, Options{Effort: usual()}, func(_ context.Context, launch program.Launch) (program.Outcome, error) {
		if strings.HasPrefix(launch.Stdin, "1 2") && launch.Limit != 0 {
			return timesOut(), nil
		}
		return prints("-" + strconv.Itoa(len(launch.Stdin))), nil
	}, nil))
	if failure := r.Counterexample; failure.Hangs == 0 || failure.Input.Cells() != 3 {
		t.Errorf("%d hangs, and\n%s", failure.Hangs, failure.Text)
	}
}

func TestASlowProgramsLogicIsStillTested(t *testing.T) {
	metLimit := false
	r := run(t, markers, usual(), func(in form.Input, right string) program.Outcome {
		switch {
		case !in.IsSmall():
			metLimit = true
			return timesOut()
		case metLimit && in[0].Find('*') >= 0:
			return prints("-7")
		}
		return prints(right)
	})
	if r.Verdict != program.WrongAnswer || !hasOnlyNote(&r.Judgement, "also went over a limit") {
		t.Errorf("%s, %v", r.Verdict, r.Notes)
	}
}

func TestACommandThatMindsCompanyRunsAlone(t *testing.T) {
	var launches atomic.Int64
	command := &program.Program{SharesFolder: true, Launch: func(_ context.Context, launch program.Launch) (program.Outcome, error) {
		if launches.Add(1) == 40 {
			return prints("-7"), nil
		}
		return prints(markers.Puzzle.Rules.Answer(markers.Puzzle.MustRead(launch.Stdin))), nil
	}}
	r := Must(check(t.Context(), Task{Suite: markers}, Options{Effort: trial.Effort{Jobs: 2}}, func() (*program.Program, error) { return command, nil }))
	if r.Verdict != program.Accepted || !hasOnlyNote(&r.Judgement, "one at a time") {
		t.Errorf("%+v", r)
	}
}

func TestFaultOfTheSecondCaseKeepsTwo(t *testing.T) {
	cases := suite.New(toys.New("cases", "cases 1..9\n"+toys.Markers, "1\n1 2\nSD\n"))
	failure := run(t, cases, usual(), func(in form.Input, right string) program.Outcome {
		if len(in) > 1 && in[0].Find('*') >= 0 {
			return prints("-7")
		}
		return prints(right)
	}).Counterexample
	if len(failure.Input) != 2 || failure.Input.Cells() != 5 {
		t.Errorf("got\n%s", failure.Text)
	}
}

// Programs share a suite. One that ended where a panic left it would let the next pass untested.
func TestASuiteThatPanicsFailsEveryCheck(t *testing.T) {
	p := *markers.Puzzle
	p.Recipes = func() []puzzle.Recipe {
		return []puzzle.Recipe{{Count: 1, Build: func(*rand.Rand, int) form.Input { panic("planted") }}}
	}
	broken := suite.New(&p)
	right := func(_ context.Context, launch program.Launch) (program.Outcome, error) {
		return prints(p.Rules.Answer(p.MustRead(launch.Stdin))), nil
	}
	broken.MakeAhead(t.Context())
	for range 2 {
		if r, err := Function(t.Context(), Task{Suite: broken}, Options{Effort: trial.Effort{Jobs: 2}}, right, nil); err == nil || !strings.Contains(err.Error(), "planted") {
			t.Errorf("%+v, %v", r, err)
		}
	}
}
