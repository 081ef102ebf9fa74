package reference

import (
	"context"
	"errors"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/remedy"
	"github.com/gridwave/gridwave/internal/suite"
	"github.com/gridwave/gridwave/internal/trial"
)

// A member is one reference of a set.
type member struct {
	path       string
	asWritten  *program.Program
	running    *program.Program // that, or a copy of it
	cold, warm program.Launcher // the warm one may be nil
	fixes      []remedy.Fix
}

// Build builds the references. A solution is seldom saved just as it was submitted, so each is
// tried on some inputs, and a kept open("input.txt") or the like is stepped around.
func Build(ctx context.Context, paths, inputs []string, options program.Options) (*Set, error) {
	options.Compile = ""
	if options.Confine == program.ConfineAlways {
		options.Confine = program.ConfineIfPossible // the user has named each
	}
	if len(inputs) == 0 {
		return nil, puzzle.ErrRefused
	}
	var cases []*suite.Case
	for i, input := range inputs {
		cases = append(cases, &suite.Case{Text: input, Sample: i + 1})
	}
	trials := suite.Of(puzzle.Custom("", nil, nil, nil), cases)

	set := &Set{}
	for _, path := range paths {
		if err := set.add(ctx, path, trials, options); err != nil {
			return nil, errors.Join(err, set.Close())
		}
	}
	return set, nil
}

func (r *Set) add(ctx context.Context, path string, trials *suite.Suite, options program.Options) error {
	p, err := program.Build(ctx, program.Subject{Path: path}, trials.Puzzle, options)
	if err != nil {
		return err
	}
	m := &member{path: path, asWritten: p, running: p}
	r.members = append(r.members, m)
	bench, err := trial.OnBench(ctx, p, trials, trial.Effort{}, nil, m.remedied)
	if err != nil {
		return err
	}
	if bench.Program.CompileError != nil {
		return msg.New("the reference %s does not compile: %.400s", "기준 풀이 %s 파일이 컴파일되지 않습니다: %.400s", path, bench.Program.CompileError.Output)
	}
	m.running = bench.Program
	m.cold, m.warm = bench.Launchers()
	return nil
}

// remedied returns the bench on which no remedy finds anything more to do.
func (m *member) remedied(asWritten *trial.Bench) *trial.Bench {
	for bench := asWritten; ; {
		first := bench.Probe(bench.Samples()[0], trial.FullLimit)
		fix := remedy.FindForReference(bench, first, m.fixes)
		switch {
		case fix != nil:
			m.fixes = append(m.fixes, *fix)
			bench = fix.Bench
		case remedy.Backfired(m.fixes, &first):
			m.fixes = nil
			return asWritten
		default:
			return bench
		}
	}
}

// Notes tell what was stepped around, and of each reference that has run unconfined.
func (r *Set) Notes() (notes []msg.Text) {
	for _, m := range r.members {
		for _, fix := range m.fixes {
			notes = append(notes, msg.New("a judge would refuse the reference %s, so a copy without this was used: %s",
				"기준 풀이 %s 파일은 채점기가 거부할 코드여서, 다음 부분을 고친 사본을 썼습니다: %s", m.path, fix.Refusal.Mistake().Title))
		}
		if !m.running.IsConfined() {
			notes = append(notes, msg.New("the reference %s was not confined, and ran with all your rights: %s",
				"기준 풀이 %s 파일은 격리하지 않고 내 계정의 모든 권한으로 실행했습니다: %s", m.path, m.running.Exposure()))
		}
	}
	return notes
}

// Close deletes their copies.
func (r *Set) Close() (err error) {
	for _, m := range r.members {
		err = errors.Join(err, m.asWritten.Close())
	}
	return err
}
