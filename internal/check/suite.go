package check

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/panics"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/sweep"
)

// The most cases that the fixed suite has, and the most before its sweep of the quantities.
const (
	MaxSuite   = 450
	maxPlanned = 300
)

// The fixed suite is made from this seed. Changing it changes every export.
const suiteSeed = 3055

// A Case is an input and its right answer.
type Case struct {
	Name   string
	About  msg.Text // what it catches
	Input  form.Input
	Text   string // the input in the judge's exact form
	Answer string // without the last newline
	Sample bool

	witness bool // it is there for a mistake
	fresh   bool
	heavy   bool // it decides time or memory
	late    bool // it is slow to make or to judge, and comes after all that are not
}

// A Suite is the fixed cases of a puzzle. They are made as they are first asked
// for, so a program that fails early does not wait for the rest.
type Suite struct {
	Puzzle  *puzzle.Puzzle
	recipes []puzzle.Recipe

	made atomic.Pointer[[]*Case] // cases so far, for those who need not wait for the next

	mu      sync.Mutex
	cases   []*Case
	next    func() (*Case, bool)
	stop    func()
	pending *Case // planned, and still without its answer
	refused int
	swept   *sweep.Sweep // once the recipes are done; nil if the puzzle has no rules
}

// NewSuite returns the suite of a puzzle. It is safe for concurrent use.
func NewSuite(p *puzzle.Puzzle) *Suite { return &Suite{Puzzle: p, recipes: p.Recipes()} }

// NewCase works out an input's text and answer. The error is puzzle.ErrRefused if
// it has none, or if the input is nil or illegal.
func (s *Suite) NewCase(ctx context.Context, name string, in form.Input) (*Case, error) {
	if !s.Puzzle.Form.Legal(in) {
		return nil, puzzle.ErrRefused
	}
	answer, err := s.Puzzle.Answer(ctx, in)
	if err != nil {
		return nil, err
	}
	return &Case{Name: name, Input: in, Text: s.Puzzle.Form.Format(in), Answer: answer}, nil
}

// Case returns the n-th case, or nil past the last. An input that has no answer
// is left out. After any other error the suite is as it was, for the next caller.
func (s *Suite) Case(ctx context.Context, n int) (*Case, error) {
	if made := s.made.Load(); made != nil && n < len(*made) {
		return (*made)[n], nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.next == nil {
		s.next, s.stop = iter.Pull(s.plan)
	}
	for len(s.cases) <= n {
		if s.pending == nil {
			if err := s.pull(); err != nil {
				return nil, err
			}
		}
		if s.pending == nil {
			return nil, nil
		}
		var err error
		s.pending.Answer, err = s.Puzzle.Answer(ctx, s.pending.Input)
		switch {
		case errors.Is(err, puzzle.ErrRefused):
			s.refused++
		case err != nil:
			return nil, err
		default:
			s.cases = append(s.cases, s.pending)
			s.made.Store(new(s.cases))
		}
		s.pending = nil
	}
	return s.cases[n], nil
}

// pull makes the next input. A panic ends the plan, and the suite would then seem whole to
// the next program, which might pass it. So the suite starts again, and fails for that one too.
func (s *Suite) pull() error {
	err := panics.Catch(func() error {
		s.pending, _ = s.next()
		return nil
	})
	if err != nil {
		s.forget()
	}
	return err
}

// Forget frees the cases. They are made again if they are asked for.
func (s *Suite) Forget() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.forget()
}

func (s *Suite) forget() {
	if s.stop != nil {
		s.stop()
	}
	s.made.Store(nil)
	s.next, s.stop = nil, nil
	s.cases, s.pending, s.swept = nil, nil, nil
	s.refused = 0
}

// MakeAhead makes the cases until ctx ends, so that they are ready when they are wanted.
func (s *Suite) MakeAhead(ctx context.Context) {
	_ = panics.Catch(func() error { // whoever wants the case meets the error again
		for n := 0; ctx.Err() == nil; n++ {
			if c, err := s.Case(ctx, n); c == nil {
				return err
			}
		}
		return nil
	})
}

// All returns the cases in order.
func (s *Suite) All(ctx context.Context) ([]*Case, error) { return s.First(ctx, math.MaxInt) }

// First returns at most so many cases, and makes no more than that.
func (s *Suite) First(ctx context.Context, count int) ([]*Case, error) {
	if _, err := s.Case(ctx, count-1); err != nil {
		return nil, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.cases[:min(len(s.cases), count)]), nil
}

// Refused returns how many inputs have been left out so far.
func (s *Suite) Refused() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.refused
}

// A planner numbers the inputs of the suite, and drops those that it has already.
type planner struct {
	form  *form.Form
	seen  map[string]bool
	added []*form.Board
	yield func(*Case) bool
}

