package judge

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/rogpeppe/go-internal/robustio"

	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/panics"
	"github.com/gridwave/gridwave/internal/proc"
	"github.com/gridwave/gridwave/internal/toolchain"
)

const (
	outputLimit = 16 << 20
	longestWait = 3 * time.Second // for a program that does not compute
)

// A Program is a subject that is ready to be launched.
type Program struct {
	version
	built   *toolchain.Executable // nil for a command
	setup   toolchain.Setup
	command proc.Command
	limits  proc.Limits
	idle    chan *seat
	seats   []*seat

	confine     Confine
	exposed     atomic.Pointer[msg.Text] // why it runs unconfined; nil while it is confined
	ranConfined atomic.Bool              // a confined launch has ended well, so its toolchain works

	warmIsUseless atomic.Bool
}

// Prepare builds a subject. A failure to compile is a *toolchain.CompileError.
func Prepare(ctx context.Context, suite *check.Suite, subject Subject, options Options) (*Program, error) {
	v, err := firstVersion(subject, options)
	if err != nil {
		return nil, err
	}
	return (&job{suite, subject, options}).prepare(ctx, v)
}

func (j *job) prepare(ctx context.Context, v version) (*Program, error) {
	root, err := tempDir()
	if err != nil {
		return nil, err
	}
	p := &Program{version: v, confine: j.Confine, limits: j.limits(v.language), idle: make(chan *seat, max(j.Jobs, 1))}
	p.setup = toolchain.Setup{Root: root, MemoryMB: int(p.limits.Memory >> 20), Custom: j.Compile, Warm: !j.Cold && !v.cold}
	for range cap(p.idle) {
		s := &seat{}
		p.seats = append(p.seats, s)
		p.idle <- s
	}
	if err := panics.Catch(func() error { return j.build(ctx, p) }); err != nil {
		p.discard()
		return nil, err
	}
	return p, nil
}

// build gives a program its command, and settles whether it is confined.
func (j *job) build(ctx context.Context, p *Program) (err error) {
	if err := toolchain.CheckRoom(p.setup.Root); err != nil {
		return err
	}
	if p.language == nil {
		p.exposed.Store(new(msg.New("it is a command of your own", "직접 지정한 명령입니다")))
		p.command = proc.Command{Args: j.subject.Command[1:], Env: toolchain.CommandEnvironment()}
		p.command.Path, err = toolchain.Locate(j.subject.Command[0])
		return err
	}
	if j.Progress != nil {
		j.Progress(check.Progress{Phase: check.Compiling})
	}
	defer j.probeAhead(ctx).Wait()
	if p.built, err = p.language.Build(ctx, p.source, p.setup); err != nil {
		return err
	}
	p.command = p.built.Command
	why, err := j.exposure(ctx)
	if err != nil {
		return err
	}
	return p.expose(why)
}

// emptyProgramMB is the memory for a program that does nothing.
const emptyProgramMB = 256

// TryToolchain builds and runs an empty program, unconfined.
func TryToolchain(ctx context.Context, language *toolchain.Language) error {
	root, err := tempDir()
	if err != nil {
		return err
	}
	defer removeRoot(root)
	return language.Try(ctx, toolchain.Setup{Root: root, MemoryMB: emptyProgramMB}, false)
}

// limits takes nil for a command, whose language is unknown, and so gets the widest allowance.
func (j *job) limits(language *toolchain.Language) proc.Limits {
	limit, memoryMB := j.suite.Puzzle.HeldTime(), j.suite.Puzzle.MemoryMB
	if language != nil {
		limit, memoryMB = language.Allowance(limit, memoryMB)
	} else {
		limit, memoryMB = 3*limit+2*time.Second, max(2*memoryMB+128, memoryMB+512)
	}
	if j.Time != 0 {
		limit = j.Time
	}
	if j.MemoryMB != 0 {
		memoryMB = j.MemoryMB
	}
	return proc.Limits{Time: limit, Idle: min(limit+time.Second, longestWait), Memory: int64(memoryMB) << 20, Output: outputLimit}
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

// removeRoot is for a folder of tempDir whose leftovers are not worth a word.
func removeRoot(root string) { _ = robustio.RemoveAll(root) }

// Close ends the runners and deletes the copy.
func (p *Program) Close() (err error) {
	for _, s := range p.seats {
		err = errors.Join(err, s.close())
	}
	return errors.Join(err, robustio.RemoveAll(p.setup.Root))
}

// Launch is a check.Launcher.
func (p *Program) Launch(ctx context.Context, input string, shortLimit time.Duration) (check.Outcome, error) {
	input = p.numbered(input)
	result, err := p.run(ctx, p.command, input, input, shortened(p.limits, shortLimit))
	return p.outcome(result), err
}

func (v *version) numbered(input string) string {
	if v.numbersCases {
		return "1\n" + input
	}
	return input
}

func shortened(limits proc.Limits, shortLimit time.Duration) proc.Limits {
	if shortLimit != 0 {
		limits.Time = min(shortLimit, limits.Time)
		limits.Idle = min(2*shortLimit, limits.Idle)
	}
	return limits
}

// outcome overlooks what this version steps around.
func (p *Program) outcome(result proc.Result) check.Outcome {
	if p.built != nil {
		result.Stdout = p.built.RestorePaths(result.Stdout)
		result.Stderr = p.built.RestorePaths(result.Stderr)
	}
	if p.numbersCases {
		result.Stdout = withoutCaseNumber(result.Stdout)
	}
	if p.anyExitCode && result.Signal == "" && toolchain.Exception(result.Stderr) == "" {
		result.ExitCode = 0
	}
	return outcome(result)
}

const exitStatus = "exit status "

func outcome(r proc.Result) check.Outcome {
	o := check.Outcome{
		Verdict: check.Accepted, Output: r.Stdout, Stderr: r.Stderr, Time: r.CPU, Memory: r.Memory,
		Idle: r.Excess == proc.Idle, Noisy: r.Excess == proc.Stderr,
	}
	switch {
	case r.Excess == proc.Time || r.Excess == proc.Idle:
		o.Verdict = check.TimeLimit
	case r.Excess == proc.Memory:
		o.Verdict = check.MemoryLimit
	case r.Excess == proc.Output || r.Excess == proc.Stderr:
		o.Verdict = check.OutputLimit
	case r.ExitCode != 0 || r.Signal != "":
		o.Verdict, o.Crash = check.RuntimeError, toolchain.Exception(r.Stderr)
		if strings.Contains(o.Crash, "OutOfMemoryError") || strings.Contains(r.Stderr, "heap out of memory") {
			o.Verdict = check.MemoryLimit // the runtime met the limit before we did
		}
		if r.Signal != "" {
			o.Crash = strings.TrimSuffix(r.Signal+": "+o.Crash, ": ")
		} else if o.Crash == "" {
			o.Crash = exitStatus + strconv.Itoa(r.ExitCode)
		}
	}
	if o.Verdict != check.Accepted {
		o.Output = strings.Clone(o.Output[:min(len(o.Output), 1<<12)]) // only to be shown
	}
	return o
}
