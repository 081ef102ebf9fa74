package puzzle

import (
	"math/rand/v2"
	"time"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
)

// The limits of a user's own puzzle, which are those that most judges have.
const (
	customTime     = 2 * time.Second
	customMemoryMB = 512
)

// Custom returns a user's own puzzle, with the usual limits. Its form and its
// reference may be nil, where only those limits or only the form are wanted.
func Custom(name string, f *form.Form, samples []Sample, reference Reference) *Puzzle {
	p := Puzzle{Name: name, Title: msg.Raw(name), Time: customTime, MemoryMB: customMemoryMB, Form: f, Samples: samples, Reference: reference}
	if f == nil {
		return &p
	}
	if len(samples) > 0 {
		p.Recipes = func() []Recipe { return []Recipe{p.editedSamples(), p.ties()} }
	}
	return New(p)
}

// editedSamples stay near what is known to be legal, and keep much that a form cannot say.
// Half of them keep the form's assumptions too, and the other half may break them.
func (p *Puzzle) editedSamples() Recipe {
	return Recipe{
		Name: "edited", About: msg.New("samples with a few changes", "예제를 조금 바꾼 입력"), Count: 100,
		Build: func(rng *rand.Rand, n int) form.Input {
			in := p.MustRead(p.Samples[n%len(p.Samples)].Input)
			mayBreakAssumptions := n%2 == 1
			for range gen.Pick(rng, 4, 10, 30, 100) {
				changed := gen.Nudged(p.Form, rng, in)
				if p.Form.Legal(changed) && (mayBreakAssumptions || p.Form.Assumptions(changed) == nil) {
					in = changed
				}
			}
			return in
		},
	}
}

// ties have nearly equal values, at which answers often change. A puzzle with rules
// finds such values by a sweep, but one with only a reference cannot.
func (p *Puzzle) ties() Recipe {
	about := msg.New("numbers and cells that are nearly equal: boundary values", "값이 거의 같은 수와 칸: 경계값")
	m := plainBuilder{p}
	return m.recipe("ties", 24, 1, func(rng *rand.Rand, n int) *form.Board {
		return m.upTo(rng, 2+n%4, gen.Style{Distribution: gen.Alike})
	}, about)
}
