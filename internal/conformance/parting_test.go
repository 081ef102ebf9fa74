package conformance

import (
	"slices"
	"strings"
	"testing"

	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/render"
	"github.com/gridwave/gridwave/internal/suite"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/trace"
)

func TestWhereRunsPartTheirCaptionsDiffer(t *testing.T) {
	OnlyLong(t)
	eachPuzzle(t, func(t *testing.T, p *puzzle.Puzzle) {
		for _, m := range Thinned(t, playable(p), 5) {
			stage := &puzzle.Stage{Puzzle: p, Input: suite.Witness(p, &m), Mistake: &m, Model: m.Models[0]}
			if stage.Input == nil {
				continue // only a large board exposes it
			}
			t.Run(m.ID, func(t *testing.T) { checkParting(t, stage.Scene(stage.FirstWrongCase())) })
		}
	})
}

func checkParting(t *testing.T, scene *trace.Scene) {
	if scene.Parting < 0 {
		t.Fatal("the runs never part")
	}
	frames := scene.Frames()
	right, other := frames[0].Seek(scene.Parting), frames[1].Seek(scene.Parting)
	for _, lang := range []msg.Lang{msg.English, msg.Korean} {
		if caption := captionOf(other, lang); caption == captionOf(right, lang) || other.Contrast().In(lang) == "" {
			t.Errorf("nothing says how the runs differ: %s", caption)
		}
	}
	marked := differing(right)
	if !slices.Equal(marked, differing(other)) {
		t.Errorf("one side marks %v, and the other %v", marked, differing(other))
	}
	var explained strings.Builder
	Must(0, render.Terminal{Lang: msg.English}.Explain(&explained, scene))
	if isInLegend := strings.Contains(explained.String(), "* * differs"); isInLegend != (len(marked) > 0) {
		t.Errorf("%d cells are marked, and the mark is in the legend: %t", len(marked), isInLegend)
	}
	if right.Rows != other.Rows || right.Cols != other.Cols || right.Layers != other.Layers {
		return
	}
	for cell, value := range right.Values {
		isNumber := right.Symbol(value) < 0
		if isNumber && value != other.Values[cell] && !slices.Contains(marked, cell) {
			t.Errorf("cell %d differs, and is not marked", cell)
		}
	}
}

func captionOf(f *trace.Frame, lang msg.Lang) (caption string) {
	for _, sentence := range f.Step().Says {
		caption += f.Text(sentence, lang)
	}
	return caption + f.Contrast().In(lang)
}

func differing(f *trace.Frame) (cells []int) {
	for _, mark := range f.Marks() {
		if trace.Mark(mark[1]) == trace.Differs {
			cells = append(cells, int(mark[0]))
		}
	}
	return cells
}

func TestEveryBadgeSaysWhatItIs(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p *puzzle.Puzzle) {
		run := p.Trace(p.Rules, p.Draw(gen.NewRand(4, 0), 7), 0)
		for _, symbol := range run.Symbols {
			if symbol.Badge != 0 && symbol.BadgeName.IsZero() {
				t.Errorf("the symbol %s has no BadgeName", symbol.ID)
			}
		}
		for _, piece := range run.First().Seek(len(run.Steps)).Standing {
			if kind := run.Kinds[piece.Kind]; piece.Badge != 0 && kind.BadgeName.IsZero() {
				t.Errorf("the kind %s has no BadgeName", kind.ID)
			}
		}
	})
}
