package program

import (
	"time"

	"github.com/gridwave/gridwave/internal/proc"
	"github.com/gridwave/gridwave/internal/recording"
)

// A Verdict is a judge's word on a launch.
type Verdict string

// The verdicts.
const (
	Accepted     Verdict = "AC"
	WrongAnswer  Verdict = "WA"
	RuntimeError Verdict = "RE"
	TimeLimit    Verdict = "TLE"
	MemoryLimit  Verdict = "MLE"
	OutputLimit  Verdict = "OLE"
	CompileError Verdict = "CE"

	// Skipped is never reported. It marks an input that says nothing of the program.
	Skipped Verdict = "skipped"
)

// Runaway reports whether a limit ended the launch.
func (v Verdict) Runaway() bool { return v == TimeLimit || v == MemoryLimit || v == OutputLimit }

// Like takes all runaways for one verdict, since which limit a loop meets first is a matter of chance.
func (v Verdict) Like(other Verdict) bool { return v == other || v.Runaway() && other.Runaway() }

// An Outcome is how one launch ended.
type Outcome struct {
	Verdict        Verdict // Accepted for any normal end, until the output has been compared
	Output, Stderr string
	Events         string // the stderr of a recorded program, as it was written
	ExitCode       int
	Crash          Crash
	Idle           bool // it was stopped while waiting, not computing
	Noisy          bool // it was stopped for what it wrote to stderr
	Warm           bool // it was no new process, so its time and memory are only a hint
	Time           time.Duration
	Memory         int64
}

// outcome reads the result of a process, in the words and paths of the user's own file.
func (p *Program) outcome(r proc.Result) Outcome {
	var events string
	if p.setup.RecordedSide != 0 {
		events, r.Stderr = r.Stderr, recording.AfterEvents(r.Stderr)
	}
	if p.built != nil {
		r.Stdout = p.built.RestorePaths(r.Stdout)
		r.Stderr = p.built.RestorePaths(r.Stderr)
	}
	o := Outcome{
		Verdict: verdictOf(r), Output: r.Stdout, Stderr: r.Stderr, Events: events, ExitCode: r.ExitCode, Time: r.CPU, Memory: r.Memory,
		Idle: r.Excess == proc.Idle, Noisy: r.Excess == proc.Stderr,
	}
	if o.Verdict == RuntimeError {
		o.Crash = parseCrash(r)
	}
	if o.Crash.Kind == OutOfMemory {
		o.Verdict = MemoryLimit // the runtime met the limit before we did
	}
	if p.built != nil && o.Verdict == RuntimeError {
		o.Crash.Line = p.built.CrashLine(o.Stderr)
	}
	if p.built != nil && o.Stderr != "" {
		o.Stderr = p.built.Restore(o.Stderr)
	}
	return o
}

func verdictOf(r proc.Result) Verdict {
	switch {
	case r.Excess == proc.Time || r.Excess == proc.Idle:
		return TimeLimit
	case r.Excess == proc.Memory:
		return MemoryLimit
	case r.Excess == proc.Output || r.Excess == proc.Stderr:
		return OutputLimit
	case r.ExitCode != 0 || r.Signal != "":
		return RuntimeError
	}
	return Accepted
}
