package program

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/rogpeppe/go-internal/robustio"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/panics"
	"github.com/gridwave/gridwave/internal/proc"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/source"
	"github.com/gridwave/gridwave/internal/toolchain"
)

// Options say how to build and limit a program.
type Options struct {
	PyPy     UsePyPy
	Confine  Confine
	Cold     bool          // every launch is a new process
	Compile  string        // replaces the compile command
	Time     time.Duration // replaces the judge's limit, if not 0
	MemoryMB int           // likewise

	Part *toolchain.Part // nil for a learner's program
}

// UsePyPy says when Python is run with PyPy.
type UsePyPy uint8

// The choices.
const (
	PyPyIfSlow UsePyPy = iota
	PyPyAlways
	PyPyNever
)

// LanguageOf returns the language of a file name, or nil.
func (o Options) LanguageOf(path string) *toolchain.Language {
	return toolchain.Of(path, o.PyPy == PyPyAlways)
}

// Build makes a subject ready, with a puzzle's limits. A source that does not compile is no
// error: the program then has a CompileError. The caller must close the program.
func Build(ctx context.Context, subject Subject, limits *puzzle.Puzzle, options Options) (*Program, error) {
	p := &Program{Options: options, allowed: allowance{limits.HeldTime(), limits.HeldMemoryMB(), len(limits.Arguments)}}
	if subject.Path == "" {
		return p.ready(func() error { return p.findCommand(subject.Command) })
	}
	p.Language = options.LanguageOf(subject.Path)
	if p.Language == nil {
		return nil, toolchain.ErrUnknown(subject.Path)
	}
	var err error
	if p.Source, err = source.Read(subject.Path); err != nil {
		return nil, err
	}
	return p.ready(func() error { return p.compile(ctx) })
}

// BuildCopy builds an edited source, or the same in another language, with this program's
// options. The copy is closed when this program is.
func (p *Program) BuildCopy(ctx context.Context, language *toolchain.Language, file source.File) (*Program, error) {
	edited := &Program{Language: language, Source: file, Options: p.Options, allowed: p.allowed}
	if _, err := edited.ready(func() error { return edited.compile(ctx) }); err != nil {
		return nil, err
	}
	p.copies = append(p.copies, edited)
	return edited, nil
}

// ready gives the program its limits and a folder, and leaves nothing behind if prepare fails.
func (p *Program) ready(prepare func() error) (*Program, error) {
	root, err := tempDir()
	if err != nil {
		return nil, err
	}
	p.Launch = p.launchCold
	p.Limits = p.allowed.limitsFor(p.Language, p.Options)
	p.setup = toolchain.Setup{Root: root, MemoryMB: int(p.Limits.Memory >> 20), Custom: p.Options.Compile, Warm: !p.Options.Cold, Part: p.Options.Part}
	p.setup.Arguments = p.allowed.arguments
	if err = toolchain.CheckRoom(root); err == nil {
		err = panics.Catch(prepare)
	}
	if err != nil {
		removeRoot(root)
		return nil, err
	}
	return p, nil
}

func (p *Program) findCommand(words []string) (err error) {
	p.SharesFolder = true // its arguments may be relative to the user's folder
	p.exposed.Store(new(msg.New("it is a command of your own", "직접 지정한 명령입니다")))
	p.command = proc.Command{Args: words[1:], Env: toolchain.CommandEnvironment()}
	p.command.Path, err = toolchain.Locate(words[0])
	return err
}

// compile also settles whether the program is confined.
func (p *Program) compile(ctx context.Context) error {
	defer p.Options.probeAhead(ctx).Wait()
	built, err := p.Language.Build(ctx, p.Source, p.setup)
	if failure, ok := errors.AsType[*toolchain.CompileError](err); ok {
		p.CompileError = failure
		why, _ := p.Options.exposure(ctx) // nothing will run, so an error does not matter
		p.exposed.Store(&why)
		return nil
	}
	if err != nil {
		return err
	}
	p.built = built
	p.Language = built.Language // a C file may turn out to be C++
	p.Notes = built.Notes
	p.Function = built.Function
	p.command = built.Command
	p.inspection = newInspectionBuild(ctx, built)
	if built.Warm != nil {
		p.LaunchWarm = p.launchWarm
	}
	why, err := p.Options.exposure(ctx)
	if err != nil {
		return err
	}
	return p.expose(why)
}

// An allowance is a puzzle's limits for a compiled program.
type allowance struct {
	time      time.Duration
	memoryMB  int
	arguments int // of its function; 0 if it has none. The sites that call one give every language the same limits
}

const (
	outputLimit = 16 << 20
	longestWait = 3 * time.Second // for a program that does not compute
)

// limitsFor takes nil for a command, whose language is unknown, and so gets the most that any has.
func (a allowance) limitsFor(language *toolchain.Language, options Options) proc.Limits {
	limit := 3*a.time + 2*time.Second
	memoryMB := max(2*a.memoryMB+128, a.memoryMB+512)
	switch {
	case a.arguments > 0:
		limit, memoryMB = a.time, a.memoryMB
	case language != nil:
		limit, memoryMB = language.Allowance(a.time, a.memoryMB)
	}
	if options.Time != 0 {
		limit = options.Time
	}
	if options.MemoryMB != 0 {
		memoryMB = options.MemoryMB
	}
	return proc.Limits{Time: limit, Idle: min(limit+time.Second, longestWait), Memory: int64(memoryMB) << 20, Output: outputLimit}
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
