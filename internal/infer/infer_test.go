package infer

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/puzzle"
	. "github.com/gridwave/gridwave/internal/testkit"
)

func drafted(reference puzzle.Reference, texts ...string) (*Draft, error) {
	var samples []*Sample
	for i, text := range texts {
		sample, err := ReadSample(fmt.Sprint("sample", i+1), strings.NewReader(text))
		if err != nil {
			return nil, err
		}
		samples = append(samples, sample)
	}
	return From(context.Background(), samples, reference)
}

// missingSamples are for the puzzles whose own samples cannot show their layout.
var missingSamples = map[string]string{
	"fire": "3 4\n####\n#JF.\n#..#\n", // its own is square, so rows cannot be told from columns
}

// Values may be beyond a puzzle's own, but a line must have the words that it expects.
func TestEveryPuzzlesLayoutIsFound(t *testing.T) {
	for _, p := range Thinned(t, catalog.All(), 2) {
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			var texts []string
			for _, sample := range p.Samples {
				texts = append(texts, sample.Input)
			}
			d := drawableDraft(t, texts)
			if missing, ok := missingSamples[p.Name]; ok {
				if d.Doubt.IsZero() {
					t.Errorf("its own samples leave no doubt about\n%s", d.Form.Text)
				}
				d = drawableDraft(t, append(texts, missing))
			}
			if got, want := outlineOf(d.Form), outlineOf(p.Form); got != want {
				t.Errorf("got %s, want %s", got, want)
			}
		})
	}
}

// drawableDraft wants a draft of the samples from which a legal input can be drawn.
func drawableDraft(t *testing.T, samples []string) *Draft {
	t.Helper()
	d, err := drafted(nil, samples...)
	if err != nil {
		t.Fatal(err)
	}
	if in := puzzle.Custom("", d.Form, nil, nil).Draw(gen.NewRand(1, 0), 8); !d.Form.Legal(in) {
		t.Errorf("nothing is drawn from\n%s", d.Form.Text)
	}
	return d
}

func outlineOf(f *form.Form) string {
	text := fmt.Sprint(f.Cases != nil)
	for _, line := range f.Lines {
		text += fmt.Sprint(" ", line.Words(), line.IsList, line.Across.Name != "" && !line.IsGrid)
		if line.IsGrid {
			text += fmt.Sprint(f.Grid.Spaced, f.Square(), f.WidthFirst(), f.Layers.Name != "")
		}
	}
	return text
}

func TestWhatSamplesShareIsKept(t *testing.T) {
	for _, c := range []struct {
		samples []string
		want    string
	}{
		{[]string{"3 4\n####\n#S.#\n####\n"}, "N:3..6 M:4..6\ngrid NxM chars . #{1..} S{1} border=#"},
		{[]string{"5\n3 1 4 1 5\n"}, "K:1..5\nK words a:1..5"},
		{[]string{"예제 입력 1\r\n```\r\n5 \r\n3 1 4 1 5\r\n```\r\n예제 출력 1\r\n9\r\n"}, "K:1..5\nK words a:1..5"},
		{[]string{"2\n1 2\n0 7\n2 1\n7\n0\n"}, "cases 1..2\nN:1..6 M:1..6\ngrid NxM words 0 7{1}"},
		{[]string{"4 3\n1 2\n3 4\n4 1\n"}, "N:4..6 K:1..3\narea NxN\nK times p1:row1,col1 distinct"},
	} {
		if d, err := drafted(nil, c.samples...); err != nil || d.Form.Text != c.want {
			t.Errorf("%q: got %v, %+v, want\n%s", c.samples, err, d, c.want)
		}
	}
}

func TestHabitsOfTheSamplesAreKept(t *testing.T) {
	f := Must(drafted(nil, "2 3\n110\n011\n", "3 2\n10\n11\n01\n")).Form
	cutOff := Must(f.Read(strings.NewReader("2 3\n100\n001\n"), grid.MaxCells))
	if f.Legal(cutOff) {
		t.Errorf("a maze without a way is legal in\n%s", f.Text)
	}
}

