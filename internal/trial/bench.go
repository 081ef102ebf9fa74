// Package trial has the Bench: the one gate through which a check launches its program.
//
// The bench judges each launch, remembers it, chooses between a warm and a cold start, and
// keeps account of the effort. Its methods return no errors. After the first error every trial
// is skipped, and OnBench returns that error, so the steps of a check need not look for one.
package trial

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/suite"
)

// A Bench is one program, and all that has been tried on it.
type Bench struct {
	Program *program.Program
	Suite   *suite.Suite
	Puzzle  *puzzle.Puzzle
	Effort  Effort

	ctx      context.Context
	stop     context.CancelCauseFunc
	progress func(Progress)
	mayWarm  bool
	adapters []Adapter

	history      []Trial
	slowestSmall time.Duration    // of its cold trials that ended on a small input
	known        map[string]Trial // the latest trial of each input, by its text
	inspected    map[string]program.Inspected
	work         time.Duration // what is left of it in this phase
	denied       int           // the inputs for which there was none

	mu     sync.Mutex // for what launches side by side change
	phase  Phase
	pace   pace
	record Record
}

// A Record is what the bench has noticed about the launches themselves.
type Record struct {
	Launches int
	Warm     int  // how many of them were warm
	Flaky    bool // one input gave different results
	Notes    []msg.Text
}

// OnBench calls steps with a bench for the program. progress may be nil.
//
// If a warm and a cold launch ever disagree, nothing that steps has found can be trusted.
// It is then called again, with a new bench that launches only cold.
func OnBench[T any](ctx context.Context, p *program.Program, s *suite.Suite, effort Effort, progress func(Progress), steps func(*Bench) T) (T, error) {
	run := func(mayWarm bool) (T, error) {
		ctx, stop := context.WithCancelCause(ctx)
		defer stop(nil)
		blank := Bench{Suite: s, Effort: effort, ctx: ctx, stop: stop, progress: progress, mayWarm: mayWarm}
		result := steps(blank.sibling(p))
		return result, context.Cause(ctx)
	}
	result, err := run(true)
	if errors.Is(err, errWarmDiffers) {
		result, err = run(false)
	}
	return result, err
}

// sibling returns a bench of the same check, on which nothing has been tried yet.
func (b *Bench) sibling(p *program.Program) *Bench {
	return &Bench{
		Program: p, Suite: b.Suite, Puzzle: b.Suite.Puzzle, Effort: b.Effort,
		ctx: b.ctx, stop: b.stop, progress: b.progress, mayWarm: b.mayWarm, adapters: slices.Clip(b.adapters),
		known: map[string]Trial{}, inspected: map[string]program.Inspected{},
		record: Record{Notes: slices.Clone(b.record.Notes)},
	}
}

// Stop ends the check with an error, unless that is nil.
func (b *Bench) Stop(err error) {
	if err != nil {
		b.stop(err)
	}
}

// Try returns how the program does on an input. It launches the program only if that is not
// known yet, and the effort allows it. limit is a shorter time limit, or FullLimit.
func (b *Bench) Try(in form.Input, limit time.Duration) Trial {
	if in == nil {
		return skipped()
	}
	text := b.Puzzle.Form.Format(in)
	known, ok := b.known[text]
	if ok && (!known.cutOff || limit != FullLimit) {
		return known
	}
	if b.Spent() {
		b.denied++
		return skipped()
	}
	t := b.tryNew(in, limit)
	b.work -= workOf(in, t)
	if !t.isBulky() {
		b.known[text] = t // also if it was skipped, since asking a reference takes a launch too
		b.remember(t)
	}
	return t
}

// FullLimit gives a launch all the time that the judge would.
const FullLimit time.Duration = 0

func (b *Bench) tryNew(in form.Input, limit time.Duration) Trial {
	c, err := suite.NewCase(b.ctx, b.Puzzle, "", in)
	if errors.Is(err, puzzle.ErrRefused) {
		return skipped()
	}
	if err != nil {
		b.Stop(err)
		return skipped()
	}
	return b.launch(c, b.quickest(c), limit)
}

// ShortLimit returns a time limit that small inputs have met with ease.
func (b *Bench) ShortLimit() time.Duration {
	if b.slowestSmall == 0 {
		return 400 * time.Millisecond // enough for a JVM to start
	}
	return 100*time.Millisecond + 3*b.slowestSmall
}

// Confirm launches a trial's case again, as a judge would: in a new process, with the full
// limits, and alone. It returns the new trial. No failure is reported without one.
func (b *Bench) Confirm(t Trial) Trial {
	again := b.launch(t.Case, b.Program.Launch, FullLimit)
	b.remember(again)
	switch {
	case again.Skipped() || t.same(again):
	case t.Warm:
		b.Stop(errWarmDiffers)
	case t.crowded:
		b.Effort.Jobs = 1
		b.Note(msg.New("Launches side by side gave another result than one alone, so they ran one at a time. Does the program write a file?",
			"동시에 실행한 결과가 혼자 실행한 결과와 달라서 하나씩 실행했습니다. 프로그램이 파일을 쓰고 있지 않나요?"))
	case !t.Verdict.Runaway():
		b.record.Flaky = true
	case again.Passed() && !t.cutOff:
		b.Note(msg.New("Case %s went over a limit once and passed on a rerun.", "%s 케이스는 제한을 한 번 넘었다가 다시 실행했을 때 통과했습니다.", again.Name))
	}
	return again
}

// History returns the trials that an explanation must account for, oldest first.
func (b *Bench) History() []Trial { return slices.Clip(b.history) }

func (b *Bench) remember(t Trial) {
	if t.Skipped() {
		return
	}
	t = t.trimmed()
	b.known[t.Text] = t
	if !t.cutOff {
		b.history = append(b.history, t)
	}
	if !t.Warm && !t.Verdict.Runaway() && t.Input.IsSmall() {
		b.slowestSmall = max(b.slowestSmall, t.Time)
	}
}

// Forget takes a case out of the history, so that no explanation need account for it.
func (b *Bench) Forget(c *suite.Case) {
	b.history = slices.DeleteFunc(slices.Clone(b.history), func(t Trial) bool { return t.Text == c.Text })
}

// SmallCases returns the suite's light cases, up to a size, that the program has not passed.
func (b *Bench) SmallCases(size int) []*suite.Case {
	cases, err := b.Suite.Light(b.ctx)
	b.Stop(err)
	return slices.DeleteFunc(cases, func(c *suite.Case) bool { return c.Input.Size() > size || b.known[c.Text].Passed() })
}

// Note adds a remark for the user, once.
func (b *Bench) Note(note msg.Text) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if !slices.Contains(b.record.Notes, note) {
		b.record.Notes = append(b.record.Notes, note)
	}
}

// Record returns what has been noticed so far.
func (b *Bench) Record() Record { return b.record }
