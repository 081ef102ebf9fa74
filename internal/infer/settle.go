package infer

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// settle keeps the drafts on whose inputs the reference behaves best. One must lead
// clearly for the others to go.
func settle(ctx context.Context, drafts []*Draft, reference puzzle.Reference) ([]*Draft, error) {
	const mostDrafts, clearLead = 8, 3
	if len(drafts) > mostDrafts {
		return drafts, nil
	}
	oddities, fewest := map[*Draft]int{}, 1<<30
	for _, d := range drafts {
		p := &probe{Draft: d, reference: reference}
		p.tryCases(ctx)
		p.tryBoards(ctx)
		if p.err != nil {
			return nil, p.err
		}
		oddities[d] = p.oddities
		fewest = min(fewest, p.oddities)
	}
	return slices.DeleteFunc(drafts, func(d *Draft) bool { return oddities[d] >= fewest+clearLead }), nil
}

// A probe counts the signs that the reference reads a draft's inputs otherwise than they are meant.
type probe struct {
	*Draft
	reference puzzle.Reference
	oddities  int
	err       error
}

// ask counts a crash or a runaway.
func (p *probe) ask(ctx context.Context, text string) (output string, ok bool) {
	output, err := p.reference(ctx, text)
	if errors.Is(err, puzzle.ErrRefused) {
		p.oddities++
	} else if err != nil {
		p.err = err
	}
	return puzzle.Tidy(output), err == nil
}

// tryCases tells a count of cases from a value: two cases have two answers.
func (p *probe) tryCases(ctx context.Context) {
	const decisive = 1000
	if p.Form.Cases == nil {
		return
	}
	first := p.inputs[0][0]
	once, _ := p.ask(ctx, p.Form.Format(form.Input{first}))
	twice, ok := p.ask(ctx, p.Form.Format(form.Input{first, first}))
	if ok && len(strings.Fields(twice)) == 2*len(strings.Fields(once)) {
		p.oddities -= decisive
	} else {
		p.oddities += decisive
	}
}

// tryBoards looks for a reference that reads past the end, and for one that minds a board
// being mirrored at its diagonal. Most puzzles do not, but a misread board becomes another.
func (p *probe) tryBoards(ctx context.Context) {
	const boards, mostTries, side = 24, 400, 7
	rng, asked := gen.NewRand(0, 0), 0
	f := p.Form
	for try := 0; try < mostTries && asked < boards && p.err == nil; try++ {
		size, _ := gen.DrawSize(f, rng, side)
		b := gen.Draw(f, rng, size, gen.Style{Distribution: gen.Uniform})
		if b == nil || f.Grid != nil && !f.Square() && b.Rows == b.Cols {
			continue
		}
		asked++
		text := f.Format(form.Input{b})
		output, ok := p.ask(ctx, text)
		if !ok {
			continue
		}
		variants := []string{text + text}
		if f.Grid != nil && !f.Square() && b.Layers == 1 && b.Points == nil {
			variants = append(variants, f.Format(form.Input{transposed(b)}))
		}
		for _, variant := range variants {
			if other, ok := p.ask(ctx, variant); ok && other != output {
				p.oddities++
			}
		}
	}
}

func transposed(b *form.Board) *form.Board {
	mirrored := b.Transposed()
	mirrored.Numbers = b.Numbers
	return mirrored
}
