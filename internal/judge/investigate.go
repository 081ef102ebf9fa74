package judge

import (
	"context"
	"regexp"
	"strings"
	"time"

	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/puzzle"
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

// otherPurpose says what a program that fails a sample seems to be for, or nil.
func (j *job) otherPurpose(ctx context.Context, p *Program, r *Result) *puzzle.Mistake {
	if !r.Found.Sample || r.Model != nil {
		return nil
	}
	if p.source.IsFunctionOnly() {
		return functionOnly()
	}
	if j.Puzzles == nil || r.Outcome.Idle {
		return nil
	}
	for _, other := range j.Puzzles() {
		if other != j.suite.Puzzle && p.solves(ctx, other, "") {
			return otherPuzzle(other, j.suite.Puzzle)
		}
	}
	return nil
}

// probeLimit is enough for any runtime to start and answer a sample.
const probeLimit = time.Second

// solves reports whether the program, given a prefix before each input, passes a
// puzzle's samples and most small boards, with more than one answer.
func (p *Program) solves(ctx context.Context, other *puzzle.Puzzle, prefix string) bool {
	const boards, mostWrong = 12, 3
	answers := map[string]bool{}
	passes := func(in form.Input) bool {
		o, err := p.Launch(ctx, prefix+other.Form.Format(in), probeLimit)
		right := err == nil && o.Verdict == check.Accepted && puzzle.Allows(other.Rules, in, o.Output)
		if right {
			answers[o.Output] = true
		}
		return right
	}
	for _, sample := range other.Samples {
		if !passes(other.MustRead(sample.Input)) {
			return false
		}
	}
	rng, wrong := gen.NewRand(0, 0), 0
	for n := 0; n < boards && wrong <= mostWrong; n++ {
		if in := other.Draw(rng, 6); in != nil && !passes(in) {
			wrong++
		}
	}
	return wrong <= mostWrong && len(answers) > 1
}

// wantsCaseCount reports whether the program expects a line with the number of cases first.
func (j *job) wantsCaseCount(ctx context.Context, p *Program) bool {
	own := j.suite.Puzzle
	if own.Form.Cases != nil || own.Rules == nil {
		return false
	}
	o, err := p.Launch(ctx, "1\n"+own.Samples[0].Input, probeLimit)
	if err != nil || o.Verdict != check.Accepted {
		return false
	}
	plain, _ := p.Launch(ctx, own.Samples[0].Input, probeLimit)
	return withoutCaseNumber(o.Output) != o.Output && !alike(o, plain) || p.solves(ctx, own, "1\n")
}

func withoutCaseNumber(output string) string {
	rest, numbered := strings.CutPrefix(output, "#1")
	if trimmed := strings.TrimLeft(rest, " \r\n"); numbered && trimmed != rest {
		return trimmed
	}
	return output
}
