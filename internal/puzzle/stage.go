package puzzle

import (
	"io"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/trace"
)

// A Stage is an input about to be shown, and what to show beside the right run.
type Stage struct {
	Puzzle
	Input   Input
	Mistake *Mistake // nil for none
	Model   Model    // the form of that mistake
	Output  string   // a program's, to follow where the puzzle has a Checker
}

// ViewCells returns the most cells of a board that a view shows.
func (i *Info) ViewCells() int { return i.ViewSide * i.ViewSide }

// NewStage reads an input that is small enough for a view. The mistake may be nil.
func NewStage(p Puzzle, r io.Reader, mistake *Mistake) (*Stage, error) {
	info := p.Info()
	in, err := p.Read(r, max(info.ViewCells(), info.JudgeCells()))
	if err != nil {
		return nil, err
	}
	for _, b := range in {
		if err := CheckCells(len(b.Cells), info.ViewCells()); err != nil {
			return nil, err
		}
	}
	if limit := 10 * info.MaxCases; len(in) > max(limit, 1) {
		return nil, msg.New("the input has %d cases, and the limit here is %d", "케이스가 %d개인데 여기서는 %d개까지만 다룹니다", len(in), limit)
	}
	s := &Stage{Puzzle: p, Input: in, Mistake: mistake}
	if mistake != nil {
		s.Model = mistake.ModelFor(p.Rules(), in)
	}
	return s, nil
}

// FirstWrongCase returns the first board whose answer the mistake changes, or else the first.
func (s *Stage) FirstWrongCase() int {
	if s.Model == nil || len(s.Input) == 1 {
		return 0
	}
	return max(FirstDifference(s.Rules().Answer(s.Input), s.Model.Answer(s.Input)), 0) % len(s.Input)
}

// Scene returns the runs on one board.
func (s *Stage) Scene(board int) *trace.Scene {
	title := s.Info().Title
	if s.Info().MaxCases > 0 {
		title = msg.New("%s, case %d of %d", "%s, 케이스 %d/%d", title, board+1, len(s.Input))
	}
	right := s.Rules()
	scene := trace.NewScene(title, right.Trace(s.Input[board:board+1], 0))
	if checker, ok := right.(Checker); ok {
		side := trace.Side{Label: msg.New("The program's path", "프로그램의 경로"), ID: "output"}
		if side.Run = checker.Follow(s.Input, s.Output); side.Run != nil {
			scene.Beside(side)
			if last := len(side.Steps) - 1; !checker.Fault(s.Input, s.Output).IsZero() {
				scene.Parting = last // any safe path is right, so they part only where it fails
			}
			return scene
		}
	}
	if s.Model != nil {
		scene.Beside(trace.Side{Label: s.Mistake.Title, ID: s.Mistake.ID, Run: s.Model.Trace(s.Input, board)})
	}
	return scene
}
