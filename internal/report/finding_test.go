package report

import (
	"strings"
	"testing"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/explain"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/suite"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/testkit/toys"
	"github.com/gridwave/gridwave/internal/toolchain"
	"github.com/gridwave/gridwave/internal/trial"
)

// failedOn is the result of a program that has failed on one input, for a test to add to.
func failedOn(t *testing.T, p *puzzle.Puzzle, in form.Input, o program.Outcome) *check.Result {
	failure := trial.Trial{Case: Must(suite.NewCase(t.Context(), p, "a.in", in)), Outcome: o}
	r := &check.Result{Puzzle: p}
	r.Verdict = o.Verdict
	r.Counterexample = &trial.Counterexample{Trial: failure, First: failure}
	return r
}

func notCompiled(path string, failure toolchain.CompileError) *check.Result {
	r := &check.Result{Subject: program.Subject{Path: path}, Puzzle: Must(catalog.Find("fire"))}
	r.Verdict = program.CompileError
	r.CompileError = &failure
	return r
}

func textOf(r *check.Result) string { return wordResult(r).text(msg.English, false) }

func says(t *testing.T, r *check.Result, want string) {
	t.Helper()
	text := textOf(r)
	if !strings.Contains(strings.Join(strings.Fields(text), " "), want) || strings.Count(text, "\n") > 15 {
		t.Errorf("no %q in a few lines of\n%s", want, text)
	}
}

func TestLimitsAreToldInWords(t *testing.T) {
	p := Must(catalog.Find("fire"))
	large := Must(p.Generate(puzzle.Request{Size: gen.Size{Rows: 400, Cols: 300}}))
	slow := failedOn(t, p, large, program.Outcome{Verdict: program.TimeLimit})
	slow.Counterexample.Slow = true
	slow.Search.Passed = 250
	says(t, slow, "right on 250 inputs, and goes over the limit on one of this size: 400 x 300")
	says(t, slow, "it is only too slow")
	says(t, failedOn(t, p, large, program.Outcome{Verdict: program.OutputLimit, Noisy: true}), "more than 256 MiB to stderr")
	says(t, notCompiled("a.c", toolchain.CompileError{Excess: true}), "compiler went past its limits")
}

func TestAPassWithAGapSaysSoEverywhere(t *testing.T) {
	passed := &check.Result{Puzzle: Must(catalog.Find("fire"))}
	passed.Verdict = program.Accepted
	says(t, passed, "strong evidence")
	if line := NewJSON(nil, msg.English).judgedLine(wordResult(passed)); !line.Complete {
		t.Errorf("%+v", line)
	}

	passed.Gap = msg.Raw("7 inputs were left out")
	f := wordResult(passed)
	if f.Headline.En != "No fault found, but 7 inputs were left out" || f.Gist.En != "Incomplete: 7 inputs were left out" || strings.Contains(f.Summary.En, "strong") {
		t.Errorf("%+v", f)
	}
	if line := NewJSON(nil, msg.English).judgedLine(f); line.Complete {
		t.Errorf("%+v", line)
	}
}

func TestAnInterruptedResultIsMarkedAndClaimsNoMore(t *testing.T) {
	p := Must(catalog.Find("escape"))
	r := failedOn(t, p, p.MustRead("1 4\nD.S*\n"), program.Outcome{Verdict: program.WrongAnswer, Output: "3"})
	r.Interrupted = true
	if text := textOf(r); !strings.Contains(text, "Wrong answer (interrupted)") || strings.Contains(text, "does not know this mistake") {
		t.Error(text)
	}
	if line := NewJSON(nil, msg.English).judgedLine(wordResult(r)); line.Complete || !line.Interrupted {
		t.Errorf("%+v", line)
	}
}

func TestTheUsersOwnInputIsShownBesideTheShrunkOne(t *testing.T) {
	p := Must(catalog.Find("escape"))
	r := failedOn(t, p, p.MustRead("1 4\nD.S.\n"), program.Outcome{Verdict: program.WrongAnswer, Output: "3"})
	own := Must(suite.NewCase(t.Context(), p, "mine.in", p.MustRead("1 4\nD.S*\n")))
	own.Required = true
	r.Counterexample.First = trial.Trial{Case: own, Outcome: program.Outcome{Verdict: program.WrongAnswer, Output: "9"}}
	text := textOf(r)
	for _, want := range []string{"made simpler", "Before shrinking: mine.in\n1 4\nD.S*\n\nExpected: 2\nGot:      9\n", "Input\n1 4\nD.S.\n"} {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in\n%s", want, text)
		}
	}
}

func TestASizeWithoutAGridIsToldInValues(t *testing.T) {
	p := toys.New("list", "N:1..3000\nN words a:1..1000", "2\n1 2\n")
	slow := failedOn(t, p, p.MustRead("3000\n"+strings.Repeat("1 ", 3000)), program.Outcome{Verdict: program.TimeLimit})
	slow.Counterexample.Slow = true
	says(t, slow, "on one of this size: 3000 values")
}

func TestAnUnnamedFailureShowsWhatThereIsToSee(t *testing.T) {
	p := Must(catalog.Find("escape"))
	r := failedOn(t, p, p.MustRead("1 4\nD.S*\n"), program.Outcome{Verdict: program.WrongAnswer, Output: "3", Stderr: "popped 0 2\n"})
	r.Place = explain.Place{Line: 19, Event: explain.Undefined, Quote: "a[x]\x1b", Words: "index -1"}
	r.Neighbour = &explain.Neighbour{Case: Must(suite.NewCase(t.Context(), p, "", p.MustRead("1 4\nD.S.\n"))), Edit: msg.Raw("with . at (1, 4)")}
	text := textOf(r)
	for _, want := range []string{"line 19", `19 | a[x]\x1b`, "The right run", "  2  1  0", "popped 0 2", "D.S.", "\n   ^", "right with . at (1, 4)"} {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in\n%s", want, text)
		}
	}
	if line := NewJSON(nil, msg.English).judgedLine(wordResult(r)); line.SourceLine != 19 || line.Stderr != "popped 0 2" || *line.Neighbour != r.Neighbour.Text {
		t.Errorf("%+v", line)
	}
}

func TestOnlyASmallInputIsToBeGoneThroughByHand(t *testing.T) {
	p := Must(catalog.Find("fire"))
	wrong := program.Outcome{Verdict: program.WrongAnswer, Output: "0"}
	for cols, want := range map[int]bool{3: true, 1000: false} {
		text := textOf(failedOn(t, p, Must(p.Generate(puzzle.Request{Size: gen.Size{Rows: 33, Cols: cols}})), wrong))
		if strings.Contains(text, "Go through this input") != want || !strings.Contains(text, "does not know this mistake") {
			t.Errorf("with %d columns:\n%s", cols, text)
		}
	}
}
