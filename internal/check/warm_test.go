package check

import (
	"context"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/suite"
	. "github.com/gridwave/gridwave/internal/testkit"
)

// A spy is a program that is wrong on some boards, and remembers its inputs.
type spy struct {
	warm  bool
	fails func(*form.Board) bool
	saw   sync.Map
}

func (s *spy) launch(_ context.Context, launch program.Launch) (program.Outcome, error) {
	s.saw.Store(launch.Stdin, true)
	in, err := markers.Puzzle.Form.Read(strings.NewReader(launch.Stdin), 1<<20)
	if err != nil { // an experiment has spelt it in another way
		return program.Outcome{Verdict: program.RuntimeError}, nil
	}
	o := wrongIf(s.fails, prints("-7"))(in, markers.Puzzle.Rules.Answer(in))
	o.Time = time.Millisecond
	o.Memory = 1
	if s.warm {
		o.Warm = true
		o.Time = 2 * time.Millisecond
		o.Memory = 99
	}
	return o, nil
}

func (s *spy) hasSeen(c *suite.Case) bool {
	_, seen := s.saw.Load(c.Text)
	return seen
}

func checkBoth(t *testing.T, cold, warm program.Launcher) *Result {
	return Must(Function(t.Context(), Task{Suite: markers}, Options{Effort: usual()}, cold, warm))
}

func never(*form.Board) bool  { return false }
func wide(b *form.Board) bool { return b.Cols > 9 }

func TestAPassIsMeasuredCold(t *testing.T) {
	cold, warm := &spy{fails: never}, &spy{warm: true, fails: never}
	r := checkBoth(t, cold.launch, warm.launch)
	if r.Search.Time != time.Millisecond || r.Search.Memory != 1 || r.Warm < r.Launches*8/10 {
		t.Errorf("%+v", r)
	}
	for _, c := range Must(markers.All(t.Context())) {
		if (c.IsSample() || c.Heavy) && (warm.hasSeen(c) || !cold.hasSeen(c)) {
			t.Errorf("%s was not launched cold", c.Name)
		}
	}
}

func TestAFailureIsConfirmedColdAndShrinksAsCold(t *testing.T) {
	cold, warm := &spy{fails: wide}, &spy{warm: true, fails: wide}
	r := checkBoth(t, cold.launch, warm.launch)
	if r.Counterexample.Warm || !cold.hasSeen(r.Counterexample.First.Case) || !cold.hasSeen(r.Counterexample.Case) || r.Warm == 0 {
		t.Errorf("%+v", r)
	}
	if plain := checkBoth(t, cold.launch, nil); plain.Counterexample.Text != r.Counterexample.Text || plain.Search.Runs != r.Search.Runs {
		t.Errorf("cold:\n%swarm:\n%s", plain.Counterexample.Text, r.Counterexample.Text)
	}
}

func TestAfterADisagreementOnlyColdLaunchesCount(t *testing.T) {
	always := func(*form.Board) bool { return true }
	shrunk := func(b *form.Board) bool {
		return markers.Puzzle.Form.Format(form.Input{b}) == "1 10\nDS"+strings.Repeat(".", 8)+"\n"
	}
	for about, c := range map[string]struct{ cold, warm func(*form.Board) bool }{
		"it fails only warm":         {never, wide},
		"it fails a sample cold":     {always, never},
		"it fails large boards cold": {wide, never},
		"it shrinks too far warm":    {func(b *form.Board) bool { return wide(b) && !shrunk(b) }, wide},
	} {
		cold, warm := &spy{fails: c.cold}, &spy{warm: true, fails: c.warm}
		r, plain := checkBoth(t, cold.launch, warm.launch), checkBoth(t, cold.launch, nil)
		if r.Warm != 0 || r.Verdict != plain.Verdict || r.Launches != plain.Launches {
			t.Errorf("%s: %s after %d launches, %d of them warm; want %s after %d", about, r.Verdict, r.Launches, r.Warm, plain.Verdict, plain.Launches)
		}
	}
}
