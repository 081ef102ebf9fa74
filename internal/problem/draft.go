package problem

import (
	"context"
	"math"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/infer"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/sheet"
	"github.com/gridwave/gridwave/internal/suite"
	"github.com/gridwave/gridwave/internal/vary"
)

// A draft is a form that the problem's own inputs fit. It gives them the shapes, the shrinking and
// the pictures of a puzzle with a form. It may be wrong, so the validator still sees every input.
type draft struct {
	full  *puzzle.Puzzle // with the validator's ranges, or else those of the inputs
	light *puzzle.Puzzle // the same with short lists
	// isCapped is set if the validator takes more than we make.
	isCapped bool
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

// infer returns nil unless the seeds have one layout.
func (j *jury) infer(ctx context.Context) *form.Form {
	var samples []*infer.Sample
	for _, seed := range j.seeds {
		sample, err := infer.ReadSample("", strings.NewReader(seed))
		if err != nil || sample.Text() != seed {
			return nil
		}
		samples = append(samples, sample)
	}
	if samples == nil {
		return nil
	}
	inferred, err := infer.From(ctx, samples, nil)
	if err != nil {
		return nil
	}
	return inferred.Form
}

// The most that a draft's inputs have.
const (
	mostCells    = 1100 * 1100
	mostListed   = 400_000 // values
	lightEntries = 60
)

// widen asks the validator for the range of each number of a form. The form is parsed anew, since
// with a validator nothing that the inputs merely share need be kept.
func (j *jury) widen(ctx context.Context, text string) *draft {
	w := widener{seeds: j.seeds, Varier: &vary.Varier{Rand: gen.NewRand(suite.FixedSeed, 0)}}
	budget := j.newBudget()
	w.Validate = func(text string) (legal bool, complaint string) {
		if budget.isSpent() {
			return false, ""
		}
		err := j.askValidator(ctx, text)
		if err != nil {
			return false, err.Error()
		}
		return true, ""
	}
	full, light := form.MustParse(text), form.MustParse(text)
	w.widenFields(full)
	w.widenCells(full)
	isCapped := capSizes(full)

	for _, field := range light.Fields(form.Size, form.Count, form.Number) {
		field.Low, field.High = full.Field(field.Name).Low, full.Field(field.Name).High
		if field.Kind == form.Count && field.High.Name == "" {
			field.High.Number = min(field.High.Number, max(light.Outer(field.Low).High, lightEntries))
		}
	}
	light.Grid = full.Grid
	return &draft{j.puzzleOf(full), j.puzzleOf(light), isCapped}
}

type widener struct {
	*vary.Varier
	seeds []string
}

// A probe is the range that a field has on one of the seeds.
type probe struct {
	form.Range
	board *form.Board
}

// probes returns those of a short, a middling and a long seed, since a range may depend on a size.
func (w widener) probes(f *form.Form, placeIn func(form.Input) (sheet.Place, bool)) (probes []probe) {
	for _, n := range slices.Compact([]int{len(w.seeds) - 1, len(w.seeds) / 2, len(w.seeds) / 5}) {
		in, err := f.Read(strings.NewReader(w.seeds[n]), MostBytes)
		if err != nil {
			continue
		}
		if place, ok := placeIn(in); ok {
			probes = append(probes, probe{w.Range(sheet.Parse(w.seeds[n]), place), in[0]})
		}
	}
	return probes
}

func (w widener) widenFields(f *form.Form) {
	fields := f.Fields(form.Size, form.Count, form.Number)
	for i, field := range fields {
		probes := w.probes(f, func(in form.Input) (sheet.Place, bool) {
			line, word, ok := f.PlaceOf(in, field)
			return sheet.Place{Line: line, Word: word}, ok
		})
		if probes == nil {
			continue
		}
		widest := probes[0].Range
		for _, p := range probes {
			if p.Low == p.High { // no end was found, so it is as in the inputs
				p.Range = f.Outer(form.Term{Name: field.Name})
			}
			widest = form.Range{Low: min(widest.Low, p.Low), High: max(widest.High, p.High)}
		}
		if field.Kind == form.Size {
			widest.Low = max(widest.Low, 1)
		}
		if field.Low.Name == "" {
			field.Low.Number = widest.Low
		}
		// A bound by another field that all the inputs keep may be a guarantee, which no range names.
		if name := boundingField(f, fields[:i], probes); name != "" && field.Kind == form.Number {
			field.High = form.Term{Name: name}
		} else if field.High.Name == "" {
			field.High.Number = widest.High
		}
	}
}

// boundingField returns the name of an earlier single number that is the top of each range, or "".
func boundingField(f *form.Form, earlier []*form.Field, probes []probe) string {
	if !slices.ContainsFunc(probes, func(p probe) bool { return p.High != probes[0].High }) {
		return ""
	}
	for _, field := range earlier {
		differs := func(p probe) bool { return f.Value(p.board, form.Term{Name: field.Name}, 0) != p.High }
		if field.Line().Count == "" && !slices.ContainsFunc(probes, differs) {
			return field.Name
		}
	}
	return ""
}

// widenCells is for a board of amounts. Where cells are kinds of thing, the inputs have shown them all.
func (w widener) widenCells(f *form.Form) {
	g := f.Grid
	if g == nil || !g.Spaced || g.Letters || len(g.Spans) > 1 || g.Spans[0].Low == g.Spans[0].High {
		return
	}
	line := f.Lines[slices.IndexFunc(f.Lines, func(l *form.Line) bool { return l.IsGrid })]
	span := &g.Spans[0]
	for _, p := range w.probes(f, func(in form.Input) (sheet.Place, bool) { return sheet.Place{Line: f.StartOf(in, line)}, true }) {
		span.Low = max(min(span.Low, p.Low), -math.MaxInt32)
		span.High = min(max(span.High, p.High), math.MaxInt32)
	}
}

// capSizes keeps the largest input to a few megabytes, and reports whether that has cost anything.
func capSizes(f *form.Form) (isCapped bool) {
	const longestSide = 100_000 // where the cells are not spelt
	limit := func(field *form.Field, most int) {
		if most = max(most, f.Outer(field.Low).High); f.Outer(field.High).High > most {
			field.High = form.Term{Number: most}
			isCapped = true
		}
	}
	sides := f.Fields(form.Size)
	for _, side := range sides {
		limit(side, longestSide)
	}
	for most := longestSide; f.BoardCells() > mostCells && most > 1; most = most * 9 / 10 {
		for _, side := range sides {
			limit(side, most)
		}
	}
	for _, count := range f.Fields(form.Count) {
		limit(count, mostListed/max(len(f.CountedBy(count.Name)), 1))
	}
	return isCapped
}
