// Package program builds and launches a learner's source file or a command, and says how
// each launch ended. It does not know whether an output is right.
package program

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"sync/atomic"
	"time"

	"github.com/rogpeppe/go-internal/robustio"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/proc"
	"github.com/gridwave/gridwave/internal/source"
	"github.com/gridwave/gridwave/internal/toolchain"
)

// A Subject is what the user wants checked: a source file, or else a command with its arguments.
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

// A Launch is what one start of a program is given.
type Launch struct {
	Stdin string
	// Args follow the program's name, and Files are put in its folder by their names. Only a cold launch takes them.
	Args  []string
	Files map[string]string
	// File, if not empty, is put in the launch's folder as source.InputFile. The output may
	// then be written to source.OutputFile.
	File string
	// Limit, if not 0, is a shorter time limit than the program's own.
	Limit time.Duration
	// HashSeed, if not 0, settles the order of Python's sets, which is otherwise left to chance.
	HashSeed uint32
}

// A Launcher starts a program once. It may be called from several goroutines.
type Launcher func(context.Context, Launch) (Outcome, error)

// A Program is a subject that is ready to be launched. It comes from Build. A function in this
// process can stand in for one, as &Program{Launch: function}, and then has no source to edit.
type Program struct {
	Launch     Launcher // starts a new process, as a judge does
	LaunchWarm Launcher // reuses a runtime, which is quicker and may be wrong; nil if there is none

	Language *toolchain.Language // nil for a command
	Source   source.File         // empty for a command
	Function *source.Function    // nil unless one of the source is called
	Options  Options
	Limits   proc.Limits
	Notes    []msg.Text // of the build, such as which language to submit as

	// CompileError is nil unless the source does not compile. It must then not be launched.
	CompileError *toolchain.CompileError
	// SharesFolder is set if all launches run in one folder, where they may disturb each other.
	SharesFolder bool

	allowed    allowance
	setup      toolchain.Setup
	built      *toolchain.Executable // nil unless a source has compiled
	command    proc.Command
	inspection *inspectionBuild // nil where built is
	seats      seats
	copies     []*Program
	pypy       pypyBuild

	exposed       atomic.Pointer[msg.Text] // why it runs unconfined; nil while it is confined
	ranConfined   atomic.Bool              // a confined launch has ended well, so its toolchain works
	warmIsUseless atomic.Bool
}

// Close ends the processes of the program and of its copies, and deletes their folders.
func (p *Program) Close() error {
	var err error
	for _, edited := range p.copies {
		err = errors.Join(err, edited.Close())
	}
	if p.inspection != nil {
		p.inspection.stop()
	}
	return errors.Join(err, p.seats.close(), robustio.RemoveAll(p.setup.Root))
}

func (p *Program) launchCold(ctx context.Context, launch Launch) (Outcome, error) {
	result, err := p.runCold(ctx, p.command, launch, p.Limits)
	o := p.outcome(result)
	return o, cmp.Or(err, p.notCalled(o))
}

// notCalled returns an error if a crash is no fault of the function, which could not be run as on its site.
func (p *Program) notCalled(o Outcome) error {
	if p.built == nil || o.Verdict != RuntimeError {
		return nil
	}
	return p.built.NotCalled(o.Stderr)
}

// StartsQuickly reports whether a new process is at work within a few milliseconds, as a JVM is not.
func (p *Program) StartsQuickly() bool {
	return p.Language != nil && (p.Language.Native || p.Language == toolchain.Named("Python"))
}

// shortened returns the limits for a launch that has a shorter time limit of its own.
func (l Launch) shortened(limits proc.Limits) proc.Limits {
	if l.Limit != 0 {
		limits.Time = min(l.Limit, limits.Time)
		limits.Idle = min(2*l.Limit, limits.Idle)
	}
	return limits
}

// CheckMachine returns an error if a failure may be the fault of this computer, and not of
// the program. everRan says whether the program has got through any input.
func (p *Program) CheckMachine(ctx context.Context, failure Outcome, everRan bool) error {
	mayNotHaveStarted := failure.Verdict == RuntimeError && failure.Crash.Line == 0 && !everRan
	switch {
	case p.setup.Root == "": // a function needs nothing of the computer
		return nil
	case p.built != nil && mayNotHaveStarted:
		return p.built.Language.Try(ctx, p.setup, p.IsConfined())
	}
	return toolchain.CheckRoom(p.setup.Root)
}
