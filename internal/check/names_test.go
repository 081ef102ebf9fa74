package check

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/suite"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/testkit/toys"
	"github.com/gridwave/gridwave/internal/trace"
	"github.com/gridwave/gridwave/internal/trial"
)

// These tests are about names and statements that would mislead.

func modelOf(puzzleName, id string) puzzle.Model {
	return Must(catalog.FindMistake(suiteOf(puzzleName).Puzzle, id)).Models[0]
}

func crashesAt(line int) program.Outcome {
	return program.Outcome{Verdict: program.RuntimeError, Crash: program.Crash{Line: line}}
}

// onText checks a function of the raw input, which may be spelt in any way.
func onText(t *testing.T, s *suite.Suite, f func(stdin string) program.Outcome) *Result {
	launch := func(_ context.Context, launch program.Launch) (program.Outcome, error) { return f(launch.Stdin), nil }
	return Must(Function(t.Context(), Task{Suite: s}, Options{Effort: usual()}, launch, nil))
}

func TestAFaultThatOnlyResemblesAMistakeHasNoName(t *testing.T) {
	for name, answer := range map[string]func(*form.Board) int{
		// No tile is ever merged.
		"merge": func(b *form.Board) int { return int(slices.Max(b.Cells)) },
		// Marks that are kept from the lowest level leave only its regions, which are seldom many.
		"rain": func(b *form.Board) int { return 1 + min(len(b.All(slices.Min(b.Cells)))/b.Rows, 1) },
	} {
		r := run(t, suiteOf(name), usual(), func(in form.Input, _ string) program.Outcome { return prints(strconv.Itoa(answer(in[0]))) })
		if r.Verdict != program.WrongAnswer || r.Cause != nil {
			t.Errorf("%s: %s, named %s", name, r.Verdict, idsOf(r.Cause))
		}
	}
}

func TestOnlyAFrequentCrashIsPutDownToSwappedSides(t *testing.T) {
	neverUp := modelOf("maze", "missing-direction")
	for want, crashes := range map[string]func(form.Input) bool{
		"":                  func(in form.Input) bool { return neverUp.Answer(in) == puzzle.Garbage },
		"rows-cols-swapped": func(in form.Input) bool { return in[0].Rows < in[0].Cols },
	} {
		r := run(t, suiteOf("maze"), usual(), func(in form.Input, right string) program.Outcome {
			if crashes(in) {
				return crashesAt(1)
			}
			return prints(right)
		})
		if r.Verdict != program.RuntimeError || idsOf(r.Cause) != want {
			t.Errorf("%s, named %q, want %q", r.Verdict, idsOf(r.Cause), want)
		}
	}
}

func TestSlownessOnEveryLargeBoardHasNoName(t *testing.T) {
	p := *markers.Puzzle
	bySize := &puzzle.Overload{Load: func(in form.Input) float64 { return float64(in.Cells()*in.Cells()) / 1e4 }}
	p.Mistakes = func() []puzzle.Mistake { return []puzzle.Mistake{{ID: "wasteful", Overload: bySize}} }
	r := run(t, suite.New(&p), usual(), wrongIf(func(b *form.Board) bool { return b.Area() > 1000 }, timesOut()))
	if r.Verdict != program.TimeLimit || r.Cause != nil {
		t.Errorf("%s, named %s", r.Verdict, idsOf(r.Cause))
	}
}

// garbling is rules that never come to an answer.
type garbling struct{}

func (garbling) Play(*form.Board, *trace.Recorder) string { return puzzle.Garbage }

func TestAProgramThatIgnoresItsInputHasNoCandidates(t *testing.T) {
	p := *numbers.Puzzle
	givesUp := []puzzle.Model{puzzle.EachCase(garbling{})}
	p.Mistakes = func() []puzzle.Mistake { return []puzzle.Mistake{{ID: "gives-up", Models: givesUp}} }
	for name, c := range map[string]struct {
		output     string
		reads      bool
		candidates int
	}{
		"it gives up":          {"-5", true, 1},
		"it has its own board": {"-5", false, 0},
		"it prints no answer":  {"cells reached: 7", true, 0},
	} {
		r := onText(t, suite.New(&p), func(stdin string) program.Outcome {
			if c.reads && stdin == "" {
				return crashesAt(1)
			}
			return prints(c.output)
		})
		if idsOf(r.Cause) != "constant-output" || len(r.Cause.SameEffect) != c.candidates {
			t.Errorf("%s: %+v", name, r.Cause)
		}
	}
}

func TestASecondReadingIsNoMisreading(t *testing.T) {
	p := numbers.Puzzle
	r := onText(t, numbers, func(stdin string) program.Outcome {
		once := stdin[:len(stdin)/2]
		if stdin == once+once {
			return prints(strings.Repeat(p.Rules.Answer(p.MustRead(once))+"\n", 2))
		}
		o := crashesAt(9)
		o.Crash.Kind = program.BadInput
		if in, err := p.Form.Read(strings.NewReader(stdin), p.Form.JudgeCells()); err == nil {
			o.Output = p.Rules.Answer(in)
		}
		return o
	})
	if idsOf(r.Cause) != "reads-past-end" {
		t.Error(idsOf(r.Cause))
	}
}