// add reports whether more are wanted.
func (p *planner) add(c Case) bool {
	if !p.form.Legal(c.Input) { // whatever a recipe does, an illegal input must accuse nobody
		return true
	}
	c.Text = p.form.Format(c.Input)
	if p.seen[c.Text] {
		return true
	}
	p.seen[c.Text] = true
	p.added = append(p.added, c.Input...)
	c.Name = fmt.Sprintf("%03d-%s", len(p.seen), c.Name)
	return p.yield(&c)
}

// plan yields the cases without their answers: the samples, the smallest boards
// that expose each mistake, the recipes in turns, the heavy ones last, and the sweep.
// A mistake or recipe is seeded by its place in its list: one added at the end changes no other's boards.
func (s *Suite) plan(yield func(*Case) bool) {
	p := s.Puzzle
	planner := planner{form: p.Form, seen: map[string]bool{}, yield: yield}
	for _, sample := range p.Samples {
		in := p.MustRead(sample.Input)
		if !planner.add(Case{Name: "sample", About: msg.New("a sample from the statement", "문제의 예제"), Input: in, Sample: true}) {
			return
		}
	}
	for i, m := range p.Mistakes() {
		for _, in := range witnesses(p, &m, m.Models, gen.NewRand(suiteSeed, uint64(i))) {
			if !planner.add(Case{Name: m.ID, About: m.Title, Input: in, witness: true}) {
				return
			}
		}
	}
	for _, turn := range schedule(s.recipes, maxPlanned-len(planner.seen)) {
		recipe := s.recipes[turn.recipe]
		rng := gen.NewRand(suiteSeed, uint64(turn.recipe+1)<<32|uint64(turn.n))
		if !planner.add(Case{Name: recipe.Name, About: recipe.About, Input: recipe.Build(rng, turn.n), heavy: recipe.Heavy, late: recipe.Heavy}) {
			return
		}
	}
	if p.Rules == nil { // to aim with a reference would take thousands of launches
		return
	}
	s.swept = sweep.New(p, planner.added)
	for _, hit := range s.swept.Fixed() {
		if len(planner.seen) == MaxSuite || !planner.add(caseOf(hit)) {
			return
		}
	}
}

func caseOf(hit sweep.Hit) Case {
	return Case{
		Name: fmt.Sprintf("%s-%d", hit.Name, hit.Value), Input: form.Input{hit.Board}, late: true,
		About: msg.New("%s is %d: magic numbers and caps", "%s = %d: 특별한 뜻으로 쓴 수, 상한값", hit.About, hit.Value),
	}
}

// aimAt returns cases, without answers, that give the quantities these values. The
// suite must be finished.
func (s *Suite) aimAt(values []int) (cases []Case) {
	if s.swept == nil {
		return nil
	}
	for _, hit := range s.swept.Aim(values) {
		cases = append(cases, caseOf(hit))
	}
	return cases
}

// A turn is the n-th input of a recipe.
type turn struct{ recipe, n int }

// schedule interleaves the recipes, and cuts the longest short to fit the room.
func schedule(recipes []puzzle.Recipe, room int) []turn {
	var light, heavy []turn
	for n := range maxPlanned {
		for i, recipe := range recipes {
			switch {
			case n >= recipe.Count:
			case recipe.Heavy:
				heavy = append(heavy, turn{i, n})
			default:
				light = append(light, turn{i, n})
			}
		}
	}
	return append(light[:min(len(light), room-len(heavy))], heavy...)
}

// Fresh returns the n-th fresh case of a seed. Its errors are those of NewCase.
func (s *Suite) Fresh(ctx context.Context, seed uint64, n int) (*Case, error) {
	return s.newFreshCase(ctx, fmt.Sprintf("fresh-%d", n+1), s.freshInput(seed, n))
}

func (s *Suite) newFreshCase(ctx context.Context, name string, in form.Input) (*Case, error) {
	c, err := s.NewCase(ctx, name, in)
	if err == nil {
		c.fresh = true
	}
	return c, err
}

// freshInput is by a recipe, or of any shape.
func (s *Suite) freshInput(seed uint64, n int) form.Input {
	rng := gen.NewRand(seed, 1<<63|uint64(n))
	if n%2 == 1 {
		return s.Puzzle.Draw(rng, gen.Pick(rng, 4, 6, 10, 20))
	}
	recipes := slices.DeleteFunc(slices.Clone(s.recipes), func(r puzzle.Recipe) bool { return r.Heavy })
	recipe := recipes[n/2%len(recipes)]
	return recipe.Build(rng, recipe.Count+rng.IntN(1000))
}
