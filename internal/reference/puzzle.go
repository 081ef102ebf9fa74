package reference

import (
	"cmp"
	"context"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/infer"
	"github.com/gridwave/gridwave/internal/page"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// Puzzle returns the puzzle that the references answer, with a page's samples and limits. If no form has been
// saved it drafts one, and returns that too. The error may be an *infer.UnclearError.
func (r *Set) Puzzle(ctx context.Context, name string, p *page.Page, saved *form.Form) (*puzzle.Puzzle, *infer.Draft, error) {
	var answered []puzzle.Sample
	for _, sample := range p.Samples {
		output, err := r.answerSample(ctx, sample)
		if err != nil {
			return nil, nil, err
		}
		answered = append(answered, puzzle.Sample{Input: sample.Text(), Output: output})
	}
	var draft *infer.Draft
	if saved == nil {
		var err error
		if draft, err = infer.From(ctx, p, r.Probe); err != nil {
			return nil, nil, err
		}
		saved = draft.Form
	}
	made := puzzle.Custom(name, saved, answered, r.Answer)
	made.Time, made.MemoryMB = cmp.Or(p.Time, made.Time), cmp.Or(p.MemoryMB, made.MemoryMB)
	made.Order = p.Order
	r.caution = &caution{set: r, samples: answered, isFunction: made.IsFunction()}
	made.Caution = r.caution
	if draft != nil {
		made.Assumed, made.Caveats = true, draft.Unread
		r.caution.isDraft, r.caution.statement = true, p.Statement
	}
	return made, draft, nil
}
