package render

import (
	"bytes"
	"image/gif"
	"slices"
	"strings"
	"testing"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/trace"
)

// These tests ask whether a view shows what a learner needs of one puzzle.

// sceneOf returns the runs of a puzzle on an input, or else on its last sample. The mistake may be empty.
func sceneOf(name, input, mistake string) *trace.Scene {
	p := Must(catalog.Find(name))
	if input == "" {
		input = p.Samples[len(p.Samples)-1].Input
	}
	var m *puzzle.Mistake
	if mistake != "" {
		m = Must(catalog.FindMistake(p, mistake))
	}
	return Must(puzzle.NewStage(p, strings.NewReader(input), m, nil)).Scene(0)
}

func explained(scene *trace.Scene) string {
	var text strings.Builder
	Must(0, Terminal{Lang: msg.English}.Explain(&text, scene))
	return text.String()
}

func svgOf(scene *trace.Scene) string {
	var svg strings.Builder
	Must(0, SVG(&svg, scene, msg.English))
	return svg.String()
}

func shows(t *testing.T, view string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(view, part) {
			t.Errorf("no %q in\n%.3000s", part, view)
		}
	}
}

func TestCellsThatDifferAreMarkedAndInTheLegend(t *testing.T) {
	room := "6 6 1\n0 0 0 0 0 0\n0 0 5 0 0 0\n-1 0 0 0 0 0\n-1 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n"
	scene := sceneOf("dust", room, "five-does-not-spread")
	shows(t, explained(scene), "* * differs", "*5*", "(1, 3), dust: empty here, but 1 in")
	shows(t, svgOf(scene), ">differs<", "(1, 3), dust: empty here, but 1 in")
}

func TestLineBreaksOfAnOutputAreKept(t *testing.T) {
	shows(t, explained(sceneWithAnswer("2\n1 7")), "Answer:\n2\n1 7\n")
	shows(t, svgOf(sceneWithAnswer("2\n1 7")), ">2<", ">1 7<")
	shows(t, explained(sceneWithAnswer("1\n2\n3\n4\n5 6")), "Answer: 1 / 2 / 3 / 4 / 5 6")
}

func TestAFailedSearchIsSeenToBeAdded(t *testing.T) {
	scene := sceneOf("lever", `["EXOOO","XSOOO","LOOOO","OOOOO","OOOOO"]`, "missing-leg-added")
	caption := sentences(scene.Frames()[1].Seek(scene.Parting), scene.Parting, msg.English)
	shows(t, strings.Join(caption, " "), "returns -1, which is added")
}

func TestTreesShowTheirAgesAndWhatWinterAdds(t *testing.T) {
	scene := sceneOf("trees", "2 2 1\n37 1\n1 1\n1 1 4\n2 2 4\n", "")
	text, svg := explained(scene), svgOf(scene)
	shows(t, text, "(1, 2) 1x2", "(1, 1) 1 5", "A: winter's food", "37")
	shows(t, svg, ">1x2<", ">37<", ">food<", "three trees aged 1")
	if strings.Contains(text+svg, "layer") {
		t.Error("a board is called a layer")
	}
	shows(t, Must(catalog.Find("trees")).Look.NumberName.En, "A: ") // the editor's brush has this label
}

func TestManyLayersAreNamedAndStayReadable(t *testing.T) {
	scene := sceneOf("crates", "5 10 12\n1"+strings.Repeat(" 0", 4)+"\n"+strings.Repeat("0 0 0 0 0\n", 119), "")
	shows(t, svgOf(scene), ">layer 1<", ">layer 12<")
	still := newStill(scene, 0, msg.English)
	board := still.words.plan(scene.Sides[0].Run, still.cell)
	if still.cell < 20 || board.size.Y > 2*board.size.X || len(board.titles()) != 12 {
		t.Errorf("cells of %d pixels on a board of %v", still.cell, board.size)
	}
}

