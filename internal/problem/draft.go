package problem

import (
	"context"
	"strings"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/infer"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/page"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// A draft is a form that the problem's own inputs fit. It gives them the shapes, the shrinking and
// the pictures of a puzzle with a form. It may be wrong, so the validator still sees every input.
type draft struct {
	full  *puzzle.Puzzle // with the validator's ranges, or else those of the inputs
	light *puzzle.Puzzle // the same with short lists
}

// fits reports whether a text is an input of the draft, which may be nil.
func (d *draft) fits(text string) bool { return d.read(text) != nil }

func (d *draft) read(text string) form.Input {
	if d == nil {
		return nil
	}
	f := d.full.Form
	in, err := f.Read(strings.NewReader(text), MostBytes)
	if err != nil || !f.Legal(in) || f.Format(in) != text {
		return nil
	}
	return in
}

// Drafted is that of a puzzle.Jury.
func (p *Problem) Drafted(text string) (*puzzle.Puzzle, form.Input) {
	j := p.opened()
	if j == nil {
		return nil, nil
	}
	in := j.draft.read(text)
	if in == nil {
		return nil, nil
	}
	return j.draft.full, in
}

func (j *jury) findDraft(ctx context.Context) error {
	j.trustsEdits = j.mindsLayout(ctx)
	if j.Form != nil {
		j.draft = &draft{full: j.puzzleOf(j.Form), light: j.puzzleOf(j.Form)}
		return nil
	}
	inferred := j.infer(ctx)
	switch {
	case inferred == nil:
	case j.validator == nil:
		j.draft = &draft{full: j.puzzleOf(inferred), light: j.puzzleOf(inferred)}
	default:
		j.draft = j.widen(ctx, inferred.Text)
	}
	return ctx.Err()
}

func (j *jury) puzzleOf(f *form.Form) *puzzle.Puzzle {
	p := puzzle.Custom(j.Name, f, nil, nil)
	p.Title = j.Puzzle().Title
	if f == j.Form {
		return p
	}
	// Nobody has seen the names that a draft makes up.
	for _, field := range f.Fields(form.Number) {
		f.Names[field.Name] = msg.New("one value", "한")
	}
	for _, field := range f.Fields(form.Point) {
		f.Names[field.Name] = msg.New("one point", "한")
	}
	return p
}

// infer returns nil unless the originals have one layout.
func (j *jury) infer(ctx context.Context) *form.Form {
	var samples []*page.Sample
	for _, text := range j.originals {
		sample, err := page.ReadSample("", strings.NewReader(text))
		if err != nil || sample.Text() != text {
			return nil
		}
		samples = append(samples, sample)
	}
	if samples == nil {
		return nil
	}
	inferred, err := infer.From(ctx, &page.Page{Samples: samples}, nil)
	if err != nil {
		return nil
	}
	return inferred.Form
}
