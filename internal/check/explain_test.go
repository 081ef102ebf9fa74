package check

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/explain"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/suite"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/testkit/toys"
)

func playing(model puzzle.Model) function {
	return func(in form.Input, _ string) program.Outcome { return prints(model.Answer(in)) }
}

// twins are the mistakes with a variant that no input has told from the other's. A check lists both.
var twins = map[string]string{
	"cabbage":  "offsets-pile-up regions-never-merge",
	"colors":   "regions-never-merge offsets-pile-up",
	"downhill": "counted-in-reading-order right-and-down-only",
	"houses":   "regions-never-merge offsets-pile-up",
	"maze":     "missing-direction wrong-direction",
	"paper":    "offsets-pile-up regions-never-merge",
	"raceway":  "first-road-kept ends-at-first-arrival",
	"rations":  "regions-never-merge offsets-pile-up",
	"rain":     "regions-never-merge offsets-pile-up",
}

// This shows that the suite catches each mistake, and that a check tells it from all others of
// its puzzle. Whether real programs act like the models, TestWrongProgramsAreNamed shows.
func TestEachModelGetsItsOwnNameAlone(t *testing.T) {
	OnlyLong(t)
	for _, p := range Thinned(t, catalog.All(), 5) {
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			modelled := slices.DeleteFunc(p.Mistakes(), func(m puzzle.Mistake) bool { return len(m.Models) == 0 })
			for _, m := range Thinned(t, modelled, 20) {
				r := run(t, suiteOf(p.Name), usual(), playing(m.Models[0]))
				isTwin := slices.Contains(strings.Fields(twins[p.Name]), m.ID)
				if r.Verdict != program.WrongAnswer || !named(&r.Judgement, m.ID) && (!isTwin || idsOf(r.Cause) != twins[p.Name]) {
					t.Errorf("%s: %s, named %q", m.ID, r.Verdict, idsOf(r.Cause))
				}
			}
		})
	}
}

func TestMistakesThatNoInputTellsApartAreAllListed(t *testing.T) {
	p := *Must(catalog.Find("escape"))
	mistake := *Must(catalog.FindMistake(&p, "runner-wins-ties"))
	twin := mistake
	twin.ID = "twin"
	p.Mistakes = func() []puzzle.Mistake { return []puzzle.Mistake{mistake, twin} }
	r := run(t, suite.New(&p), usual(), playing(mistake.Models[0]))
	if idsOf(r.Cause) != "runner-wins-ties twin" || r.Cause.Mistake() != nil || r.Cause.Certainty != explain.Tested {
		t.Errorf("%+v", r.Cause)
	}
}

func TestASecondFaultLeavesANameOnlyIfItIsACrash(t *testing.T) {
	escape := suiteOf("escape")
	mistaken := Must(catalog.FindMistake(escape.Puzzle, "runner-wins-ties")).Models[0]
	withSecond := func(fault program.Outcome) *explain.Cause {
		return run(t, escape, usual(), func(in form.Input, _ string) program.Outcome {
			if in[0].Rows > 8 {
				return fault
			}
			return prints(mistaken.Answer(in))
		}).Cause
	}
	if cause := withSecond(prints("-7")); cause != nil {
		t.Errorf("with other wrong answers: %s", idsOf(cause))
	}
	cause := withSecond(program.Outcome{Verdict: program.RuntimeError})
	if idsOf(cause) != "runner-wins-ties" || cause.Certainty != explain.Partial {
		t.Errorf("with crashes: %+v", cause)
	}
}

// Each of these agrees with some mistake on the smallest board that it fails.
func TestALikenessOnTinyBoardsIsNoName(t *testing.T) {
	for name, givesUp := range map[string]func(*form.Board) bool{
		"the den in the first row": func(b *form.Board) bool { return b.Find('D') < b.Cols },
		"any water":                func(b *form.Board) bool { return b.Find('*') >= 0 },
		"most boards":              func(b *form.Board) bool { return b.Find('S')%4 != 0 },
	} {
		if r := run(t, suiteOf("escape"), usual(), wrongIf(givesUp, prints("KAKTUS"))); r.Cause != nil {
			t.Errorf("%s: %s", name, idsOf(r.Cause))
		}
	}
}

func TestAProgramThatIsAlwaysWrongFitsNoMistake(t *testing.T) {
	if r := run(t, suiteOf("maze"), usual(), func(_ form.Input, right string) program.Outcome { return prints(right + "0") }); r.Cause != nil {
		t.Error(idsOf(r.Cause))
	}
}

func TestNearMissesAreNamed(t *testing.T) {
	plus := func(difference int) func(string) string {
		return func(right string) string { return strconv.Itoa(Must(strconv.Atoi(right)) + difference) }
	}
	for _, c := range []struct {
		output func(right string) string
		want   string
	}{
		{plus(1), "off-by-one"},
		{plus(-1), "off-by-one"},
		{plus(2), ""},
		{func(right string) string { return right + ".0" }, "wrong-format"},
		{func(right string) string { return "[" + right + "]" }, "wrong-format"},
		{func(right string) string { return right + ".5" }, ""},
		{func(string) string { return "None" }, "constant-output"},
		{func(right string) string { return right[:1] + " None" }, "prints-no-value"},
	} {
		r := run(t, numbers, usual(), func(_ form.Input, right string) program.Outcome { return prints(c.output(right)) })
		if got := idsOf(r.Cause); got != c.want {
			t.Errorf("%s for 5 is named %q, want %q", c.output("5"), got, c.want)
		}
	}
}

func TestNeighbourIsOneEditAwayAndRight(t *testing.T) {
	r := run(t, markers, usual(), wrongIf(func(b *form.Board) bool { return len(b.All('*')) > 2 && b.Rows == 1 }, prints("-7")))
	if r.Counterexample.Text != "1 5\nDS***\n" || r.Neighbour == nil {
		t.Fatalf("%+v of\n%s", r.Neighbour, r.Counterexample.Text)
	}
	if len(r.Neighbour.Input[0].All('*')) != 2 || !strings.HasPrefix(r.Neighbour.Text, "1 5\nDS") || !strings.Contains(r.Neighbour.Edit.En, "at (1, ") {
		t.Errorf("%s:\n%s", r.Neighbour.Edit, r.Neighbour.Text)
	}
}

func TestWhatAFailureNeedsIsTold(t *testing.T) {
	cases := suite.New(toys.New("cases", "cases 1..9\n"+toys.Markers, "1\n1 2\nSD\n"))
	for want, c := range map[string]struct {
		suite *suite.Suite
		fails func(form.Input) bool
	}{
		"a width of 33 or more":   {markers, func(in form.Input) bool { return in[0].Cols > 32 }},
		"from the second case on": {cases, func(in form.Input) bool { return len(in) > 1 && in[0].Find('*') >= 0 }},
		"":                        {markers, func(in form.Input) bool { return slices.Contains(in[0].Cells, '*') }},
	} {
		r := run(t, c.suite, usual(), func(in form.Input, right string) program.Outcome {
			if c.fails(in) {
				return prints("-7")
			}
			return prints(right)
		})
		if want == "" && r.Needs != nil || want != "" && (len(r.Needs) != 1 || !strings.Contains(r.Needs[0].En, want)) {
			t.Errorf("got %v, want %q", r.Needs, want)
		}
	}
}
