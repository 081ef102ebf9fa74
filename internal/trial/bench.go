// Package trial has the Bench: the one gate through which a check launches its program.
//
// The bench judges each launch, remembers it, chooses between a warm and a cold start, and
// keeps account of the effort. Its methods return no errors. After the first error every trial
// is skipped, and OnBench returns that error, so the steps of a check need not look for one.
package trial

import (
	"errors"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/source"
	"github.com/gridwave/gridwave/internal/suite"
)

// A Bench is one program, and all that has been tried on it.
type Bench struct {
	Program *program.Program
	Suite   *suite.Suite
	Puzzle  *puzzle.Puzzle
	Effort  Effort

	*session
	adapters   []Adapter
	patient    bool // a search gives even a small input all the time that a judge would
	hashSeeds  []uint32
	pypyFails  atomic.Bool // PyPy has crashed on a case that it was to screen
	failedHard atomic.Bool // the program has gone over a limit on a hard case, so the others would only take as long

	history      []Trial
	slowestSmall time.Duration    // of its cold trials that ended on a small input
	known        map[string]Trial // the latest trial of each input, by its text
	inspected    map[string]func() program.Inspected
	work         time.Duration // what is left of it in this phase
	denied       int           // the inputs for which there was none

	mu     sync.Mutex // guards the fields below, which launches change side by side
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

func newBench(session *session, p *program.Program, s *suite.Suite, effort Effort) *Bench {
	return &Bench{
		Program: p, Suite: s, Puzzle: s.Puzzle, Effort: effort,
		session: session, patient: !session.mayCutOff, hashSeeds: hashSeedsFor(p, effort.Seed),
		known: map[string]Trial{}, inspected: map[string]func() program.Inspected{},
		pace: pace{longest: map[int]time.Duration{}},
	}
}

// sibling returns a bench of the same check, on which nothing has been tried yet.
func (b *Bench) sibling(p *program.Program) *Bench {
	sibling := newBench(b.session, p, b.Suite, b.Effort)
	sibling.adapters = slices.Clip(b.adapters)
	sibling.record.Notes = slices.Clone(b.record.Notes)
	return sibling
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

// Aside returns a bench that knows all that this one does, for work that the check can do without. An error there stops
// only that work. The function ends it.
func (b *Bench) Aside() (aside *Bench, end func()) {
	aside = b.sibling(b.Program)
	aside.session = newSession(b.ctx, b.shortcuts, nil)
	aside.hashSeeds = b.hashSeeds
	aside.slowestSmall = b.slowestSmall
	aside.history = slices.Clone(b.history)
	aside.known = maps.Clone(b.known)
	aside.Begin(Explaining)
	return aside, func() { aside.stop(nil) }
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
	const (
		least     = 100 * time.Millisecond // a busy machine may delay any launch by this much
		headroom  = 3                      // another small input may take this many times as long
		slowStart = 400 * time.Millisecond // enough for a JVM to start
	)
	switch {
	case b.slowestSmall != 0:
		return least + headroom*b.slowestSmall
	case b.Program.StartsQuickly():
		return least
	}
	return slowStart
}

// Confirm launches a trial's case again, as a judge would: in a new process, with the full
// limits, and alone. It returns the new trial. No failure is reported without one, so it is
// made even just after an interruption.
func (b *Bench) Confirm(t Trial) Trial {
	again, err := b.launchUntil(b.graceCtx, t.Case, b.Program.Launch, FullLimit)
	b.Stop(err)
	b.remember(again)
	switch {
	case again.Skipped() || t.same(again):
	case t.Warm && t.cutOff: // it had less time, so that is no disagreement
	case t.Warm && again.Verdict.Runaway(): // nor is this, since warm launches are quicker
	case t.Warm:
		b.Stop(errWarmDiffers)
	case t.crowded:
		b.Effort.Jobs = 1
		b.Note(msg.New("The result changed when several inputs ran at once, so they were run one at a time. Does the program write a file?",
			"여러 입력을 동시에 실행하면 결과가 달라져서 하나씩 실행했습니다. 프로그램이 파일을 쓰고 있지 않나요?"))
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

// Note adds a remark for the user, once.
func (b *Bench) Note(note msg.Text) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if !slices.Contains(b.record.Notes, note) {
		b.record.Notes = append(b.record.Notes, note)
	}
}

// Record returns what has been noticed so far.
func (b *Bench) Record() Record {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.record
}
