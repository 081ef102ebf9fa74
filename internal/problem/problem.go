// Package problem lets a problem's own programs stand in for a puzzle: its solutions give the
// answers, its generators the inputs, its validator says what is legal, and its checker what
// is right. The programs follow testlib's conventions, and a folder of them testcase.ac's.
package problem

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/page"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/suite"
	"github.com/gridwave/gridwave/internal/value"
)

// Parts are the files of a problem. Any may be missing.
type Parts struct {
	Solutions  []string
	Generators []string // each takes a seed
	Singles    []string // generators of one input
	Validator  string
	Checker    string
	Stored     []Stored

	// Form, if not nil, makes inputs as a generator does, and every input must fit it.
	Form *form.Form

	// As in a puzzle.Puzzle, where the solutions are functions.
	Arguments []string
	Order     value.Order
}

// Tools returns the programs that are no solutions.
func (p Parts) Tools() []string {
	paths := slices.Concat(p.Generators, p.Singles, []string{p.Validator, p.Checker})
	return slices.DeleteFunc(paths, func(path string) bool { return path == "" })
}

// A Stored is an input in a file.
type Stored struct {
	Path     string
	IsSample bool
	InPage   *page.Sample // nil if the input is all of the file
}

// A Problem is some parts, which are built when they are first needed. It is the jury of its
// puzzle and the maker of its suite, and is safe for concurrent use.
type Problem struct {
	Name string
	Dir  string // empty if the parts were given singly
	Parts
	Metadata

	// These must be set before the first use.
	Options program.Options
	Jobs    int

	puzzle func() *puzzle.Puzzle

	mu      sync.Mutex
	jury    *jury // nil while it is closed
	failure error // why it cannot be opened
}

// New returns a problem whose parts are given singly.
func New(name string, parts Parts) *Problem {
	p := &Problem{Name: name, Parts: parts, Jobs: 1}
	p.puzzle = sync.OnceValue(p.newPuzzle)
	return p
}

// With returns the problem with some parts given in place of its own. Stored inputs are added.
func (p *Problem) With(given Parts) *Problem {
	parts := p.Parts
	if given.Solutions != nil {
		parts.Solutions = given.Solutions
	}
	if given.Generators != nil {
		parts.Generators = given.Generators
	}
	parts.Validator = cmp.Or(given.Validator, parts.Validator)
	parts.Checker = cmp.Or(given.Checker, parts.Checker)
	parts.Stored = slices.Concat(given.Stored, parts.Stored)

	changed := New(p.Name, parts)
	changed.Dir, changed.Metadata, changed.failure = p.Dir, p.Metadata, p.failure
	return changed
}

// Of returns the problem behind a puzzle, or nil. The puzzle may be nil.
func Of(p *puzzle.Puzzle) *Problem {
	if p == nil {
		return nil
	}
	problem, _ := p.Jury.(*Problem)
	return problem
}

// Puzzle returns the problem as the other packages know it. Its parts must not change afterwards.
func (p *Problem) Puzzle() *puzzle.Puzzle { return p.puzzle() }

// Suite returns a new suite of its cases.
func (p *Problem) Suite() *suite.Suite { return suite.MadeBy(p.Puzzle(), p) }

// A program is held to gentler limits than the statement's, since this computer is not the judge,
// our inputs may be harder than the judge's, and metadata says nothing of each language's extra room.
const (
	gentleFactor   = 2           // times the problem's time, before the language's extra
	leastTime      = time.Second // under a shorter limit, the speed of the computer would decide
	gentleMemoryMB = 256         // the least memory: a tight limit is often raised for a runtime that cannot start in it
)

func (p *Problem) newPuzzle() *puzzle.Puzzle {
	made := puzzle.Custom(p.Name, nil, nil, nil)
	made.Title = msg.Raw(cmp.Or(p.Title, p.Name))
	made.Source = cmp.Or(p.Link, p.Name)
	made.Time = cmp.Or(time.Duration(p.TimeMS)*time.Millisecond, made.Time)
	made.MemoryMB = cmp.Or(p.MemoryMB, made.MemoryMB)
	made.GentleTime = max(gentleFactor*made.Time, leastTime)
	made.GentleMemoryMB = gentleMemoryMB
	made.TakeArguments(p.Arguments)
	made.Order = p.Order
	made.Form = &form.Form{}
	made.Jury = p
	made.Assumed = p.Validator == "" && p.Form == nil && !p.OutputOnly
	return puzzle.New(*made)
}

// Unreadable returns why the problem's folder could not be read, before it has been opened; or nil.
func (p *Problem) Unreadable() error { return p.failure }

// Open builds the parts now, and tries them on each other. The error may be a *Fault.
func (p *Problem) Open(ctx context.Context) error {
	_, err := p.open(ctx)
	return err
}

// open builds the parts, unless that has been done. What is wrong with them is remembered.
func (p *Problem) open(ctx context.Context) (*jury, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.jury != nil || p.failure != nil {
		return p.jury, p.failure
	}
	j := &jury{Problem: p}
	err := j.assemble(ctx)
	switch {
	case ctx.Err() != nil:
		err = ctx.Err()
	case err != nil:
		p.failure = err
	default:
		p.jury = j
		return j, nil
	}
	j.close()
	return nil, err
}

// opened returns the jury, or nil while the problem is closed.
func (p *Problem) opened() *jury {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.jury
}

// Close ends its programs and deletes their folders. They are built again if they are needed.
func (p *Problem) Close() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.jury != nil {
		p.jury.close()
	}
	p.jury = nil
}

// A Fault is something wrong with a problem's parts. It is never the learner's.
type Fault struct {
	msg.Text
	What msg.Text // without saying whose fault it is
}

func (f *Fault) Unwrap() error { return f.Text }

func isFault(err error) bool {
	_, ok := errors.AsType[*Fault](err)
	return ok
}

func (p *Problem) fault(what msg.Text) error {
	text := msg.New("problem %s is at fault, and not your program: %s", "내 프로그램이 아니라 %s 문제의 채점 자료에 오류가 있습니다: %s", p.Name, what)
	if p.Dir == "" {
		text = msg.New("the problem is at fault, and not your program: %s", "내 프로그램이 아니라 문제의 채점 자료에 오류가 있습니다: %s", what)
	}
	return &Fault{text, what}
}
