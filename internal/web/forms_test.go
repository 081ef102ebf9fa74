package web

import (
	"encoding/json"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/trace"
)

// adder answers with the sum of a board's cells and numbers.
type adder struct{}

func (adder) Play(b *form.Board, _ *trace.Recorder) string {
	sum := 0
	for _, value := range b.Cells {
		sum += int(value)
	}
	for _, values := range b.Numbers {
		for _, value := range values {
			sum += value
		}
	}
	return strconv.Itoa(sum)
}

func madeUp(name, formText, sample string) *puzzle.Puzzle {
	return puzzle.New(puzzle.Puzzle{
		Name: name, Title: msg.Raw(name), Form: form.MustParse(formText), Rules: puzzle.EachCase(adder{}), Samples: []puzzle.Sample{{Input: sample}},
	})
}

// madeUpPuzzles have the parts of a form that the catalog may lack.
func madeUpPuzzles() []*puzzle.Puzzle {
	return []*puzzle.Puzzle{
		madeUp("layers", "W:1..5 R:1..5 H:1..5\ngrid HxRxW words -5..50", "2 1 2\n1 2\n-3 4\n"),
		madeUp("marker", "cases 1..3 until 0 0\nw:1..5 h:1..5\ngrid hxw words 0 1", "2 1\n0 1\n1 1\n1\n0 0\n"),
		madeUp("inline", "N:0..5 mode:a|b\nN words X:0..1000000000000000000 distinct", "2 a\n0 999999999999999999\n"),
		madeUp("boardless", "A:0..9 B:A..99", "3 4\n"),
		madeUp("border", "N:3..9 M:3..9\ngrid NxM chars . # R{1} border=#", "3 4\n####\n#.R#\n####\n"),
		madeUp("fixed", "grid 2x2 chars 0..9 first=7", "71\n23\n"),
		madeUp("pair", "N:2..9\narea NxN\nfrom:col0,row0 to:col0,row0 apart", "3\n0 0 2 1\n"),
		madeUp("call", "arguments k floors\nH:1..3 R:1..3 W:1..3\nfloors = grid HxRxW words . #\nk:-5..5", "-2\n[[[\".\",\"#\"]],[[\"#\",\"#\"]]]\n"),
		madeUp("point", "arguments maps at\nN:1..3\nmaps = grid NxN words 0 1 quoted\nat:row0,col0", "[[\"1\"]]\n[0,0]\n"),
		madeUp("lists", "arguments a b c\nK:0..5\nK times a:1..9\nb = K times way:N|S far:1..9 quoted\nc = K times side:L|R turn:1|2", "[4]\n[\"S 2\"]\n[[\"R\",2]]\n"),
	}
}

func openMadeUp(t *testing.T, name string) *tab {
	tab := newTab(t)
	tab.serve(madeUpPuzzles())
	tab.choose("puzzle", name)
	tab.isLegal()
	return tab
}

func TestWriterIsThatOfGo(t *testing.T) {
	tab := newTab(t)
	tab.openEditor()
	for _, p := range append(catalog.All(), madeUpPuzzles()...) {
		for _, sample := range p.Samples {
			in := Must(p.Form.Read(strings.NewReader(sample.Input), p.Form.JudgeCells()))
			got := evaluate[string](tab, "writeInput(%s, parseExactly(%q))", Must(json.Marshal(p.Form)), Must(json.Marshal(in)))
			if want := p.Form.Format(in); got != want {
				t.Errorf("%s: the page writes %q, want %q", p.Name, got, want)
			}
		}
	}
}

func TestLayersAndTheNumberBrush(t *testing.T) {
	tab := openMadeUp(t, "layers")
	tab.typeIn("brush", "40")
	tab.paint(2, 1) // between the layers
	tab.paint(3, 2)
	tab.sees("#input", "2 1 2\n1 2\n-3 40\n")
	tab.sees("#answer", "40")
	tab.draws("600", "-3", "40")
	tab.typeIn("layers", "3")
	tab.typeIn("rows", "2")
	tab.sees("#input", "2 2 3\n1 2\n0 0\n-3 40\n0 0\n0 0\n0 0\n")
}

