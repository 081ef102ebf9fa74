package report

import (
	"strings"
	"testing"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/suite"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/trial"
)

func TestAGlanceHasTheVerdictFirstAndClaimsNoMoreThanTheReport(t *testing.T) {
	escape := Must(catalog.Find("escape"))
	inferred := puzzle.Custom("custom", escape.Form, nil, nil)
	inferred.Assumed = true
	wrong := &trial.Trial{
		Case:    Must(suite.NewCase(t.Context(), escape, "", escape.MustRead("1 2\nSD\n"))),
		Outcome: program.Outcome{Verdict: program.WrongAnswer, Output: "\x1b[2J"},
	}
	broken := &trial.Trial{Case: &suite.Case{}, Outcome: program.Outcome{Verdict: program.CompileError}}
	for _, c := range []struct {
		puzzle *puzzle.Puzzle
		at     trial.Progress
		want   string
	}{
		{escape, trial.Progress{}, ""},
		{escape, trial.Progress{SuitePassed: true}, "No fault so far: it has passed the fixed inputs"},
		{escape, trial.Progress{SuitePassed: true, Failure: broken}, "CE  Compile error"},
		{escape, trial.Progress{Failure: wrong}, `WA  Wrong answer|1 2|SD|Expected: 1|Got:      \x1b[2J`},
		{inferred, trial.Progress{Failure: wrong}, `WA  Differs from the reference, if this input is legal|1 2|SD|Expected: 1|Got:      \x1b[2J`},
	} {
		if got := strings.Join(Glance(c.puzzle, c.at, msg.English), "|"); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
