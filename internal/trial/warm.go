package trial

import (
	"cmp"
	"errors"
	"slices"

	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/suite"
)

// A judge starts a new process for each input. So a warm launch only helps to choose inputs,
// and the inputs, outputs and times in a report come from cold ones.

// errWarmDiffers stops a check in which a warm and a cold launch have disagreed.
var errWarmDiffers = errors.New("warm and cold launches differ")

// On a larger input than this, a runtime's start is the smaller part of a launch.
const largestWarm = 10_000

func (b *Bench) canWarm(c *suite.Case) bool {
	return b.mayWarm && b.Program.LaunchWarm != nil && c.Input.Size() <= largestWarm
}

// quickest is the warm launcher, unless the case is a sample or decides time and memory.
func (b *Bench) quickest(c *suite.Case) program.Launcher {
	if !b.canWarm(c) || c.IsSample() || c.Heavy {
		return b.Program.Launch
	}
	return b.Program.LaunchWarm
}

// ConfirmWarm makes sure that warm launches see a failure too, before they are trusted to shrink it.
func (b *Bench) ConfirmWarm(failure Trial) {
	if !b.canWarm(failure.Case) || failure.Verdict.Runaway() {
		return
	}
	warm := b.launch(failure.Case, b.Program.LaunchWarm, FullLimit)
	if warm.Warm && !warm.same(failure) {
		b.Stop(errWarmDiffers)
	}
}

// measureCold launches again those cases that passed warm and are likeliest to take the most
// time or memory: the longest, and the slowest few.
func (b *Bench) measureCold() []Trial {
	const slowest = 3
	warm := slices.DeleteFunc(slices.Clone(b.history), func(t Trial) bool { return !t.Warm })
	if len(warm) == 0 {
		return nil
	}
	longest := slices.MaxFunc(warm, func(a, b Trial) int { return len(a.Text) - len(b.Text) })
	cases := []*suite.Case{longest.Case}
	slices.SortFunc(warm, func(a, b Trial) int { return cmp.Compare(b.Time, a.Time) })
	for _, t := range warm[:min(len(warm), slowest)] {
		cases = append(cases, t.Case)
	}
	trials := b.inOrder(Listed(cases), 0, func(*suite.Case) program.Launcher { return b.Program.Launch })
	if slices.ContainsFunc(trials, Trial.Failed) {
		b.Stop(errWarmDiffers)
	}
	return trials
}