func TestAWrappedNumberIsNamedAndNoSideIsBlamed(t *testing.T) {
	r := run(t, suiteOf("maze"), usual(), func(_ form.Input, right string) program.Outcome {
		return prints(strconv.Itoa(int(int8(Must(strconv.Atoi(right))))))
	})
	if idsOf(r.Cause) != "number-wraps" || !strings.Contains(r.Cause.Mistake().Title.En, "8 bits") {
		t.Errorf("%+v", r.Cause)
	}
	for _, need := range r.Needs {
		if !strings.Contains(need.En, "an answer of") {
			t.Error(need.En)
		}
	}
}

func TestAMissingNewlineIsNotCalledALeftover(t *testing.T) {
	cases := suite.New(toys.New("cases", "cases 1..9\n"+toys.Markers, "1\n1 2\nSD\n"))
	r := run(t, cases, usual(), func(_ form.Input, right string) program.Outcome { return prints(strings.ReplaceAll(right, "\n", "")) })
	if idsOf(r.Cause) != "wrong-format" || r.Needs != nil {
		t.Errorf("%s, %v", idsOf(r.Cause), r.Needs)
	}
}

func TestOneMoreLineOfAnswerIsNotDebugOutput(t *testing.T) {
	for want, printsMore := range map[string]func(form.Input) bool{
		"":             func(in form.Input) bool { return in[0].Rows%2 == 0 },
		"debug-output": func(form.Input) bool { return true },
	} {
		r := run(t, suiteOf("dice"), usual(), func(in form.Input, right string) program.Outcome {
			if printsMore(in) {
				return prints(puzzle.Printed(right) + "0")
			}
			return prints(right)
		})
		if idsOf(r.Refusals...) != want {
			t.Errorf("got %q, want %q", idsOf(r.Refusals...), want)
		}
	}
}

func TestDebugOutputIsSeenThoughEveryAnswerIsWrong(t *testing.T) {
	r := run(t, numbers, usual(), func(in form.Input, right string) program.Outcome {
		return prints("rows " + strconv.Itoa(in[0].Rows) + "\n" + strconv.Itoa(Must(strconv.Atoi(right))+1))
	})
	if idsOf(r.Refusals...) != "debug-output" || !named(r.Logic, "off-by-one") {
		t.Errorf("%s past %q", idsOf(r.OfLogic().Cause), idsOf(r.Refusals...))
	}
}

func TestAFloodOfDebugOutputIsHeldAgainstTheLogicOnlyOnATinyBoard(t *testing.T) {
	flood := strings.Repeat("at 0 0\n", trial.KeptOutput)
	for floodsFrom, want := range map[int]program.Verdict{40: program.Accepted, 9: program.TimeLimit} {
		r := run(t, markers, usual(), func(in form.Input, right string) program.Outcome {
			if in.Cells() >= floodsFrom {
				return program.Outcome{Verdict: program.TimeLimit, Output: flood}
			}
			return prints("at 0 0\n" + right)
		})
		if r.Logic == nil || r.Logic.Verdict != want {
			t.Errorf("from %d cells: %s past %q", floodsFrom, r.OfLogic().Verdict, idsOf(r.Refusals...))
		}
	}
}

func TestAComplaintBeforeAnExitIsNoAnswer(t *testing.T) {
	r := run(t, markers, usual(), func(form.Input, string) program.Outcome {
		return program.Outcome{Verdict: program.RuntimeError, Output: "error", Crash: program.Crash{Kind: program.ExitCode, Code: 1}}
	})
	if r.Verdict != program.RuntimeError || r.Refusals != nil {
		t.Errorf("%s past %s", r.Verdict, idsOf(r.Refusals...))
	}
}

func TestMixedStreamsAreBlamedOnlyIfMendingThemHelps(t *testing.T) {
	OnlyLong(t)
	const mixes = "#include <iostream>\nint main() { std::ios::sync_with_stdio(false); std::cin >> cols;"
	for want, source := range map[string]string{
		"misreads-input": spoilt("int main() {", mixes, `scanf("%d %d", &cols, &rows) != 2`, `scanf("%d", &rows) != 1`, "d < 4", threeWays),
		"":               "#include <cstdio>\nint cols, rows;\n" + mixes + `scanf("%d", &rows); printf("%d", -1 - rows); }`,
	} {
		if r := judged(t, "walls", WriteFile(t.TempDir(), "a.cpp", source), noShrink); idsOf(r.Refusals...) != want {
			t.Errorf("got %q, want %q", idsOf(r.Refusals...), want)
		}
	}
}

// With several sources, this one differs from its relative only where walls part them.
func TestARelativeOfAnUnlistedMistakeIsHeldBack(t *testing.T) {
	const unlisted = "one-source-only"
	fire := Must(catalog.Find("fire"))
	p := *fire
	p.Mistakes = func() []puzzle.Mistake {
		return slices.DeleteFunc(fire.Mistakes(), func(m puzzle.Mistake) bool { return m.ID == unlisted })
	}
	s := suite.New(&p)
	for i, model := range Must(catalog.FindMistake(fire, unlisted)).Models {
		if r := run(t, s, usual(), playing(model)); r.Cause != nil {
			t.Errorf("variant %d is named %s", i, idsOf(r.Cause))
		}
	}
}
