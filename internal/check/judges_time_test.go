package check

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/program"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/toolchain"
	"github.com/gridwave/gridwave/internal/trial"
)

func TestAPassOverTheJudgesRealLimitIsNoted(t *testing.T) {
	for name, want := range map[string]string{"walls": "1 s in every language, and one input took 1.10 s", "escape": ""} {
		s := suiteOf(name)
		sampleCells := s.Puzzle.MustRead(s.Puzzle.Samples[0].Input).Cells()
		r := run(t, s, usual(), func(in form.Input, right string) program.Outcome {
			o := prints(right)
			if in.Cells() == sampleCells {
				o.Time = 1100 * time.Millisecond
			}
			return o
		})
		if !hasOnlyNote(&r.Judgement, want) {
			t.Errorf("%s: %v", name, r.Notes)
		}
	}
}

func TestTheNoteOnTimeBeginsAtEachLanguagesLimit(t *testing.T) {
	for _, c := range []struct {
		puzzle, language string
		limit            time.Duration
		words            string
	}{
		{"virus", "C++", 250 * time.Millisecond, "0.25 s in C++"},
		{"virus", "Python", 1500 * time.Millisecond, "1.5 s in Python"},
		{"virus", "PyPy", 500 * time.Millisecond, "0.5 s in PyPy"},
		{"virus", "Java", time.Second, "1 s in Java"},
		{"virus", "Kotlin", time.Second, "1 s in Kotlin"},
		{"virus", "", 1500 * time.Millisecond, "at most 1.5 s"},
		{"trees", "Python", 1300 * time.Millisecond, "1.3 s in Python"},
		{"trees", "PyPy", 1300 * time.Millisecond, "1.3 s in PyPy"},
		{"trees", "Java", 300 * time.Millisecond, "0.3 s in Java"},
		{"tetromino", "Python", 8 * time.Second, "8 s in Python"},
		{"tetromino", "C", 2 * time.Second, "2 s in C"},
		{"letters", "Java", 5 * time.Second, "5 s in Java"},
		{"pipe", "Node", time.Second, "1 s in every language"},
	} {
		tried := &program.Program{}
		if c.language != "" {
			tried.Language = toolchain.Named(c.language)
		}
		bench := &trial.Bench{Puzzle: Must(catalog.Find(c.puzzle)), Program: tried}
		noteOn := func(verdict program.Verdict, took time.Duration) string {
			return overJudgesTime(bench, &Judgement{Verdict: verdict, Search: trial.Search{Time: took}}).En
		}
		over := c.limit + time.Millisecond
		if note := noteOn(program.Accepted, over); !strings.Contains(note, "is "+c.words) {
			t.Errorf("%s in %s, over the limit: %q", c.puzzle, c.language, note)
		}
		unwanted := noteOn(program.Accepted, c.limit) + noteOn(program.WrongAnswer, over)
		tried.Options.Time = time.Minute
		if unwanted += noteOn(program.Accepted, over); unwanted != "" {
			t.Errorf("%s in %s: %s", c.puzzle, c.language, unwanted)
		}
	}
}

func TestAStatementsOwnTimesNameKnownLanguages(t *testing.T) {
	for _, p := range catalog.All() {
		for name := range p.LanguageTimes {
			isKnown := slices.ContainsFunc(toolchain.All, func(l *toolchain.Language) bool { return l.Name == name })
			if !isKnown || !p.NoExtraTime {
				t.Errorf("%s: %s", p.Name, name)
			}
		}
	}
}
