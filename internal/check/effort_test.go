package check

import (
	"testing"
	"time"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/program"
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
