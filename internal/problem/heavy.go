package problem

import (
	"context"
	"slices"

	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/suite"
)

// The largest inputs, on which short arrays and slow searches fail.

// heavyRoom is about how many bytes they have together, for each way to make them. It keeps
// a problem with huge inputs to a few.
const heavyRoom = 6 << 20

func aboutLargest() msg.Text {
	return msg.New("an input as large as the validator allows", "검증기가 허용하는 한계까지 키운 입력")
}

func (j *jury) heavyCases(ctx context.Context) ([]*suite.Case, error) {
	ways := []job{j.grownCases, j.largestDrawn, j.heavyOwnCases}
	made := make([][]*suite.Case, len(ways))
	err := j.inParallel(ctx, len(ways), func(ctx context.Context, n int) (err error) {
		made[n], err = ways[n](ctx)
		return err
	})
	cases := slices.Concat(made...)
	for _, c := range cases {
		c.Heavy = true
	}
	slices.SortStableFunc(cases, func(a, b *suite.Case) int { return len(a.Text) - len(b.Text) })
	return cases, err
}

// whileRoom does jobs in order, until they have used up their room or their budget.
func (j *jury) whileRoom(ctx context.Context, jobs []job) (all []*suite.Case, err error) {
	budget := j.newBudget()
	for _, do := range jobs {
		cases, err := do(ctx)
		if err != nil {
			return nil, err
		}
		all = append(all, cases...)
		if bytesOf(all) > heavyRoom || budget.isSpent() {
			break
		}
	}
	return all, nil
}

func bytesOf(cases []*suite.Case) (total int) {
	for _, c := range cases {
		total += len(c.Text) + len(c.Answer)
	}
	return total
}

// sizedCases is caseOf, and keeps account of a legal input that has no answer.
func (j *jury) sizedCases(ctx context.Context, name string, about msg.Text, text string) ([]*suite.Case, error) {
	if j.validate(ctx, text) != nil {
		return nil, ctx.Err()
	}
	j.remember(text)
	cases, err := j.caseOf(ctx, name, about, text)
	if cases == nil {
		j.mu.Lock()
		defer j.mu.Unlock()
		j.fixed.longestDropped = max(j.fixed.longestDropped, len(text))
	}
	return cases, err
}

func (j *jury) largestDrawn(ctx context.Context) ([]*suite.Case, error) {
	return j.whileRoom(ctx, j.recipeJobs(true))
}

// heavyOwnCases has every single generator, since somebody has written each for a mistake.
func (j *jury) heavyOwnCases(ctx context.Context) (all []*suite.Case, err error) {
	for _, path := range j.Singles {
		cases, err := j.singleCase(ctx, path)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		j.noteSkipped(err)
		all = append(all, cases...)
	}
	_, heavy := j.lightAndHeavy()
	var jobs []job
	for _, in := range heavy {
		jobs = append(jobs, func(ctx context.Context) ([]*suite.Case, error) {
			return j.sizedCases(ctx, in.name, aboutOwn(), in.text)
		})
	}
	cases, err := j.whileRoom(ctx, jobs)
	return append(all, cases...), err
}

func (j *jury) singleCase(ctx context.Context, path string) ([]*suite.Case, error) {
	in, err := j.generateSingle(ctx, path)
	if err != nil {
		return nil, err
	}
	cases, err := j.sizedCases(ctx, in.name, aboutOwn(), in.text)
	if answer, ok := StoredAnswer(path); ok && cases != nil && !cases[0].Accepts(answer) {
		return nil, j.fault(msg.New("%s is wrong on the input of %s", "%s가 %s 파일로 만든 입력에서 오답을 냅니다", j.solutions[0].title, path))
	}
	return cases, err
}

// grownCases are edits of the originals, up to the edge of what the validator takes.
func (j *jury) grownCases(ctx context.Context) (all []*suite.Case, err error) {
	if len(j.originals) == 0 || j.validator == nil {
		return nil, nil
	}
	budget := j.newBudget()
	v := j.varier(ctx, gen.NewRand(suite.FixedSeed, growStream), budget)
	add := func(name, text string) (more bool) {
		var cases []*suite.Case
		cases, err = j.sizedCases(ctx, name, aboutLargest(), text)
		all = append(all, cases...)
		return err == nil && bytesOf(all) < heavyRoom && !budget.isSpent()
	}
	defer func() {
		j.mu.Lock()
		defer j.mu.Unlock()
		j.fixed.isCapped = v.Capped || budget.isSpent() && all == nil
	}()
	// The longest original has the most to tell its axes apart by.
	for _, n := range slices.Compact([]int{len(j.originals) - 1, len(j.originals) / 2}) {
		for text := range v.Largest(j.originals[n]) {
			if !add("grown", text) {
				return all, err
			}
		}
		for _, text := range v.Thin(j.originals[n]) {
			if !add("stretched", text) {
				return all, err
			}
		}
	}
	return all, nil
}
