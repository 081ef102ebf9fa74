package trial

import (
	"context"
	"time"

	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/source"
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

// Rebuilt returns a new bench for a copy of the program, which may have a CompileError.
// It returns nil if the check has been stopped.
func (b *Bench) Rebuilt(file source.File) *Bench {
	b.tell(func(p *Progress) { p.Phase = Compiling })
	edited, err := b.Program.BuildCopy(b.ctx, b.Program.Language, file)
	if err != nil {
		b.Stop(err) // the toolchain has worked before, so this is trouble such as a full disk
		return nil
	}
	return b.sibling(edited)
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
	if c.Hard && !c.IsSample() && b.outdone.Load() {
		return leftOut(c), nil
	}
	var err error
	key := keyOf(c)
	asked := program.Launch{Stdin: c.Text, Limit: limit, HashSeed: b.hashSeedOf(key)}
	o := b.throughAdapters(c, asked, func(launch program.Launch) (o program.Outcome) {
		o, err = start(ctx, launch)
		if err == nil {
			b.count(c, o)
		}
		return o
	})
	if err != nil {
		return skipped(), err
	}
	t, err := b.judged(ctx, Trial{Case: c, Outcome: o, key: key, cutOff: limit != FullLimit && o.Verdict.Runaway()})
	if t.Failed() && !c.Required && !c.IsSample() && b.Puzzle.Caution != nil && b.Puzzle.Caution.StepsOutside(ctx, c.Text) {
		return leftOut(c), err
	}
	return t, err
}

// judged completes the verdict of a launch, which so far says only how the program has ended.
func (b *Bench) judged(ctx context.Context, t Trial) (Trial, error) {
	if t.Hard && t.Verdict.Runaway() {
		if !t.cutOff {
			b.outdone.Store(true)
		}
		return leftOut(t.Case), nil
	}
	if t.Verdict != program.Accepted {
		t.Output = firstBytes(t.Output, shownOutput)
		return t, nil
	}
	isRight, objection, err := t.Judge(ctx, t.Output)
	switch {
	case err != nil && ctx.Err() == nil && b.phase > Searching: // the failure that has been found stands
		return skipped(), nil
	case err != nil:
		return skipped(), err
	case isRight:
		t.Stderr = "" // thousands of these are kept
	default:
		t.Verdict = program.WrongAnswer
		t.Objection = objection
	}
	return t, nil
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

func (b *Bench) count(c *suite.Case, o program.Outcome) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.pace.add(b.phase, c.Input, o)
	b.record.Launches++
	if o.Warm {
		b.record.Warm++
	}
	b.tell(func(p *Progress) {
		p.Launches++
		p.Phase = max(p.Phase, Searching) // whatever was being compiled is done
	})
}
