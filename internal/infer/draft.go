// Package infer drafts the form of an input from its samples, and from its statement if there is one. The
// samples decide the layout. The statement gives names, limits and promises, each of which the
// samples must keep. Whatever it leaves open stays near what the samples have in common.
package infer

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/page"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// A Draft is a form that reproduces every sample.
type Draft struct {
	// Form also keeps the relations that its text cannot say.
	Form *form.Form

	Sources []msg.Text // what the notation of the text means, and where its bounds and relations come from
	Unsaid  []msg.Text // the relations that are not in the text
	Unread  []msg.Text // sentences of the statement that may promise more
	// Doubt says what the samples leave open, and what to write. It may be empty.
	Doubt msg.Text

	inputs []form.Input // the samples
}

// An UnclearError names the line of a sample for which no layout is found, or several.
type UnclearError struct {
	Sample string
	Line   int
	Cause  msg.Text
}

// Place returns the file and the line.
func (e *UnclearError) Place() string { return fmt.Sprintf("%s:%d", e.Sample, e.Line) }

func (e *UnclearError) Error() string { return e.Unwrap().Error() }

// Unwrap returns the message.
func (e *UnclearError) Unwrap() error { return msg.Join(": ", msg.Raw(e.Place()), e.Cause) }

// From drafts a form from a page that has samples. The reference may be nil; it settles what the page cannot.
func From(ctx context.Context, p *page.Page, reference puzzle.Reference) (*Draft, error) {
	if p.Arguments != nil {
		return fromArguments(p)
	}
	found := findLayouts(p.Samples)
	candidates := candidatesOf(found.best, p)
	if len(candidates) == 0 {
		return nil, &UnclearError{found.stuckIn.Name, found.stuckAt, msg.New(
			"gridwave cannot guess the input format at this line. It knows lines of values, lists whose length is given, and grids. Check that the sample is complete, or write the format in a .form file, as gridwave form --help shows",
			"이 줄의 입력 형식을 추정하지 못했습니다. 값을 나열한 줄, 개수가 주어진 목록, 격자만 알아볼 수 있습니다. 예제에 빠진 부분이 없는지 확인하거나, gridwave form --help를 보고 .form 파일에 형식을 직접 적으세요")}
	}
	best, err := settle(ctx, candidates, reference)
	switch {
	case err != nil:
		return nil, err
	case len(best) == 1:
		return best[0].Draft, nil
	case areTurned(best):
		return rowsFirst(best, p), nil
	}
	unclear := &UnclearError{p.Samples[0].Name, p.Samples[0].Lines[0].Number, msg.New(
		"the numbers here could mean several things. Add a sample with other numbers, or save the right one of these input formats as a .form file, with a new line for each /: %s",
		"이 줄의 숫자를 여러 가지로 해석할 수 있습니다. 숫자가 다른 예제를 추가하거나, 다음 입력 형식 중 맞는 것을 골라 / 자리에서 줄을 바꾸고 .form 파일로 저장하세요: %s", alternatives(best))}
	if reference == nil {
		return nil, unclear
	}
	return commonDraft(best, unclear), nil
}

// draft returns nil if the form would not reproduce the samples.
func (w *writer) draft(samples []*page.Sample) *Draft {
	const mostCaps = 200 // each halves one limit, so this is enough for several of 10^18
	d := newDraft(w.lines(), samples)
	for caps := 0; d == nil && caps < mostCaps && w.statement != nil && w.capLargest(); caps++ {
		if _, err := formOf(w.lines()); err == nil {
			d = newDraft(w.lines(), samples)
			break
		}
	}
	if d == nil {
		return nil
	}
	relations := w.sortRelations(d.Form, slices.Concat(d.inputs...))
	d = newDraft(withOptions(d.Form, relations.kept), samples)
	if d == nil {
		return nil
	}
	relations.apply(d.Form)
	d.Sources = slices.Concat(w.legend(d.Form), w.describeSources())
	d.Unread = w.unreadPromises(relations.kept)
	for _, r := range relations.kept {
		if r.option == "" {
			d.Unsaid = append(d.Unsaid, r.describe())
		} else {
			d.Sources = append(d.Sources, msg.Join(": ", msg.Raw(r.option), r.describe()))
		}
	}
	return d
}

// formOf holds a draft to the limits of a saved form, so that the user can save it.
func formOf(lines []string) (*form.Form, error) {
	return form.ReadSaved(strings.NewReader(strings.Join(lines, "\n")))
}

func newDraft(lines []string, samples []*page.Sample) *Draft {
	f, err := formOf(lines)
	if err != nil {
		return nil
	}
	d := &Draft{Form: f}
	for _, sample := range samples {
		in, err := f.Read(strings.NewReader(sample.Text()), grid.MaxCells)
		if err != nil || !f.Legal(in) || !slices.Equal(strings.Fields(f.Format(in)), strings.Fields(sample.Text())) {
			return nil
		}
		d.inputs = append(d.inputs, in)
	}
	return d
}

// withOptions returns a form's lines, with the relations that they can say.
func withOptions(f *form.Form, relations []relation) []string {
	lines := strings.Split(f.Text, "\n")
	for _, r := range relations {
		if r.option != "" {
			line := &lines[r.line.Number()-1]
			rest := strings.TrimSuffix(*line, form.QuotedMark)
			*line = rest + " " + r.option + (*line)[len(rest):]
		}
	}
	return lines
}
