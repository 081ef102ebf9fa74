package infer

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/page"
	"github.com/gridwave/gridwave/internal/puzzle"
	. "github.com/gridwave/gridwave/internal/testkit"
)

// drafted takes the text of each file that --like would name.
func drafted(reference puzzle.Reference, texts ...string) (*Draft, error) {
	joined := &page.Page{}
	for i, text := range texts {
		p, err := page.Read(fmt.Sprint("sample", i+1), strings.NewReader(text))
		if err != nil {
			return nil, err
		}
		joined.Add(p)
	}
	if joined.Samples == nil {
		return nil, errors.New("no sample")
	}
	return From(context.Background(), joined, reference)
}

// takes reports whether a draft would try a program on an input.
func takes(d *Draft, text string) bool { return d.Form.Validate(strings.NewReader(text)) == nil }

// assumed returns what a draft says that an input takes for granted.
func assumed(d *Draft, text string) string {
	return msg.Join("; ", d.Form.Assumptions(Must(d.Form.Read(strings.NewReader(text), grid.MaxCells)))...).En
}

// missingSamples are for the puzzles whose own samples cannot show their layout.
var missingSamples = map[string]string{
	"fire": "3 4\n####\n#JF.\n#..#\n", // its own is square, so rows cannot be told from columns
}

// Values may be beyond a puzzle's own, but a line must have the words that it expects.
func TestEveryPuzzlesLayoutIsFound(t *testing.T) {
	OnlyLong(t)
	for _, p := range Thinned(t, slices.DeleteFunc(catalog.All(), (*puzzle.Puzzle).IsFunction), 2) {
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
		text += fmt.Sprint(" ", line.Words(), line.IsList, line.IsList && line.Across.Name != "")
		if line.IsGrid {
			text += fmt.Sprint(f.Grid.Spaced, f.Square(), f.WidthFirst(), f.Layers.Name != "")
		}
	}
	return text
}

func TestLayouts(t *testing.T) {
	nine := strings.Repeat("3 3 3 0 0 0 1 1 1\n", 4) + strings.Repeat("1 2 3 3 2 1 0 0 2\n", 5)
	for _, c := range []struct {
		about   string
		samples []string
		want    string // a regular expression
	}{
		{"a border and a marker", []string{"4 4\n####\n#S.#\n#..#\n####\n", "3 5\n#####\n#.S.#\n#####\n"}, `grid NxM chars \.\S* #\{1\.\.\} S\{1\} border=#$`},
		{"a pasted list", []string{"예제 입력 1\r\n```\r\n5 \r\n3 1 4 1 5\r\n```\r\n예제 출력 1\r\n9\r\n"}, `^K:1..5\nK words a:1..5$`},
		{"cases", []string{"2\n1 2\n0 7\n2 1\n7\n0\n"}, `^cases 1..2\nN:1..6 M:1..6\ngrid NxM words 0\S* 7\{1\}$`},
		{"points", []string{"4 3\n1 2\n3 4\n4 1\n"}, `^N:4..6 K:1..3\narea NxN\nK times p:row1,col1$`},
		{"no header", []string{nine}, `^grid 9x9 words`},
		{"N×N lines", []string{"3\n" + strings.Repeat("4 2 1 3 1\n3 1 4 2 2\n1 3 2 4 4\n", 3)}, `\nK\*K times( \w:\S+){5}`},
		{"a header as wide as the grid", []string{"1 2 2\n1 2 1\n2 1 3\n3 3 3\n", "3 1 7\n1 2 1\n2 5 3\n4 3 3\n"}, `^p:row1,col1 c:\S+\ngrid 3x3 words`},
		{"a list after a grid as wide", []string{"4 2\n11 12 13 14\n12 13 14 15\n13 14 15 16\n14 15 16 17\n2 2 3 4\n1 1 4 4\n"}, `grid NxN words.*\nK times p:row1,col1 p2:row1,col1`},
		{"three to a cell", []string{"1 2\n9 80 31 60 60 60\n90\n", "3 1\n1 2 3\n4 5 6\n7 8 9\n5\n"}, `grid NxM words a:\S+ b:\S+ c:\S+.*\nd:5..90$`},
		{"a goal in the last cell", []string{"4 5\n1 1\n4 5\n" + strings.Repeat("0 1 0 0 0\n", 4)}, `^N:4..6 M:4..6\np:row1,col1\np2:row1,col1\ngrid NxM`},
		{"two grids", []string{"2 3\n.#.\nS..\n5 6 7\n18 9 10\n"}, `grid NxM chars.*\ngrid NxM words`},
		{"2N values", []string{"3 2\n1 2 1 2 1 2\n", "2 1\n9 8 7 6\n"}, `\n2\*K words`},
		{"a word", []string{"2 3\n.a.\nA..\ncz\n", "1 2\n.a\n0\n", "1 1\n.\nabc\n"}, `\na:\[abcz\]\{2..3\}\|0$`},
		{"signs", []string{"4\n1 -1\n3 1\n2 1\n2 -1\n"}, `b:-1\|1`},
		{"empty lines", []string{"2 1 3\nS..\n\n.#E\n\n1 2 2\nS#\n.E\n\n0 0 0\n"}, `until 0 0 0\n.*\ngrid HxNxM chars .* gaps\nblank$`},
	} {
		d, err := drafted(nil, c.samples...)
		if err != nil {
			t.Errorf("%s: %v", c.about, err)
		} else if !regexp.MustCompile(c.want).MatchString(d.Form.Text) {
			t.Errorf("%s:\n%s", c.about, d.Form.Text)
		}
	}
}

