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

// A probe tries so many boards, and a candidate pays this much if the reference is at odds with them all.
const (
	probedBoards = 16
	oddsCost     = 12
	clearLead    = 3 // in boards; a smaller difference may be chance
)

// settle returns the best of some candidates, and those that are as good. A reference, if there is
// one, makes a candidate cost more on whose inputs it behaves badly.
func settle(ctx context.Context, candidates []candidate, reference puzzle.Reference) ([]candidate, error) {
	if reference == nil || len(candidates) == 1 {
		return slices.DeleteFunc(candidates, func(c candidate) bool { return c.cost > candidates[0].cost }), nil
	}
	p := &probe{reference: reference}
	totals, winner := map[*Draft]int{}, candidates[0]
	for _, c := range candidates {
		if len(totals) > 0 && c.cost-clearLead > totals[winner.Draft] {
			break
		}
		totals[c.Draft] = c.cost + p.costOfCases(ctx, c.Draft) + oddsCost*p.odds(ctx, c.Draft)/probedBoards
		if totals[c.Draft]+1 < totals[winner.Draft] { // one odd board may be chance
			winner = c
		}
	}
	best := slices.DeleteFunc(candidates, func(c candidate) bool {
		total, isProbed := totals[c.Draft]
		return !isProbed || c.cost != winner.cost || total > totals[winner.Draft]+1
	})
	if areTurned(best) {
		one, other := p.mirrorings(ctx, best[0].Form), p.mirrorings(ctx, best[1].Form)
		switch {
		case one >= other+clearLead:
			best = best[1:]
		case other >= one+clearLead:
			best = best[:1]
		}
	}
	return best, p.err
}

// A probe looks for signs that the reference reads a draft's inputs otherwise than they are meant.
type probe struct {
	reference puzzle.Reference
	err       error
}

// ask reports false for a crash or a runaway.
func (p *probe) ask(ctx context.Context, text string) (output string, ok bool) {
	if p.err != nil {
		return "", false
	}
	output, err := p.reference(ctx, text)
	if err != nil && !errors.Is(err, puzzle.ErrRefused) {
		p.err = err
	}
	return puzzle.Tidy(output), err == nil
}

// costOfCases tells a count of cases from a value: two cases have two answers.
func (p *probe) costOfCases(ctx context.Context, d *Draft) int {
	if d.Form.Cases == nil {
		return 0
	}
	first := d.inputs[0][0]
	once, _ := p.ask(ctx, d.Form.Format(form.Input{first}))
	twice, ok := p.ask(ctx, d.Form.Format(form.Input{first, first}))
	if ok && len(strings.Fields(twice)) == 2*len(strings.Fields(once)) {
		return -clearLead
	}
	return 2 * oddsCost
}

// odds counts the boards on which the reference crashes, or reads past the end.
func (p *probe) odds(ctx context.Context, d *Draft) int {
	readsOn := func(text string) (isOdd, ends bool) {
		output, ok := p.ask(ctx, text)
		if !ok {
			return true, false
		}
		longer, ok := p.ask(ctx, text+text)
		return !ok || longer != output, true
	}
	alwaysReadsOn, _ := readsOn(d.Form.Format(d.inputs[0]))
	boards := boardsToProbe(d.Form)
	odd := count(boards, func(b *form.Board) bool {
		isOdd, ends := readsOn(d.Form.Format(form.Input{b}))
		return !ends || isOdd && !alwaysReadsOn
	})
	if len(boards) == 0 { // it has shown nothing for itself
		return probedBoards
	}
	return odd * probedBoards / len(boards)
}

// mirrorings counts the boards whose answer changes when they are mirrored at the diagonal. In most
// puzzles it does not, but a misread board becomes another.
func (p *probe) mirrorings(ctx context.Context, f *form.Form) int {
	if f.Grid == nil || f.Layers.Name != "" || len(f.Grids()) > 1 || f.Fields(form.Point) != nil {
		return 0
	}
	return count(boardsToProbe(f), func(b *form.Board) bool {
		mirrored := b.Transposed()
		mirrored.Numbers, mirrored.Words = b.Numbers, b.Words
		if !f.Admits(mirrored) {
			return false
		}
		output, _ := p.ask(ctx, f.Format(form.Input{b}))
		other, _ := p.ask(ctx, f.Format(form.Input{mirrored}))
		return output != other
	})
}

// boardsToProbe are not square unless they must be, since on those both orders of the sides are right.
func boardsToProbe(f *form.Form) (boards []*form.Board) {
	const (
		mostTries = 200 // the form may have few boards, or none
		side      = 7   // small enough for any reference to answer at once
	)
	rng := gen.NewRand(0, 0)
	for try := 0; try < mostTries && len(boards) < probedBoards; try++ {
		size, _ := gen.DrawSize(f, rng, side)
		if try < mostTries/2 && f.Rows != f.Cols && size.Rows == size.Cols {
			continue
		}
		if b := gen.Draw(f, rng, size, gen.Style{Distribution: gen.Uniform}); b != nil {
			boards = append(boards, b)
		}
	}
	return boards
}
