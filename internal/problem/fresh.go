package problem

import (
	"context"
	"slices"
	"time"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/suite"
)

// Fresh is that of a suite.Maker. It takes turns with the generators, the draft and edits of the seeds.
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
	case (n%3 == 1 || len(j.generators) == 0) && len(j.seeds) > 0:
		if texts := j.walk(ctx, seed, 1<<40+n); len(texts) > 0 {
			return form.Verbatim(texts[len(texts)-1]), nil
		}
	default:
		const seeds = 1<<31 - 1 // a generator may read its seed as an int
		if in, ok, err := j.generateNth(ctx, gen.NewRand(seed, uint64(n)).IntN(seeds)); ok || err != nil {
			return form.Verbatim(in.text), err
		}
	}
	return nil, ctx.Err()
}

// Affords is that of a suite.Maker.
func (p *Problem) Affords() int {
	const fewest, most = 20, 150 // the fixed cases are random too, and each input takes several launches
	j := p.opened()
	if j == nil || j.OutputOnly {
		return 0
	}
	j.mu.Lock()
	defer j.mu.Unlock()
	affordable := int(budgetTime / max(j.suite.costOfOne, time.Millisecond))
	return max(fewest, min(affordable, most))
}

// Aim is that of a suite.Maker. A program may have set a number aside, or made an array that long.
func (p *Problem) Aim(ctx context.Context, numbers []int) ([]form.Input, error) {
	const least, most = 8, 12 // smaller numbers come by chance
	j, err := p.open(ctx)
	if err != nil || len(j.seeds) == 0 {
		return nil, err
	}
	numbers = slices.DeleteFunc(slices.Clone(numbers), func(n int) bool { return n < least })
	numbers = numbers[max(len(numbers)-most, 0):]
	return withinBudget(ctx, j, 2*len(numbers), func(ctx context.Context, n int) (inputs []form.Input, err error) {
		rng := gen.NewRand(suite.FixedSeed, 1<<58|uint64(n))
		for _, text := range j.varier(ctx, rng, j.newBudget()).Aim(gen.Pick(rng, j.seeds...), numbers[n/2]+n%2) {
			inputs = append(inputs, form.Verbatim(text))
		}
		return inputs, ctx.Err()
	})
}

// Smaller is that of a suite.Maker.
func (p *Problem) Smaller(ctx context.Context, size int) ([]form.Input, error) {
	const moreSeeds = 200
	j, err := p.open(ctx)
	if err != nil || len(j.seeds) == 0 || form.Verbatim(j.seeds[0]).Size() > 2*size { // then none is likely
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

// Shuffled is that of a suite.Maker. It takes the longest seeds, since in a short one little can move.
func (p *Problem) Shuffled(ctx context.Context) ([]form.Input, error) {
	const most = 20
	j, err := p.open(ctx)
	if err != nil {
		return nil, err
	}
	seeds := j.seeds[max(len(j.seeds)-most, 0):]
	return withinBudget(ctx, j, len(seeds), func(ctx context.Context, n int) ([]form.Input, error) {
		text, ok := j.varier(ctx, gen.NewRand(suite.FixedSeed, 1<<57|uint64(n)), j.newBudget()).Shuffled(seeds[n])
		if !ok {
			return nil, ctx.Err()
		}
		return []form.Input{form.Verbatim(text)}, nil
	})
}
