package check

import (
	"slices"
	"time"

	"github.com/gridwave/gridwave/internal/explain"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/shrink"
	"github.com/gridwave/gridwave/internal/suite"
	"github.com/gridwave/gridwave/internal/trial"
)

// smallest returns the counterexample of an attempt that has failed.
func (a attempt) smallest() *trial.Counterexample {
	if a.hang != nil {
		return &a.hang.Counterexample
	}
	return shrinkByEdits(a.bench, *a.Failure)
}

// shrinkByEdits returns a smaller input with the same kind of failure, confirmed under the
// full limits; or else the failure itself.
func shrinkByEdits(bench *trial.Bench, first trial.Trial) *trial.Counterexample {
	failure := &trial.Counterexample{Trial: first, First: first}
	if first.Verdict == program.CompileError {
		return failure
	}
	if bench.Effort.Jobs > 1 { // shrinking leaves a core idle
		bench.Program.InspectSoon()
	}
	bench.ConfirmWarm(first)
	s := runShrinker(bench, first)
	failure.CutShort = s.cutShort
	failure.Hangs = len(s.hangs)

	// A runaway that needs a large input is slowness, and then the input is kept as it was found.
	failure.Slow = first.MayBeSlow()
	if s.best.Text != first.Text && !s.best.MayBeSlow() {
		again := bench.Confirm(s.best)
		if again.Verdict.Like(first.Verdict) {
			failure.Trial = again
			failure.Slow = false
		} else if again.Ended() && first.Verdict.Runaway() { // it only needed more time than shrinking gave it
			failure.Slow = true
		}
	}
	failure.AlsoWrong = failure.Slow && slices.ContainsFunc(bench.History(), trial.Trial.Wrong)
	bench.Announce(failure.Trial)
	return failure
}

// A shrinker launches smaller inputs for as long as the bench has work left.
type shrinker struct {
	bench    *trial.Bench
	limit    time.Duration
	first    trial.Trial
	best     trial.Trial
	cutShort bool
	hangs    map[string]bool // the inputs that ran away, where the failure is of another kind
}

const (
	// timeMargin times the first failure's own time is added to the short limit, so that a
	// slow program is not taken to hang on an input of nearly that size.
	timeMargin = 3
	// slowShare divides the work for a program that has passed every small case. It is most
	// likely just slow, and then no small input fails.
	slowShare = 3
	// spareShare divides the work to give what is kept for a second start.
	spareShare = 4
)

func runShrinker(bench *trial.Bench, first trial.Trial) *shrinker {
	bench.Begin(trial.Shrinking)
	s := &shrinker{bench: bench, first: first, best: first, limit: bench.ShortLimit(), hangs: map[string]bool{}}
	work := bench.Work()
	switch {
	case !first.Verdict.Runaway():
		s.limit += timeMargin * first.Time
	case first.MayBeSlow():
		work /= slowShare
	}
	spare := work / spareShare
	bench.SetWork(work - spare)
	s.edit()
	bench.SetWork(bench.Work() + spare)
	if s.findSmallerStart() || s.cutShort {
		s.edit()
	}
	return s
}

// isOnlySlow reports whether a program that may be slow or stuck has come near the short limit on
// a smaller input, and ended. To meet that limit is then no sign of an endless loop, and
// shrinking would only find the size at which it does.
func (s *shrinker) isOnlySlow() bool {
	isInDoubt := s.first.MayBeSlow() || s.first.CutOff()
	return isInDoubt && s.bench.HasEndedAfter(s.limit/2, s.best.Input.Size())
}

// edit takes turns with the passes of a form and those of a text, where the input is verbatim.
func (s *shrinker) edit() {
	for again := true; again; {
		s.editBoards()
		again = s.best.Input.IsVerbatim() && s.editText()
	}
}

// mayGoOn is asked before each launch.
func (s *shrinker) mayGoOn() bool {
	s.cutShort = s.bench.Spent() || s.isOnlySlow()
	return !s.cutShort
}

