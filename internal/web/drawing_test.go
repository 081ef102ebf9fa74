package web

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/gridwave/gridwave/internal/catalog"
	. "github.com/gridwave/gridwave/internal/testkit"
)

// The parts share a tab, since opening the editor takes longer than most of them.
func TestDrawing(t *testing.T) {
	OnlyLong(t)
	shared := newTab(t)
	shared.openEditor()
	run := func(name string, part func(*tab)) {
		t.Run(name, func(t *testing.T) { part(shared.in(t)) })
	}
	run("rectangles", rectanglesAreDrawnByAnyTwoCorners)
	run("groups", cellsOfOneThingMoveTogether)
	run("broken links", linkOfADrawingThatBreaksARuleHasItsBoard)
	run("directions", directionsAreNamedAndDrawn)
	run("numbers", axesAndBrushSayWhatTheirNumbersAre)
	run("names", puzzleIsFoundByAnyOfItsNames)
	run("refused number", refusedNumberLeavesTheBoardAsItWas)
	run("same answer", mistakeThatChangesOnlyTheStepsOffersAnotherBoard)
}

// inPicture evaluates an expression on picture, which is what the editor draws for the input that it holds.
func (t *tab) inPicture(expression string) string {
	t.Helper()
	return evaluate[string](t, `(async () => {
		const offer = embedded('item').find(({ name }) => name === document.querySelector('[name=puzzle]').value);
		const { boards } = await ask('run', { puzzle: offer.name, input: %s });
		const picture = boardPicture(offer, boards[0]);
		return String(%s);
	})()`, inputText, expression)
}

func rectanglesAreDrawnByAnyTwoCorners(tab *tab) {
	tab.openLink("paper", "3 4 1\n0 0 1 1\n")
	tab.sees("#numbering", "~the lines between the cells")
	tab.paint(3, 2) // the lower left, as the statement has it
	tab.paint(2, 3)
	tab.sees("#input", "3 4 2\n0 0 1 1\n1 1 3 3\n")
	tab.drag(cell{2, 4}, cell{1, 4})
	tab.sees("#input", "3 4 3\n0 0 1 1\n1 1 3 3\n3 0 4 2\n")
	tab.isValid()
	if got := tab.inPicture("Array.from({ length: 12 }, (_, cell) => picture.value(cell)).join('')"); got != "1001"+"0111"+"0110" {
		tab.Errorf("the covered cells are %s", got)
	}

	tab.choose("cols", "2")
	tab.sees("#input", "3 2 2\n0 0 1 1\n1 1 2 3\n")
	tab.click("tool-land")
	tab.paint(3, 2)
	tab.sees("#input", "3 2 1\n0 0 1 1\n")

	tab.typeIn("corner1-col", "1")
	tab.sees("#invalid", "~a rectangle has no width or no height")
}

func cellsOfOneThingMoveTogether(tab *tab) {
	room := func(rows, purifier int) string {
		lines := slices.Repeat([]string{"0 0 0 0 0 0\n"}, rows)
		lines[purifier-1] = "-1 0 0 0 0 0\n"
		lines[purifier] = "-1 0 0 0 0 0\n"
		return fmt.Sprintf("%d 6 5\n%s", rows, strings.Join(lines, ""))
	}
	tab.openLink("dust", room(9, 3))
	tab.holds("document.querySelector('[name=tool-number]').ariaPressed === 'true'")
	tab.drag(cell{4, 1}, cell{5, 1}, cell{7, 1})
	tab.sees("#input", room(9, 6))
	tab.click("tool-purifier")
	tab.paint(4, 1)
	tab.sees("#input", room(9, 4))
	tab.isValid()

	tab.paint(9, 1)
	tab.sees("#input", room(9, 8))
	tab.sees("#error", "This breaks a rule: the purifier needs two rows above it and two below")
	tab.choose("rows", "7")
	tab.sees("#input", room(7, 6))
}

func linkOfADrawingThatBreaksARuleHasItsBoard(tab *tab) {
	for _, link := range []struct{ puzzle, input, rows, why string }{
		{"dust", "2 2 1\n-1 -1\n0 0\n", "2", "one above the other"},
		{"taxi", "3 1 -4\n0 0 0\n0 0 0\n0 0 0\n1 1\n1 2 9 9\n", "3", "fuel must be"},
		{"lever", "[\"S\"]\n", "1", "L"},
		{"snake", "4\n1\n1 1\n1\n3 D\n", "4", "where the snake starts"},
	} {
		evaluate[string](tab, "location.hash = %q", url.Values{"puzzle": {link.puzzle}, "input": {link.input}}.Encode())
		tab.sees("#input", link.input)
		tab.sees("#error", "~"+link.why)
		tab.sees("[name=rows]", link.rows)
		tab.holds("document.querySelector('#paint').checkVisibility()")
	}
	tab.paint(1, 1)
	tab.sees("#input", "4\n0\n1\n3 D\n")
	tab.isValid()
}

