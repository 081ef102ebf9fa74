package check

import (
	"testing"
	"time"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/program"
	. "github.com/gridwave/gridwave/internal/testkit"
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

func TestASlowProgramsCheckEnds(t *testing.T) {
	seconds := 0
	right := func(_ form.Input, answer string) program.Outcome { return prints(answer) }
	r := run(t, suiteOf("escape"), trial.Effort{Fresh: 500}, slowFrom(20, &seconds, right))
	if r.Verdict != program.Accepted || seconds > 61 || r.Search.Runs < 2*seconds {
		t.Errorf("%s after %d runs and %d s", r.Verdict, r.Search.Runs, seconds)
	}
	if r.Search.LeftOut == 0 || r.Search.SlowFrom.Size() != 20 {
		t.Errorf("%d were left out, from a size of %d", r.Search.LeftOut, r.Search.SlowFrom.Size())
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
