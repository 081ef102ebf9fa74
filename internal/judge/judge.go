// Package judge checks real programs: it builds them with toolchain, launches them
// with proc, and hands them to check.
package judge

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/proc"
	"github.com/gridwave/gridwave/internal/toolchain"
)

const (
	outputLimit = 16 << 20
	longestWait = 5 * time.Second // for a program that does not compute
)

// A Subject is a source file, or else a command with its arguments.
type Subject struct {
	Path    string
	Command []string
}

// Name is how reports call the subject.
func (s Subject) Name() string {
	if s.Path != "" {
		return s.Path
	}
	return strings.Join(s.Command, " ")
}

// Options are those of a check, and how to build and limit the program.
type Options struct {
	check.Options
	PyPy     bool
	Compile  string        // replaces the compile command
	Time     time.Duration // replace the judge's allowances, if not 0
	MemoryMB int
}

// A Result is a report, and what is known beside it.
type Result struct {
	check.Report
	Program  string
	Language string // empty for a command
	Limits   proc.Limits
	Line     int // of a crash, or 0
}

// A Program is a subject that is ready to be launched.
type Program struct {
	built   *toolchain.Executable // nil for a command
	command proc.Command
	limits  proc.Limits
	dir     string
	idle    chan *proc.Runner // the runners not in use
	runners []*proc.Runner
}

// Check builds a subject and checks it. It leaves nothing behind.
func Check(ctx context.Context, suite *check.Suite, subject Subject, options Options) (result *Result, err error) {
	result = &Result{Program: subject.Name()}
	if l := toolchain.Of(subject.Path, options.PyPy); l != nil {
		result.Language = l.Name
	}
	p, err := Prepare(ctx, suite, subject, options)
	if failure, ok := errors.AsType[*toolchain.CompileError](err); ok {
		result.Verdict, result.Outcome.Stderr = check.CompileError, failure.Output
		return result, nil
	} else if err != nil {
		return nil, err
	}
	defer func() {
		if failure := p.Close(); failure != nil && result != nil { // that must not cost the verdict
			result.Notes = append(result.Notes, msg.New("Cleaning up failed: %s", "임시 파일을 정리하지 못했습니다: %s", msg.Of(failure)))
		}
	}()

	report, err := check.Run(ctx, suite, p.Launch, options.Options)
	if err != nil {
		return nil, err
	}
	result.Report, result.Limits = *report, p.limits
	if p.built != nil {
		result.Notes = append(result.Notes, p.built.Notes...)
	}
	if result.Verdict != check.Accepted {
		p.investigate(ctx, suite, result)
	}
	return result, ctx.Err()
}

// Prepare builds a subject. A failure to compile is a *toolchain.CompileError.
func Prepare(ctx context.Context, suite *check.Suite, subject Subject, options Options) (_ *Program, err error) {
	limit, memoryMB := suite.Puzzle.Time, suite.Puzzle.MemoryMB
	language := toolchain.Of(subject.Path, options.PyPy)
	switch {
	case language != nil:
		limit, memoryMB = language.Allowance(limit, memoryMB)
	case subject.Path != "":
		return nil, toolchain.ErrUnknown(subject.Path)
	default: // its language is unknown, so it gets the widest allowance
		limit, memoryMB = 3*limit+2*time.Second, max(2*memoryMB+128, memoryMB+512)
	}
	if options.Time != 0 {
		limit = options.Time
	}
	if options.MemoryMB != 0 {
		memoryMB = options.MemoryMB
	}

	p := &Program{
		limits: proc.Limits{Time: limit, Idle: min(limit+time.Second, longestWait), Memory: int64(memoryMB) << 20, Output: outputLimit},
		idle:   make(chan *proc.Runner, max(options.Jobs, 1)),
	}
	if p.dir, err = tempDir(); err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			err = errors.Join(err, p.Close())
		}
	}()
	for range cap(p.idle) {
		runner, err := proc.NewRunner(p.dir)
		if err != nil {
			return nil, err
		}
		p.runners = append(p.runners, runner)
		p.idle <- runner
	}
	if language == nil {
		p.command.Args = subject.Command[1:]
		p.command.Path, err = toolchain.Locate(subject.Command[0])
		return p, err
	}
	if options.Progress != nil {
		options.Progress(check.Progress{Phase: check.Compiling})
	}
	if p.built, err = language.Build(ctx, p.runners[0], subject.Path, filepath.Join(p.dir, "program"), memoryMB, options.Compile); err != nil {
		return nil, err
	}
	p.command = p.built.Command
	return p, nil
}

// tempDir returns a new folder by the name that tools will print for it.
func tempDir() (string, error) {
	parent, err := filepath.Abs(os.TempDir())
	if err != nil {
		return "", err
	}
	if resolved, err := filepath.EvalSymlinks(parent); err == nil {
		parent = resolved
	}
	return os.MkdirTemp(parent, "gridwave-")
}

// Close ends the runners and deletes the copy.
func (p *Program) Close() (err error) {
	for _, runner := range p.runners {
		err = errors.Join(err, runner.Close())
	}
	return errors.Join(err, os.RemoveAll(p.dir))
}

// Launch is a check.Launcher.
func (p *Program) Launch(ctx context.Context, input string, shortLimit time.Duration) (check.Outcome, error) {
	runner := <-p.idle
	defer func() { p.idle <- runner }()
	limits := p.limits
	if shortLimit != 0 {
		limits.Time, limits.Idle = min(shortLimit, limits.Time), min(2*shortLimit, limits.Idle)
	}
	result, err := runner.Run(ctx, p.command, input, limits)
	return outcome(result), err
}

func outcome(r proc.Result) check.Outcome {
	o := check.Outcome{Verdict: check.Accepted, Output: r.Stdout, Stderr: r.Stderr, Time: r.CPU, Memory: r.Memory, Idle: r.Excess == proc.Idle}
	switch {
	case r.Excess == proc.Time || r.Excess == proc.Idle:
		o.Verdict = check.TimeLimit
	case r.Excess == proc.Memory:
		o.Verdict = check.MemoryLimit
	case r.Excess == proc.Output:
		o.Verdict = check.OutputLimit
	case r.ExitCode != 0 || r.Signal != "":
		o.Verdict, o.Crash = check.RuntimeError, toolchain.Exception(r.Stderr)
		if strings.Contains(o.Crash, "OutOfMemoryError") || strings.Contains(r.Stderr, "heap out of memory") {
			o.Verdict = check.MemoryLimit // the runtime met the limit before we did
		}
		if r.Signal != "" {
			o.Crash = strings.TrimSuffix(r.Signal+": "+o.Crash, ": ")
		} else if o.Crash == "" {
			o.Crash = "exit status " + strconv.Itoa(r.ExitCode)
		}
	}
	if o.Verdict != check.Accepted {
		o.Output = strings.Clone(o.Output[:min(len(o.Output), 1<<12)]) // only to be shown
	}
	return o
}
