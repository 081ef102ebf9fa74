package web

import (
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	. "github.com/gridwave/gridwave/internal/testkit"
)

// These tests share one rule: a drawing or a paste is never lost.

const (
	bare  = "3 3\nD.*\n...\n.S.\n"
	drawn = "3 3\nD.*\nX..\n.S.\n"
)

// openDrawn returns an editor in which one cell has been painted.
func openDrawn(t *testing.T) *tab {
	tab := openOn(t, "escape", bare)
	tab.paint(2, 1)
	tab.sees("#input", drawn)
	return tab
}

func TestDrawingOutlivesABrokenPasteAndAReload(t *testing.T) {
	tab := openDrawn(t)
	tab.paste("2 2\n??")
	tab.sees("#error", "~unknown symbol")
	tab.linkHas(url.QueryEscape("\nX..\n"))
	tab.do(chromedp.Reload())
	tab.sees("#input", "2 2\n??")
	tab.click("revert")
	tab.sees("#input", drawn)
}

func TestPasteFollowsToItsPuzzle(t *testing.T) {
	OnlyLong(t)
	const hunt = "3\n0 0 1\n0 0 0\n0 9 0\n"
	tab := openDrawn(t)
	tab.paste(hunt)
	tab.sees("#error", "~an input for shark")
	tab.choose("puzzle", "shark")
	tab.sees("#answer", "3")
	tab.sees("#input", hunt)

	tab.do(chromedp.Reload())
	tab.choose("puzzle", "escape")
	tab.sees("#input", drawn)
	tab.choose("puzzle", "shark")
	tab.sees("#input", hunt)
}

func TestUndoOutlivesGeneratingAndAReload(t *testing.T) {
	OnlyLong(t)
	tab := openDrawn(t)
	tab.choose("shape", "maze")
	tab.waitFor(inputText, func(text string) bool { return text != drawn }, "a new board")
	tab.do(chromedp.Reload())
	tab.click("undo")
	tab.sees("#input", drawn)
}

func TestGrowingBringsBackWhatShrinkingCut(t *testing.T) {
	OnlyLong(t)
	tab := openDrawn(t)
	tab.choose("rows", "1")
	tab.choose("cols", "2")
	tab.sees("#input", "1 2\nDS\n")
	tab.choose("rows", "3")
	tab.choose("cols", "3")
	tab.sees("#input", drawn)
}

func TestLongTypingIsOneStepOfUndo(t *testing.T) {
	OnlyLong(t)
	tab := openDrawn(t)
	tab.typeAtEnd(strings.Repeat("x", 220))
	tab.sees("#input", drawn+strings.Repeat("x", 220))
	tab.click("undo")
	tab.sees("#input", drawn)
	tab.click("undo")
	tab.sees("#input", bare)
}

func TestStoppedServerLosesNothing(t *testing.T) {
	tab := openOn(t, "escape", bare)
	tab.stopServer()
	tab.paint(2, 1)
	tab.sees("#error", "~did not answer")
	evaluate[bool](tab, "navigator.clipboard.writeText = async text => { window.copied = text; }, true")
	tab.click("copy")
	tab.waitFor("window.copied", func(text string) bool { return text == drawn }, drawn)
	tab.sees("#input", drawn)
	tab.linkHas(url.QueryEscape("\nX..\n"))
}

func TestInputTooLongForALink(t *testing.T) {
	OnlyLong(t)
	const side = 450
	long := "450 450\nJ" + strings.Repeat(strings.Repeat("#", side)+"\n", side)[1:]
	tab := openOn(t, "fire", "1 2\n.J\n")
	tab.pasteAtOnce(long)
	tab.sees("#unkept", "~only this tab keeps it")
	tab.do(chromedp.Reload())
	tab.sees("#input", long)
	tab.sees("[name=rows]", "450")

	evaluate[bool](tab, "Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError'); }, true")
	tab.typeAtEnd(kb.Backspace)
	tab.sees("#unkept", "~Copy it before you leave")
	tab.paste("1 1\nJ\n")
	tab.holds("document.querySelector('#unkept').hidden")
}

func TestALinkOpensThoughASaveComesFirst(t *testing.T) {
	tab := newTab(t)
	tab.openEditor()
	evaluate[bool](tab, "location.hash = %q, history.replaceState(null, '', '#puzzle=shark'), true", "puzzle=escape&input=1+3%0AS.D%0A")
	tab.sees("#input", "1 3\nS.D\n")
}
