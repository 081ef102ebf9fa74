package conformance

import (
	"strings"
	"testing"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/shrink"
	. "github.com/gridwave/gridwave/internal/testkit"
)

// statedInputs are those of real problems, each with the smallest input that its form has, if that is only one.
var statedInputs = []struct{ problem, form, smallest, illegal string }{
	{"15684", "N:2..10 M:0..(N-1)*30 H:1..30\nM times a:1..H b:1..N-1 distinct=a,b", "2 0 1\n", "2 1 1\n1 2\n"},
	{
		"21608", "N:3..20\nN*N times s:1..N*N a:1..N*N b:1..N*N distinct=s apart=s,a,b",
		"", "3\n" + strings.Repeat("1 2 3\n", 9),
	},
	{"20055", "N:2..100 K:1..2*N\n2*N words A:1..1000", "2 1\n1 1 1 1\n", "2 5\n1 1 1 1\n"},
	{"SWEA 2382", "N:5..100\n3 times r:1..N-2 c:1..N-2 distinct=r,c", "", "5\n1 1\n1 2\n1 1\n"},
	{
		"19236", "grid 4x4 words a:1..16 b:1..8 distinct=a",
		"1 1 2 1 3 1 4 1\n5 1 6 1 7 1 8 1\n9 1 10 1 11 1 12 1\n13 1 14 1 15 1 16 1\n", strings.Repeat("1 1 2 1 3 1 4 1\n", 4),
	},
	{"three to a cell", "N:1..300 M:1..300\ngrid NxM words R:0..255 G:0..255 B:0..255\nT:0..255", "1 1\n0 0 0\n0\n", "1 1\n0 0\n0\n"},
	{"17143", "R:2..100 C:2..100 M:0..R*C\narea RxC\nM times at:row1,col1 s:0..1000 d:1..4 z:1..10000 distinct distinct=z", "2 2 0\n", "2 2 2\n1 1 0 1 5\n1 2 0 1 5\n"},
	{"14891", "grid 4x8 chars 0 1\nK:1..100\nK times gear:1..4 way:1|-1", strings.Repeat("00000000\n", 4) + "1\n1 1\n", strings.Repeat("00000000\n", 4) + "1\n1 0\n"},
	{"SWEA 1953", "N:1..50 M:1..50 at:row0,col0 L:1..20 on=1..7\ngrid NxM words 0..7", "1 1 0 0 1\n1\n", "1 1 0 0 1\n0\n"},
	{"11660", "N:1..1024 M:1..100000\ngrid NxN words 1..1000\nM times a:row1,col1 b:row1,col1 ordered", "1 1\n1\n1 1 1 1\n", "2 1\n1 1\n1 1\n1 2 2 1\n"},
	{"Programmers 60059", "N:1..20 M:1..N\ngrid MxM words 0 1\ngrid NxN words 0 1", "1 1\n0\n0\n", "2 1\n0\n0\n"},
	{"9328", "cases 1..100\nh:2..100 w:2..100\ngrid hxw chars . * $ A..Z a..z\nkeys:[a-z]{1..26}|0", "1\n2 2\n..\n..\n0\n", "1\n2 2\n..\n..\nA\n"},
	{"6593", "cases 1..20 until 0 0 0\nL:2..30 R:1..30 C:1..30\ngrid LxRxC chars . # S{1} E{1} gaps\nblank", "", "2 1 1\nS\nE\n\n0 0 0\n"},
}

func TestAFormSaysWhatStatementsSay(t *testing.T) {
	for _, c := range statedInputs {
		t.Run(c.problem, func(t *testing.T) {
			t.Parallel()
			f := Must(form.ReadSaved(strings.NewReader(c.form)))
			if f.Validate(strings.NewReader(c.illegal)) == nil {
				t.Errorf("it takes %q", c.illegal)
			}
			rng, p := gen.NewRand(1, 0), puzzle.Custom("", f, nil, nil)
			var in form.Input
			for range Rounds(t, 5, 40) {
				in = p.Draw(rng, 6)
				if err := f.Validate(strings.NewReader(f.Format(in))); err != nil {
					t.Fatalf("%s%v", f.Format(in), err)
				}
			}
			smallest := f.Format(shrink.Run(f, in, func(form.Input) (fails, more bool) { return true, true }))
			if c.smallest != "" && smallest != c.smallest || f.Validate(strings.NewReader(smallest)) != nil {
				t.Errorf("it shrinks to\n%s", smallest)
			}
		})
	}
}

func TestAFormWithoutAnInputNamesItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"N:1..5\n\nM:N+5..9 K:M+5..12 L:K..N+6":      "line 3",
		"N:1..9\ngrid 2x2 chars . A{N+3} B{1}":       "line 2",
		"grid 2x2 chars . A{5}":                      "line 1",
		"N:3..5\ngrid NxN chars . # A{N*N} border=#": "line 2",
	} {
		if err := gen.Obstacle(form.MustParse(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", text, err)
		}
	}
	for _, c := range statedInputs {
		if err := gen.Obstacle(form.MustParse(c.form)); err != nil {
			t.Errorf("%s: %v", c.problem, err)
		}
	}
}
