package web

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	. "github.com/gridwave/gridwave/internal/testkit"
)

// openPlayer shows a puzzle's run on an input. The mistake may be empty.
func (t *tab) openPlayer(name, text, mistake string) {
	p := Must(catalog.Find(name))
	var m *puzzle.Mistake
	if mistake != "" {
		m = Must(catalog.FindMistake(p, mistake))
	}
	t.openReplay(Must(puzzle.NewStage(p, strings.NewReader(text), m, nil)), msg.English)
}

func TestAPhoneShowsWhoseWordsAndHowTheyDiffer(t *testing.T) {
	tab := newTab(t)
	tab.becomePhone()
	tab.openPlayer("trees", "2 2 1\n37 1\n1 1\n1 1 4\n2 2 4\n", "first-food-wrong")
	tab.click("parting")
	tab.sees(".says", "~Right\n")
	tab.holds("document.querySelector('.says.parted .whose').offsetHeight > 0")
	tab.sees(".says.parted .contrast", "~(1, 1), food: ")
	tab.sees(".legend", "~differs")
	tab.draws("500", "trees", "food", "A: winter's food")
	tab.draws("600", "4", "37")
}

func TestManyLayersAreNamedAndFillThePage(t *testing.T) {
	tab := newTab(t)
	tab.openPlayer("crates", "3 5 12\n1 0 0\n"+strings.Repeat("0 0 0\n", 59), "")
	tab.holds("document.querySelector('.surface').offsetWidth > 300")
	tab.draws("500", "layer 1", "layer 12")
}

func TestAZoomedBoardWorksByKeyboard(t *testing.T) {
	row := strings.Repeat(" 0 30", 24) + " 0\n"
	tab := newTab(t)
	tab.openPlayer("dust", "50 50 3\n"+strings.Repeat("20"+row, 24)+strings.Repeat("-1"+row, 2)+strings.Repeat("20"+row, 24), "")
	evaluate[bool](tab, "document.querySelector('[name=zoom-in]').focus(), true")
	tab.press("\r\r\r")
	tab.holds("document.activeElement.name === 'zoom-in' && document.activeElement.ariaDisabled === 'true'")

	const scroll = "(e => [e.scrollLeft, e.scrollTop])(document.querySelector('.scroller'))"
	before := evaluate[[2]float64](tab, scroll)
	tab.do(chromedp.KeyEvent(kb.ArrowRight+kb.ArrowDown, chromedp.KeyModifiers(kb.ModifierShift)))
	panned := evaluate[[2]float64](tab, scroll)
	if panned[0] <= before[0] || panned[1] <= before[1] {
		t.Errorf("Shift and the arrows scroll from %v to %v", before, panned)
	}
	tab.press(kb.ArrowRight + kb.ArrowRight)
	tab.sees(".count", "2 / 6")
	if after := evaluate[[2]float64](tab, scroll); after != panned {
		t.Errorf("steps that change cells all around scroll from %v to %v", panned, after)
	}
}

func TestAZoomedBoardFollowsItsPiece(t *testing.T) {
	tab := newTab(t)
	tab.openPlayer("maze", "2 100\n"+strings.Repeat(strings.Repeat("1", 100)+"\n", 2), "")
	tab.click("numbers")
	tab.press(kb.End)
	tab.holds("(e => e.scrollLeft > 0 && e.scrollLeft + e.clientWidth >= e.scrollWidth - 1)(document.querySelector('.scroller'))")
}
