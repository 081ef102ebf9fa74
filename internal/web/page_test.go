package web

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/trace"
)

func TestReplayPlaysByKeyboardAndTouch(t *testing.T) {
	p := Must(catalog.Find("shark"))
	stage := Must(puzzle.NewStage(p, strings.NewReader(p.Samples[2].Input), Must(catalog.FindMistake(p, "column-before-row")), nil))
	tab := newTab(t)
	tab.becomePhone()
	tab.openReplay(stage, msg.Korean)
	tab.sees(".says", "~시작: 상어는 (3, 3)")
	tab.do(chromedp.KeyEvent(kb.ArrowRight + kb.ArrowRight + kb.ArrowLeft))
	tab.sees(".says", "~첫 번째 먹이: (1, 4)")
	tab.do(chromedp.KeyEvent("+++ "))
	tab.sees(".says .answer", "답: 14")
	tab.do(chromedp.Tap(chromedp.CSS("[name=first]")))
	tab.sees(".count", "~0 /")
	if width := evaluate[int](tab, "document.documentElement.scrollWidth"); width > 375 {
		t.Errorf("the page is %d pixels wide on a phone", width)
	}
}

func TestKeysOutliveTheHeadersButtons(t *testing.T) {
	OnlyLong(t)
	tab := newTab(t)
	tab.openReplay(stageOf("escape", "snake", 9), msg.English)
	tab.click("theme")
	tab.press(kb.ArrowRight)
	tab.sees(".count", "~1 /")
	tab.click("language")
	tab.press("+++++ ")
	tab.sees(".says .answer", "~답: ")

	tab.do(chromedp.Reload())
	tab.sees(".says", "~시작")
	tab.holds("document.documentElement.lang === 'ko' && document.documentElement.dataset.theme === 'dark'")
}

func TestLargeRunZoomsUntilItsNumbersShow(t *testing.T) {
	tab := newTab(t)
	tab.openReplay(stageOf("walls", "ties", 200), msg.English)
	const cellSide = "document.querySelector('.surface').getBoundingClientRect().width / 200"
	tab.holds(cellSide + " < 4 && !document.querySelector('[name=numbers]').checked")
	tab.click("zoom-in")
	tab.holds(cellSide + " > 4")
	tab.click("numbers")
	tab.holds(cellSide + " >= 20")

	// The view follows the walker to the far corner.
	tab.press(kb.End)
	tab.holds("document.querySelector('.scroller').scrollTop > 4000")
	tab.draws("600", strings.TrimPrefix(evaluate[string](tab, "document.querySelector('.answer').innerText"), "Answer: "))
}

func TestLegendListsOnlyWhatARunUses(t *testing.T) {
	tab := openOn(t, "escape", "1 3\nS.D\n")
	tab.sees(".legend", "~the den")
	tab.holds("!/rock|water|refused/.test(document.querySelector('.legend').innerText)")
}

func TestFramesAreThoseOfGo(t *testing.T) {
	tab := newTab(t)
	tab.openEditor()
	for _, p := range catalog.All() {
		in := Must(p.Form.Read(strings.NewReader(p.Samples[len(p.Samples)-1].Input), p.ViewCells()))
		run := p.Trace(p.Rules, in, 0)
		evaluate[bool](tab, "window.twin = new Frame(%s), true", Must(json.Marshal(run)))
		for _, step := range []int{1, len(run.Steps), len(run.Steps) / 2} {
			got := evaluate[[][]int](tab, `twin.seek(%d), [twin.values, twin.distance, twin.painted, twin.linked,
				twin.pieces.flatMap(piece => [piece.at, piece.badge, piece.facing ?? 0, Number(piece.faces?.join('') ?? 0), ...piece.route])].map(list => [...list])`, step)
			if want := spellFrame(run.First().Seek(step)); fmt.Sprint(got) != want {
				t.Errorf("%s, step %d:\n%v\nwant\n%s", p.Name, step, got, want)
			}
		}
	}
}

func spellFrame(f *trace.Frame) string {
	var pieces []int
	for i, piece := range f.Standing {
		faces := Must(strconv.Atoi("0" + strings.Join(piece.Faces[:], "")))
		pieces = append(pieces, piece.At, piece.Badge, int(piece.Facing), faces)
		pieces = append(pieces, f.Routes[i]...)
	}
	return fmt.Sprint([]any{f.Values, f.Distance, f.Painted, f.Linked, pieces})
}
