package report

import (
	"strings"
	"testing"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/judge"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	. "github.com/gridwave/gridwave/internal/testkit"
)

func TestLimitsAreToldInWords(t *testing.T) {
	p := Must(catalog.Find("fire"))
	large := Must(check.NewSuite(p).NewCase(t.Context(), "large", Must(p.Generate(puzzle.Request{Size: gen.Size{Rows: 400, Cols: 300}}))))
	for says, r := range map[string]judge.Result{
		"right on 250 inputs, and goes over the limit from about this size: 400 x 300": {Report: check.Report{Verdict: check.TimeLimit, Slow: true, Right: 250}},
		"it is only too slow":           {Report: check.Report{Verdict: check.TimeLimit, Slow: true}},
		"more than 256 MiB to stderr":   {Report: check.Report{Verdict: check.OutputLimit, Outcome: check.Outcome{Noisy: true}}},
		"compiler went past its limits": {Report: check.Report{Verdict: check.CompileError}, CompilerHung: true},
	} {
		r.Case, r.Found = large, large
		text := New(p, &r).Text(msg.English, false)
		if !strings.Contains(strings.Join(strings.Fields(text), " "), says) || strings.Count(text, "\n") > 15 {
			t.Errorf("no %q in\n%s", says, text)
		}
	}
}
