package check

import (
	"slices"

	"github.com/gridwave/gridwave/internal/explain"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/proc"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/source"
	"github.com/gridwave/gridwave/internal/suite"
	"github.com/gridwave/gridwave/internal/toolchain"
	"github.com/gridwave/gridwave/internal/trial"
)

// A Result is all that a check has found.
type Result struct {
	Subject program.Subject
	Puzzle  *puzzle.Puzzle
	Seed    uint64

	Interrupted bool // it is only the best so far

	// Where programs are compared with each other: those that give the answer of CaseToKeep, and how many do not.
	Agree  []string
	Differ int

	// Judgement is on the program as it is written.
	Judgement
	// Refusals are why a judge would refuse that, whatever its logic. If there are any, Logic is
	// the judgement on a copy without them.
	Refusals []*explain.Cause
	Logic    *Judgement
}

// A Judgement is a verdict on one program, with its evidence.
type Judgement struct {
	Verdict program.Verdict
	Search  trial.Search
	trial.Record
	Gap msg.Text // what the search has left untested, as a clause; empty if nothing

	Language     string           // empty for a command
	Function     *source.Function // nil unless one was called
	Limits       proc.Limits
	Exposure     msg.Text                // why it ran unconfined; empty if it could not write outside its folder
	CompileError *toolchain.CompileError // or nil

	Counterexample *trial.Counterexample // nil if it passed, or did not compile
	Cause          *explain.Cause        // nil if none was found
	explain.Clues
	OwnRun *explain.OwnRun // or nil
	// InDoubt is set if the counterexample may break a guarantee that its problem's validator leaves out.
	InDoubt bool
}

// OfLogic returns the judgement that says most about how the program solves its puzzle.
func (r *Result) OfLogic() *Judgement {
	if r.Logic != nil {
		return r.Logic
	}
	return &r.Judgement
}

// CaseToKeep returns the logic's counterexample if it has one, since a refusal fails on any input.
// It returns nil if there is none at all.
func (r *Result) CaseToKeep() *suite.Case {
	for _, j := range []*Judgement{r.OfLogic(), &r.Judgement} {
		if j.Counterexample != nil {
			return j.Counterexample.Case
		}
	}
	return nil
}

// note adds a remark, unless it is empty.
func (j *Judgement) note(text msg.Text) {
	if !text.IsZero() {
		j.Notes = append(slices.Clip(j.Notes), text)
	}
}

// An explanation is what the steps after the search have made of a failure. It is empty for a pass.
type explanation struct {
	failure *trial.Counterexample
	cause   *explain.Cause
	clues   explain.Clues
	inDoubt bool // as in a Judgement
}

// withoutClues has only what a crash has said itself.
func withoutClues(bench *trial.Bench, failure *trial.Counterexample, cause *explain.Cause) explanation {
	return explanation{failure: failure, cause: cause, clues: explain.Clues{Place: explain.CrashPlace(bench, failure.Trial)}}
}

// result puts the values of the pipeline together. It returns nil if the check was stopped
// before it knew anything of the program as it is written.
func (j *job) result(asWritten, logic attempt, found explanation) *Result {
	r := &Result{Subject: j.Subject, Puzzle: j.Suite.Puzzle, Seed: j.Effort.Seed, Refusals: logic.refusals()}
	r.Judgement = judgementOf(logic, found)
	if r.Refusals != nil {
		r.Logic = new(r.Judgement)
		r.Judgement = judgementOf(asWritten, refused(asWritten, r.Refusals[0]))
		r.Logic.Notes = slices.DeleteFunc(r.Logic.Notes, func(note msg.Text) bool { return slices.Contains(r.Notes, note) })
	}
	if r.Verdict == program.Accepted && !asWritten.suitePassed {
		return nil
	}
	logic.bench.Stop(j.mismatch(r, logic.bench))
	return r
}

// refused is the explanation for a program that a judge refuses. Its failure is not shrunk, since
// the input is not to blame.
func refused(a attempt, cause *explain.Cause) explanation {
	failure := &trial.Counterexample{Trial: *a.Failure, First: *a.Failure, CutShort: true}
	if a.hang != nil { // only the smallest input has been confirmed
		failure.Trial = a.hang.Trial
	}
	return withoutClues(a.bench, failure, cause)
}

func judgementOf(a attempt, found explanation) Judgement {
	if a.hang != nil {
		found = a.hang.confirm(found, &a.Search)
	}
	p := a.bench.Program
	j := Judgement{
		Verdict: program.Accepted, Search: a.Search, Record: a.bench.Record(), Gap: gapOf(a),
		Function: p.Function, Limits: p.Limits, Exposure: p.Exposure(), CompileError: p.CompileError,
		Cause: found.cause, Clues: found.clues, InDoubt: found.inDoubt,
	}
	if p.Language != nil {
		j.Language = p.Language.Name
	}
	if found.failure != nil {
		j.Verdict = found.failure.Verdict
	}
	if p.CompileError == nil {
		j.Counterexample = found.failure
	}
	// A program that reads the wrong thing may do anything, so changing results need no note.
	j.Flaky = j.Flaky && found.cause.MayBeLogic()
	j.Notes = slices.Concat(j.Notes, p.Notes, remarks(a.bench, &j))
	return j
}
