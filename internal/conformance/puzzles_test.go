package conformance

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/shrink"
	"github.com/gridwave/gridwave/internal/suite"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/testkit/toys"
)

// The toys go through every test too, for the parts of a form that no puzzle has.
func everyPuzzle() []*puzzle.Puzzle { return append(catalog.All(), toys.All()...) }

func eachPuzzle(t *testing.T, test func(*testing.T, *puzzle.Puzzle)) {
	eachOf(t, everyPuzzle(), test)
}

func eachOf(t *testing.T, puzzles []*puzzle.Puzzle, test func(*testing.T, *puzzle.Puzzle)) {
	for _, p := range puzzles {
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			test(t, p)
		})
	}
}

// checkSolvedFromText writes an input, has solve read it, and wants the answer of the rules.
// Where a puzzle has a library, that holds two methods to each other. Elsewhere solve is the
// rules, so it proves only that the input survives writing and reading; that the rules are
// right is for TestRulesAgreeWithTheCppSolution.
func checkSolvedFromText(t *testing.T, p *puzzle.Puzzle, in form.Input) {
	t.Helper()
	text := p.Form.Format(in)
	if got, err := p.Solve(t.Context(), strings.NewReader(text)); err != nil || !puzzle.Allows(p.Rules, in, got) {
		t.Fatalf("%.3000s\nsolved as %.100q, %v; simulated as %.100q", text, got, err, p.Rules.Answer(in))
	}
}

func TestSamples(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p *puzzle.Puzzle) {
		for _, sample := range p.Samples {
			if err := p.Form.Validate(strings.NewReader(sample.Input)); err != nil {
				t.Error(err)
			}
			if got := Must(p.Solve(t.Context(), strings.NewReader(sample.Input))); got != sample.Output+"\n" {
				t.Errorf("%s: got %q, want %q", sample.Input, got, sample.Output)
			}
			checkSolvedFromText(t, p, p.MustRead(sample.Input))
		}
	})
}

func TestGeneratedBoardsAreLegalAndSurviveWritingAndReading(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p *puzzle.Puzzle) {
		stride, thinning := 17, 3
		if p.Library != nil { // only a library minds the size, so it gets every pair of sides
			stride, thinning = 1, 17
		}
		for _, request := range Thinned(t, requestsFor(p, stride), thinning) {
			checkGenerated(t, p, request)
		}
	})
}

// requestsFor asks for each shape at every stride-th pair of sides.
func requestsFor(p *puzzle.Puzzle, stride int) (requests []puzzle.Request) {
	sides := []int{1, 2, 3, 7, 8, 9, 16, 17, 31, 32, 33, 63, 64, 65} // across tiles and words
	for first, shape := range p.Shapes() {
		for seed := first % stride; seed < len(sides)*len(sides); seed += stride {
			size := sizeOf(p.Form, sides[seed%len(sides)], sides[seed/len(sides)])
			repeats := p.Form.Square() && size.Rows > 17 && seed > 28
			if !repeats && p.Form.Fits(size.Layers, size.Rows, size.Cols) {
				requests = append(requests, puzzle.Request{Shape: shape.Name, Seed: uint64(seed), Size: size})
			}
		}
	}
	return requests
}

// sizeOf keeps what the form fixes, and may go past its limits.
func sizeOf(f *form.Form, rows, cols int) gen.Size {
	size := gen.Nearest(f, gen.Size{Layers: 1 + rows%3})
	if f.Rows.Name != "" {
		size.Rows, size.Cols = rows, cols
	}
	if f.Square() {
		size.Cols = rows
	}
	return size
}

func checkGenerated(t *testing.T, p *puzzle.Puzzle, r puzzle.Request) {
	in, err := p.Generate(r)
	if err != nil {
		t.Fatalf("%+v: %v", r, err)
	}
	text := p.Form.Format(in)
	if p.Form.Format(p.MustRead(text)) != text {
		t.Fatalf("%+v does not survive being read", r)
	}
	err = p.Form.Validate(strings.NewReader(text))
	if valid := err == nil; valid != (r.Size == gen.Nearest(p.Form, r.Size)) || valid != p.Form.Legal(in) {
		t.Fatalf("%+v: validate says %v", r, err)
	}
	if in.Cells() <= p.SolveCells() {
		checkSolvedFromText(t, p, in)
	}
}

