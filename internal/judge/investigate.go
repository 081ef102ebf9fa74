package judge

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/toolchain"
)

// investigate adds what only the source and the toolchain can tell of a failure.
func (p *Program) investigate(ctx context.Context, suite *check.Suite, r *Result) {
	if name, sure := p.fileItReads(ctx, suite, r); name != "" {
		r.Diagnosis = check.Diagnosis{Mistake: readsFile(name), Likely: !sure}
		r.Flaky = false // it never saw the input
	} else if r.Verdict == check.RuntimeError && p.built != nil {
		p.findCrashLine(ctx, r)
	}
	if p.built != nil {
		r.Outcome.Stderr = p.built.Restore(r.Outcome.Stderr)
	}
}

func (p *Program) findCrashLine(ctx context.Context, r *Result) {
	if r.Line = p.built.CrashLine(r.Outcome.Stderr); r.Line != 0 || !p.built.Instrument(ctx, p.runners[0]) {
		return
	}
	limits := p.limits
	limits.Time, limits.Memory = 5*limits.Time, 4*limits.Memory
	if result, err := p.runners[0].Run(ctx, p.built.Command, r.Case.Text, limits); err == nil {
		if r.Line = p.built.CrashLine(result.Stderr); r.Line != 0 && toolchain.Exception(result.Stderr) != "" {
			r.Outcome.Crash += "; " + toolchain.Exception(result.Stderr)
		}
	}
}

// fileItReads returns the file that the program opens in place of stdin, or "".
// It is sure if the program crashes for want of that file, or passes once it exists.
func (p *Program) fileItReads(ctx context.Context, suite *check.Suite, r *Result) (name string, sure bool) {
	if r.Runs > 1 && !p.ignoresStdin(ctx, suite) { // it may pass a first input by luck
		return "", false
	}
	notFound := regexp.MustCompile(`(?i)(?:No such file or directory: '|ENOENT.*open '|FileNotFoundException: |NoSuchFileException: |open )([^'\n]+?\.(?:txt|in|inp|dat))\b`)
	if found := notFound.FindStringSubmatch(r.Outcome.Crash); found != nil {
		return found[1], true
	}
	if p.built == nil {
		return "", false
	}
	for _, name := range p.built.DataFiles() {
		// Only a file in the program's own temporary folder is ours to create.
		if filepath.IsLocal(name) && !strings.Contains(name, `\`) {
			if p.passesWithFile(ctx, suite, r.Found, name) {
				return name, true
			}
		} else if !strings.Contains(strings.ToLower(name), "out") && toolchain.Exception(r.Outcome.Stderr) == "" && p.ignoresStdin(ctx, suite) {
			return name, false
		}
	}
	return "", false
}

func (p *Program) passesWithFile(ctx context.Context, suite *check.Suite, c *check.Case, name string) bool {
	path := filepath.Join(p.command.Dir, name)
	if os.MkdirAll(filepath.Dir(path), 0o700) != nil || os.WriteFile(path, []byte(c.Text), 0o600) != nil {
		return false
	}
	o, err := p.Launch(ctx, c.Text, 0)
	return err == nil && o.Verdict == check.Accepted && puzzle.Accepts(suite.Puzzle.Rules, c.Input, c.Answer, o.Output)
}

// ignoresStdin reports whether inputs with different answers all end alike.
func (p *Program) ignoresStdin(ctx context.Context, suite *check.Suite) bool {
	var first check.Outcome
	for n := range 12 {
		c, _ := suite.Case(ctx, n) // without the inputs there is no telling
		if c == nil {
			return false
		}
		o, err := p.Launch(ctx, c.Text, p.limits.Time/4)
		if n == 0 {
			first = o
		}
		if err != nil || o.Verdict != first.Verdict || o.Output != first.Output {
			return false
		}
		if o.Verdict != check.Accepted && o.Verdict != check.RuntimeError && n == 2 {
			break // each further one would only run away too
		}
	}
	return true
}

func readsFile(name string) *puzzle.Mistake {
	return &puzzle.Mistake{
		ID:    "reads-local-file",
		Title: msg.New("The program reads %s, not standard input", "표준 입력이 아니라 %s 파일을 읽습니다", name),
		Why:   msg.New("A judge gives the input on stdin, and has no such file.", "채점기는 입력을 표준 입력으로 주며, 그런 파일은 없습니다."),
		Hint:  msg.New("Remove the line that opens the file, then check again.", "파일을 여는 줄을 지우고 다시 검사하세요."),
	}
}
