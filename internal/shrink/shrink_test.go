package shrink

import (
	"slices"
	"strings"
	"testing"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	. "github.com/gridwave/gridwave/internal/testkit"
)

func TestShrinksUntilNoEditHelps(t *testing.T) {
	for _, c := range []struct {
		about, form, text string
		fails             func(*form.Board) bool
		want              string
	}{
		{
			"a tie falls as one", "grid 1x2 words 0..1000000", "987654 987654\n",
			func(b *form.Board) bool { return b.Cells[0] == b.Cells[1] && b.Cells[0] > 40 }, "41 41\n",
		}, {
			"listed amounts fall together", "grid 1x3 words 0 2 4 8 16 32", "16 16 32\n",
			func(b *form.Board) bool {
				return b.Cells[0] > 0 && b.Cells[0] == b.Cells[1] && b.Cells[2] == 2*b.Cells[0]
			}, "2 2 4\n",
		}, {
			"a difference is kept", "grid 1x2 words 0..1000", "900 907\n",
			func(b *form.Board) bool { return b.Cells[1]-b.Cells[0] == 7 }, "0 7\n",
		}, {
			"a number falls with the cell that it equals", "L:1..1000\ngrid 1x1 words 0..1000", "800\n800\n",
			func(b *form.Board) bool { return b.Number("L") == int(b.Cells[0]) }, "1\n1\n",
		}, {
			"a negative number rises", "x:-1000000000000..0", "-999999999999\n",
			func(b *form.Board) bool { return b.Number("x") < -77 }, "-78\n",
		}, {
			"a rising list keeps its gap", "K:1..9\nK times x:1..9999 c:D|L rising", "4\n10 L\n5000 L\n5003 L\n9000 D\n",
			func(b *form.Board) bool {
				return slices.ContainsFunc(b.Numbers["x"], func(x int) bool { return slices.Contains(b.Numbers["x"], x+3) })
			}, "2\n1 D\n4 D\n",
		}, {
			"points move with a cut", "N:1..50 K:0..9\narea NxN\nK times at:row1,col1 distinct", "40 3\n7 7\n30 30\n30 31\n",
			func(b *form.Board) bool {
				return slices.ContainsFunc(b.Points["at"], func(p grid.Point) bool { return slices.Contains(b.Points["at"], p.Add(form.Right)) })
			}, "2 2\n2 1\n2 2\n",
		}, {
			"layers go, and what is unique stays", "H:1..9 N:1..9\ngrid HxNxN chars . # S{1}", "3 2\n..\n.#\n##\n..\n..\n.S\n",
			func(b *form.Board) bool { return b.Layers > 1 }, "2 1\n.\nS\n",
		}, {
			"a permutation stays one", "N:1..9\nN words p:1..N distinct", "7\n4 6 1 7 3 5 2\n",
			func(b *form.Board) bool { return !slices.IsSorted(b.Numbers["p"]) }, "2\n2 1\n",
		}, {
			"two grids lose the same lines", "N:1..9\ngrid NxN chars 0 1\ngrid NxN chars 0 1", "3\n000\n010\n001\n100\n010\n000\n",
			func(b *form.Board) bool { return b.Find(1) >= 0 && b.Others[0].Cells[b.Find(1)] == 1 }, "1\n1\n1\n",
		}, {
			"a list follows its formula", "N:1..9\n2*N words a:1..9", "3\n5 7 1 1 2 3\n",
			func(b *form.Board) bool { return slices.Contains(b.Numbers["a"], 7) }, "1\n1 7\n",
		}, {
			"a word loses letters", "w:[a-z]{1..9}|0", "shark\n",
			func(b *form.Board) bool { return strings.Contains(b.Words["w"][0], "r") }, "r\n",
		}, {
			"a border closes up", "N:3..9 M:3..9\ngrid NxM chars . # R{1} border=#", "4 5\n#####\n#..##\n#.R.#\n#####\n",
			func(*form.Board) bool { return true }, "3 3\n###\n#R#\n###\n",
		},
	} {
		f := form.MustParse(c.form)
		got := Run(f, Must(f.Read(strings.NewReader(c.text), grid.MaxCells)), func(in form.Input) (fails, more bool) { return c.fails(in[0]), true })
		if f.Format(got) != c.want {
			t.Errorf("%s: got %q, want %q", c.about, f.Format(got), c.want)
		}
	}
}