func TestWhatOneSampleHasIsVaried(t *testing.T) {
	const oranges, more = "3 4 5\n1 1 1 0\n1 2 1 1\n0 1 1 1\n", "3 4 5\n1 2 1 0\n1 2 1 1\n0 1 1 1\n"
	d := Must(drafted(nil, oranges))
	if !takes(d, more) || !takes(d, "3 4 2"+oranges[5:]) || assumed(d, "3 4 2"+oranges[5:]) != "a may be less than 5" {
		t.Error(d.Form.Text)
	}
	d = Must(drafted(nil, oranges, "2 4 5\n2 1 1 1\n1 0 1 1\n"))
	if takes(d, more) || takes(d, "3 4 2"+oranges[5:]) {
		t.Error(d.Form.Text)
	}
}

func TestARelationIsKeptOnlyIfItIsHardlyChance(t *testing.T) {
	d := Must(drafted(nil, "8\n1 1\n1 5\n2 3\n1 8\n2 2\n2 7\n1 4\n1 6\n"))
	if takes(d, "2\n1 5\n2 5\n") || !takes(d, "2\n1 5\n1 6\n") {
		t.Error(d.Form.Text)
	}
	d = Must(drafted(nil, "4\n0 18 34 9\n48 0 55 3\n18 7 0 21\n5 60 2 0\n", "3\n0 8 4\n11 0 5\n1 7 0\n"))
	if takes(d, "3\n0 0 4\n11 0 5\n1 7 0\n") || takes(d, "3\n2 8 4\n11 0 5\n1 7 0\n") {
		t.Error(d.Form.Text, d.Unsaid)
	}
	d = Must(drafted(nil, "3\n9 5\n9 1\n2 3\n"))
	if got := assumed(d, "2\n9 5\n8 5\n"); got != "two entries may have the same b" {
		t.Errorf("%s assumes %q", d.Form.Text, got)
	}
}

