package web

import (
	"errors"
	"io"
	"net/http"
	"strings"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/shrink"
	"github.com/gridwave/gridwave/internal/suite"
)

// A request has the fields of all calls.
type request struct {
	Puzzle  string
	Input   string
	Mistake string
	Case    int // from 0, or -1 for the one that the mistake changes

	Format string // download
	Lang   msg.Lang

	Shape string // generate
	Seed  uint64
	gen.Size
	Plainest bool // with no more on it than the puzzle demands; Input may be a blank board to start from

	offered  []*puzzle.Puzzle // by the server
	unwanted func() error     // not nil once the caller has gone, or has been told that time is up
}

// abortIfUnwanted ends the call from inside the rules, which know nothing of contexts.
func (r *request) abortIfUnwanted() {
	if r.unwanted() != nil {
		panic(http.ErrAbortHandler)
	}
}

// findPuzzle leaves other names of a puzzle, and what to say of an unknown one, to the catalog.
func (r *request) findPuzzle() (*puzzle.Puzzle, error) {
	for _, p := range r.offered {
		if p.Name == r.Puzzle {
			return p, nil
		}
	}
	return catalog.Find(r.Puzzle)
}

// find returns the request's puzzle, and its mistake if it names one.
func (r *request) find() (p *puzzle.Puzzle, mistake *puzzle.Mistake, err error) {
	p, err = r.findPuzzle()
	if err == nil && r.Mistake != "" {
		mistake, err = catalog.FindMistake(p, r.Mistake)
	}
	return p, mistake, err
}

// stage reads the request's input, and settles its case.
func (r *request) stage() (stage *puzzle.Stage, err error) {
	p, mistake, err := r.find()
	if err != nil {
		return nil, err
	}
	err = catalog.Read(p, strings.NewReader(r.Input), func(src io.Reader) (err error) {
		stage, err = puzzle.NewStage(p, src, mistake, r.abortIfUnwanted)
		return err
	})
	if err != nil {
		if drawing := r.drawing(p); drawing != nil {
			return nil, brokenRule{err, drawing}
		}
		return nil, err
	}
	if r.Case < 0 || r.Case >= len(stage.Input) {
		r.Case = stage.FirstWrongCase()
	}
	return stage, nil
}

// drawing returns the boards of the request's input whatever rules they break, or nil if it has none.
func (r *request) drawing(p *puzzle.Puzzle) form.Input {
	in, err := p.Form.ReadIgnoringRules(strings.NewReader(r.Input), max(p.ViewCells(), p.Form.JudgeCells()))
	if err != nil {
		return nil
	}
	return in
}

// find answers with the name of the puzzle that a number, a title or an address means.
func find(r *request, w io.Writer) (string, error) {
	p, err := r.findPuzzle()
	if err != nil {
		return "", err
	}
	return writeJSON(w, map[string]string{"puzzle": p.Name})
}

// A reply is an input as it was understood, and the scene of one of its boards.
type reply struct {
	Input  string     `json:"input"` // in exact form
	Boards form.Input `json:"boards"`
	Case   int        `json:"case"`
	Output string     `json:"output"` // for all cases
	Show   *show      `json:"show"`
	Legal  bool       `json:"legal"` // within a judge's limits
	// Invalid is why validate refuses the input, although it has an answer.
	Invalid msg.Text `json:"invalid,omitzero"`
	// Exposes is set if the mistake gives a wrong answer on the board that is shown.
	Exposes bool `json:"exposes"`
}

func run(r *request, w io.Writer) (string, error) {
	stage, err := r.stage()
	if err != nil {
		return "", err
	}
	p, in := stage.Puzzle, stage.Input
	answer := &reply{Input: p.Form.Format(in), Boards: in, Case: r.Case, Show: showOf(stage, r.Case, false), Legal: p.Form.CheckLimits(in) == nil}
	if fault, ok := errors.AsType[*grid.Error](p.Form.WhyInvalid(in)); ok {
		answer.Invalid = msg.Of(fault.Err)
	}
	sides := answer.Show.Scenes[0].Sides
	if len(sides) > 1 {
		answer.Exposes = !puzzle.Accepts(p.Rules, form.Input{in[r.Case]}, puzzle.Tidy(sides[0].Answer), sides[1].Answer)
	}
	answer.Output = sides[0].Answer
	if len(in) > 1 {
		answer.Output = p.Rules.Answer(in)
	}
	return writeJSON(w, answer)
}

// generate answers with an input of one case in a shape, or else one that exposes a mistake.
func generate(r *request, w io.Writer) (string, error) {
	p, mistake, err := r.find()
	if err != nil {
		return "", err
	}
	if mended := r.mended(p); mended != nil {
		return writeJSON(w, example{p.Form.Format(mended), mended})
	}
	var in form.Input
	switch {
	case mistake != nil:
		in = suite.Witness(p, mistake)
		if in == nil {
			err = msg.New("found no board on which that mistake changes the answer", "그 실수가 드러나는 격자를 찾지 못했습니다")
		}
	case max(r.Layers, r.Rows, r.Cols) > editorSide(p):
		err = msg.New("the editor makes boards of up to %d cells a side", "편집기에서는 한 변 %d칸까지 만들 수 있습니다", editorSide(p))
	default:
		in, err = p.Generate(puzzle.Request{Shape: r.Shape, Seed: r.Seed, Size: r.Size})
	}
	if err != nil {
		return "", err
	}
	if r.Plainest {
		in = r.plainest(p, in)
	}
	return writeJSON(w, example{p.Form.Format(in), in})
}

// mended returns the blank board that came with a wish for the plainest one, if the puzzle
// can make that legal. Unlike a shrunk board it keeps its numbers, and is the same each time.
func (r *request) mended(p *puzzle.Puzzle) form.Input {
	if !r.Plainest {
		return nil
	}
	in := r.drawing(p)
	if len(in) != 1 {
		return nil
	}
	b := in[0]
	canMend := p.Form.Fits(b.Layers, b.Rows, b.Cols) && p.Form.BrokenLine(b) == nil
	if !canMend || !p.Form.Mended(b) {
		return nil
	}
	return in
}

// plainest shrinks all of a board but its size.
func (r *request) plainest(p *puzzle.Puzzle, in form.Input) form.Input {
	size := in[0].Area()
	return shrink.Run(p.Form, in, func(plainer form.Input) (keeps, more bool) {
		return plainer[0].Area() == size, r.unwanted() == nil
	})
}

func download(r *request, w io.Writer) (string, error) {
	stage, err := r.stage()
	if err != nil {
		return "", err
	}
	if r.Lang != msg.Korean {
		r.Lang = msg.English
	}
	return "application/octet-stream", WriteView(w, r.Format, stage, r.Case, r.Lang)
}
