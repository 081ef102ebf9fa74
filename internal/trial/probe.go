package trial

import (
	"time"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/suite"
)

// Probe launches a case cold, as an experiment. The history does not keep it, so the case may
// be another puzzle's, or spelt another way.
func (b *Bench) Probe(c *suite.Case, limit time.Duration) Trial {
	if b.Program.CompileError != nil {
		return Trial{Case: c, Outcome: program.Outcome{Verdict: program.CompileError, Stderr: b.Program.CompileError.Output}}
	}
	return b.launch(c, b.Program.Launch, limit)
}

// Samples returns the cases of the statement's samples.
func (b *Bench) Samples() []*suite.Case {
	var samples []*suite.Case
	for {
		c, err := b.Suite.Case(b.ctx, len(samples))
		b.Stop(err)
		if c == nil || !c.IsSample() {
			return samples
		}
		samples = append(samples, c)
	}
}

const (
	// ProbeLimit is enough for any runtime to start and answer a sample.
	ProbeLimit = time.Second
	// These two start sooner, so an endless loop in them need not be waited for as long.
	pythonProbeLimit = 300 * time.Millisecond
	nativeProbeLimit = 100 * time.Millisecond
	// proberPatience is how long a Prober waits for runaways, all together.
	proberPatience = 2 * time.Second
)

// A Prober tries a program on inputs that it may not be meant for. It soon gives up on one that
// runs away, or an endless loop would be waited for once for each puzzle.
type Prober struct {
	bench  *Bench
	limit  time.Duration
	waited time.Duration
}

// NewProber returns a prober that has not waited yet.
func (b *Bench) NewProber() *Prober {
	switch {
	case b.Program.Language != nil && b.Program.Language.Native:
		return &Prober{bench: b, limit: nativeProbeLimit}
	case b.Program.StartsQuickly():
		return &Prober{bench: b, limit: pythonProbeLimit}
	}
	return &Prober{bench: b, limit: ProbeLimit}
}

// Probe is the bench's Probe, until patience runs out.
func (p *Prober) Probe(c *suite.Case) Trial {
	if p.waited >= proberPatience {
		return skipped()
	}
	t := p.bench.Probe(c, p.limit)
	if t.Verdict.Runaway() {
		p.waited += p.limit
	}
	return t
}

// Solves reports whether the program passes a puzzle's samples and most of its small inputs,
// with more than one answer, when each is written by spell.
func (p *Prober) Solves(other *puzzle.Puzzle, spell func(form.Input) string) bool {
	const (
		inputs    = 12
		side      = 6
		mostWrong = 3 // a program that is meant for the puzzle may still have a fault
	)
	answers := map[string]bool{}
	passes := func(in form.Input) bool {
		c, err := suite.NewCase(p.bench.ctx, other, "", in)
		if err != nil {
			return false
		}
		c.Text = spell(in)
		t := p.Probe(c)
		if t.Passed() {
			answers[t.Output] = true
		}
		return t.Passed()
	}
	for _, sample := range other.Samples {
		if !passes(other.MustRead(sample.Input)) {
			return false
		}
	}
	rng := gen.NewRand(0, 0)
	wrong := 0
	for n := 0; n < inputs && wrong <= mostWrong; n++ {
		if in := other.Draw(rng, side); in != nil && !passes(in) {
			wrong++
		}
	}
	return wrong <= mostWrong && len(answers) > 1
}
