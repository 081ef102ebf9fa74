package trial

import (
	"time"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/suite"
)

// An Effort is how hard a check tries.
type Effort struct {
	Jobs int // launches at a time
	Seed uint64

	// After the suite come so many fresh inputs, and more until the budget has passed.
	Fresh  int // or UsualFresh
	Budget time.Duration

	Shrink time.Duration // the work for shrinking
	Brief  bool          // it is one program of many, so a slow one gets less time, and may not meet the whole suite
}

// UsualFresh asks for as many fresh inputs as suit the program's language.
const UsualFresh = -1

// UsualShrink is the work that shrinking gets unless the user asks for another.
const UsualShrink = 15 * time.Second

// A Phase is what a check is busy with.
type Phase uint8

// The phases.
const (
	Compiling Phase = iota
	Searching
	Shrinking
	Explaining

	phases
)

// The bench counts effort in two ways.
//
// Work is what launches would take on a nominal machine. It does not depend on how long they
// really take, so a busy machine or a slow language gets as many of them.
const (
	LaunchWork  = 10 * time.Millisecond
	valueWork   = 250 * time.Nanosecond // for each unit of the input's size
	runawayWork = 250 * time.Millisecond
	explainWork = 600 * LaunchWork
)

// CPU time is the program's own. It may take seconds on every input and still be within its
// limit, and its check must end all the same.
const (
	searchTime  = 30 * time.Second // after this, the sizes that were slow are left out; see leavesOut
	heavyTime   = 60 * time.Second // after this, the heavy cases too, and no more fresh ones are made
	explainTime = 20 * time.Second
	briefShare  = 4 // a brief check has a quarter of each
)

func workOf(in form.Input, t Trial) time.Duration {
	work := LaunchWork + time.Duration(in.Size())*valueWork
	if in.IsVerbatim() && t.Skipped() { // most edits of a text are, and only the validator has seen them
		return work / 4
	}
	if t.Verdict.Runaway() {
		work += runawayWork
	}
	return work
}

// Begin enters a phase, with the work that is meant for it. The CPU time of a phase adds up over all its visits.
func (b *Bench) Begin(phase Phase) {
	b.phase = phase
	b.denied = 0
	b.tell(func(p *Progress) { p.Phase = phase })
	switch phase {
	case Shrinking:
		b.work = b.Effort.Shrink
	case Explaining:
		b.work = explainWork + b.Effort.extraShrink()
	}
}

// extraShrink is what the user has added to the usual work. Explaining gets as much more.
func (e Effort) extraShrink() time.Duration { return max(e.Shrink-UsualShrink, 0) }

// Work returns how much is left in this phase.
func (b *Bench) Work() time.Duration { return b.work }

// SetWork lets a step share out the work of its phase.
func (b *Bench) SetWork(work time.Duration) { b.work = work }

// Spent reports whether this phase may launch no more, or the check has been stopped.
func (b *Bench) Spent() bool {
	switch {
	case b.ctx.Err() != nil:
		return true
	case b.phase == Searching:
		return b.hasUsed(heavyTime)
	case b.phase == Explaining && b.hasUsed(explainTime):
		return true
	}
	return b.work <= 0
}

// Denied returns how many inputs Try has skipped in this phase for that reason.
func (b *Bench) Denied() int { return b.denied }

// hasUsed reports whether the program has had so much CPU time in this phase, and what the user has added.
func (b *Bench) hasUsed(allowed time.Duration) bool {
	if b.Effort.Brief {
		allowed /= briefShare
	}
	if b.phase == Searching {
		allowed += b.Effort.Budget * time.Duration(max(b.Effort.Jobs, 1))
	} else {
		allowed += b.Effort.extraShrink()
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.pace.spent[b.phase] > allowed
}

// leavesOut reports whether a slow program has no more time for a case. Only a brief check
// leaves out any of the fixed suite, and none leaves out a case that is required.
func (b *Bench) leavesOut(c *suite.Case) bool {
	allowed := searchTime
	if c.Heavy {
		allowed = heavyTime
	}
	mayLeaveOut := !c.Required && (c.Fresh || b.Effort.Brief)
	return mayLeaveOut && b.hasUsed(allowed) && b.isSlowAt(c)
}

// isSlowAt reports whether the program has been slow on an input that is no larger than this case.
func (b *Bench) isSlowAt(c *suite.Case) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.pace.slowFrom != nil && c.Input.Size() >= b.pace.slowFrom.Size()
}

// HasEndedAfter reports whether the program has got through an input of at most this size,
// and has needed more than so much time for it.
func (b *Bench) HasEndedAfter(spent time.Duration, size int) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	for ended, longest := range b.pace.longest {
		if ended <= size && longest > spent {
			return true
		}
	}
	return false
}

// A pace is how the program's time has gone.
type pace struct {
	spent    [phases]time.Duration
	quickest time.Duration // of a new process: mostly its runtime's start
	slowFrom form.Input    // the smallest on which it was slow, or nil

	longest map[int]time.Duration // of the launches that ended well, by the size of the input
}

func (p *pace) add(phase Phase, in form.Input, o program.Outcome) {
	const slowLaunch = 200 * time.Millisecond // longer than the quickest
	p.spent[phase] += o.Time
	if !o.Warm && (p.quickest == 0 || o.Time < p.quickest) {
		p.quickest = o.Time
	}
	if o.Verdict != program.Accepted {
		return
	}
	p.longest[in.Size()] = max(p.longest[in.Size()], o.Time)
	isSlow := o.Time >= p.quickest+slowLaunch
	if isSlow && (p.slowFrom == nil || in.Size() < p.slowFrom.Size()) {
		p.slowFrom = in
	}
}
