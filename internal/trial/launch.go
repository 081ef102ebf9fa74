package trial

import (
	"context"
	"time"

	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/suite"
)

// launch is launchUntil for one launch at a time.
func (b *Bench) launch(c *suite.Case, start program.Launcher, limit time.Duration) Trial {
	t, err := b.launchUntil(b.ctx, c, start, limit)
	b.Stop(err)
	return t
}

// shownOutput is how many bytes are kept of an output that is not compared. No report shows more.
const shownOutput = 1 << 12

// launchUntil starts the program on a case, and judges the output. Every judged launch goes through here.
func (b *Bench) launchUntil(ctx context.Context, c *suite.Case, start program.Launcher, limit time.Duration) (Trial, error) {
	if err := ctx.Err(); err != nil {
		return skipped(), err
	}
	if c.Hard && !c.IsSample() && b.failedHard.Load() {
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
	mayBeIllegal := !c.Required && !c.IsSample() && b.Puzzle.Caution != nil
	if t.Failed() && mayBeIllegal && b.Puzzle.Caution.StepsOutside(ctx, c.Text) {
		return leftOut(c), err
	}
	return t, err
}

// judged completes the verdict of a launch, which so far says only how the program has ended.
func (b *Bench) judged(ctx context.Context, t Trial) (Trial, error) {
	if t.Hard && t.Verdict.Runaway() {
		if !t.cutOff {
			b.failedHard.Store(true)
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
