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
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	. "github.com/gridwave/gridwave/internal/testkit"
)

func TestEditor(t *testing.T) {
	tab := newTab(t)
	listener := Must(Listen(0))
	go func() { _ = Serve(tab.ctx, listener, msg.English) }()
	tab.do(chromedp.Navigate("http://" + listener.Addr().String()))
	tab.sees("#answer", "6")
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

	tab.linkHas("runner-wins-ties")
	tab.do(chromedp.Navigate("about:blank"), chromedp.NavigateBack(), chromedp.Reload())
	tab.sees("#input", "3 3\nD.*\n...\n..S\n")
	tab.sees(".count", "1 / 5")
	tab.click("language")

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
	tab.sees(".cause code", "water-enters-den") // until then the button is that of the last mistake
	tab.click("expose")
	tab.sees(".says.parted", "~Minute")

	tab.paste("2 3\nS.D\n.<b>")
	tab.sees("#error", "~Line 3, column 2: unknown symbol '<'")
	tab.sees("#error mark", "<")
}

// These are links as released editors wrote them. Users keep them.
func TestReleasedLinksOpenWhole(t *testing.T) {
	tab := newTab(t)
	tab.openEditor()
	for _, link := range []struct{ hash, input, shows, text string }{
		{"puzzle=escape&input=3+3%0AD.*%0A...%0A..S%0A&mistake=runner-wins-ties", "3 3\nD.*\n...\n..S\n", ".caption.other", "~in the same minute"},
		{"puzzle=building&input=2%0A1+1%0A%40%0A3+3%0A%23.%23%0A%23%40%23%0A%23%23%23%0A&case=2", "2\n1 1\n@\n3 3\n#.#\n#@#\n###\n", "[name=case]", "1"},
		{"puzzle=taxi&input=2+1+600000%0A0+0%0A0+0%0A1+1%0A1+2+2+2%0A", "2 1 600000\n0 0\n0 0\n1 1\n1 2 2 2\n", "#answer", "600000"},
		{"puzzle=shark&input=2%0A9+%3F", "2\n9 ?", "#error", "~unknown symbol"},
		{"puzzle=crates&input=2+1+2%0A1+0%0A0+-1%0A&mistake=layer-move-missing", "2 1 2\n1 0\n0 -1\n", ".cause code", "layer-move-missing"},
		{"puzzle=islands&input=1+1%0A0%0A2+2%0A0+1%0A1+0%0A0+0%0A&mistake=diagonals-left-out&case=2", "1 1\n0\n2 2\n0 1\n1 0\n0 0\n", "[name=case]", "1"},
		{"puzzle=snake&input=4%0A1%0A2+2%0A1%0A3+D%0A", "4\n1\n2 2\n1\n3 D\n", "#answer", "7"},
	} {
		evaluate[string](tab, "location.hash = %q", link.hash)
		tab.sees("#input", link.input)
		tab.sees(link.shows, link.text)
	}
}

func TestEditorOffersEveryPuzzle(t *testing.T) {
	tab := newTab(t)
	tab.openEditor()
	for _, p := range Thinned(t, catalog.All(), 9) {
		sample := p.Samples[0]
		tab.choose("puzzle", p.Name)
		tab.choose("sample", "0")
		tab.sees("#input", sample.Input)
		tab.sees("#answer", "~"+strings.Fields(sample.Output)[0])
		tab.choose("shape", mazeIfAny(p))
		tab.waitFor(inputText, func(text string) bool {
			mayRepeat := p.MustRead(sample.Input)[0].Area() <= 9 // there are few such boards, and the seed is random
			return (text != sample.Input || mayRepeat) && p.Form.Validate(strings.NewReader(text)) == nil
		}, "a new board")
	}
}

func mazeIfAny(p *puzzle.Puzzle) string {
	for _, shape := range p.Shapes() {
		if shape.Name == "maze" {
			return shape.Name
		}
	}
	return p.Shapes()[0].Name
}

func TestCasesHaveTheirOwnAnswers(t *testing.T) {
	OnlyLong(t)
	tab := newTab(t)
	tab.openEditor()
	tab.choose("puzzle", "building")
	tab.sees("#answer", "2")
	tab.choose("case", "1")
	tab.sees("#answer", "5")
}

