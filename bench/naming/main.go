// Naming measures the names that check gives to programs that fit no one model. The
// programs are models, played in this process.
//
// One with two mistakes prints what either would where only that one shows, and a wrong
// answer of its own where both do. One with an unknown mistake has a mistake that was taken
// off its puzzle's list, so any name for it is wrong, or at best a near relative.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/suite"
	"github.com/gridwave/gridwave/internal/trial"
)

func main() {
	count := flag.Int("n", 3, "programs of each kind per puzzle")
	seed := flag.Uint64("seed", 1, "another seed gives other programs")
	flag.Parse()
	var pairs, unknown tally
	for i, p := range catalog.All() {
		if flag.NArg() > 0 && !slices.Contains(flag.Args(), p.Name) {
			continue
		}
		s, rng := suite.New(p), gen.NewRand(*seed, uint64(i))
		modelled := slices.DeleteFunc(p.Mistakes(), func(m puzzle.Mistake) bool { return len(m.Models) == 0 })
		for range *count {
			order := rng.Perm(len(modelled))
			first, second := modelled[order[0]], modelled[order[1]]
			firstModel, secondModel := gen.Pick(rng, first.Models...), gen.Pick(rng, second.Models...)
			pairs.add(p, namesFor(s, withBoth(p, firstModel, secondModel)), first.ID, second.ID)
			unknown.add(p, namesFor(suite.New(without(p, first.ID)), firstModel.Answer), first.ID)
		}
	}
	fmt.Printf("| Programs | Made | Named rightly | Named wrongly |\n|---|--:|--:|--:|\n| Two mistakes | %s |\n| An unknown one | %s |\n", pairs, unknown)
}

type answerer func(form.Input) string

func withBoth(p *puzzle.Puzzle, first, second puzzle.Model) answerer {
	return func(in form.Input) string {
		switch {
		case !puzzle.Exposes(p.Rules, first, in):
			return second.Answer(in)
		case !puzzle.Exposes(p.Rules, second, in), first.Answer(in) == second.Answer(in):
			return first.Answer(in)
		}
		return fmt.Sprint(1e6 + in.Cells())
	}
}

func without(p *puzzle.Puzzle, id string) *puzzle.Puzzle {
	changed := *p
	changed.Mistakes = func() []puzzle.Mistake {
		return slices.DeleteFunc(p.Mistakes(), func(m puzzle.Mistake) bool { return m.ID == id })
	}
	return &changed
}

// namesFor returns the ids of the puzzle's own mistakes that a check gives.
func namesFor(s *suite.Suite, answer answerer) (ids []string) {
	launch := func(_ context.Context, launch program.Launch) (program.Outcome, error) {
		in, err := s.Puzzle.Form.Read(strings.NewReader(launch.Stdin), grid.MaxCells)
		if err != nil || !s.Puzzle.Form.Legal(in) { // an experiment has spelt it in another way
			return program.Outcome{Verdict: program.RuntimeError}, nil
		}
		return program.Outcome{Verdict: program.Accepted, Output: answer(in)}, nil
	}
	r, err := check.Function(context.Background(), check.Task{Suite: s}, check.Options{Effort: trial.Effort{Shrink: trial.UsualShrink}}, launch, nil)
	if err != nil {
		log.Fatal(err)
	}
	if r.Cause == nil || r.Cause.Mistake() != nil && !r.Cause.Modelled() {
		return nil
	}
	for _, m := range r.Cause.Mistakes {
		ids = append(ids, m.ID)
	}
	return ids
}

type tally struct{ made, right, wrong int }

func (t *tally) add(p *puzzle.Puzzle, names []string, planted ...string) {
	t.made++
	switch {
	case slices.ContainsFunc(names, func(id string) bool { return slices.Contains(planted, id) }):
		t.right++
		return
	case names != nil:
		t.wrong++
	case len(planted) == 1:
		return // as it should be
	}
	log.Printf("%s %v: named %v", p.Name, planted, names)
}

func (t tally) String() string { return fmt.Sprintf("%d | %d | %d", t.made, t.right, t.wrong) }