func directionsAreNamedAndDrawn(tab *tab) {
	const facings = "picture.figures.map(figure => `${figure.symbol.id} ${figure.cell} ${settings.facings[figure.facing - 1]?.glyph}`)"
	chosen := func(name string) string { return "[name=" + name + "] option:checked" }
	tab.openLink("robot", "3 3\n1 1 0\n1 1 1\n1 0 1\n1 1 1\n")
	tab.choose("d", "3")
	tab.sees("#input", "~\n1 1 3\n")
	tab.holds(fmt.Sprintf("document.querySelector(%q).text === '3 (west)'", chosen("d")))
	if got := tab.inPicture(facings); got != "robot 4 <" {
		tab.Errorf("the robot is drawn as %q", got)
	}

	tab.openLink("snake", "2\n0\n1\n3 D\n")
	tab.holds(fmt.Sprintf("document.querySelector(%q).text === 'D (right)'", chosen("C")))
	if got := tab.inPicture(facings); got != "head 0 >" {
		tab.Errorf("the snake is drawn as %q", got)
	}

	tab.openLink("dice", "1 2 0 0 1\n0 5\n1\n")
	tab.click("language")
	tab.holds(fmt.Sprintf("document.querySelector(%q).text === '1 (동쪽)'", chosen("C")))
	tab.click("language")
}

func axesAndBrushSayWhatTheirNumbersAre(tab *tab) {
	for _, name := range []string{"dice", "robot", "knight", "cabbage", "paper"} {
		tab.choose("puzzle", name)
		tab.sees("#numbering", "~from 0")
		if base := tab.inPicture("picture.base"); base != "1" {
			tab.Errorf("%s: the axes count from %s", name, base)
		}
	}
	tab.choose("puzzle", "trees")
	tab.holds("!document.querySelector('#numbering')")
	tab.holds("document.querySelector('[name=tool-number]').innerText.includes('each winter')")
}

func puzzleIsFoundByAnyOfItsNames(tab *tab) {
	for query, name := range map[string]string{
		"16236번": "shark", "백준 3190": "snake", "https://www.acmicpc.net/problem/2583": "paper",
		"https://school.programmers.co.kr/learn/courses/30/lessons/1844?language=java": "camp",
	} {
		evaluate[string](tab, "document.querySelector('[name=search]').value = %q", query)
		tab.typeIn("search", "\r")
		tab.sees("[name=puzzle]", name)
	}

	evaluate[string](tab, "location.hash = 'puzzle=토마토'")
	tab.sees("#matches", "~(crates, 7569)")

	tab.do(chromedp.Navigate("about:blank"), chromedp.Navigate(tab.server.URL+"/#puzzle=16236&input=2%0A9+1%0A0+0%0A"))
	tab.sees("[name=puzzle]", "shark")
	tab.sees("#answer", "1")
}

func refusedNumberLeavesTheBoardAsItWas(tab *tab) {
	const board = "2\n9 1\n0 0\n"
	tab.openLink("shark", board)
	tab.typeIn("rows", "150")
	tab.sees("#notice", "Side: write a number from 1 to 100.")
	tab.sees("#input", board)
	tab.press("\t")
	tab.sees("[name=rows]", "2")
}

func mistakeThatChangesOnlyTheStepsOffersAnotherBoard(tab *tab) {
	tab.openLink("dice", "1 2 0 0 1\n0 5\n1\n")
	tab.choose("mistake", "cell-not-cleared")
	tab.sees("main", "~the answer is still right")
	tab.click("expose")
	tab.holds("!document.querySelector('[name=expose]')")
	tab.sees(".cause code", "cell-not-cleared")
}

func TestHintsFitTheirPuzzles(t *testing.T) {
	for _, p := range catalog.All() {
		for name, codes := range p.Form.Hints.Codes {
			field := p.Form.Field(name)
			values := len(field.Letters)
			if values == 0 {
				values = field.High.Number - field.Low.Number + 1
			}
			if len(codes) != values {
				t.Errorf("%s: %s has %d values and %d codes", p.Name, name, values, len(codes))
			}
		}
	}
}
