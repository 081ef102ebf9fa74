package problem

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/suite"
)

// lightBytes is the most of an input that is not heavy. Up to there, starting a program costs more than reading its input.
const lightBytes = 32 << 10

// fixedCases is what is known of the suite so far.
type fixedCases struct {
	seen      map[hash]bool
	answers   map[string]bool // the first two that differ, which show that a solution is not constant
	costOfOne time.Duration   // what the parts have spent on a light input of ours

	longest        int  // in bytes
	longestDropped int  // likewise, of the legal inputs that have no answer
	isCapped       bool // the validator allows larger inputs than were made
}

// Make is that of a suite.Maker.
func (p *Problem) Make(ctx context.Context, stage suite.Stage) ([]*suite.Case, error) {
	j, err := p.open(ctx)
	if err != nil {
		return nil, err
	}
	cases, err := j.casesOfStage(ctx, stage)
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return nil, err
	}
	cases = j.numbered(cases, stage == suite.Own)
	if stage != suite.Own || j.refuseIfConstant() == nil {
		return cases, nil
	}
	// Other inputs may have other answers, and nobody may be accused before that is known.
	varied, err := p.Make(ctx, suite.Varied)
	return append(cases, varied...), cmp.Or(err, j.refuseIfConstant())
}

func (j *jury) casesOfStage(ctx context.Context, stage suite.Stage) ([]*suite.Case, error) {
	switch stage {
	case suite.Own:
		return j.ownCases(ctx)
	case suite.Varied:
		return j.variedCases(ctx)
	}
	return j.heavyCases(ctx)
}

// caseOf returns no case for an input that is illegal or has no answer.
func (j *jury) caseOf(ctx context.Context, name string, about msg.Text, text string) ([]*suite.Case, error) {
	c, err := suite.NewCase(ctx, j.Puzzle(), name, form.Verbatim(text))
	if errors.Is(err, puzzle.ErrRefused) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	c.About = about
	return []*suite.Case{c}, nil
}

func (j *jury) casesOf(ctx context.Context, name string, about msg.Text, texts []string) (all []*suite.Case, err error) {
	for _, text := range texts {
		cases, err := j.caseOf(ctx, name, about, text)
		if err != nil {
			return nil, err
		}
		all = append(all, cases...)
	}
	return all, nil
}

// numbered gives each case its number in the suite, and drops those that the suite has already.
func (j *jury) numbered(cases []*suite.Case, isFirst bool) (distinct []*suite.Case) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if isFirst {
		j.fixed = fixedCases{seen: map[hash]bool{}, answers: map[string]bool{}}
	}
	for _, c := range cases {
		key := hashOf(c.Text)
		if j.fixed.seen[key] {
			continue
		}
		j.fixed.seen[key] = true
		j.fixed.longest = max(j.fixed.longest, len(c.Text))
		if len(j.fixed.answers) < 2 {
			j.fixed.answers[c.Answer] = true
		}
		c.Name = fmt.Sprintf("%03d-%s", len(j.fixed.seen), c.Name)
		distinct = append(distinct, c)
	}
	return distinct
}

// lightAndHeavy parts the problem's own inputs. A sample is always light, and so is the shortest.
func (j *jury) lightAndHeavy() (light, heavy []input) {
	all := j.ownInputs()
	limit := max(lightBytes, len(shortest(all).text))
	for _, in := range all {
		if in.isSample || len(in.text) <= limit {
			light = append(light, in)
		} else {
			heavy = append(heavy, in)
		}
	}
	return light, heavy
}

func aboutOwn() msg.Text {
	return msg.New("an input that comes with the problem", "문제에 딸린 입력")
}

func (j *jury) ownCases(ctx context.Context) ([]*suite.Case, error) {
	inputs, _ := j.lightAndHeavy()
	var tried atomic.Int64
	cases, err := withinBudget(ctx, j, len(inputs), func(ctx context.Context, n int) ([]*suite.Case, error) {
		tried.Add(1)
		cases, err := j.caseOf(ctx, inputs[n].name, aboutOwn(), inputs[n].text)
		if cases != nil && inputs[n].isSample {
			cases[0].Sample = n + 1
			cases[0].Required = true
			cases[0].Hard = false // the judge has it
		}
		return cases, err
	})
	if err != nil {
		return nil, err
	}
	// A few inputs without an answer are left out. With most of them, the solutions cannot be trusted on the rest.
	asked := int(tried.Load())
	if dropped := asked - len(cases); dropped > len(cases) {
		return nil, j.fault(msg.New("%d of its own %d inputs have no answer: %s", "문제에 딸린 입력 %[2]d개 중 %[1]d개의 정답을 구하지 못했습니다: %[3]s", dropped, asked, j.drops.first))
	}
	if !cases[0].IsSample() {
		return withStandIns(cases), nil
	}
	return cases, nil
}

// mostStandIns is how many cases serve as the samples of a problem that has none. A statement seldom has more.
const mostStandIns = 5

