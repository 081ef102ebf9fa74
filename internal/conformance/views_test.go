package conformance

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"image/gif"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/render"
	"github.com/gridwave/gridwave/internal/term"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/web"
)

// noMistake stands for the right run, shown alone.
var noMistake = puzzle.Mistake{Models: []puzzle.Model{nil}}

// playable returns the mistakes that have a run to show.
func playable(p *puzzle.Puzzle) []puzzle.Mistake {
	return slices.DeleteFunc(p.Mistakes(), func(m puzzle.Mistake) bool { return len(m.Models) == 0 })
}

// drawStage returns the n-th random board for a mistake. Most are small, and every fourth is large.
func drawStage(p *puzzle.Puzzle, m *puzzle.Mistake, rng *rand.Rand, n int) *puzzle.Stage {
	in := p.Draw(rng, []int{4, 7, 4, 20}[n%4])
	return &puzzle.Stage{Puzzle: p, Input: in, Mistake: m, Model: gen.Pick(rng, m.Models...)}
}

// languageOf takes turns, so that each size of drawStage comes in both languages.
func languageOf(n int) msg.Lang { return []msg.Lang{msg.English, msg.Korean}[(n+n/4)%2] }

// Every mistake is shown on random boards, since a mistaken run can be odd.
func TestTheTerminalShowsEveryMistake(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p *puzzle.Puzzle) {
		rng, rounds := gen.NewRand(2, 0), Rounds(t, 2, 8)
		for _, m := range append(playable(p), noMistake) {
			for n := range rounds {
				stage := drawStage(p, &m, rng, n)
				t.Run(fmt.Sprint(m.ID, n), func(t *testing.T) { checkTerminal(t, stage, n) })
			}
		}
	})
}

func TestPicturesShowTheRightRun(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p *puzzle.Puzzle) {
		rng := gen.NewRand(2, 0)
		for n := range Rounds(t, 1, 4) {
			checkPictures(t, drawStage(p, &noMistake, rng, n), languageOf(n))
		}
	})
}

func TestPicturesShowEveryMistake(t *testing.T) {
	OnlyLong(t)
	eachPuzzle(t, func(t *testing.T, p *puzzle.Puzzle) {
		rng := gen.NewRand(2, 0)
		for _, m := range playable(p) {
			t.Run(m.ID, func(t *testing.T) { checkPictures(t, drawStage(p, &m, rng, 0), msg.English) })
		}
	})
}

func checkTerminal(t *testing.T, stage *puzzle.Stage, n int) {
	p, board := stage.Puzzle, stage.FirstWrongCase()
	scene := stage.Scene(board)
	if stage.Model != nil && len(stage.Input) == 1 && puzzle.Exposes(p.Rules, stage.Model, stage.Input) && scene.Parting < 0 {
		t.Errorf("the runs never part on\n%s", p.Form.Format(stage.Input))
	}
	var text bytes.Buffer
	Must(0, render.Terminal{Lang: languageOf(n), All: n == 3}.Explain(&text, scene))
	for line := range strings.Lines(text.String()) {
		if term.Width(strings.TrimRight(line, " \n")) > term.Columns || strings.ContainsAny(line, "{\x1b") {
			t.Fatalf("line %q", line)
		}
	}
}

func checkPictures(t *testing.T, stage *puzzle.Stage, lang msg.Lang) {
	board := stage.FirstWrongCase()
	view := func(format string) *bytes.Buffer {
		var file bytes.Buffer
		return Must(&file, web.WriteView(&file, format, stage, board, lang))
	}
	if film, err := gif.DecodeAll(view("gif")); err != nil || len(film.Image) < min(stage.Scene(board).Len(), 2) {
		t.Errorf("GIF: %v", err)
	}
	svg := xml.NewDecoder(view("svg"))
	for _, err := svg.Token(); !errors.Is(err, io.EOF); _, err = svg.Token() {
		if err != nil {
			t.Fatalf("SVG: %v", err)
		}
	}
	if !strings.Contains(view("html").String(), `"steps":[`) {
		t.Error("the page has no run")
	}
}
