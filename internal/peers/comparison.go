package peers

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/infer"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/page"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/reference"
	"github.com/gridwave/gridwave/internal/source"
	"github.com/gridwave/gridwave/internal/suite"
	"github.com/gridwave/gridwave/internal/toolchain"
	"github.com/gridwave/gridwave/internal/value"
)

// A Comparison is a study that is ready to be checked.
type Comparison struct {
	Tasks  []check.Task
	Voters *reference.Set
	// LeftOut are the members that may be for another problem.
	LeftOut []string

	samples []*page.Sample
}

// FailsSample reports whether a program's logic misses an answer that is written down. Nothing else is sure.
func (c *Comparison) FailsSample(r *check.Result) bool {
	failure := r.OfLogic().Counterexample
	return failure != nil && failure.First.IsSample() && c.samples[failure.First.Sample-1].Answer != nil
}

// Close deletes the voters' builds.
func (c *Comparison) Close() error { return c.Voters.Close() }

// Open builds the members, and lets those that agree on the samples vote. The error says why they cannot be compared.
func (s *Study) Open(ctx context.Context, options program.Options, order value.Order) (*Comparison, error) {
	p := pageOf(s.beside, source.ParametersOf(s.originals[0]))
	p.Order = max(p.Order, order)
	if len(p.Samples) == 0 {
		return nil, errNoAgreement()
	}
	voters, err := s.elect(ctx, p, options)
	if err != nil {
		return nil, err
	}
	c := &Comparison{Voters: reference.ByMajority(voters, p)}
	drafted, _, err := c.Voters.Puzzle(ctx, s.Name, p, nil)
	if _, isUnclear := errors.AsType[*infer.UnclearError](err); isUnclear && len(p.Samples) > 1 { // one of them may be a member's scribble
		p.Samples = p.Samples[:1]
		drafted, _, err = c.Voters.Puzzle(ctx, s.Name, p, nil)
	}
	if err != nil {
		return nil, errors.Join(err, c.Close())
	}
	cases := suite.New(drafted)
	if err := c.refuseDraft(ctx, cases); err != nil {
		return nil, errors.Join(err, c.Close())
	}
	c.samples = p.Samples
	// Where most fail the samples, they may well be for other problems.
	isOneProblem := 2*len(voters) > min(len(s.originals), mostOpened)
	for _, path := range s.Paths {
		if isOneProblem || c.Voters.Has(path) {
			c.Tasks = append(c.Tasks, check.Task{Subject: program.Subject{Path: path}, Suite: cases, References: c.Voters})
		} else {
			c.LeftOut = append(c.LeftOut, path)
		}
	}
	return c, nil
}

// refuseDraft tells once of a draft that is of no use, so that each member need not.
func (c *Comparison) refuseDraft(ctx context.Context, cases *suite.Suite) error {
	const enough = 60 // cases, to see whether the voters can answer most of them
	_, err := cases.First(ctx, enough)
	return cmp.Or(err, c.Voters.RefuseIfConstant(ctx, cases), c.Voters.MostlyDropped())
}

func errNoAgreement() error {
	return msg.New("no two of them agree on the samples", "예제에서 답이 같은 풀이가 두 개 이상 있어야 합니다")
}

// mostOpened bounds the programs that are kept ready at once. Any others are checked, and do not vote.
const mostOpened = 9

// elect returns the members that agree on the samples, and drops from the page those on which no two do.
func (s *Study) elect(ctx context.Context, p *page.Page, options program.Options) (voters []*reference.Solution, err error) {
	var members []*reference.Solution
	defer func() {
		for _, m := range members {
			if err != nil || !slices.Contains(voters, m) {
				_ = m.Close() // what is left is in the system's temporary folder
			}
		}
	}()
	for _, path := range s.originals[:min(len(s.originals), mostOpened)] {
		m, err := reference.OpenMember(ctx, path, p, options)
		_, isBroken := errors.AsType[*toolchain.CompileError](err)
		_, lacksToolchain := errors.AsType[*toolchain.MissingError](err)
		_, isNotCallable := errors.AsType[*source.NotCallableError](err)
		if err == nil {
			members = append(members, m)
		} else if !isBroken && !lacksToolchain && !isNotCallable {
			return nil, err
		}
	}
	voters = slices.Clone(members)
	var agreed []*page.Sample
	for _, sample := range p.Samples {
		right, err := agreeOn(ctx, sample, voters, reference.SameOn(p))
		if err != nil {
			return nil, err
		}
		if len(right) > 1 {
			voters = right
			agreed = append(agreed, sample)
		}
	}
	p.Samples = agreed
	if agreed == nil {
		return nil, errNoAgreement()
	}
	return voters, nil
}

// agreeOn returns those that give a sample's answer. If hardly anybody does, that is taken for
// unknown, and it returns those that give the output of most.
func agreeOn(ctx context.Context, sample *page.Sample, members []*reference.Solution, same func(answer, output string) bool) ([]*reference.Solution, error) {
	hasAnswer := sample.Answer != nil
	var answer string
	if hasAnswer {
		answer = puzzle.Tidy(*sample.Answer)
	}
	byOutput := map[string][]*reference.Solution{}
	for _, m := range members {
		o, err := m.Cold(ctx, program.Launch{Stdin: sample.Text()})
		if err != nil {
			return nil, err
		}
		output := puzzle.Tidy(o.Output)
		if hasAnswer && same(answer, output) {
			output = answer
		}
		if o.Verdict == program.Accepted && output != "" {
			byOutput[output] = append(byOutput[output], m)
		}
	}
	if hasAnswer && len(byOutput[answer]) > 1 {
		return byOutput[answer], nil
	}
	if hasAnswer && sample.IsPrinted() { // then most are wrong, and no use as references
		return nil, nil
	}
	sample.Answer = nil
	for _, alike := range byOutput {
		if 2*len(alike) > len(members) {
			return alike, nil
		}
	}
	return nil, nil
}
