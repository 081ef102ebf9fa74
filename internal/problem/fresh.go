package problem

import (
	"context"
	"math"
	"slices"
	"time"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/suite"
)

// Fresh is that of a suite.Maker. It takes turns with the generators, the draft and edits of the originals.
func (p *Problem) Fresh(ctx context.Context, seed uint64, n int) (form.Input, error) {
	j, err := p.open(ctx)
	if err != nil {
		return nil, err
	}
	switch {
	case n%3 == 0 && j.draft != nil:
		if in := suite.New(j.draft.light).Drawn(seed, n/3); in != nil {
			return form.Verbatim(j.draft.light.Form.Format(in)), nil
		}
	case (n%3 == 1 || len(j.generators) == 0) && len(j.originals) > 0:
		if texts := j.walk(ctx, seed, freshWalks+n); len(texts) > 0 {
			return form.Verbatim(texts[len(texts)-1]), nil
		}
	default:
		generatorSeed := gen.NewRand(seed, uint64(n)).IntN(math.MaxInt32) // a generator may read it as an int
		if in, ok, err := j.generateNth(ctx, generatorSeed); ok || err != nil {
			return form.Verbatim(in.text), err
		}
	}
	return nil, ctx.Err()
}

// How many fresh inputs a problem gets. That is fewer than a puzzle with rules does, since its fixed cases
// are random too, and each input takes launches of a generator, the validator and the solutions.
const (
	fewestFresh = 20 // however slow the parts are, so that another --seed tries something new
	mostFresh   = 150
)

// Affords is that of a suite.Maker.
func (p *Problem) Affords() int {
	j := p.opened()
	if j == nil || j.OutputOnly {
		return 0
	}
	j.mu.Lock()
	defer j.mu.Unlock()
	affordable := int(budgetTime / max(j.fixed.costOfOne, time.Millisecond))
	return max(fewestFresh, min(affordable, mostFresh))
}

// Aim is that of a suite.Maker. A program may have set a number aside, or made an array that long.
func (p *Problem) Aim(ctx context.Context, numbers []int) ([]form.Input, error) {
	const (
		least = 8  // smaller numbers come by chance
		most  = 12 // numbers that are aimed at; each is tried as it is, and one higher
	)
	j, err := p.open(ctx)
	if err != nil || len(j.originals) == 0 {
		return nil, err
	}
	numbers = slices.DeleteFunc(slices.Clone(numbers), func(n int) bool { return n < least })
	numbers = numbers[max(len(numbers)-most, 0):]
	return withinBudget(ctx, j, 2*len(numbers), func(ctx context.Context, n int) (inputs []form.Input, err error) {
		rng := gen.NewRand(suite.FixedSeed, aimStream|uint64(n))
		original := gen.Pick(rng, j.originals...)
		number := numbers[n/2] + n%2
		for _, text := range j.varier(ctx, rng, j.newBudget()).Aim(original, number) {
			inputs = append(inputs, form.Verbatim(text))
		}
		return inputs, ctx.Err()
	})
}

// moreSeeds is how many more inputs the generators are asked for, where no edit keeps a failure legal.
// Most turn out too large, and cost only a launch of a generator and of the validator.
const moreSeeds = 200

// Smaller is that of a suite.Maker.
func (p *Problem) Smaller(ctx context.Context, size int) ([]form.Input, error) {
	j, err := p.open(ctx)
	if err != nil || len(j.originals) == 0 || form.Verbatim(j.originals[0]).Size() > 2*size { // then none is likely
		return nil, err
	}
	return withinBudget(ctx, j, moreSeeds, func(ctx context.Context, n int) ([]form.Input, error) {
		generated, ok, err := j.generateNth(ctx, firstSeeds+1+n)
		if in := form.Verbatim(generated.text); ok && in.Size() < size {
			return []form.Input{in}, nil
		}
		return nil, err
	})
}

// Shuffled is that of a suite.Maker. It takes the longest originals, since in a short one little can move.
func (p *Problem) Shuffled(ctx context.Context) ([]form.Input, error) {
	const most = 20 // enough to tell whether a program fails on most of them
	j, err := p.open(ctx)
	if err != nil {
		return nil, err
	}
	longest := j.originals[max(len(j.originals)-most, 0):]
	return withinBudget(ctx, j, len(longest), func(ctx context.Context, n int) ([]form.Input, error) {
		rng := gen.NewRand(suite.FixedSeed, shuffleStream|uint64(n))
		text, ok := j.varier(ctx, rng, j.newBudget()).Shuffled(longest[n])
		if !ok {
			return nil, ctx.Err()
		}
		return []form.Input{form.Verbatim(text)}, nil
	})
}
