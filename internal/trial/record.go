package trial

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/recording"
)

// A Recorder launches a copy of a bench's program that tells of its tables. Nothing that
// goes wrong with it stops a check, and it may be used after the bench's own end.
type Recorder struct {
	bench    *Bench
	recorded *program.Program
	spent    time.Duration
}

// ErrRanOtherwise means that the copy did not print what the program did, so its run may not be the program's.
var ErrRanOtherwise = errors.New("the recorded copy ran otherwise")

// NewRecorder has the errors of program.BuildRecorded. The caller must close it.
func (b *Bench) NewRecorder(ctx context.Context, side int) (*Recorder, error) {
	recorded, err := b.Program.BuildRecorded(ctx, side)
	if err != nil {
		return nil, err
	}
	return &Recorder{bench: b, recorded: recorded}, nil
}

// Spent returns the CPU time of its launches.
func (r *Recorder) Spent() time.Duration { return r.spent }

// Close deletes the copy. What is left of it is not worth a word.
func (r *Recorder) Close() { _ = r.recorded.Close() }

// Record repeats a trial, within a time limit. It is made warm if it can be, as the passing trials of a check were.
func (r *Recorder) Record(ctx context.Context, original Trial, limit time.Duration) (*recording.Recording, error) {
	start := r.recorded.LaunchWarm
	if start == nil || !original.Ended() { // a runtime that is kept warm hides some crashes
		start = r.recorded.Launch
	}
	var raw program.Outcome
	var err error
	asked := program.Launch{Stdin: original.Text, Limit: limit, HashSeed: r.bench.hashSeedOf(keyOf(original.Case))}
	adapted := r.bench.throughAdapters(original.Case, asked, func(launch program.Launch) program.Outcome {
		raw, err = start(ctx, launch)
		r.spent += raw.Time
		return raw
	})
	if err != nil {
		return nil, err
	}
	if !original.isRepeatedBy(adapted) {
		return nil, ErrRanOtherwise
	}
	recorded, err := r.recorded.RecordingIn(raw)
	if err == nil && original.Verdict.Runaway() {
		recorded.EndInCycle()
	}
	return recorded, err
}

// isRepeatedBy reports whether another launch, which has not been judged, has ended and printed alike.
func (t Trial) isRepeatedBy(o program.Outcome) bool {
	switch {
	case t.Ended():
		again := Trial{Case: t.Case, Outcome: o}
		return o.Verdict == program.Accepted && puzzle.Tidy(again.trimmed().Output) == puzzle.Tidy(t.trimmed().Output)
	case t.Verdict.Runaway(): // each was stopped at another moment
		return o.Verdict.Runaway() && (strings.HasPrefix(o.Output, t.Output) || strings.HasPrefix(t.Output, o.Output))
	}
	return o.Verdict == t.Verdict && firstBytes(o.Output, shownOutput) == t.Output
}