var suites sync.Map

// suiteOf saves making a suite again for each test.
func suiteOf(p *puzzle.Puzzle) *suite.Suite {
	shared, _ := suites.LoadOrStore(p.Name, suite.New(p))
	return shared.(*suite.Suite)
}

// casesOf returns the fixed suite and so many fresh cases, or in a quick run the first of each.
func casesOf(t *testing.T, p *puzzle.Puzzle, fresh int) []*suite.Case {
	cases := Must(suiteOf(p).First(t.Context(), Rounds(t, 60, suite.MaxCases)))
	for n := range Rounds(t, fresh/4, fresh) {
		cases = append(cases, Must(suiteOf(p).Fresh(t.Context(), 1, n)))
	}
	return cases
}

func TestSuiteIsLegalAndSurvivesWritingAndReading(t *testing.T) {
	OnlyLong(t)
	inQuickRun := Thinned(t, everyPuzzle(), 2) // finding the witnesses of a suite is slow
	eachOf(t, inQuickRun, func(t *testing.T, p *puzzle.Puzzle) {
		for _, c := range casesOf(t, p, 40) {
			if err := p.Form.Validate(strings.NewReader(c.Text)); err != nil || !p.Form.Legal(c.Input) {
				t.Fatalf("%s is illegal: %v", c.Name, err)
			}
			checkSolvedFromText(t, p, c.Input)
		}
	})
}

func TestSuiteExposesEveryMistake(t *testing.T) {
	OnlyLong(t)
	eachPuzzle(t, func(t *testing.T, p *puzzle.Puzzle) {
		cases := Must(suiteOf(p).All(t.Context()))
		if len(cases) < 150 || len(cases) > suite.MaxCases {
			t.Errorf("%d cases", len(cases))
		}
		for _, m := range p.Mistakes() {
			checkExposed(t, p, &m, cases)
		}
	})
}

// checkExposed wants a case for every variant of a mistake.
func checkExposed(t *testing.T, p *puzzle.Puzzle, m *puzzle.Mistake, cases []*suite.Case) {
	if len(m.Models) == 0 {
		if !slices.ContainsFunc(cases, func(c *suite.Case) bool { return m.Overload.Load(c.Input) >= 1 }) {
			t.Errorf("no case overloads %s", m.ID)
		}
		return
	}
	for i, model := range m.Models {
		if !slices.ContainsFunc(cases, func(c *suite.Case) bool { return puzzle.Exposes(p.Rules, model, c.Input) }) {
			t.Errorf("no case exposes variant %d of %s", i, m.ID)
		}
	}
	if !puzzle.Exposes(p.Rules, m.Models[0], suite.Witness(p, m)) {
		t.Errorf("%s has no witness", m.ID)
	}
}

// The suite would drop an illegal input, and be the weaker for it.
func TestRecipesMakeOnlyLegalInputs(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p *puzzle.Puzzle) {
		rounds := Rounds(t, 2, 8)
		for _, recipe := range p.Recipes() {
			for n := range min(recipe.Count, rounds) {
				if in := recipe.Build(gen.NewRand(7, uint64(n)), n); in != nil && !p.Form.Legal(in) {
					t.Fatalf("%s %d is illegal:\n%.500s", recipe.Name, n, p.Form.Format(in))
				}
			}
		}
	})
}

// The sweep would drop such a board unseen.
func TestBoardsNearAValueAreLegalAndHaveOne(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p *puzzle.Puzzle) {
		for _, q := range slices.DeleteFunc(p.AllQuantities(), func(q puzzle.Quantity) bool { return q.Near == nil }) {
			for _, value := range []int{9, 10, 99, 100, 127, math.MaxInt} {
				if b := q.Near(gen.NewRand(1, 0), value); b != nil && (!p.Form.Legal(form.Input{b}) || len(q.Of(b)) == 0) {
					t.Errorf("%s near %d:\n%.500s", q.Name, value, p.Form.Format(form.Input{b}))
				}
			}
		}
	})
}

