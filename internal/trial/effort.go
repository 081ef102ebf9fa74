package trial

import (
	"time"

	"github.com/gridwave/gridwave/internal/form"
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

// UsualShrink is the work that shrinking gets unless the user asks for another. It pays for
// about 1,500 launches on small inputs, and is as long as a person will watch one shrink.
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
	// LaunchWork is the cost of starting a program, between that of a native one and of a script.
	LaunchWork = 10 * time.Millisecond
	// valueWork is added for each unit of an input's size, since a large one is slow to write and to read.
	valueWork = 250 * time.Nanosecond
	// runawayWork is added for a launch that a limit has ended, since it was waited for.
	runawayWork = 250 * time.Millisecond
	// explainWork leaves room for every explainer, each of which launches some dozens of inputs.
	explainWork = 600 * LaunchWork
	// An input that only a validator has seen costs one part in this many, since the program was not launched.
	refusedShare = 4
)

// CPU time is the program's own. It may take seconds on every input and still be within its
// limit, and its check must end all the same.
const (
	// After searchTime, cases of the sizes that were slow are left out; see leavesOut. They would take most of the wait.
	searchTime = 30 * time.Second
	// After heavyTime the heavy cases are left out too, and no more fresh ones are made. It is longer, since they decide time and memory.
	heavyTime = 60 * time.Second
	// explainTime is the shortest, since the verdict does not depend on finding a cause.
	explainTime = 20 * time.Second
	// A brief check has one part in briefShare of each, so that one slow program does not hold up a repository.
	briefShare = 4
)

func workOf(in form.Input, t Trial) time.Duration {
	work := LaunchWork + time.Duration(in.Size())*valueWork
	if in.IsVerbatim() && t.Skipped() { // the validator refuses most edits of a text
		return work / refusedShare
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
