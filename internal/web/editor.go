package web

import (
	"io"
	"strings"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

// An offer is what the editor knows of a puzzle.
type offer struct {
	Name     string          `json:"name"`
	Title    msg.Text        `json:"title"`
	Story    msg.Text        `json:"story"`
	Symbols  []trace.Symbol  `json:"symbols"`
	Samples  []puzzle.Sample `json:"samples"`
	Shapes   []choice        `json:"shapes"`
	Mistakes []choice        `json:"mistakes"`
	Square   bool            `json:"square"`
	HasPins  bool            `json:"hasPins"`
	MaxCases int             `json:"maxCases"`
	MaxSide  int             `json:"maxSide"`
}

type choice struct {
	ID    string   `json:"id"`
	Label msg.Text `json:"label"`
}

func writeEditor(w io.Writer, lang msg.Lang) error {
	page := newPage(w, "editor", msg.New("Board editor", "격자 편집기"), lang)
	for _, p := range catalog.All() {
		info := p.Info()
		o := offer{
			Name: info.Name, Title: info.Title, Story: info.Story, Symbols: info.Symbols, Samples: info.Samples,
			Square: info.Square, HasPins: info.MaxFuel > 0, MaxCases: info.MaxCases, MaxSide: info.ViewSide,
		}
		for _, shape := range p.Shapes() {
			o.Shapes = append(o.Shapes, choice{shape.Name, shape.About})
		}
		for _, m := range p.Mistakes() {
			if len(m.Models) > 0 {
				o.Mistakes = append(o.Mistakes, choice{m.ID, m.Title})
			}
		}
		page.add("item", o)
	}
	return page.Close()
}

// A request has the fields of all three calls.
type request struct {
	Puzzle  string
	Input   string  // as it was pasted, unless
	Boards  []draft // it was painted
	Mistake string
	Case    int // from 0, or -1 for the one that the mistake changes

	Format string // download
	Lang   msg.Lang

	Shape      string // generate
	Seed       uint64
	Rows, Cols int
}

// A draft is a board as the editor paints it. It need not be legal.
type draft struct {
	Rows  int          `json:"rows"`
	Cols  int          `json:"cols"`
	Cells string       `json:"cells"`
	Pins  []grid.Point `json:"pins"`
	Fuel  int          `json:"fuel"`
}

// stage reads the request's input. Painted boards become text first, so they
// meet the same parser and the same errors as pasted ones.
func (r *request) stage() (stage *puzzle.Stage, err error) {
	p, err := catalog.Find(r.Puzzle)
	if err != nil {
		return nil, err
	}
	var painted puzzle.Input
	for _, d := range r.Boards {
		if min(d.Rows, d.Cols) < 1 || max(d.Rows, d.Cols) > len(d.Cells) || d.Rows*d.Cols != len(d.Cells) {
			return nil, msg.New("a board's cells do not match its size", "격자의 크기와 칸 수가 맞지 않습니다")
		}
		painted = append(painted, &puzzle.Board{Rows: d.Rows, Cols: d.Cols, Cells: []byte(d.Cells), Pins: d.Pins, Fuel: d.Fuel})
	}
	if painted != nil {
		r.Input = p.Info().Format(painted)
	}
	var mistake *puzzle.Mistake
	if r.Mistake != "" {
		if mistake, err = catalog.FindMistake(p, r.Mistake); err != nil {
			return nil, err
		}
	}
	if err := catalog.Read(p, strings.NewReader(r.Input), func(src io.Reader) (err error) {
		stage, err = puzzle.NewStage(p, src, mistake)
		return err
	}); err != nil {
		return nil, err
	}
	if r.Case < 0 || r.Case >= len(stage.Input) {
		r.Case = stage.FirstWrongCase()
	}
	return stage, nil
}

// play answers with the input in exact form, its boards, and the scene of one.
func play(r *request, w io.Writer) (string, error) {
	var answer struct {
		Input  string  `json:"input"`
		Boards []draft `json:"boards"`
		Case   int     `json:"case"`
		Show   *show   `json:"show"`
		Legal  bool    `json:"legal"` // on a judge
		*refusal
	}
	stage, err := r.stage()
	if err != nil {
		if r.Boards != nil {
			answer.Input = r.Input // so that the error has a line to point at
		}
		answer.refusal = refusalOf(err)
		return writeJSON(w, answer)
	}
	answer.Input, answer.Case = stage.Info().Format(stage.Input), r.Case
	answer.Show, answer.Legal = showOf(stage, r.Case, false), stage.Info().Legal(stage.Input)
	for _, b := range stage.Input {
		answer.Boards = append(answer.Boards, draft{b.Rows, b.Cols, string(b.Cells), append([]grid.Point{}, b.Pins...), b.Fuel})
	}
	return writeJSON(w, answer)
}

func generate(r *request, w io.Writer) (string, error) {
	p, err := catalog.Find(r.Puzzle)
	if err != nil {
		return "", err
	}
	if r.Mistake != "" {
		mistake, err := catalog.FindMistake(p, r.Mistake)
		if err != nil {
			return "", err
		}
		return writeJSON(w, map[string]string{"input": p.Info().Format(check.Witness(p, mistake))})
	}
	if side := p.Info().ViewSide; max(r.Rows, r.Cols) > side {
		return "", msg.New("the editor makes boards of up to %d cells a side", "편집기에서는 한 변 %d칸까지 만들 수 있습니다", side)
	}
	in, err := puzzle.Generate(p, puzzle.Request{Shape: r.Shape, Seed: r.Seed, Rows: r.Rows, Cols: r.Cols, Cases: 1})
	if err != nil {
		return "", err
	}
	return writeJSON(w, map[string]string{"input": p.Info().Format(in)})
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