func TestArgumentsArePaintedAsJSON(t *testing.T) {
	tab := openOn(t, "camp", "[[1, 1],\n [1, 1]]")
	tab.click("tool-wall")
	tab.paint(1, 2)
	tab.sees("#input", "[[1,0],[1,1]]\n")
	tab.sees("#answer", "3")
	tab.paint(2, 1)
	tab.sees("#answer", "-1")
}

func TestCasesWithAnEndMarker(t *testing.T) {
	OnlyLong(t)
	tab := openMadeUp(t, "marker")
	tab.click("add-case")
	tab.paint(1, 1)
	tab.sees("#input", "2 1\n0 1\n1 1\n1\n2 1\n1 0\n0 0\n")
	tab.sees("#output", "1\n1\n1")
	tab.holds("document.querySelector('[name=add-case]').disabled")
}

func TestListOnOneLine(t *testing.T) {
	OnlyLong(t)
	tab := openMadeUp(t, "inline")
	tab.click("add-N")
	tab.choose("mode", "b")
	tab.sees("#input", "3 b\n0 999999999999999999 1\n")
	tab.click("remove-N")
	tab.typeIn("X", "5")
	tab.sees("#input", "2 b\n5 1\n")
	tab.click("blank")
	tab.sees("#input", "0 b\n\n")
	tab.isLegal()
}

func TestFormWithoutABoard(t *testing.T) {
	OnlyLong(t)
	tab := openMadeUp(t, "boardless")
	tab.holds("!document.querySelector('#paint, [name=rows]') && !document.querySelector('.surface').checkVisibility()")
	tab.typeIn("B", "20")
	tab.sees("#answer", "23")
	tab.typeIn("B", "1")
	tab.sees("#error", "~B must be from 3 to 99")
	tab.choose("shape", "random")
	tab.waitFor(inputText, func(text string) bool { return text != "3 1\n" }, "a new input")
	tab.isLegal()
}

func TestFixedCellsAreRespected(t *testing.T) {
	OnlyLong(t)
	tab := openMadeUp(t, "border")
	tab.do(chromedp.Click(chromedp.CSS("[name='tool-.']")))
	tab.paint(1, 1)
	tab.sees("#notice", "~This cell is set by the puzzle")
	tab.choose("rows", "4")
	tab.sees("#input", "4 4\n####\n#.R#\n#..#\n####\n")
	tab.choose("cols", "3")
	tab.sees("#input", "4 3\n###\n#R#\n#.#\n###\n")

	tab.choose("puzzle", "fixed")
	tab.holds("!document.querySelector('[name=rows], [name=cols]')")
	tab.click("blank")
	tab.sees("#input", "70\n00\n")
}

func TestLineOfTwoPointsTakesTwoClicks(t *testing.T) {
	OnlyLong(t)
	tab := openMadeUp(t, "pair")
	tab.paint(1, 3)
	tab.paint(3, 2)
	tab.sees("#input", "3\n2 0 1 2\n")
	tab.choose("rows", "2")
	tab.isLegal()
}

func TestAreaWithListsOfPointsAndOfNumbers(t *testing.T) {
	tab := openOn(t, "snake", "4\n1\n2 2\n1\n3 D\n")
	tab.holds("document.querySelectorAll('.palette button').length === 2") // and not the body, which only runs have
	tab.paint(3, 4)
	tab.click("add-L")
	tab.choose("C", "L")
	tab.sees("#input", "4\n2\n2 2\n3 4\n2\n3 L\n4 D\n")
	tab.paint(2, 2)
	tab.typeIn("apple-col", "1")
	tab.sees("#input", "4\n1\n3 1\n2\n3 L\n4 D\n")
	tab.paint(1, 1)
	tab.holds("!document.querySelector('#error').hidden")
}