// withStandIns puts some short cases first, for all that a check tries on the samples. They have different
// answers where they can, so that a program for another problem does not pass by chance.
func withStandIns(cases []*suite.Case) []*suite.Case {
	byLength := slices.SortedStableFunc(slices.Values(cases), func(a, b *suite.Case) int { return len(a.Text) - len(b.Text) })
	var standIns []*suite.Case
	for _, c := range byLength {
		isRepeat := slices.ContainsFunc(standIns, func(other *suite.Case) bool { return other.Answer == c.Answer })
		if len(standIns) < mostStandIns && !isRepeat {
			standIns = append(standIns, c)
			c.Sample = len(standIns)
			c.StandIn = true
			c.Required = true
		}
	}
	return append(standIns, slices.DeleteFunc(cases, (*suite.Case).IsSample)...)
}

// How many walks the suite has. A draft's recipes cover much of what edits would, so beside them there are fewer.
const (
	walksAlone       = 64
	walksBesideDraft = 16
)

// variedCases are those of the draft's recipes, in turns with edits of the originals.
func (j *jury) variedCases(ctx context.Context) ([]*suite.Case, error) {
	if len(j.originals) == 0 {
		return nil, nil
	}
	jobs := j.recipeJobs(false)
	walks := walksAlone
	if j.draft != nil {
		walks = walksBesideDraft
	}
	for n := range walks {
		at := n * (len(jobs) + 1) / walks
		jobs = slices.Insert(jobs, at, func(ctx context.Context) ([]*suite.Case, error) {
			return j.casesOf(ctx, "varied", msg.New("the problem's inputs with other values and sizes", "문제의 입력에서 값과 크기를 바꾼 것"), j.walk(ctx, suite.FixedSeed, n))
		})
	}
	before := j.spent.Load()
	cases, err := withinBudget(ctx, j, len(jobs), func(ctx context.Context, n int) ([]*suite.Case, error) { return jobs[n](ctx) })

	j.mu.Lock()
	defer j.mu.Unlock()
	j.fixed.costOfOne = time.Duration(j.spent.Load()-before) / time.Duration(max(len(cases), 1))
	return cases, err
}

// A job makes some cases.
type job func(context.Context) ([]*suite.Case, error)

// walk returns a few inputs, each an edit of the last, from one of the originals.
func (j *jury) walk(ctx context.Context, seed uint64, n int) []string {
	const edits = 5
	rng := gen.NewRand(seed, walkStream|uint64(n))
	texts := j.varier(ctx, rng, j.newBudget()).Walk(gen.Pick(rng, j.originals...), edits)
	return slices.DeleteFunc(texts, func(text string) bool { return len(text) > lightBytes })
}

// recipeJobs takes the draft's light or heavy recipes in turns.
func (j *jury) recipeJobs(heavy bool) (jobs []job) {
	if j.draft == nil {
		return nil
	}
	for _, turn := range suite.Turns(j.draft.recipes(heavy)) {
		jobs = append(jobs, func(ctx context.Context) ([]*suite.Case, error) {
			in := turn.Input()
			if in == nil {
				return nil, nil
			}
			return j.sizedCases(ctx, turn.Recipe.Name, turn.Recipe.About, j.draft.full.Form.Format(in))
		})
	}
	return jobs
}

// refuseIfConstant is for a solution whose answers say nothing. A collection's have been accepted,
// and some problems do have one answer.
func (j *jury) refuseIfConstant() error {
	j.mu.Lock()
	defer j.mu.Unlock()
	for answer := range j.fixed.answers {
		isSuspect := strings.TrimSpace(answer) == "" || j.Dir == "" && len(j.fixed.seen) >= suite.FewestInputs
		if len(j.fixed.answers) == 1 && isSuspect {
			return j.fault(msg.New("%s prints %.40q on all %d inputs, so its answers cannot be used", "%[1]s가 입력 %[3]d개 모두에 같은 답(%.40[2]q)을 출력해서 기준으로 삼을 수 없습니다",
				j.solutions[0].title, answer, len(j.fixed.seen)))
		}
	}
	return nil
}

// Gap is that of a suite.Maker.
func (p *Problem) Gap() msg.Text {
	j := p.opened()
	if j == nil || j.OutputOnly {
		return msg.Text{}
	}
	j.mu.Lock()
	defer j.mu.Unlock()
	switch s := j.fixed; {
	case len(s.seen) < suite.FewestInputs:
		return msg.New("the problem has given only %s", "문제에서 얻은 입력이 %s뿐입니다", msg.Count(len(s.seen), "fixed input", "fixed inputs", "개"))
	case s.longestDropped > 2*s.longest: // an input of about the same size would show nothing new
		return msg.New("the problem's solution gave no answer for the largest inputs, so none of more than %d characters was tried",
			"가장 큰 입력에는 문제의 정답 코드가 답을 내지 못해서, %d글자를 넘는 입력은 검사하지 못했습니다", s.longest)
	case s.isCapped:
		return msg.New("the problem allows larger inputs than the largest one tried, which had %d characters", "문제가 허용하는 최대 크기까지는 검사하지 못했습니다(검사한 가장 큰 입력은 %d글자)", s.longest)
	}
	return msg.Text{}
}
