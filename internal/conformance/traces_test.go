package conformance

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/puzzle"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/trace"
)

// checkTraces holds the runs to the solver's answer, and to the input that they were given.
func checkTraces(t *testing.T, p *puzzle.Puzzle, in form.Input) {
	t.Helper()
	text := p.Form.Format(in)
	var answers []string
	for board := range in {
		run := p.Trace(p.Rules, in, board)
		if index := slices.IndexFunc(run.Steps, func(step trace.Step) bool { return len(step.Says) == 0 }); index >= 0 {
			t.Fatalf("step %d says nothing", index)
		}
		clock := fmt.Sprint(run.First().Seek(len(run.Steps)).Step().Clock)
		if len(run.Steps) > 1 && run.Answer != "" && strings.Trim(run.Answer, "0123456789") == "" && clock != run.Answer {
			t.Fatalf("the clock ends at %s, and the answer is %s", clock, run.Answer)
		}
		answers = append(answers, run.Answer)
	}
	if p.Form.Format(in) != text {
		t.Fatal("the rules changed their input")
	}
	traced, solved := strings.Join(answers, "\n"), Must(p.Solve(t.Context(), strings.NewReader(text)))
	if !puzzle.Allows(p.Rules, in, traced) || len(puzzle.Tidy(traced)) != len(puzzle.Tidy(solved)) {
		t.Fatalf("traced %.100q, solved %.100q", traced, solved)
	}
}

func TestRunsEndAtTheAnswer(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p *puzzle.Puzzle) {
		rng := gen.NewRand(3, 0)
		for range Rounds(t, 40, 200) {
			checkTraces(t, p, p.Draw(rng, 12))
		}
	})
}

func TestPublishedCases(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p *puzzle.Puzzle) {
		if !slices.Contains(catalog.All(), p) {
			t.Skip("is a toy")
		}
		paths := Must(filepath.Glob(filepath.Join(Shared(t, "cases", p.Name), "*.in")))
		if len(paths) == 0 {
			t.Fatal("no cases")
		}
		for _, path := range Thinned(t, paths, 3) {
			text, want := ReadFile(path), ReadFile(strings.TrimSuffix(path, "in")+"ans")
			in, got := p.MustRead(text), Must(p.Solve(t.Context(), strings.NewReader(text)))
			if !puzzle.Allows(p.Rules, in, want) || !puzzle.Allows(p.Rules, in, got) {
				t.Errorf("%s: got %.50q, want %.50q", path, got, want)
			}
			checkTraces(t, p, in)
		}
	})
}
