package trial

import (
	"context"
	"slices"
	"testing"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/suite"
	. "github.com/gridwave/gridwave/internal/testkit"
)

func TestABulkyInputIsKeptOnlyIfItIsFixedOrConfirmed(t *testing.T) {
	const length = 40_000
	zero := func(context.Context, string) (string, error) { return "0", nil }
	own := puzzle.Custom("own", form.MustParse("K:1..40000\nK words a:1..9"), nil, zero)
	listOf := func(value int) form.Input {
		return form.Input{{Layers: 1, Numbers: map[string][]int{"a": slices.Repeat([]int{value}, length)}}}
	}
	fixed := Must(suite.NewCase(t.Context(), own, "fixed", listOf(1)))
	fresh := Must(suite.NewCase(t.Context(), own, "fresh", listOf(2)))
	fresh.Fresh = true
	p := &program.Program{Launch: func(context.Context, program.Launch) (program.Outcome, error) {
		return program.Outcome{Verdict: program.Accepted, Output: "0"}, nil
	}}
	Must(OnBench(t.Context(), p, suite.New(own), Effort{}, nil, func(b *Bench) struct{} {
		search := b.Search(Listed([]*suite.Case{fixed, fresh}))
		b.Begin(Explaining)
		tried := b.Try(listOf(3), FullLimit)
		if search.Passed != 2 || !tried.Passed() || len(b.History()) != 1 || len(b.known) != 1 {
			t.Errorf("%d passed, and then %s; %d are kept", search.Passed, tried.Verdict, len(b.known))
		}
		if b.Confirm(tried); len(b.History()) != 2 {
			t.Errorf("%d are kept after one is confirmed", len(b.History()))
		}
		return struct{}{}
	}))
}
