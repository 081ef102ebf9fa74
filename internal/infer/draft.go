package infer

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// A Draft is a form that reproduces every sample exactly.
type Draft struct {
	// Form avoids the boards that lack one of the Habits, which its text cannot say.
	Form   *form.Form
	Habits []msg.Text
	// Doubt says what the samples leave open, and what to write. It may be empty.
	Doubt msg.Text

	layout layout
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

func (e *UnclearError) Error() string { return e.Place() + ": " + e.Cause.En }

// From drafts a form. The reference may be nil; it settles what the samples cannot.
func From(ctx context.Context, samples []*Sample, reference puzzle.Reference) (*Draft, error) {
	found := findLayouts(samples)
	var drafts []*Draft
	for _, l := range found.best {
		if d := draftOf(l, samples); d != nil {
			drafts = append(drafts, d)
		}
	}
	if len(drafts) == 0 {
		return nil, &UnclearError{found.stuckIn.Name, found.stuckAt, msg.New(
			"no known layout explains this line. A form has lines of numbers, counted lists, and one grid. Write it yourself, as gridwave form --help shows",
			"이 줄에 맞는 입력 구조를 찾지 못했습니다. 형식에는 수가 적힌 줄, 개수가 주어진 목록, 격자 하나를 쓸 수 있습니다. gridwave form --help를 보고 직접 적어 주세요")}
	}
	if len(drafts) > 1 && reference != nil {
		var err error
		if drafts, err = settle(ctx, drafts, reference); err != nil {
			return nil, err
		}
	}
	if len(drafts) == 1 {
		return drafts[0], nil
	}
	if square := squareDraft(drafts, samples); square != nil {
		return square, nil
	}
	unclear := &UnclearError{samples[0].Name, samples[0].lines[0].Number, msg.New(
		"the numbers here could mean several things. Add a sample in which they differ, or save the right one of these as a .form file, a line for each part: %s",
		"이 줄의 수가 무엇을 뜻하는지 하나로 정할 수 없습니다. 값이 서로 다른 예제를 더 주거나, 다음 중 맞는 것을 / 자리에서 줄을 바꿔 .form 파일로 저장하세요: %s", alternatives(drafts))}
	if reference == nil {
		return nil, unclear
	}
	return commonDraft(drafts, unclear), nil
}

// commonDraft makes only the inputs that every draft reads, which suit whichever is right.
func commonDraft(drafts []*Draft, unclear *UnclearError) *Draft {
	d := drafts[0]
	lacksHabit := d.Form.TryOnlyIf
	d.Form.TryOnlyIf = func(b *form.Board) error {
		text := d.Form.Format(form.Input{b})
		for _, other := range drafts[1:] {
			if err := other.Form.Validate(strings.NewReader(text)); err != nil {
				return err
			}
		}
		return lacksHabit(b)
	}
	d.Doubt = msg.New("%s: %s. Meanwhile only inputs that suit all of them are made.", "%s: %s. 우선은 이 모두에 맞는 입력만 만듭니다.", unclear.Place(), unclear.Cause)
	return d
}

func alternatives(drafts []*Draft) string {
	const most = 3
	var texts []string
	for i, d := range drafts[:min(len(drafts), most)] {
		texts = append(texts, fmt.Sprintf("(%d) %s", i+1, strings.ReplaceAll(d.Form.Text, "\n", " / ")))
	}
	return strings.Join(texts, " ")
}

func boardsOf(l layout, samples []*Sample) (boards []board, mostCases int) {
	for _, sample := range samples {
		own, _ := l.read(sample)
		boards = append(boards, own...)
		mostCases = max(mostCases, len(own))
	}
	return boards, mostCases
}

// draftOf returns nil if the form would not reproduce the samples.
func draftOf(l layout, samples []*Sample) *Draft {
	boards, mostCases := boardsOf(l, samples)
	return newWriter(l, boards).draft(mostCases, samples)
}

func (w *writer) draft(mostCases int, samples []*Sample) *Draft {
	f, err := form.Parse(strings.Join(w.lines(mostCases), "\n"))
	if err != nil {
		return nil
	}
	d := &Draft{Form: f, layout: w.layout}
	for _, sample := range samples {
		in, err := f.Read(strings.NewReader(sample.Text()), grid.MaxCells)
		if err != nil || f.Format(in) != sample.Text() || !f.Legal(in) {
			return nil
		}
		d.inputs = append(d.inputs, in)
	}
	habits := sharedHabits(f, slices.Concat(d.inputs...), w.notations)
	for _, h := range habits {
		d.Habits = append(d.Habits, h.about)
	}
	keep(f, habits)
	return d
}

// squareDraft is for two drafts that differ only in which side comes first: on square
// boards both are right. It returns nil for any others.
func squareDraft(drafts []*Draft, samples []*Sample) *Draft {
	one, other := drafts[0].layout, drafts[1].layout
	if len(drafts) > 2 || one.table() == nil || other.table() == nil || one.table().rows != other.table().cols || one.table().cols != other.table().rows {
		return nil
	}
	square := layout{one.cases, slices.Clone(one.parts)}
	t := square.table()
	first, second := min(t.rows.word, t.cols.word), max(t.rows.word, t.cols.word)
	t.rows, t.cols = term{word: first}, term{word: first}
	boards, mostCases := boardsOf(square, samples)
	if given, _ := boardsOf(one, samples); len(boards) != len(given) {
		return nil // some sample is not square after all
	}
	w := newWriter(square, boards)
	twin := w.columnOf(term{word: second})
	twin.name, twin.domain = "M", "N..N"
	d := w.draft(mostCases, samples)
	if d != nil {
		d.Doubt = msg.New(
			"%s:%d: the samples are square, so they do not show whether the rows or the columns come first, and only square boards are made. Add a sample that is not square; or give M a range, and write NxM if the rows come first and MxN if not.",
			"%s:%d: 예제가 모두 정사각형이어서 행과 열 중 어느 쪽이 먼저인지 알 수 없으므로, 정사각형 격자만 만듭니다. 정사각형이 아닌 예제를 더 주거나, M의 범위를 적고 행이 먼저면 NxM, 열이 먼저면 MxN으로 고치세요.",
			samples[0].Name, samples[0].lines[0].Number)
	}
	return d
}
