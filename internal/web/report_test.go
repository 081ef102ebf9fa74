package web

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/report"
	"github.com/gridwave/gridwave/internal/suite"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/trial"
)

// pageOfOutputs reports a program for each output, which it has printed on the first sample.
func pageOfOutputs(t *testing.T, puzzleName string, outputs ...string) string {
	p := Must(catalog.Find(puzzleName))
	sample := Must(suite.New(p).Case(t.Context(), 0))
	var page strings.Builder
	r := report.Report{Tally: report.Tally{Programs: len(outputs), Many: true}, Layouts: []report.Layout{NewReportPage(&page, p.Title, msg.English)}}
	for i, output := range outputs {
		failure := trial.Trial{Case: sample, Outcome: program.Outcome{Verdict: program.WrongAnswer, Output: output}}
		result := &check.Result{Subject: program.Subject{Path: output + ".c"}, Puzzle: p}
		result.Verdict = failure.Verdict
		result.Counterexample = &trial.Counterexample{Trial: failure, First: failure}
		result.Notes = []msg.Text{msg.Raw(output)}
		r.Add(i, result)
	}
	Must(0, r.Close())
	return page.String()
}

func TestReportKeepsUsersTextAsText(t *testing.T) {
	const hostile = `</script><img src=x onerror="throw 1"><!--` + "\x1b[31m"
	tab := newTab(t)
	tab.openFile(pageOfOutputs(t, "monsters", hostile, "YES\n2\nLL"))
	tab.sees(".program", hostile+".c")
	tab.do(chromedp.Click(chromedp.CSS("details:last-of-type summary")), chromedp.Click(chromedp.CSS("details summary")))
	tab.sees(".got", hostile)
	tab.sees("details:last-of-type .says.parted", "~step 2 (L) enters (2, 3)")
	if evaluate[int](tab, "document.images.length") != 0 {
		t.Error("text became markup")
	}
}

func TestEnterOpensAndClosesAReportRow(t *testing.T) {
	tab := newTab(t)
	tab.openFile(pageOfOutputs(t, "escape", "one", "two"))
	tab.do(chromedp.Focus(chromedp.CSS("summary")))
	tab.press(kb.Enter)
	tab.sees(".count", "~0 /")
	tab.press(kb.ArrowRight)
	tab.sees(".count", "~1 /")
	tab.press(kb.Enter)
	tab.holds("!document.querySelector('details').open")
}

// layouts are one report in the four media.
type layouts struct{ terminal, json, markdown, page strings.Builder }

// interruptedClass checks five of seven programs. Three share a mistake, and one of those also
// prints debug output. One is right, and one cannot be judged.
func interruptedClass(t *testing.T) *layouts {
	p := Must(catalog.Find("escape"))
	mistaken := Must(catalog.FindMistake(p, "runner-wins-ties")).Models[0]
	l := &layouts{}
	r := report.Report{
		Tally: report.Tally{Programs: 7, Many: true, ByPuzzle: true, Skipped: msg.Raw("Not checked: 9 files.")},
		Layouts: []report.Layout{
			report.NewTable(&l.terminal, msg.English), report.NewJSON(&l.json, msg.English),
			report.NewMarkdown(&l.markdown, p.Title, msg.English), NewReportPage(&l.page, p.Title, msg.English),
		},
	}
	task := check.Task{Suite: suite.New(p)}
	for i, name := range []string{"a.c", "b.c", "debugs.c", "right.c"} {
		launch := func(_ context.Context, launch program.Launch) (program.Outcome, error) {
			in, err := p.Form.Read(strings.NewReader(launch.Stdin), p.Form.JudgeCells())
			switch {
			case err != nil:
				return program.Outcome{Verdict: program.RuntimeError}, nil
			case name == "right.c":
				return program.Outcome{Verdict: program.Accepted, Output: p.Rules.Answer(in)}, nil
			case name == "debugs.c":
				return program.Outcome{Verdict: program.Accepted, Output: "read it\n" + mistaken.Answer(in)}, nil
			}
			return program.Outcome{Verdict: program.Accepted, Output: mistaken.Answer(in)}, nil
		}
		task.Path = name
		r.Add(i, Must(check.Function(t.Context(), task, check.Options{Effort: trial.Effort{Shrink: trial.UsualShrink}}, launch, nil)))
	}
	task.Path = "unjudged.kt"
	r.AddUnjudged(4, task, errors.New("no compiler"))
	Must(0, r.Close())
	return l
}

// A jsonLine is the keys that the other layouts are held to.
type jsonLine struct {
	Program, Verdict string
	Input, Expected  string
	Mistake          *struct{ ID, Title string }
	Logic            *jsonLine
}

// factsOf returns patterns for what any layout must say, given the JSON lines.
func factsOf(t *testing.T, jsonLines string) []string {
	facts := []string{"5 of 7 programs: WA 3, AC 1, not judged 1"}
	add := func(pattern string, words ...string) {
		var quoted []any
		for _, word := range words {
			quoted = append(quoted, regexp.QuoteMeta(word))
		}
		facts = append(facts, fmt.Sprintf(pattern, quoted...))
	}
	programsWith := map[string]int{}
	for text := range strings.Lines(jsonLines) {
		var line jsonLine
		Must(0, json.Unmarshal([]byte(text), &line))
		add(`%[1]s\W+%[2]s|%[2]s\W+%[1]s`, line.Program, line.Verdict)
		if line.Logic != nil {
			programsWith[line.Mistake.Title]++
			line = *line.Logic
		}
		if line.Mistake != nil {
			programsWith[line.Mistake.Title]++
			add(`(?s)%s.*%s`, line.Program, line.Mistake.ID)
			add(`(?s)%s.*Expected\W+%s`, strings.TrimSpace(line.Input), line.Expected)
		}
	}
	if counts := slices.Sorted(maps.Values(programsWith)); !slices.Equal(counts, []int{1, 3}) {
		t.Fatalf("the mistakes are %v", programsWith)
	}
	for title, programs := range programsWith {
		add(`(?m)^\W*%s\b.*%s$`, fmt.Sprint(programs), title)
	}
	return facts
}

// JSON has every fact about each program, so the others are held to what follows from it.
func TestTheFourLayoutsAgree(t *testing.T) {
	l := interruptedClass(t)
	facts := factsOf(t, l.json.String())
	withGaps := append([]string{"Not checked: 9 files", "interrupted after 5 of 7 programs"}, facts...)
	says := func(t *testing.T, text string, facts []string) {
		for _, fact := range facts {
			if !regexp.MustCompile(fact).MatchString(text) {
				t.Errorf("no %s in\n%s", fact, text)
			}
		}
	}
	t.Run("terminal", func(t *testing.T) { says(t, l.terminal.String(), facts) }) // its gaps go to stderr
	t.Run("markdown", func(t *testing.T) { says(t, l.markdown.String(), withGaps) })
	t.Run("page", func(t *testing.T) {
		tab := newTab(t)
		tab.openFile(l.page.String())
		tab.holds("document.querySelectorAll('details').length === 5")
		evaluate[bool](tab, "[...document.querySelectorAll('details')].every(row => row.open = true)")
		tab.holds("document.querySelectorAll('details > div').length === 5")
		says(t, evaluate[string](tab, "document.body.innerText"), withGaps)
	})
}

func TestOneProgramOfManyStillGetsItsTally(t *testing.T) {
	tab := newTab(t)
	tab.openFile(pageOfOutputs(t, "escape", "one"))
	tab.sees(".summary h2", "1 program: WA 1")
}
