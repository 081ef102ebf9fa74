package trial

import (
	"context"
	"time"

	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/source"
	"github.com/gridwave/gridwave/internal/suite"
	"github.com/gridwave/gridwave/internal/toolchain"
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

// Rebuilt returns a new bench for a copy of the program, which may have a CompileError.
// It returns nil if the check has been stopped, or this computer lacks another language.
func (b *Bench) Rebuilt(language *toolchain.Language, file source.File) *Bench {
	b.tell(Progress{Phase: Compiling})
	edited, err := b.Program.BuildCopy(b.ctx, language, file)
	if language == b.Program.Language {
		b.Stop(err) // the toolchain has worked before, so this is trouble such as a full disk
	}
	if err != nil {
		return nil
	}
	return b.sibling(edited)
}

// launch is launchUntil for one launch at a time.
func (b *Bench) launch(c *suite.Case, start program.Launcher, limit time.Duration) Trial {
	t, err := b.launchUntil(b.ctx, c, start, limit)
	b.Stop(err)
	return t
}

// shownOutput is how many bytes are kept of an output that is not compared.
const shownOutput = 1 << 12

// launchUntil starts the program on a case, and judges the output. Every judged launch goes through here.
func (b *Bench) launchUntil(ctx context.Context, c *suite.Case, start program.Launcher, limit time.Duration) (Trial, error) {
	if err := ctx.Err(); err != nil {
		return skipped(), err
	}
	var err error
	o := b.throughAdapters(c, limit, func(launch program.Launch) (o program.Outcome) {
		o, err = start(ctx, launch)
		b.count(c, o)
		return o
	})
	switch {
	case err != nil:
		return skipped(), err
	case o.Verdict != program.Accepted:
		o.Output = firstBytes(o.Output, shownOutput)
	case c.Accepts(o.Output):
		o.Stderr = "" // thousands of these are kept
	default:
		o.Verdict = program.WrongAnswer
	}
	return Trial{Case: c, Outcome: o, cutOff: limit != FullLimit && o.Verdict.Runaway()}, nil
}

// throughAdapters puts the oldest adapter nearest to the program, since each later one was
// chosen for what the earlier ones let through.
func (b *Bench) throughAdapters(c *suite.Case, limit time.Duration, start Next) program.Outcome {
	for _, adapter := range b.adapters {
		next := start
		start = func(launch program.Launch) program.Outcome { return adapter(b, c, launch, next) }
	}
	return start(program.Launch{Stdin: c.Text, Limit: limit})
}

func (b *Bench) count(c *suite.Case, o program.Outcome) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.pace.add(b.phase, c.Input, o)
	b.record.Launches++
	if o.Warm {
		b.record.Warm++
	}
	b.tell(Progress{b.phase, b.record.Launches})
}

func (b *Bench) tell(progress Progress) {
	if b.progress != nil {
		b.progress(progress)
	}
}

// Inspect launches the program's second build on a case; see program.Inspect. A case is
// inspected once, whatever the interval of a later call.
func (b *Bench) Inspect(c *suite.Case, interval time.Duration) program.Inspected {
	seen, ok := b.inspected[c.Text]
	if ok || b.ctx.Err() != nil {
		return seen
	}
	b.throughAdapters(c, FullLimit, func(launch program.Launch) program.Outcome {
		seen = b.Program.Inspect(b.ctx, launch, interval)
		return program.Outcome{Verdict: program.Skipped}
	})
	b.inspected[c.Text] = seen
	return seen
}
