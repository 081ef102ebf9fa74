package conformance

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"hash/crc32"
	"image/gif"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/render"
	"github.com/gridwave/gridwave/internal/term"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/web"
)

func eachPuzzle(t *testing.T, test func(*testing.T, puzzle.Puzzle)) {
	for _, p := range catalog.All() {
		t.Run(p.Info().Name, func(t *testing.T) {
			t.Parallel()
			test(t, p)
		})
	}
}

func read(p puzzle.Puzzle, text string) puzzle.Input {
	return Must(p.Read(strings.NewReader(text), grid.MaxCells))
}

// agree holds the fast solver to the plain simulation.
func agree(t *testing.T, p puzzle.Puzzle, in puzzle.Input) {
	t.Helper()
	text := p.Info().Format(in)
	if got, err := p.Solve(strings.NewReader(text)); err != nil || !puzzle.Allows(p.Rules(), in, got) {
		t.Fatalf("%.3000s\nsolved as %.100q, %v; simulated as %.100q", text, got, err, p.Rules().Answer(in))
	}
}

func TestSamples(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p puzzle.Puzzle) {
		for _, sample := range p.Info().Samples {
			if err := puzzle.Validate(p, []byte(sample.Input)); err != nil {
				t.Error(err)
			}
			if got := Must(p.Solve(strings.NewReader(sample.Input))); got != sample.Output+"\n" {
				t.Errorf("%s: got %q, want %q", sample.Input, got, sample.Output)
			}
			agree(t, p, read(p, sample.Input))
		}
	})
}

func TestGeneratedBoardsAreLegalAndSolvedRightly(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p puzzle.Puzzle) {
		sides := []int{1, 2, 3, 7, 8, 9, 16, 17, 31, 32, 33, 63, 64, 65} // across tiles and words
		for _, shape := range p.Shapes() {
			for seed := range uint64(len(sides) * len(sides)) {
				r := puzzle.Request{Shape: shape.Name, Seed: seed, Rows: sides[int(seed)%len(sides)], Cols: sides[int(seed)/len(sides)], Cases: 1}
				if p.Info().Square {
					if r.Cols = r.Rows; r.Rows > 17 && seed > 28 {
						continue
					}
				}
				if !p.Info().Fits(r.Rows, r.Cols) {
					continue
				}
				in := Must(puzzle.Generate(p, r))
				text := p.Info().Format(in)
				if p.Info().Format(read(p, text)) != text {
					t.Fatalf("%+v does not survive being read", r)
				}
				if err := puzzle.Validate(p, []byte(text)); (err == nil) != (max(r.Rows, r.Cols) <= p.Info().MaxSide) || (err == nil) != p.Info().Legal(in) {
					t.Fatalf("%+v: validate says %v", r, err)
				}
				agree(t, p, in)
			}
		}
	})
}

// Users rely on a seed giving the same board everywhere, so this also runs on arm64.
func TestGeneratedBoardsAreTheSameEverywhere(t *testing.T) {
	for name, want := range map[string]uint32{
		"escape": 0x63643492, "shark": 0xa29f5bf9, "fire": 0x62795ed2, "building": 0x558cad2f,
		"monsters": 0x4fc119fa, "taxi": 0x0f6a2316, "walls": 0xf8703328,
	} {
		p, sum := Must(catalog.Find(name)), crc32.NewIEEE()
		for _, shape := range []string{"random", "open", "rocks", "maze", "snake", "close-race", "ties"} {
			Must(0, p.Info().Write(sum, Must(puzzle.Generate(p, puzzle.Request{Shape: shape, Seed: 7, Rows: 19, Cols: 19, Cases: 1}))))
		}
		if sum.Sum32() != want {
			t.Errorf("%q: %#08x", name, sum.Sum32())
		}
	}
}

func TestEveryTinyBoard(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p puzzle.Puzzle) {
		form, tried := &p.Info().Form, 0
		var plain, unique []byte
		for _, s := range form.Symbols {
			if s.Unique {
				unique = append(unique, s.Char)
			} else {
				plain = append(plain, s.Char)
			}
		}
		for size := range 9 {
			b, symbols := puzzle.NewBoard(1+size/3, 1+size%3, 0), plain
			if len(b.Cells) == 9 && len(plain) > 3 {
				symbols = []byte{plain[0], plain[1], plain[3]} // all seven would be fifty million
			}
			if !form.Fits(b.Rows, b.Cols) {
				continue
			}
			fill(b, 0, symbols, unique, func() {
				withEveryRide(form, b, func() {
					if in := (puzzle.Input{b}); form.Legal(in) {
						agree(t, p, in)
						tried++
					}
				})
			})
		}
		if tried < 150 {
			t.Errorf("only %d boards were legal", tried)
		}
	})
}

func fill(b *puzzle.Board, cell int, plain, unique []byte, visit func()) {
	if cell == len(b.Cells) {
		if len(unique) == 0 {
			visit()
		}
		return
	}
	for _, b.Cells[cell] = range plain {
		fill(b, cell+1, plain, unique, visit)
	}
	for i, symbol := range unique {
		b.Cells[cell] = symbol
		fill(b, cell+1, plain, slices.Delete(slices.Clone(unique), i, i+1), visit)
	}
}

