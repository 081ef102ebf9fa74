package web

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/judge"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/report"
	. "github.com/gridwave/gridwave/internal/testkit"
)

func TestEditor(t *testing.T) {
	tab := newTab(t)
	tab.openEditor()
	tab.paste("예제 입력 1\n3 3\nd.*\n...\n.s.")
	tab.sees("#answer", "3")

	tab.click("tool-rock")
	tab.paint(2, 1)
	tab.sees("#input", "3 3\nD.*\nX..\n.S.\n")
	tab.sees("#answer", "KAKTUS")
	tab.click("undo")
	tab.sees("#answer", "3")
	tab.click("tool-hedgehog")
	tab.paint(3, 2)
	tab.do(chromedp.KeyEvent(kb.ArrowRight + " "))
	tab.sees("#input", "3 3\nD.*\n...\n..S\n")

	tab.choose("mistake", "runner-wins-ties")
	tab.sees(".caption.other", "~in the same minute")
	tab.click("last")
	tab.sees(".says.parted .answer", "It prints: 4")
	tab.click("parting")
	tab.sees(".count", "1 / 5")
	tab.click("next")
	tab.sees(".says", "~Minute 2")
	tab.click("language")
	tab.sees(".says", "~2분")

	tab.waitFor("location.hash", func(hash string) bool { return strings.Contains(hash, "runner-wins-ties") }, "the mistake")
	tab.do(chromedp.Navigate("about:blank"), chromedp.NavigateBack(), chromedp.Reload())
	tab.sees("#input", "3 3\nD.*\n...\n..S\n")
	tab.sees(".count", "1 / 5")

	tab.choose("cols", "2")
	tab.sees("#input", "3 2\nD.\n..\n.S\n")
	downloads := t.TempDir()
	Must(chromedp.CallBrowser(tab.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: downloads}))
	tab.sees("#answer", "3")
	tab.click("gif")
	tab.waitFor("0", func(string) bool {
		film, _ := os.ReadFile(filepath.Join(downloads, "escape.gif"))
		return bytes.HasPrefix(film, []byte("GIF89a"))
	}, "a download")

	tab.choose("mistake", "water-enters-den")
	tab.click("expose")
	tab.sees(".says.parted", "~Minute")

	tab.paste("2 3\nS.D\n.<b>")
	tab.sees("#error", "~Line 3, column 2: unknown symbol '<'")
	tab.sees("#error mark", "<")
}

// These are links as the released editor wrote them.
func TestReleasedLinksOpenWhole(t *testing.T) {
	tab := newTab(t)
	tab.openEditor()
	for _, link := range []struct{ hash, input, shows, text string }{
		{"puzzle=escape&input=3+3%0AD.*%0A...%0A..S%0A&mistake=runner-wins-ties", "3 3\nD.*\n...\n..S\n", ".caption.other", "~in the same minute"},
		{"puzzle=building&input=2%0A1+1%0A%40%0A3+3%0A%23.%23%0A%23%40%23%0A%23%23%23%0A&case=2", "2\n1 1\n@\n3 3\n#.#\n#@#\n###\n", "[name=case]", "1"},
		{"puzzle=taxi&input=2+1+600000%0A0+0%0A0+0%0A1+1%0A1+2+2+2%0A", "2 1 600000\n0 0\n0 0\n1 1\n1 2 2 2\n", "#answer", "600000"},
		{"puzzle=shark&input=2%0A9+%3F", "2\n9 ?", "#error", "~unknown symbol"},
	} {
		evaluate[string](tab, "location.hash = %q", link.hash)
		tab.sees("#input", link.input)
		tab.sees(link.shows, link.text)
	}
}

func TestEditorOffersEveryPuzzle(t *testing.T) {
	tab := newTab(t)
	tab.openEditor()
	for _, p := range catalog.All() {
		info := p.Info()
		tab.choose("puzzle", info.Name)
		tab.choose("sample", "0")
		tab.sees("#input", info.Samples[0].Input)
		tab.sees("#answer", "~"+strings.Fields(info.Samples[0].Output)[0])
		tab.choose("shape", "maze")
		tab.waitFor("document.querySelector('#input').value", func(text string) bool {
			return text != info.Samples[0].Input && puzzle.Validate(p, []byte(text)) == nil
		}, "a new board")
	}

	tab.choose("puzzle", "building")
	tab.sees("#answer", "2")
	tab.choose("case", "1")
	tab.sees("#answer", "5")

	tab.choose("puzzle", "taxi")
	tab.paste("3 1 4\n0 0 0\n0 0 0\n0 0 0\n1 1\n1 2 1 3\n")
	tab.sees("#answer", "4")
	tab.click("tool-passenger")
	tab.paint(2, 3)
	tab.paint(3, 1)
	tab.sees("#answer", "6")
	tab.click("tool-land")
	tab.paint(1, 2)
	tab.choose("fuel", "9")
	tab.sees("#input", "3 1 9\n0 0 0\n0 0 0\n0 0 0\n1 1\n2 3 3 1\n")
}