// Whatever a form gives a range to, its own recipes take to both ends.
func TestPlainSuiteReachesEveryLimit(t *testing.T) {
	OnlyLong(t)
	eachPuzzle(t, func(t *testing.T, p *puzzle.Puzzle) {
		if p.OwnRecipesOnly {
			t.Skip("has recipes of its own")
		}
		var boards []*form.Board
		for _, c := range Must(suiteOf(p).All(t.Context())) {
			boards = append(boards, c.Input...)
		}
		for _, field := range p.Form.Fields(form.Size, form.Count, form.Number) {
			if got, want := reach(p.Form, field, boards), p.Form.Outer(form.Term{Name: field.Name}); got != want {
				t.Errorf("%s reaches %v of %v", field.Name, got, want)
			}
		}
	})
}

func reach(f *form.Form, field *form.Field, boards []*form.Board) form.Range {
	var values []int
	for _, b := range boards {
		for entry := range f.Entries(b, field.Line()) {
			values = append(values, f.Value(b, form.Term{Name: field.Name}, entry))
		}
	}
	return form.Range{Low: slices.Min(values), High: slices.Max(values)}
}

func TestShrinkingOffersOnlyLegalInputs(t *testing.T) { eachPuzzle(t, checkShrinking) }

func checkShrinking(t *testing.T, p *puzzle.Puzzle) {
	rng := gen.NewRand(1, 0)
	for range Rounds(t, 3, 10) {
		in := p.Draw(rng, 9)
		if !p.Form.Legal(in) {
			t.Fatalf("drew %v", in)
		}
		questions := 0
		shrunk := shrink.Run(p.Form, in, func(smaller form.Input) (fails, more bool) {
			if err := p.Form.Validate(strings.NewReader(p.Form.Format(smaller))); err != nil {
				t.Fatalf("%s%v", p.Form.Format(smaller), err)
			}
			questions++
			return rng.IntN(4) == 0, questions < 1000
		})
		if shrunk.Cells() > in.Cells() {
			t.Fatal("it grew")
		}
	}
}

func TestBothLanguages(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p *puzzle.Puzzle) {
		for _, text := range textsOf(p) {
			if !text.IsZero() && (HasHangul(text.En) || !HasHangul(text.Ko) || strings.Contains(text.En+text.Ko, "%!")) {
				t.Errorf("%#v", text)
			}
		}
	})
}

func textsOf(p *puzzle.Puzzle) []msg.Text {
	texts := []msg.Text{p.Title, p.Story, p.Input, p.Output, p.Form.Limits()}
	for _, m := range p.Mistakes() {
		texts = append(texts, m.Title, m.Why, m.Hint)
	}
	for _, s := range p.Shapes() {
		texts = append(texts, s.About)
	}
	for _, r := range p.Recipes() {
		texts = append(texts, r.About)
	}
	for _, s := range p.Look.Symbols {
		texts = append(texts, s.Name)
	}
	return texts
}

func TestListedPuzzlesAreComplete(t *testing.T) {
	for _, p := range catalog.All() {
		if slices.ContainsFunc(textsOf(p), msg.Text.IsZero) || p.Solution == "" || len(p.Mistakes()) < 6 {
			t.Errorf("%s lacks a text, its solution or mistakes", p.Name)
		}
		for _, name := range append([]string{p.Name}, p.Aliases...) {
			found, err := catalog.Find(name)
			asks := err != nil && strings.Contains(err.Error(), p.Name+" ("+p.Origin.Number+")")
			if found != p && !asks {
				t.Errorf("%s does not lead to %s", name, p.Name)
			}
		}
		ids := map[string]bool{}
		for _, m := range p.Mistakes() {
			if ids[m.ID] || !regexp.MustCompile(`^[a-z]+(-[a-z]+)+$`).MatchString(m.ID) {
				t.Errorf("id %q", m.ID)
			}
			ids[m.ID] = true
		}
	}
}
