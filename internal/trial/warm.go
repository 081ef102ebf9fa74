package trial

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/suite"
)

// A judge starts a new process for each input. So a warm launch only helps to choose inputs,
// and the inputs, outputs and times in a report come from cold ones.

// errWarmDiffers stops a check in which a warm and a cold launch have disagreed.
var errWarmDiffers = errors.New("warm and cold launches differ")

// largestWarm is the largest input that is launched warm, as Input.Size counts. On a larger
// one the runtime's start is the smaller part of a launch, so little would be saved.
const largestWarm = 10_000

func (b *Bench) canWarm() bool { return b.mayWarm && b.Program.LaunchWarm != nil }

// quickest returns the quickest launcher for a case. A sample, and a case that decides time and memory, is always launched cold.
func (b *Bench) quickest(c *suite.Case) program.Launcher {
	switch {
	case !b.canWarm() || c.IsSample() || c.Heavy:
		return b.Program.Launch
	case b.Program.MayTryPyPy() && b.isSlowAt(c):
		return b.screenUnderPyPy(c)
	}
	return warmIfSmall(b.Program, c)
}

func warmIfSmall(p *program.Program, c *suite.Case) program.Launcher {
	if p.LaunchWarm == nil || c.Input.Size() > largestWarm {
		return p.Launch
	}
	return p.LaunchWarm
}

// ConfirmWarm makes sure that warm launches see a failure too, before they are trusted to shrink it.
func (b *Bench) ConfirmWarm(failure Trial) {
	if !b.canWarm() || failure.Input.Size() > largestWarm || failure.Verdict.Runaway() {
		return
	}
	warm := b.launch(failure.Case, b.quickest(failure.Renamed("")), FullLimit)
	if warm.Warm && !warm.same(failure) {
		b.Stop(errWarmDiffers)
	}
}

// MeasureCold ends a search that has found no failure. It launches again those cases that passed
// warm and are likeliest to take the most time or memory, and one may then meet a limit.
func (b *Bench) MeasureCold(search Search) Search {
	if search.Failure != nil {
		return search
	}
	cold := func(ctx context.Context, _ int, c *suite.Case) (Trial, error) {
		return b.launchUntil(ctx, c, b.Program.Launch, FullLimit)
	}
	for _, t := range b.inOrder(Listed(b.hardestWarm()), 0, cold) {
		switch {
		case t.Verdict.Runaway():
			b.Forget(t.Case)
			t = b.confirmed(t)
		case t.Failed():
			b.Stop(errWarmDiffers)
		}
		search.measure(t)
		if t.Failed() {
			search.Failure = &t
			search.Passed--
		}
	}
	return search
}

// hardestWarm returns the longest of the cases that passed warm, and the slowest few.
func (b *Bench) hardestWarm() []*suite.Case {
	const slowest = 3 // warm times are noisy, so the very slowest may not be the hardest
	warm := slices.DeleteFunc(slices.Clone(b.history), func(t Trial) bool { return !t.Warm })
	if len(warm) == 0 {
		return nil
	}
	longest := slices.MaxFunc(warm, func(a, b Trial) int { return len(a.Text) - len(b.Text) })
	cases := []*suite.Case{longest.Case}
	slices.SortFunc(warm, func(a, b Trial) int { return cmp.Compare(b.Time, a.Time) })
	for _, t := range warm[:min(len(warm), slowest)] {
		if t.Case != longest.Case {
			cases = append(cases, t.Case)
		}
	}
	return cases
}
