package trial

import (
	"slices"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/suite"
)

// Inputs from the suite. Making them may launch a problem's own programs, and an error stops the check.

// SmallCases returns the suite's light cases, up to a size, that the program has not passed.
func (b *Bench) SmallCases(size int) []*suite.Case {
	cases, err := b.Suite.Light(b.ctx)
	b.Stop(err)
	return slices.DeleteFunc(cases, func(c *suite.Case) bool { return c.Input.Size() > size || b.known[c.Text].Passed() })
}

// MoreGenerated returns inputs of a problem's generators that are in no suite, of less than this size.
func (b *Bench) MoreGenerated(size int) []form.Input {
	if b.Suite.Maker == nil {
		return nil
	}
	inputs, err := b.Suite.Maker.Smaller(b.ctx, size)
	b.Stop(err)
	return inputs
}

// Shuffled returns some inputs of a problem's generators, with their values in another order.
func (b *Bench) Shuffled() []form.Input {
	inputs, err := b.Suite.Maker.Shuffled(b.ctx)
	b.Stop(err)
	return inputs
}

// FreshInput returns the n-th of a seed, or nil.
func (b *Bench) FreshInput(seed uint64, n int) form.Input {
	in, err := b.Suite.FreshInput(b.ctx, seed, n)
	b.Stop(err)
	return in
}

// AimedAtSource returns inputs for the numbers that the program spells.
func (b *Bench) AimedAtSource() []suite.Aimed {
	aimed, err := b.Suite.Aim(b.ctx, b.Program.Source.Numbers())
	b.Stop(err)
	return aimed
}
