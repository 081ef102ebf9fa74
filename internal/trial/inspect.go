package trial

import (
	"sync"
	"time"

	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/suite"
	"github.com/gridwave/gridwave/internal/toolchain"
)

// Inspect launches the program's second build on a case; see program.Inspect. A case is
// inspected once, whatever the interval of a later call.
func (b *Bench) Inspect(c *suite.Case, interval time.Duration) program.Inspected {
	return b.inspection(c, interval)()
}

// SampleInterval spreads the samples of the stack over all the time that the program may take.
func (b *Bench) SampleInterval() time.Duration { return b.Program.Limits.Time / toolchain.Samples }

// SampleSoon starts to inspect a case on which the program is slow, if there is a core for that.
// It takes as long as the time limit.
func (b *Bench) SampleSoon(c *suite.Case) {
	if b.Effort.Jobs > 1 {
		inspect := b.inspection(c, b.SampleInterval())
		b.inBackground(func() { inspect() })
	}
}

// inspection returns a function that makes the launch at its first call.
func (b *Bench) inspection(c *suite.Case, interval time.Duration) func() program.Inspected {
	if inspect, ok := b.inspected[c.Text]; ok {
		return inspect
	}
	asked := program.Launch{Stdin: c.Text, HashSeed: b.hashSeedOf(keyOf(c))}
	b.inspected[c.Text] = sync.OnceValue(func() (seen program.Inspected) {
		if b.Stopped() {
			return seen
		}
		b.throughAdapters(c, asked, func(launch program.Launch) program.Outcome {
			seen = b.Program.Inspect(b.ctx, launch, interval)
			return program.Outcome{Verdict: program.Skipped}
		})
		return seen
	})
	return b.inspected[c.Text]
}
