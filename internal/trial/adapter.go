package trial

import (
	"context"

	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/suite"
)

// An Adapter stands between a bench and its program, to overlook one thing that a judge would
// refuse. It may change the launch before it calls next, and the outcome afterwards.
// It may be called from several goroutines.
type Adapter func(b *Bench, c *suite.Case, launch program.Launch, next Next) program.Outcome

// Next starts the program, through the adapters that are nearer to it.
type Next func(program.Launch) program.Outcome

// Adapted returns a new bench for the same build, with one more adapter.
func (b *Bench) Adapted(adapter Adapter) *Bench {
	adapted := b.sibling(b.Program)
	adapted.adapters = append(adapted.adapters, adapter)
	return adapted
}

// Launchers return the program's cold and warm launchers with the bench's adapters, for use after the bench's own end.
// They suit only adapters that need no more of a case than its text. The warm one may be nil.
func (b *Bench) Launchers() (cold, warm program.Launcher) {
	adapted := func(start program.Launcher) program.Launcher {
		return func(ctx context.Context, asked program.Launch) (o program.Outcome, err error) {
			o = b.throughAdapters(&suite.Case{Text: asked.Stdin}, asked, func(launch program.Launch) (o program.Outcome) {
				o, err = start(ctx, launch)
				return o
			})
			return o, err
		}
	}
	if b.Program.LaunchWarm == nil {
		return adapted(b.Program.Launch), nil
	}
	return adapted(b.Program.Launch), adapted(b.Program.LaunchWarm)
}

// throughAdapters puts the oldest adapter nearest to the program, since each later one was
// chosen for what the earlier ones let through.
func (b *Bench) throughAdapters(c *suite.Case, asked program.Launch, start Next) program.Outcome {
	for _, adapter := range b.adapters {
		next := start
		start = func(launch program.Launch) program.Outcome { return adapter(b, c, launch, next) }
	}
	return start(asked)
}
