package puzzle

import (
	"cmp"
	"errors"
	"io"
	"sort"
	"strings"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/trace"
)

// A Stage is an input about to be shown, and what to show beside the right run.
type Stage struct {
	Puzzle  *Puzzle
	Input   form.Input
	Mistake *Mistake // nil for none
	Model   Model    // the variant of that mistake
	Output  string   // a program's, to follow where the puzzle has a Checker

	onStep func()
}

// NewStage reads an input that is small enough for a view. The mistake may be nil,
// and so may onStep, which is the trace.Recorder's for all that the stage plays.
func NewStage(p *Puzzle, r io.Reader, mistake *Mistake, onStep func()) (*Stage, error) {
	in, err := p.readForView(r)
	if large, ok := errors.AsType[form.TooLargeError](err); ok && large.Cells <= p.SolveCells() {
		return nil, msg.New("%s (solve takes larger boards)", "%s(더 큰 격자는 solve로 풀 수 있습니다)", large.Text)
	}
	if err != nil {
		return nil, err
	}
	s := &Stage{Puzzle: p, Input: in, Mistake: mistake, onStep: onStep}
	if mistake != nil {
		s.Model = s.failingVariant()
	}
	return s, nil
}

// failingVariant returns the first variant of the mistake that fails on the input,
// or else its first.
func (s *Stage) failingVariant() Model {
	right := s.answer(s.Puzzle.Rules)
	for _, model := range s.Mistake.Models {
		if !Accepts(s.Puzzle.Rules, s.Input, right, s.answer(model)) {
			return model
		}
	}
	return s.Mistake.Models[0]
}

func (s *Stage) answer(m Model) string {
	if s.onStep == nil || len(s.Input) > 1 { // Record takes one board
		return m.Answer(s.Input)
	}
	return m.Record(s.Input, 0, trace.Watch(s.onStep))
}

func (p *Puzzle) readForView(r io.Reader) (form.Input, error) {
	in, err := p.Form.Read(r, max(p.ViewCells(), p.Form.JudgeCells()))
	if err != nil {
		return nil, err
	}
	for _, b := range in {
		if err := cmp.Or(form.CheckCells(b.Area(), p.ViewCells()), p.checkLists(b)); err != nil {
			return nil, err
		}
	}
	if limit := viewFactor * p.Form.MaxCases(); len(in) > limit {
		return nil, msg.New("the input has %d cases, and the limit here is %d", "케이스가 %d개인데 여기서는 %d개까지만 다룹니다", len(in), limit)
	}
	return in, nil
}

// A view takes this many times a judge's cases, and entries of a list.
const viewFactor = 10

func (p *Puzzle) checkLists(b *form.Board) error {
	for _, field := range p.Form.Fields(form.Count) {
		count := form.Term{Name: field.Name}
		if length, limit := p.Form.Value(b, count, 0), viewFactor*p.Form.Outer(count).High; length > limit {
			return msg.New("a list has %d entries, and the limit here is %d", "목록의 항목이 %d개인데 여기서는 %d개까지만 다룹니다", length, limit)
		}
	}
	return nil
}

// FirstWrongCase returns the first board whose answer the mistake changes, or else the first.
func (s *Stage) FirstWrongCase() int {
	if s.Model == nil || len(s.Input) == 1 {
		return 0
	}
	answer := s.Model.Answer(s.Input)
	if answer == Garbage {
		// That stands for the whole output, so find the fewest cases that still give it.
		return sort.Search(len(s.Input)-1, func(board int) bool { return s.Model.Answer(s.Input[:board+1]) == Garbage })
	}
	return max(FirstDifference(s.Puzzle.Rules.Answer(s.Input), answer), 0) % len(s.Input)
}

// Compares reports whether a scene may have a second run.
func (s *Stage) Compares() bool {
	_, isChecker := s.Puzzle.Rules.(Checker)
	return s.Model != nil || isChecker
}

// Scene returns the runs on one board.
func (s *Stage) Scene(board int) *trace.Scene {
	p := s.Puzzle
	title := p.Title
	if p.Form.Cases != nil {
		title = msg.New("%s, case %d of %d", "%s, 케이스 %d/%d", title, board+1, len(s.Input))
	}
	scene := trace.NewScene(title, p.trace(p.Rules, s.Input, board, s.onStep))
	if !s.followOutput(scene) && s.Model != nil {
		scene.Beside(trace.Side{Label: s.Mistake.Title, ID: s.Mistake.ID, Run: p.trace(s.Model, s.Input, board, s.onStep)})
		scene.Contrast()
	}
	return scene
}

// followOutput adds the run that the program's output describes, if it describes one.
func (s *Stage) followOutput(scene *trace.Scene) bool {
	checker, ok := s.Puzzle.Rules.(Checker)
	if !ok {
		return false
	}
	rec := trace.NewRecorder(s.Puzzle.Look)
	checker.Follow(s.Input, s.Output, rec)
	if !rec.Started() {
		return false
	}
	run := rec.Finish(strings.Join(strings.Fields(s.Output), "\n"))
	scene.Beside(trace.Side{Label: msg.New("The program's output", "프로그램의 출력"), ID: "output", Run: run})
	if !checker.Fault(s.Input, s.Output).IsZero() {
		scene.Parting = len(run.Steps) - 1 // other runs are right too, so they part only where it fails
	}
	return true
}
