package trial

import (
	"context"

	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/suite"
)

// PyPy runs most slow Python programs several times sooner. A check uses that in three ways.

// PyPy gets one part in pypyShare of the time limit. If it needs more, CPython may well be too slow, and must be asked itself.
const pypyShare = 3

// screenUnderPyPy returns a launcher for a size at which CPython has been slow. Its launches
// count as warm, since they only help to choose the inputs that CPython gets.
func (b *Bench) screenUnderPyPy(c *suite.Case) program.Launcher {
	underCPython := warmIfSmall(b.Program, c)
	pypy := b.Program.UnderPyPy(b.ctx)
	if pypy == nil || b.pypyFails.Load() {
		return underCPython
	}
	return func(ctx context.Context, launch program.Launch) (program.Outcome, error) {
		screening := launch
		if launch.Limit == FullLimit {
			screening.Limit = b.Program.Limits.Time / pypyShare
		}
		o, err := warmIfSmall(pypy, c)(ctx, screening)
		if err != nil || o.Verdict == program.Accepted {
			o.Warm = true
			return o, err
		}
		if o.Verdict == program.RuntimeError { // it may lack a package
			b.pypyFails.Store(true)
		}
		return underCPython(ctx, launch)
	}
}

// rerunUnderPyPy makes PyPy's launch the second one of a case that CPython has had no time for.
// If PyPy has none either, that confirms the failure. If it ends, the check goes on under PyPy.
// In any other event it says nothing, and ok is false.
func (b *Bench) rerunUnderPyPy(failure Trial) (rerun Trial, ok bool) {
	if failure.Verdict != program.TimeLimit || failure.Idle || failure.Warm {
		return failure, false
	}
	pypy := b.Program.UnderPyPy(b.ctx)
	if pypy == nil {
		return failure, false
	}
	if failure.MayBeSlow() {
		b.SampleSoon(failure.Case)
	}
	again := b.launch(failure.Case, pypy.Launch, FullLimit)
	if !again.Ended() && again.Verdict != program.TimeLimit {
		return failure, false
	}
	failure.UnderPyPy = &again
	b.remember(failure)
	if !again.Ended() {
		b.Announce(failure)
	}
	return failure, true
}

// MovedToPyPy returns a new bench for a program whose failure has ended under PyPy. It does not
// launch the light cases again that have passed, but for the hardest, as if they had passed warm.
func (b *Bench) MovedToPyPy(failure Trial) *Bench {
	moved := b.sibling(b.Program.UnderPyPy(b.ctx))
	moved.BePatient()
	for _, t := range b.history {
		if t.Passed() && !t.Heavy && !t.IsSample() {
			t.Warm = true
			moved.remember(t)
		}
	}
	if failure.UnderPyPy.Passed() {
		moved.remember(*failure.UnderPyPy)
	}
	return moved
}