func TestAnUnclearLineIsNamed(t *testing.T) {
	for _, c := range []struct {
		samples      []string
		place, cause string
	}{
		{[]string{"3\n1 2\npush it\n3 4\n"}, "sample1:3", "no known layout"},
		{[]string{"2 3\n1 2 3\n4 5 6\n", "2 3\n1 2 3\n4 5\n"}, "sample2:3", "no known layout"},
		{[]string{"1\n2 3\n0 1 0\n1 1 0\n"}, "sample1:1", "several things"},
	} {
		_, err := drafted(nil, c.samples...)
		if unclear, ok := errors.AsType[*UnclearError](err); !ok || unclear.Place() != c.place || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%q: %v", c.samples, err)
		}
	}
	_, err := drafted(nil, "2\n\n1 2\n3 4\n")
	if fault, ok := errors.AsType[*grid.Error](err); !ok || fault.Line != 2 {
		t.Errorf("an empty line: %v", err)
	}
}

// groupCounter reads numbers as a C program would, and counts the groups of ones.
func groupCounter(widthFirst, hasCases bool) puzzle.Reference {
	return func(_ context.Context, input string) (output string, _ error) {
		text, cases := strings.NewReader(strings.Join(strings.Fields(input), " ")), 1
		next := func() (number int) {
			_, _ = fmt.Fscan(text, &number) // past the end it is 0
			return number
		}
		if first := next(); hasCases {
			cases = first
		}
		for range cases {
			rows, cols := next(), next()
			if widthFirst {
				rows, cols = cols, rows
			}
			b := form.BoardOf(rows, cols, func(grid.Point) form.Cell { return form.Cell(next()) })
			output += fmt.Sprintln(len(pieces(b, func(value form.Cell) bool { return value == 1 })))
		}
		return output, nil
	}
}

func TestTheReferenceSettlesWhatASampleCannot(t *testing.T) {
	const sample = "1\n4 4\n0 1 0 1\n1 1 0 0\n0 0 0 1\n1 0 1 1\n"
	for _, widthFirst := range []bool{false, true} {
		for _, hasCases := range []bool{false, true} {
			f := Must(drafted(groupCounter(widthFirst, hasCases), sample)).Form
			if f.Square() || f.WidthFirst() != widthFirst || (f.Cases != nil) != hasCases {
				t.Errorf("width first %v, cases %v:\n%s", widthFirst, hasCases, f.Text)
			}
		}
	}
}

func TestSquareSamplesAloneGiveOnlySquares(t *testing.T) {
	d := Must(drafted(nil, "3 3\n010\n110\n000\n"))
	if !d.Form.Square() || !strings.HasPrefix(d.Doubt.En, "sample1:1") {
		t.Errorf("%s\n%s", d.Form.Text, d.Doubt)
	}
}

func TestSeveralLayoutsLeaveOnlyWhatSuitsAll(t *testing.T) {
	unhelpful := func(context.Context, string) (string, error) { return "0", nil }
	d := Must(drafted(unhelpful, "3 3\n1 0 2\n0 0 0\n3 0 0\n2 3 2\n", "3 3\n1 0 2\n0 0 0\n3 0 0\n1 2 2\n"))
	legal := func(text string) bool { return d.Form.Validate(strings.NewReader(text)) == nil }
	if !strings.HasPrefix(d.Doubt.En, "sample1:1") || !legal("3 3\n3 1 0\n0 0 0\n0 0 2\n2 3 1\n") || legal("2 3\n3 1 0\n0 0 0\n0 0 2\n2 3\n") {
		t.Errorf("%s\n%s", d.Form.Text, d.Doubt)
	}
}

// Whatever the text, there is a draft that reproduces it, or an error.
func FuzzSample(f *testing.F) {
	for _, p := range catalog.All() {
		f.Add(p.Samples[0].Input)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if d, err := drafted(nil, text); err == nil && !d.Form.Legal(d.inputs[0]) {
			t.Errorf("%q is illegal in\n%s", text, d.Form.Text)
		}
	})
}
