package infer

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/page"
)

// A candidate is a layout that fits the samples, with its draft.
type candidate struct {
	*Draft
	writer *writer
	cost   int // less what the statement says for it
}

// candidatesOf returns the likeliest few, the cheapest first.
func candidatesOf(layouts []priced, p *page.Page) (drafted []candidate) {
	const most = 8 // each may cost dozens of runs of the reference
	var ranked []candidate
	for _, l := range layouts {
		w := newWriter(l.layout, p.Samples, p.Statement)
		if fit := w.takeNames(); !w.isUnspoken() && !w.missesCases(p.Samples) {
			ranked = append(ranked, candidate{writer: w, cost: l.cost + w.costOfOnes() - fit})
		}
	}
	slices.SortStableFunc(ranked, func(a, b candidate) int { return a.cost - b.cost })
	for _, c := range ranked {
		if len(drafted) == most || len(drafted) > 0 && c.cost > drafted[0].cost+costMargin {
			break
		}
		c.writer.describeFields()
		c.Draft = c.writer.draft(p.Samples)
		if c.Draft == nil {
			continue
		}
		if len(drafted) > 0 && c.cost == drafted[0].cost && c.writer.cost() > drafted[0].writer.cost() {
			c.cost++ // where the statement only makes up for a higher cost, the plainer layout wins
		}
		drafted = append(drafted, c)
	}
	return drafted
}

// commonDraft makes only the inputs that every draft reads, which suit whichever is right.
func commonDraft(candidates []candidate, unclear *UnclearError) *Draft {
	d := candidates[0].Draft
	breaksRelation := d.Form.TryOnlyIf
	d.Form.TryOnlyIf = func(b *form.Board) error {
		text := d.Form.Format(form.Input{b})
		for _, other := range candidates[1:] {
			if err := other.Form.Validate(strings.NewReader(text)); err != nil {
				return err
			}
		}
		return breaksRelation(b)
	}
	d.Doubt = msg.New("%s: %s. Until then, gridwave makes only inputs that fit all of them.", "%s: %s. 그 전까지는 이 형식 모두에 맞는 입력만 만듭니다.", unclear.Place(), unclear.Cause)
	return d
}

func alternatives(candidates []candidate) string {
	const most = 3 // more would not be read
	var texts []string
	for i, c := range candidates[:min(len(candidates), most)] {
		texts = append(texts, fmt.Sprintf("(%d) %s", i+1, strings.ReplaceAll(c.Form.Text, "\n", " / ")))
	}
	return strings.Join(texts, " ")
}

// areTurned reports whether two candidates differ only in which side is the rows.
func areTurned(candidates []candidate) bool {
	one, other := candidates[0].writer, candidates[len(candidates)-1].writer
	if len(candidates) != 2 || one.board() < 0 {
		return false
	}
	turned := layout{one.cases, slices.Clone(one.parts)}
	board := &turned.parts[one.board()]
	board.rows, board.cols = board.cols, board.rows
	return turned.equal(other.layout)
}

// rowsFirst takes the usual order, and says so.
func rowsFirst(turned []candidate, p *page.Page) *Draft {
	c := turned[0]
	if c.Form.WidthFirst() {
		c = turned[1]
	}
	c.writer.mayBeTurned = true
	d := c.writer.draft(p.Samples)
	d.Doubt = msg.New(
		"%s:%d: the samples are square, so they do not show whether the rows or the columns come first. gridwave assumes that the rows do. If the columns do, add a sample that is not square, or swap the two sizes after grid in a saved .form file.",
		"%s:%d: 예제가 모두 정사각형이어서 행과 열 중 어느 쪽이 먼저인지 알 수 없습니다. 행이 먼저라고 추정했습니다. 열이 먼저라면 정사각형이 아닌 예제를 추가하거나, 형식을 .form 파일로 저장해 grid 뒤의 두 크기를 맞바꾸세요.",
		p.Samples[0].Name, p.Samples[0].Lines[0].Number)
	return d
}
