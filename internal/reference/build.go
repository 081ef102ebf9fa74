package reference

import (
	"context"
	"errors"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/page"
	"github.com/gridwave/gridwave/internal/proc"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/remedy"
	"github.com/gridwave/gridwave/internal/toolchain"
	"github.com/gridwave/gridwave/internal/trial"
)

// A Solution is one reference, ready to be launched.
type Solution struct {
	Path       string
	Cold, Warm program.Launcher // the warm one may be nil

	asWritten  *program.Program
	running    *trial.Bench // of that, or of a copy
	fixes      []remedy.Fix
	infinities []float64
}

// A NotBuiltError is a reference that does not compile.
type NotBuiltError struct {
	msg.Text
	Output string // the compiler's lines
}

// Unwrap returns the message.
func (e *NotBuiltError) Unwrap() error { return e.Text }

// Build builds references that the user has named. They are tried on some inputs, as in Open.
func Build(ctx context.Context, paths, inputs []string, p *page.Page, options program.Options) (*Set, error) {
	options.Compile = ""
	if options.Confine == program.ConfineAlways {
		options.Confine = program.ConfineIfPossible // the user has named each
	}
	if len(inputs) == 0 {
		return nil, puzzle.ErrRefused
	}
	set := &Set{same: SameOn(p)}
	for _, path := range paths {
		m, err := Open(ctx, path, inputs, limitsFor(p), options)
		if failure, ok := errors.AsType[*toolchain.CompileError](err); ok {
			err = &NotBuiltError{msg.New("the reference %s does not compile:", "정답 코드(%s)가 컴파일되지 않습니다:", path), failure.Output}
		}
		if err != nil {
			return nil, errors.Join(err, set.Close())
		}
		set.members = append(set.members, m)
	}
	return set, nil
}

// limitsFor returns a page's limits, or the usual ones if those are more generous. A reference is not being judged.
func limitsFor(p *page.Page) *puzzle.Puzzle {
	limits := puzzle.Custom("", nil, nil, nil)
	limits.Time, limits.MemoryMB = max(limits.Time, p.Time), max(limits.MemoryMB, p.MemoryMB)
	limits.TakeArguments(p.Arguments)
	limits.Order = p.Order
	return limits
}

// Open builds a solution, with a puzzle's limits. It is seldom saved just as it was submitted, so it is
// tried on some inputs, and a kept open("input.txt") or the like is stepped around. The error may
// be a *toolchain.CompileError.
func Open(ctx context.Context, path string, inputs []string, limits *puzzle.Puzzle, options program.Options) (*Solution, error) {
	p, err := program.Build(ctx, program.Subject{Path: path}, limits, options)
	if err != nil {
		return nil, err
	}
	m := &Solution{Path: path, asWritten: p, infinities: infinitiesOf(path)}
	remedied, err := remedy.WithoutAnswers(ctx, p, limits, inputs)
	if err != nil {
		_ = p.Close() // the first error is the one to tell
		return nil, err
	}
	m.running, m.fixes = remedied.Bench, remedied.Fixes
	m.Cold, m.Warm = m.running.Launchers()
	return m, nil
}

// Bench returns the bench that it was tried on, which has ended. It serves to make a trial.Recorder.
func (m *Solution) Bench() *trial.Bench { return m.running }

// Limits are those that it runs under.
func (m *Solution) Limits() proc.Limits { return m.running.Program.Limits }

// Notes tell what was stepped around, and whether it has run unconfined.
func (m *Solution) Notes() (notes []msg.Text) {
	for _, fix := range m.fixes {
		notes = append(notes, msg.New("a judge would refuse the reference %s, so a copy was used in which this is fixed: %s",
			"정답 코드(%s)는 그대로 제출하면 통과하지 못하므로, 다음 부분을 고친 사본을 썼습니다: %s", m.Path, fix.Refusal.Mistake().Title))
	}
	if !m.running.Program.IsConfined() {
		notes = append(notes, msg.New("the reference %s was not confined, and ran with all your rights: %s",
			"정답 코드(%s)는 격리하지 않고 내 계정의 모든 권한으로 실행했습니다: %s", m.Path, m.running.Program.Exposure()))
	}
	return notes
}

// Close deletes its copies.
func (m *Solution) Close() error { return m.asWritten.Close() }

// Notes returns the notes of all its solutions.
func (r *Set) Notes() (notes []msg.Text) {
	for _, m := range r.members {
		notes = append(notes, m.Notes()...)
	}
	return notes
}

// Benches returns the bench of each solution. It implements check.References.
func (r *Set) Benches() (benches []*trial.Bench) {
	for _, m := range r.members {
		benches = append(benches, m.running)
	}
	return benches
}

// Close closes all its solutions.
func (r *Set) Close() (err error) {
	for _, m := range r.members {
		err = errors.Join(err, m.Close())
	}
	return err
}
