package web

import (
	"context"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/depart"
	"github.com/gridwave/gridwave/internal/explain"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/recording"
	"github.com/gridwave/gridwave/internal/report"
	"github.com/gridwave/gridwave/internal/suite"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/trial"
)

const markup = `</script><img src=x onerror="throw 1"><!--`

// searchRun has a table of three dimensions, and then a search of three rounds. The last of its writes is astray.
func searchRun() *explain.OwnRun {
	write := func(line, table int, cell recording.Index, value string) recording.Step {
		return recording.Step{Line: line, Table: table, Index: cell, Changes: []recording.Change{{Cell: cell, Value: value}}}
	}
	astray := write(5, 1, recording.Index{0, 1}, "9")
	astray.Index = recording.Index{-2, 1}
	return &explain.OwnRun{
		Lines: []string{"# " + markup, "note[1][1][1] = text", "dist[0][0] = 0", "dist[y][x] = d + 1  # " + strings.Repeat("long ", 60), "dist[-2][1] = 9"},
		Recording: &recording.Recording{
			Tables: []recording.Table{
				{Name: "note", Depth: 3, Window: recording.Window{High: recording.Index{3, 3, 2}}},
				{Name: "dist", Depth: 2, Window: recording.Window{High: recording.Index{2, 40, 1}}},
			},
			Steps: []recording.Step{
				write(2, 0, recording.Index{1, 1, 1}, markup), write(3, 1, recording.Index{0, 0}, "0"),
				write(4, 1, recording.Index{0, 1}, "1"), write(4, 1, recording.Index{1, 0}, "1"),
				write(4, 1, recording.Index{1, 1}, "2"), write(4, 1, recording.Index{1, 2}, "3"), astray,
			},
		},
	}
}

// pageOfFailure reports one wrong answer on a puzzle's first case.
func pageOfFailure(t *testing.T, p *puzzle.Puzzle, found check.Judgement) string {
	failure := trial.Trial{Case: Must(suite.New(p).Case(t.Context(), 0)), Outcome: program.Outcome{Verdict: program.WrongAnswer, Output: "0"}}
	result := &check.Result{Subject: program.Subject{Path: "a.py"}, Puzzle: p, Judgement: found}
	result.Verdict = failure.Verdict
	result.Counterexample = &trial.Counterexample{Trial: failure, First: failure}
	var page strings.Builder
	r := report.Report{Tally: report.Tally{Programs: 1}, Layouts: []report.Layout{NewReportPage(&page, p.Title, msg.English)}}
	r.Add(0, result)
	Must(0, r.Close())
	return page.String()
}

func pageOfDeparture(t *testing.T) string {
	run := searchRun()
	run.Departure = &depart.Departure{Kind: depart.Wrong, Table: 1, Step: 4, Cell: recording.Index{1, 1}, Has: "2", Wants: "4", Follows: msg.Raw("it"), Evidence: 9}
	run.Pace = []int{0, 0, 1, 1, 2, 3, 3}
	return pageOfFailure(t, Must(catalog.Find("escape")), check.Judgement{OwnRun: run})
}

const litLine = ".source [aria-current]"

func distCell(index string) string { return "[data-name=dist] [data-cell='" + index + ",0']" }

