package check

import (
	"context"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/source"
	"github.com/gridwave/gridwave/internal/suite"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/testkit/toys"
	"github.com/gridwave/gridwave/internal/trial"
)

// slowFrom is a program that says it took a second on inputs of so many cells, and counts those.
func slowFrom(cells int, seconds *int, f function) function {
	return func(in form.Input, right string) program.Outcome {
		o := f(in, right)
		o.Time = time.Millisecond
		if in.Cells() >= cells {
			o.Time = time.Second
			*seconds++
		}
		return o
	}
}

func right(_ form.Input, answer string) program.Outcome { return prints(answer) }

func TestABriefCheckOfASlowProgramEndsAndSaysWhatItLeftOut(t *testing.T) {
	seconds := 0
	r := run(t, suiteOf("escape"), trial.Effort{Fresh: 500, Brief: true}, slowFrom(20, &seconds, right))
	if r.Verdict != program.Accepted || seconds > 20 || r.Search.Runs < 2*seconds {
		t.Errorf("%s after %d runs and %d s", r.Verdict, r.Search.Runs, seconds)
	}
	if !r.Search.OutOfTime || r.Search.LeftOutFrom.Size() != 20 || r.Gap.IsZero() {
		t.Errorf("%+v: %s", r.Search, r.Gap.En)
	}
}

func TestAProgramCheckedAloneMeetsTheWholeSuiteHoweverSlow(t *testing.T) {
	escape, seconds := suiteOf("escape"), 0
	fixed := Must(escape.All(t.Context()))
	r := run(t, escape, trial.Effort{Fresh: 500}, slowFrom(20, &seconds, right))
	if r.Verdict != program.Accepted || r.Search.Runs-r.Search.Fresh != len(fixed) || seconds > len(fixed) || !r.Gap.IsZero() {
		t.Errorf("%s after %d s: %+v", r.Verdict, seconds, r.Search)
	}
}

func TestASlowProgramCheckedAloneMeetsTheBoardsForItsOwnNumbers(t *testing.T) {
	escape, seconds := suiteOf("escape"), 0
	fixed := Must(escape.All(t.Context()))
	unseen := 150
	for slices.ContainsFunc(fixed, func(c *suite.Case) bool { return c.Answer == strconv.Itoa(unseen) }) {
		unseen++
	}
	wrongThere := slowFrom(20, &seconds, func(_ form.Input, answer string) program.Outcome {
		if answer == strconv.Itoa(unseen) {
			return prints("0")
		}
		return prints(answer)
	})
	p := &program.Program{Source: source.File{Name: "a.c", Text: strconv.Itoa(unseen)}}
	p.Launch = func(_ context.Context, launch program.Launch) (program.Outcome, error) {
		in := escape.Puzzle.MustRead(launch.Stdin)
		return wrongThere(in, escape.Puzzle.Rules.Answer(in)), nil
	}
	r := Must(check(t.Context(), Task{Suite: escape}, Options{}, func() (*program.Program, error) { return p, nil }))
	if r.Verdict != program.WrongAnswer || r.Search.Runs <= len(fixed) {
		t.Errorf("%s after %d runs", r.Verdict, r.Search.Runs)
	}
}

func TestAnInputThatComesTwiceIsLaunchedAndCountedOnce(t *testing.T) {
	few := suite.New(toys.New("few", "N:1..3\nN words a:1..3", "2\n1 2\n")) // 3 + 9 + 27 inputs
	r := run(t, few, trial.Effort{Fresh: 2000}, right)
	if r.Search.Runs != 39 || r.Launches != 39 {
		t.Errorf("%d runs, %d launches", r.Search.Runs, r.Launches)
	}
}

func TestASlowProgramKeepsItsCounterexample(t *testing.T) {
	escape, seconds := suiteOf("escape"), 0
	mistaken := Must(catalog.FindMistake(escape.Puzzle, "runner-wins-ties")).Models[0]
	r := run(t, escape, usual(), slowFrom(0, &seconds, playing(mistaken)))
	if r.Verdict != program.WrongAnswer || r.Cause != nil || !hasOnlyNote(&r.Judgement, "cause ran out of time") || seconds > 75 {
		t.Errorf("%s after %d s: %s, %v", r.Verdict, seconds, idsOf(r.Cause), r.Notes)
	}
}
