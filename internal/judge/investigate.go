package judge

import (
	"context"
	"regexp"

	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/source"
)

// investigate adds what only the source and the toolchain can tell of a failure.
func (j *job) investigate(ctx context.Context, p *Program, inspector *inspector, r *Result) *obstacle {
	if p.built != nil && r.Verdict == check.RuntimeError {
		r.Line = p.built.CrashLine(r.Outcome.Stderr)
	}
	if p.built != nil {
		r.Outcome.Stderr = p.built.Restore(r.Outcome.Stderr)
	}
	defer func() { r.Quote = p.source.Line(r.Line) }()
	if next := j.runObstacle(ctx, p, r); next != nil {
		r.Flaky = false // its logic will tell
		return next
	}
	r.noSampleRight = j.subject.Basis != Named && r.Found.Sample && !j.passesSomeSample(ctx, p)
	if cause := j.outsideCause(ctx, p, r); cause != nil {
		r.Diagnosis = check.Diagnosis{Mistake: cause, Likely: true}
		r.Flaky, r.Neighbour, r.Needs = false, nil, nil
	} else if name := missingFile(r.Outcome.Crash); name != "" && !p.usesFiles {
		r.Diagnosis = check.Diagnosis{Mistake: localFile(name, p.source.Line(r.Line))}
	} else if p.built != nil {
		p.locate(ctx, inspector, r)
		p.noteRefusal(r)
	}
	return nil
}

// outsideCause returns what keeps a program from ever getting to the puzzle, or nil.
func (j *job) outsideCause(ctx context.Context, p *Program, r *Result) *puzzle.Mistake {
	if cause := j.otherPurpose(ctx, p, r); cause != nil {
		return cause
	}
	return j.misreading(ctx, p, r)
}

// missingFile returns the data file for want of which a program crashed, or "". It makes
// no difference whether the file is not there, or confinement has refused it.
func missingFile(crash string) string {
	const (
		python = `(?:No such file or directory|Permission denied|Operation not permitted): '`
		node   = `(?:ENOENT|EACCES|EPERM).*open '`
		jvm    = `(?:FileNotFound|NoSuchFile|AccessDenied)Exception: `
	)
	notFound := regexp.MustCompile(`(?i)(?:` + python + `|` + node + `|` + jvm + `|open )([^'\n]+?\.(?:txt|in|inp|dat))\b`)
	if found := notFound.FindStringSubmatch(crash); found != nil {
		return found[1]
	}
	return ""
}

// localFile goes by the line that crashed, where no experiment has shown what a program does with a file.
func localFile(name, line string) *puzzle.Mistake {
	if source.SeemsToWrite(line, name) {
		return writesFile(name)
	}
	return readsFile(name)
}
