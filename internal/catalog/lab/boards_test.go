package lab

import (
	"slices"
	"testing"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/suite"
	. "github.com/gridwave/gridwave/internal/testkit"
)

func TestSuiteExposesTooFewRoundsOfSpreading(t *testing.T) {
	p := New()
	cases := Must(suite.New(p).Light(t.Context()))
	for name, rounds := range map[string]func(*form.Board) int{
		"N+M": func(b *form.Board) int { return b.Rows + b.Cols },
		"27":  func(*form.Board) int { return 27 },
	} {
		exposes := func(c *suite.Case) bool {
			capped := rightRules()
			capped.rounds = rounds(c.Input[0])
			return puzzle.Exposes(p.Rules, puzzle.EachCase(capped), c.Input)
		}
		if !slices.ContainsFunc(cases, exposes) {
			t.Errorf("%s rounds pass", name)
		}
	}
}