func TestReplayPlaysByKeyboardAndTouch(t *testing.T) {
	p := Must(catalog.Find("shark"))
	stage := Must(puzzle.NewStage(p, strings.NewReader(p.Info().Samples[2].Input), Must(catalog.FindMistake(p, "column-before-row"))))
	var page strings.Builder
	Must(0, WriteView(&page, "html", stage, 0, msg.Korean))
	tab := newTab(t)
	tab.do(chromedp.EmulateViewport(375, 800, chromedp.EmulateMobile, chromedp.EmulateTouch))
	tab.openFile(page.String())
	tab.sees(".says", "~시작: 상어는 (3, 3)")
	tab.do(chromedp.KeyEvent(kb.ArrowRight + kb.ArrowRight + kb.ArrowLeft))
	tab.sees(".says", "~1번째 먹이: (1, 4)")
	tab.do(chromedp.KeyEvent("+++ "))
	tab.sees(".says .answer", "답: 14")
	tab.do(chromedp.Tap(chromedp.CSS("[name=first]")))
	tab.sees(".count", "~0 /")
	if width := evaluate[int](tab, "document.documentElement.scrollWidth"); width > 375 {
		t.Errorf("the page is %d pixels wide on a phone", width)
	}
}

func TestReportKeepsUsersTextAsText(t *testing.T) {
	const hostile = `</script><img src=x onerror="throw 1"><!--` + "\x1b[31m"
	p := Must(catalog.Find("monsters"))
	c := check.NewSuite(p).Case(0)
	var page strings.Builder
	r := NewReport(&page, p.Info().Title, msg.English)
	for _, output := range []string{hostile, "YES\n2\nLL"} {
		Must(0, r.Add(report.New(p, &judge.Result{Program: output + ".c", Report: check.Report{
			Verdict: check.WrongAnswer, Case: c, Found: c, Outcome: check.Outcome{Output: output}, Notes: []msg.Text{msg.Raw(hostile)},
		}})))
	}
	Must(0, r.Close())
	tab := newTab(t)
	tab.openFile(page.String())
	tab.sees(".program", hostile+".c")
	tab.do(chromedp.Click(chromedp.CSS("details:last-of-type summary")), chromedp.Click(chromedp.CSS("details summary")))
	tab.sees(".got", hostile)
	tab.sees("details:last-of-type .says.parted", "~step 2 (L) enters (2, 3)")
	if evaluate[int](tab, "document.images.length") != 0 {
		t.Error("text became markup")
	}
}

// From the press of the pointer to the frame after the new answer is drawn.
func BenchmarkEdit(b *testing.B) {
	for name, request := range map[string]puzzle.Request{"escape": {Shape: "snake", Rows: 50}, "shark": {Shape: "dense", Seed: 2, Rows: 20}} {
		b.Run(name, func(b *testing.B) {
			tab, stage := newTab(b), stageOf(name, request)
			tab.openEditor()
			tab.choose("puzzle", name)
			tab.paste(stage.Info().Format(stage.Input))
			tab.sees("#answer", stage.Rules().Answer(stage.Input))
			evaluate[bool](tab, `addEventListener('pointerdown', press => { window.took = new Promise(done => new MutationObserver(() =>
				requestAnimationFrame(() => done(performance.now() - press.timeStamp))).observe(document.querySelector('#answer'), {childList: true})); }, true), true`)
			var total time.Duration
			for n := 0; b.Loop(); n++ {
				tab.paint(2, 2+n%15)
				total += time.Duration(evaluate[float64](tab, "took") * 1e6)
			}
			b.ReportMetric(total.Seconds()*1000/float64(b.N), "ms/edit")
		})
	}
}