// Gravity, a machine at the left wall and a free first cell are each one puzzle's own.
func TestNoPuzzlesOwnGuaranteeIsImposed(t *testing.T) {
	for _, c := range []struct {
		samples []string
		other   string
	}{
		{[]string{"2 3\n0 0 0\n2 2 4\n", "2 3\n0 4 0\n2 2 0\n"}, "2 3\n2 4 0\n0 0 2\n"},
		{[]string{"6 2\n0 1\n1 0\n-1 0\n-1 1\n0 0\n1 0\n", "6 2\n1 1\n0 0\n-1 0\n-1 0\n0 1\n0 1\n"}, "6 2\n0 -1\n1 0\n0 0\n1 -1\n0 0\n1 0\n"},
		{[]string{"4 5 3\n2 3\n4 5\n3 1\n"}, "4 5 1\n1 1\n"},
	} {
		if d := Must(drafted(nil, c.samples...)); !takes(d, c.other) {
			t.Errorf("%q is no input of\n%s\n%v", c.other, d.Form.Text, d.Unsaid)
		}
	}
}

func TestAnUnclearLineIsNamed(t *testing.T) {
	for _, c := range []struct {
		samples      []string
		place, cause string
	}{
		{[]string{"3\n1 2\npush it\n3 4\n"}, "sample1:3", "cannot guess"},
		{[]string{"2 3\n1 2 3\n4 5 6\n", "2 3\n1 2 3\n4 5\n"}, "sample2:3", "cannot guess"},
		{[]string{"3\n40 10 12 20\n17 50\n51 70 13 29 21\noutput\n#1 1\n#2 2\n#3 0\n"}, "sample1:", "cannot guess"},
		{[]string{"1\n2 3\n0 1 0\n1 1 0\n"}, "sample1:1", "several things"},
	} {
		_, err := drafted(nil, c.samples...)
		if unclear, ok := errors.AsType[*UnclearError](err); !ok || !strings.HasPrefix(unclear.Place(), c.place) || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%q: %v", c.samples, err)
		}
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
			d := Must(drafted(groupCounter(widthFirst, hasCases), sample))
			f := d.Form
			if f.Square() || f.WidthFirst() != widthFirst || (f.Cases != nil) != hasCases {
				t.Errorf("width first %v, cases %v:\n%s\n%s", widthFirst, hasCases, f.Text, d.Doubt)
			}
		}
	}
}

func TestOneSquareSampleIsVariedAndSeveralAreNot(t *testing.T) {
	const square, oblong = "3 3\n010\n110\n000\n", "3 4\n0100\n1100\n0000\n"
	d := Must(drafted(nil, square))
	if !takes(d, oblong) || assumed(d, oblong) != "N is the number of rows, and M of columns" || !strings.HasPrefix(d.Doubt.En, "sample1:1") {
		t.Errorf("%s\n%s", d.Form.Text, d.Doubt)
	}
	if d := Must(drafted(nil, square, "2 2\n01\n00\n")); takes(d, oblong) {
		t.Error(d.Form.Text)
	}
}

func TestSeveralLayoutsLeaveOnlyWhatSuitsAll(t *testing.T) {
	unhelpful := func(context.Context, string) (string, error) { return "0", nil }
	d := Must(drafted(unhelpful, "2 2\n1 9 4\n3 5 7\n", "3 3\n1 9 4\n3 5 7\n3 5 4\n"))
	if !strings.HasPrefix(d.Doubt.En, "sample1:1") || !takes(d, "2 2\n3 5 4\n1 9 7\n") || takes(d, "2 3\n3 5 4\n1 9 7\n") {
		t.Errorf("%s\n%s", d.Form.Text, d.Doubt)
	}
}

// Whatever the text, there is a draft that reproduces it, or an error.
func FuzzSample(f *testing.F) {
	for _, p := range catalog.All() {
		f.Add(p.Samples[0].Input)
	}
	for _, c := range pages {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if d, err := drafted(nil, text); err == nil && !d.Form.Legal(d.inputs[0]) {
			t.Errorf("%q is illegal in\n%s", text, d.Form.Text)
		}
	})
}