// withEveryRide places a taxi and two passengers on 2×2, or one on 3×3.
func withEveryRide(form *puzzle.Form, b *puzzle.Board, visit func()) {
	if form.MaxFuel == 0 {
		visit()
		return
	}
	var place func(pins int)
	place = func(pins int) {
		if pins == 0 {
			for _, b.Fuel = range []int{2, 3, 6} {
				visit()
			}
			return
		}
		for _, cell := range b.All(form.Blank()) {
			b.Pins = append(b.Pins, b.Point(cell))
			place(pins - 1)
			b.Pins = b.Pins[:len(b.Pins)-1]
		}
	}
	place(9 - 2*b.Rows)
}

func TestSuite(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p puzzle.Puzzle) {
		suite := check.NewSuite(p)
		cases := slices.Collect(suite.All)
		if len(cases) > check.MaxSuite || len(p.Mistakes()) < 6 {
			t.Errorf("%d cases, %d mistakes", len(cases), len(p.Mistakes()))
		}
		for n := range 100 {
			cases = append(cases, suite.Fresh(1, n))
		}
		for _, c := range cases {
			if err := puzzle.Validate(p, []byte(c.Text)); err != nil || !p.Info().Legal(c.Input) {
				t.Fatalf("%s is illegal: %v", c.Name, err)
			}
			agree(t, p, c.Input)
		}
		for _, m := range p.Mistakes() {
			at := slices.IndexFunc(cases[:suite.Len()], func(c *check.Case) bool {
				if len(m.Models) == 0 {
					return m.Overload.Load(c.Input) >= 1
				}
				return puzzle.Exposes(p.Rules(), m.Models[0], c.Input)
			})
			if at < 0 || len(m.Models) > 0 && !puzzle.Exposes(p.Rules(), m.Models[0], check.Witness(p, &m)) {
				t.Errorf("no case exposes %s", m.ID)
			}
		}
	})
}

func TestShrinkingOffersOnlyLegalInputs(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p puzzle.Puzzle) {
		rng := puzzle.NewRand(1, 0)
		for range 30 {
			in := puzzle.Draw(p, rng, 9)
			shrunk := check.Shrink(&p.Info().Form, in, func(smaller puzzle.Input) (fails, more bool) {
				if err := puzzle.Validate(p, []byte(p.Info().Format(smaller))); err != nil {
					t.Fatalf("%s%v", p.Info().Format(smaller), err)
				}
				return rng.IntN(4) == 0, true
			})
			if shrunk.Cells() > in.Cells() {
				t.Fatal("it grew")
			}
		}
	})
}

func TestBothLanguages(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p puzzle.Puzzle) {
		info, ids := p.Info(), map[string]bool{}
		texts := []msg.Text{info.Title, info.Story, info.InputForm, info.OutputForm, info.Limits()}
		for _, m := range p.Mistakes() {
			if ids[m.ID] || !regexp.MustCompile(`^[a-z]+(-[a-z]+)+$`).MatchString(m.ID) {
				t.Errorf("id %q", m.ID)
			}
			ids[m.ID], texts = true, append(texts, m.Title, m.Why, m.Hint)
		}
		for _, s := range p.Shapes() {
			texts = append(texts, s.About)
		}
		for _, r := range p.Recipes() {
			texts = append(texts, r.About)
		}
		for _, s := range info.Symbols {
			texts = append(texts, s.Name)
		}
		for _, text := range texts {
			if text.En == "" || hasHangul(text.En) || !hasHangul(text.Ko) || strings.Contains(text.En+text.Ko, "%!") {
				t.Errorf("%#v", text)
			}
		}
	})
}

func hasHangul(text string) bool {
	return strings.ContainsFunc(text, func(c rune) bool { return unicode.Is(unicode.Hangul, c) })
}

// Every mistake is shown on random boards, since a mistaken run can be odd.
func TestEveryView(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p puzzle.Puzzle) {
		rng := puzzle.NewRand(2, 0)
		for _, m := range append(p.Mistakes(), puzzle.Mistake{Models: []puzzle.Model{nil}}) {
			for n := 0; n < 40 && len(m.Models) > 0; n++ {
				stage := &puzzle.Stage{Puzzle: p, Input: puzzle.Draw(p, rng, []int{4, 4, 7, 50}[n%4]), Mistake: &m, Model: puzzle.Pick(rng, m.Models...)}
				board, lang := stage.FirstWrongCase(), []msg.Lang{msg.English, msg.Korean}[n/4%2]
				t.Run(fmt.Sprint(m.ID, n), func(t *testing.T) {
					scene := stage.Scene(board)
					if stage.Model != nil && len(stage.Input) == 1 && puzzle.Exposes(p.Rules(), stage.Model, stage.Input) && scene.Parting < 0 {
						t.Errorf("the runs never part on\n%s", p.Info().Format(stage.Input))
					}
					var text bytes.Buffer
					Must(0, render.Terminal{Lang: lang, All: n == 3}.Explain(&text, scene))
					for line := range strings.Lines(text.String()) {
						if term.Width(strings.TrimRight(line, " \n")) > term.Columns || strings.ContainsAny(line, "{\x1b") {
							t.Fatalf("line %q", line)
						}
					}
					if n < 2 || stage.Model == nil && n < 8 {
						checkPictures(t, stage, board, lang)
					}
				})
			}
		}
	})
}

func checkPictures(t *testing.T, stage *puzzle.Stage, board int, lang msg.Lang) {
	view := func(format string) *bytes.Buffer {
		var file bytes.Buffer
		return Must(&file, web.WriteView(&file, format, stage, board, lang))
	}
	if film, err := gif.DecodeAll(view("gif")); err != nil || len(film.Image) < 2 {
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