func TestOwnRun(t *testing.T) {
	page, tab := pageOfDeparture(t), newTab(t)
	t.Run("it opens where it departs, with the right run in step", func(t *testing.T) {
		tab := tab.in(t)
		tab.openFile(page)
		tab.sees(".departure strong", "Line 4 sets dist[1][1] to 2; it should be 4.")
		tab.sees(".own td.departs", "2")
		tab.holds("document.querySelector('" + litLine + "').textContent.startsWith('dist[y][x]')")
		tab.sees(".right-run .count", "~2 /")
		tab.click("own-back")
		tab.sees(distCell("1,1"), "")
		tab.sees(".right-run .count", "~1 /")
		tab.click("own-last")
		tab.sees(".own-says", "~dist[-2][1] = 9 negative index")
		tab.sees(distCell("0,1")+".stray", "9")
		tab.click("departure")
		tab.sees(".own .count", "~step 5 / 7")
	})
	t.Run("a cell has the lines that wrote it", func(t *testing.T) {
		tab := tab.in(t)
		tab.do(chromedp.Click(chromedp.CSS(distCell("0,1"))))
		tab.holds("[...document.querySelectorAll('.history button')].map(b => b.innerText.slice(0, 6)).join() === 'Line 4,Line 5'")
		tab.holds("document.querySelectorAll('.source .wrote').length === 2")
		tab.click("write")
		tab.sees(".own .count", "~step 3 / 7")
	})
	t.Run("source and values stay text", func(t *testing.T) {
		tab := tab.in(t)
		tab.click("own-first")
		tab.sees(".own-says code", "note[1][1][1] = "+markup)
		tab.sees(".source", "~# "+markup)
		tab.holds("document.images.length === 0")
	})
	t.Run("by keyboard", func(t *testing.T) {
		tab := tab.in(t)
		tab.openFile(page)
		tab.do(chromedp.Focus(chromedp.CSS("[data-name=dist] .layers")))
		for _, step := range [][2]string{{kb.Home, "step 1 /"}, {kb.ArrowRight, "step 2 /"}, {"]", "step 4 /"}, {"]", "step 5 /"}, {"[", "step 4 /"}} {
			tab.press(step[0])
			tab.sees(".own .count", "~"+step[1])
		}
		tab.press(kb.Enter + kb.ArrowUp + kb.ArrowRight)
		tab.sees(".history h3", "Lines that write to dist[0][1]")
		tab.press(kb.Escape + kb.End)
		tab.sees(".own .count", "~step 7 /")
		tab.press(" ")
		tab.sees(".own .count", "~step 2 /")
	})
	t.Run("on a phone, in Korean", func(t *testing.T) {
		tab := tab.in(t)
		tab.becomePhone()
		tab.openFile(page)
		tab.click("language")
		tab.sees(".departure strong", "~4번째 줄이 dist[1][1]")
		tab.click("next-round")
		tab.sees(".own .count", "~6 / 7단계")
		tab.holds("document.documentElement.scrollWidth <= 375")
		tab.holds("[...document.querySelectorAll('.own-controls button')].every(b => b.offsetHeight >= 32 && b.offsetWidth >= 32)")
	})
}

func TestTracePageHasTheRunAndHowItEnded(t *testing.T) {
	crashed := trial.Trial{Case: &suite.Case{Text: markup}, Outcome: program.Outcome{Verdict: program.RuntimeError, Crash: program.Crash{Line: 5, Text: markup}}}
	run := searchRun()
	run.IsCut = true
	var page strings.Builder
	Must(0, WriteTraced(&page, report.WordTraced(&check.Traced{Path: "<b>.py", Trial: crashed, Run: run}), msg.English))
	tab := newTab(t)
	tab.openFile(page.String())
	tab.sees("h1", "~<b>.py")
	tab.sees(".ending", "~Only its first 7 steps")
	tab.sees(".fault", "Crashed at line 5: "+markup)
	tab.sees(".own-says", "~negative index")
	tab.holds("document.querySelectorAll('[data-name=note] table').length === 2 && !document.querySelector('.right-run, img')")
}

func TestAReportSaysWhatItsPlayerPlays(t *testing.T) {
	p := Must(catalog.Find("escape"))
	neighbour := &explain.Neighbour{Case: Must(suite.New(p).Case(t.Context(), 1)), Edit: msg.Raw("so")}
	tab := newTab(t)
	tab.openFile(pageOfFailure(t, p, check.Judgement{Clues: explain.Clues{Neighbour: neighbour}}))
	tab.sees("h2:has(+ div .player)", "The right run on the counterexample")
	tab.holds("document.querySelector('.player').offsetTop < document.querySelector('.neighbour').offsetTop")
}

func TestAReportOfOneProgramFoundByItsPathNamesThePuzzle(t *testing.T) {
	var page strings.Builder
	r := report.Report{Tally: report.Tally{Programs: 1, Many: true, ByPuzzle: true}, Layouts: []report.Layout{NewReportPage(&page, msg.Raw("all"), msg.English)}}
	r.Add(0, &check.Result{Puzzle: Must(catalog.Find("escape")), Judgement: check.Judgement{Verdict: program.Accepted}})
	Must(0, r.Close())
	tab := newTab(t)
	tab.openFile(page.String())
	tab.sees("h2.puzzle", "escape: Flood escape (3055)")
}

func TestAReportAgainstAReferenceHasNoPlayerAndHasTheForm(t *testing.T) {
	const text = "N:1..3 M:1..3\ngrid NxM words 0..9"
	answer := func(context.Context, string) (string, error) { return "3", nil }
	p := puzzle.Custom("sums", form.MustParse(text), []puzzle.Sample{{Input: "1 2\n1 2\n", Output: "3"}}, answer)
	tab := newTab(t)
	tab.openFile(pageOfFailure(t, p, check.Judgement{}))
	tab.sees(".form", text)
	tab.holds("!!document.querySelector('.still canvas') && !document.querySelector('.player') && !document.body.innerText.includes('(nothing)')")

	run := searchRun()
	run.Reference = searchRun().Recording
	tab.openFile(pageOfFailure(t, p, check.Judgement{OwnRun: run}))
	tab.sees(".right-run "+distCell("1,2"), "3")
	tab.holds("!document.querySelector('.player')")
}