func TestTheAirHasArrowsAndNoDashes(t *testing.T) {
	scene := sceneOf("dust", Must(catalog.Find("dust")).Samples[0].Input, "")
	text := explained(scene)
	shows(t, text, "^ < > v the way the air blows", "P>  .>  2>", "8 <17 < 8")
	if strings.Contains(text, "-") {
		t.Errorf("a dash in\n%s", text)
	}
	if first := looks(scene.Frames()[0].Seek(2), true)[0]; first.arrows != trace.DownSide {
		t.Errorf("the air leaves the top left by %b", first.arrows)
	}
	reversed := sceneOf("dust", Must(catalog.Find("dust")).Samples[0].Input, "ring-reversed")
	if first := looks(reversed.Frames()[1].Seek(2), true)[0]; first.arrows != trace.RightSide {
		t.Errorf("the reversed air leaves the top left by %b", first.arrows)
	}
}

func TestLinkedNumbersDoNotLookNegative(t *testing.T) {
	shows(t, explained(sceneOf("migration", "2 20 50\n50 30\n20 40\n", "")), "50~~30")
}

// Where two cells of the pipe meet, both are drawn up to the same point of their edges.
func TestThePiecesOfThePipeJoin(t *testing.T) {
	const side, end, middle = 32, 31, 16
	f := sceneOf("pipe", "", "").Frames()[0]
	cells, pen := looks(f.Seek(len(f.Steps)), false), newEasel()
	isPipeAt := func(cell, x, y int) bool {
		return pen.tile(cells[cell], side).RGBAAt(x, y) == parseColour(drawingOf(cells[0].thing).Tint)
	}
	for cell := 0; cell < len(cells)-1; {
		switch {
		case isPipeAt(cell, end, middle) && isPipeAt(cell+1, 0, middle):
			cell++
		case isPipeAt(cell, middle, end) && isPipeAt(cell+f.Cols, middle, 0):
			cell += f.Cols
		case isPipeAt(cell, end, end) && isPipeAt(cell+1, 0, end) && isPipeAt(cell+f.Cols+1, 0, 0):
			cell += f.Cols + 1
		default:
			t.Fatalf("the pipe breaks off in cell %d", cell)
		}
	}
}

func TestTwoNumbersOfACellDoNotOverprint(t *testing.T) {
	for _, text := range []string{"5", "50", "10000"} {
		labels := look{text: text, number: 1_000_000_000}.labels(false)
		own, corner := labels[0], labels[1]
		const digitHeight, digitWidth = 0.75, 0.6
		if own.baseline-digitHeight*own.size <= corner.baseline || corner.x+5*digitWidth*corner.size > 32 {
			t.Errorf("%v and %v", own, corner)
		}
	}
}

func TestTheSVGExplainsAllThatItDraws(t *testing.T) {
	shows(t, svgOf(sceneOf("chicken", "", "")), "house (number: distance to the nearest open shop)", ">closed shop<")
	shows(t, svgOf(sceneOf("cctv", "", "")), "camera that looks three ways (number: kind)", ">line of sight<")
	puyo := svgOf(sceneOf("puyo", "", ""))
	shows(t, puyo, ">group that vanishes<", ">number: size of the group<")
	if strings.Contains(puyo, "frontier") {
		t.Error("the largest group is called a frontier")
	}
}

func TestTheGIFHasALegendUnderItsCaptions(t *testing.T) {
	scene := sceneOf("chicken", "", "")
	var file bytes.Buffer
	Must(0, GIF(&file, scene, msg.English))
	first := Must(gif.DecodeAll(&file)).Image[0]
	below := first.Pix[first.PixOffset(0, newFilm(scene, msg.English).Config.Height):]
	if colours := slices.Compact(slices.Sorted(slices.Values(below))); len(colours) < 5 {
		t.Errorf("%d colours under the captions", len(colours))
	}
}

func TestTheSVGHasTheStepThatDecides(t *testing.T) {
	p := Must(catalog.Find("marbles"))
	for sample := range p.Samples {
		scene := sampleScene(p, sample, nil)
		if wins := scene.Sides[0].Answer != "-1"; wins {
			shows(t, svgOf(scene), "Tilt "+scene.Sides[0].Answer+":")
		}
	}
}

func TestTheKeyStepIsNotAnEmptyBoard(t *testing.T) {
	scene := sceneOf("puyo", "", "")
	const lastRound = 5
	if !bytes.Equal(pngOf(scene, KeyStep, msg.English), pngOf(scene, lastRound, msg.English)) {
		t.Error("the key step is not the last round")
	}
}