func TestPointsArePlacedAndRemovedByClicks(t *testing.T) {
	tab := openOn(t, "taxi", "3 1 4\n0 0 0\n0 0 0\n0 0 0\n1 1\n1 2 1 3\n")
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

func TestTypedNumbersAreKept(t *testing.T) {
	tab := openOn(t, "taxi", "2 1 4\n0 0\n0 0\n1 1\n1 2 2 2\n")
	tab.typeIn("fuel", "77")
	tab.paint(2, 1)
	tab.sees("#input", "2 1 77\n0 0\n1 0\n1 1\n1 2 2 2\n")

	// A reply arrives after the Tab, and another between two digits.
	tab.openLink("escape", "3 3\nD.*\n...\n.S.\n")
	release := tab.server.hold()
	defer release()
	tab.typeIn("rows", "4"+kb.Tab)
	release()
	tab.settle()
	tab.press("1")
	tab.settle()
	tab.press("2")
	tab.sees("[name=cols]", "12")
	tab.sees("#input", "4 12\nD.*.........\n............\n.S..........\n............\n")
}

func TestDragging(t *testing.T) {
	OnlyLong(t)
	const board = "3 6\nS.X*..\n......\n.....D\n"
	tab := openOn(t, "escape", board)
	t.Run("a quick one leaves no holes", func(t *testing.T) {
		tab := tab.in(t)
		tab.drag(cell{2, 1}, cell{2, 6})
		tab.sees("#input", "3 6\nS.X*..\nXXXXXX\n.....D\n")
		tab.click("undo")
		tab.sees("#input", board)
	})
	for _, tool := range []string{"tool-hedgehog", "tool-rock"} {
		t.Run("what is unique leaves no trace with "+tool, func(t *testing.T) {
			tab := tab.in(t)
			tab.click(tool)
			tab.drag(cell{1, 1}, cell{1, 2}, cell{1, 3}, cell{1, 4}, cell{1, 5})
			tab.sees("#input", "3 6\n..X*S.\n......\n.....D\n")
			tab.click("undo")
			tab.sees("#input", board)
		})
	}
	t.Run("the right button does not paint", func(t *testing.T) {
		tab := tab.in(t)
		x, y := tab.middleOf(cell{2, 2})
		tab.do(chromedp.MouseClickXY(x, y, chromedp.ButtonRight))
		tab.paint(3, 1)
		tab.sees("#input", "3 6\nS.X*..\n......\nX....D\n")
	})
}

func TestCasesAreEditedOneByOne(t *testing.T) {
	OnlyLong(t)
	p := Must(catalog.Find("building"))
	sample := p.Samples[0]
	tab := openOn(t, "building", sample.Input)
	tab.sees("#output", sample.Output)

	tab.choose("case", "3")
	tab.choose("shape", "maze")
	tab.waitFor(inputText, func(text string) bool { return text != sample.Input }, "a new board")
	before := Must(p.Form.Read(strings.NewReader(sample.Input), 1000))
	after := Must(p.Form.Read(strings.NewReader(evaluate[string](tab, inputText)), 1000))
	if len(after) != len(before) || p.Form.Format(after.With(3, before[3])) != sample.Input {
		t.Errorf("generating one case changed others:\n%s", p.Form.Format(after))
	}

	tab.choose("case", "4")
	tab.typeAtEnd(kb.Backspace + kb.Backspace + ".")
	tab.settle()
	tab.sees("[name=case]", "4")

	tab.openLink("building", "2\n1 1\n@\n2 1\n@#\n")
	tab.click("add-case")
	tab.sees("#input", "3\n1 1\n@\n2 1\n@#\n1 1\n@\n")
	tab.sees("[name=case]", "2")
	tab.choose("case", "0")
	tab.click("remove-case")
	tab.sees("#input", "2\n2 1\n@#\n1 1\n@\n")
}

func TestFirstCaseStaysChosen(t *testing.T) {
	OnlyLong(t)
	// The mistake changes only the second case, which is where a link without a case opens.
	tab := openOn(t, "building", "2\n1 1\n@\n4 3\n####\n#@.*\n##.#\n")
	tab.choose("mistake", "runner-wins-ties")
	tab.sees("[name=case]", "1")
	tab.choose("case", "0")
	tab.linkHas("case=1")
	tab.do(chromedp.Reload())
	tab.settle()
	tab.sees("[name=case]", "0")
}

func TestPassengers(t *testing.T) {
	OnlyLong(t)
	const town = "0 0 0\n0 0 0\n0 0 0\n1 1\n"
	tab := openOn(t, "taxi", "3 2 9\n"+town+"1 2 2 2\n2 1 2 2\n")
	tab.draws("700", "1", "2")
	tab.click("tool-passenger")
	tab.sees("#hint", "~To remove one")

	tab.click("tool-land")
	tab.paint(2, 2) // the destination of both
	tab.sees("#input", "3 1 9\n"+town+"1 2 2 2\n")

	// Half a passenger does not outlive its board.
	tab.click("tool-passenger")
	tab.paint(3, 3)
	tab.sees("#hint", "Now choose a cell: destination.")
	tab.typeIn("rows", "2")
	tab.paint(2, 1)
	tab.paint(1, 1)
	tab.sees("#input", "2 2 9\n0 0\n0 0\n1 1\n1 2 2 2\n2 1 1 1\n")
	tab.isLegal()
}

func TestLimitsAreToldInPlainWords(t *testing.T) {
	OnlyLong(t)
	const board = "2 1 4\n0 0\n0 0\n1 1\n1 2 2 2\n"
	tab := openOn(t, "taxi", board)
	tab.click("remove-M")
	tab.sees("#notice", "~needs at least 1")
	tab.sees("#input", board)

	tab.typeIn("fuel", "12345678901234567891")
	tab.sees("#input", "~2 1 12345678901234567891\n")
	tab.sees("#error", "~fuel must be from 0 to 2147483647, not 12345678901234567891")
	tab.choose("rows", "9999")
	tab.sees("#notice", "Side: write a number from 1 to 60.")
}

func TestBlankBoardHasOnlyWhatItMust(t *testing.T) {
	tab := openOn(t, "escape", "2 3\nSX*\nXDX\n")
	tab.click("blank")
	tab.sees("#input", "2 3\nD..\n.S.\n")
}

func TestEditorOnAPhone(t *testing.T) {
	tab := newTab(t)
	tab.becomePhone()
	tab.openEditor()
	const board = "4 4\n....\n....\n....\nS..D\n"
	tab.openLink("escape", board)

	tab.swipe(cell{3, 2}, -100)
	tab.holds("scrollY > 0")
	tab.sees("#input", board)
	tab.do(chromedp.TapXY(tab.middleOf(cell{2, 2})))
	tab.sees("#input", "4 4\n....\n.X..\n....\nS..D\n")

	// The lists put the text box far below the board.
	tab.openLink("taxi", "2 1 4\n0 0\n0 0\n1 1\n1 2 2 2\n")
	tab.choose("fuel", "-1")
	tab.sees("#error", "~fuel must be")
	evaluate[bool](tab, "scrollTo(0, 0), true")
	tab.holds("document.querySelector('#input').getBoundingClientRect().top > innerHeight")
	tab.holds("(box => box.top >= 0 && box.bottom <= innerHeight)(document.querySelector('#error').getBoundingClientRect())")
	tab.holds("document.documentElement.scrollWidth <= 375")
}

func TestLongAnswerIsShownWhole(t *testing.T) {
	OnlyLong(t)
	wall := strings.Repeat("#", 98) + "\n"
	tab := openOn(t, "monsters", "3 98\n"+wall+"#A"+strings.Repeat(".", 96)+"\n"+wall)
	path := strings.Repeat("R", 96)
	tab.sees("#answer", "YES\n96\n"+path)
	tab.sees(".says .answer", "Answer: \nYES\n96\n"+path)
	tab.holds("[...document.querySelectorAll('#answer, .answer')].every(e => e.scrollWidth <= e.clientWidth)")
}

// From the press of the pointer to the frame after the new answer is drawn.
func BenchmarkEdit(b *testing.B) {
	for name, stage := range map[string]*puzzle.Stage{"escape": stageOf("escape", "snake", 50), "shark": stageOf("shark", "dense", 20)} {
		b.Run(name, func(b *testing.B) {
			tab := newTab(b)
			tab.openEditor()
			tab.choose("puzzle", name)
			tab.pasteAtOnce(stage.Puzzle.Form.Format(stage.Input))
			tab.sees("#answer", stage.Puzzle.Rules.Answer(stage.Input))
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

func TestPickerIsSearched(t *testing.T) {
	tab := newTab(t)
	tab.openEditor()
	tab.typeIn("search", "16 236")
	tab.sees("#matches", "~(shark, 16236)")
	tab.press("\r")
	tab.linkHas("puzzle=shark")
	tab.holds("document.querySelector('#matches').hidden")

	tab.typeIn("search", "토마토")
	tab.sees("#matches", "~(tomato, 7576)")
	tab.click("match-crates")
	tab.linkHas("puzzle=crates")

	tab.typeIn("search", "99999")
	tab.sees("#matches", "No puzzle has that name or number.")
}
