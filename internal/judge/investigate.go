package judge

import (
	"context"
	"regexp"

	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/toolchain"
)

// investigate adds what only the source and the toolchain can tell of a failure.
func (j *job) investigate(ctx context.Context, p *Program, r *Result) *obstacle {
	if p.built != nil {
		r.Line = p.built.CrashLine(r.Outcome.Stderr)
		r.Outcome.Stderr = p.built.Restore(r.Outcome.Stderr)
	}
	next := j.runObstacle(ctx, p, r)
	if r.Verdict != check.RuntimeError {
		r.Line = 0
	}
	if next != nil {
		r.Flaky = false // its logic will tell
		return next
	}
	if cause := j.otherPurpose(ctx, p, r); cause != nil {
		r.Diagnosis, r.Flaky = check.Diagnosis{Mistake: cause, Likely: true}, false
	} else if name := missingFile(r.Outcome.Crash); name != "" && !p.usesFiles {
		r.Diagnosis = check.Diagnosis{Mistake: readsFile(name)}
	} else if r.Verdict == check.RuntimeError && r.Line == 0 && p.built != nil {
		p.sanitize(ctx, r)
	}
	return nil
}

// sanitize finds the line of a native crash. It replaces the built program.
func (p *Program) sanitize(ctx context.Context, r *Result) {
	if !p.built.Instrument(ctx) {
		return
	}
	p.command = p.built.Command
	p.limits.Time *= 5
	p.limits.Memory *= 4
	o, err := p.Launch(ctx, r.Case.Text, 0)
	if err != nil {
		return
	}
	r.Line = p.built.CrashLine(o.Stderr)
	if exception := toolchain.Exception(o.Stderr); r.Line != 0 && exception != "" {
		r.Outcome.Crash += "; " + exception
	}
}

// missingFile returns the data file for want of which a program crashed, or "".
func missingFile(crash string) string {
	notFound := regexp.MustCompile(`(?i)(?:No such file or directory: '|ENOENT.*open '|FileNotFoundException: |NoSuchFileException: |open )([^'\n]+?\.(?:txt|in|inp|dat))\b`)
	if found := notFound.FindStringSubmatch(crash); found != nil {
		return found[1]
	}
	return ""
}