func (s *shrinker) editBoards() {
	p := s.bench.Puzzle
	drafted, boards := p.Boards(s.best.Input)
	if drafted == nil {
		return
	}
	shrink.Run(drafted.Form, boards, func(in form.Input) (fails, more bool) {
		if !s.mayGoOn() {
			return false, false
		}
		return s.fails(p.FromBoards(drafted, in)), true
	})
}

// editText reports whether the input has become shorter. The two kinds of pass do not agree
// on which values are plain, so anything less could go round in circles.
func (s *shrinker) editText() bool {
	before := s.best.Text
	after := shrink.Text(before, func(text string) shrink.Reply {
		if !s.mayGoOn() {
			return shrink.Closed
		}
		return s.reply(form.Verbatim(text))
	})
	return len(after) < len(before) && !s.cutShort
}

func (s *shrinker) fails(in form.Input) bool { return s.reply(in) == shrink.Fails }

// reply keeps an input as the best so far if the program fails on it in the same way.
func (s *shrinker) reply(in form.Input) shrink.Reply {
	t := s.bench.Try(in, s.limit)
	if t.Skipped() {
		return shrink.Illegal
	}
	if t.Verdict.Like(s.best.Verdict) {
		s.best = t
		if !t.CutOff() {
			s.bench.Announce(t)
		}
		return shrink.Fails
	}
	if t.Verdict.Runaway() {
		s.hangs[t.Text] = true
	}
	return shrink.Passes
}

// findSmallerStart reports whether a small case of the suite fails too. It may be a far
// better start than the one that edits have reached.
func (s *shrinker) findSmallerStart() bool {
	size := s.best.Input.Size()
	if size <= form.TinySize || s.isOnlySlow() || s.bench.Stopped() {
		return false
	}
	if !s.best.Input.IsVerbatim() { // there a guarantee may have stopped the edits at any size
		size = min(size, 2*form.TinySize)
	}
	var inputs []form.Input
	for _, c := range s.bench.SmallCases(size - 1) {
		if !s.bench.Puzzle.Form.AssumesMore(c.Input, s.best.Input) {
			inputs = append(inputs, c.Input)
		}
	}
	return s.anyFails(inputs) || s.anyFails(s.bench.MoreGenerated(size))
}

// anyFails tries the smallest of some inputs.
func (s *shrinker) anyFails(inputs []form.Input) bool {
	const most = 60 // each costs a launch, out of the work for shrinking
	slices.SortStableFunc(inputs, func(a, b form.Input) int { return a.Size() - b.Size() })
	return slices.ContainsFunc(inputs[:min(len(inputs), most)], s.fails)
}

// shrinkByModel looks for a smaller input than edits have reached. Once a mistake is named,
// its model can try thousands in the time of one launch. The cause may be nil.
func shrinkByModel(bench *trial.Bench, failure *trial.Counterexample, cause *explain.Cause) *trial.Counterexample {
	if cause == nil || cause.Model == nil || bench.Effort.Shrink == 0 {
		return failure
	}
	best := smallestLike(bench, failure.Trial, cause.Model)
	if best.Text == failure.Text {
		return failure
	}
	best = bench.Confirm(best)
	if !best.Wrong() || !best.Fits(cause.Model) {
		return failure
	}
	bench.Announce(best)
	return &trial.Counterexample{Trial: best, First: failure.First, Hangs: failure.Hangs}
}

// smallestLike returns start, unless the program also follows the model on a smaller input.
func smallestLike(bench *trial.Bench, start trial.Trial, model puzzle.Model) trial.Trial {
	smallest := suite.SmallestWitness(bench.Puzzle, model, start.Input)
	if smallest.Size() >= start.Input.Size() {
		return start
	}
	if t := bench.Try(smallest, trial.FullLimit); t.Wrong() && t.Fits(model) {
		return t
	}
	return start
}
