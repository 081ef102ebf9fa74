package form

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/msg"
	. "github.com/gridwave/gridwave/internal/testkit"
)

const (
	riders = "N:2..9 M:1..9 budget:1..500\ngrid NxN words 0 1\nstart:row1,col1 on=0\nM times a:row1,col1 b:col0,row0 on=0 distinct apart"
	marked = "cases 1..2 until 0 0\nw:1..3 h:1..3\ngrid hxw words -5..99"
	stack  = "H:1..3 N:3..4\ngrid HxNxN chars . # A..B{1..2} border=#"
	listed = "K:0..3\nK words x:1..9 rising\nK times low:-9..9 high:low..9 way:L|D"
)

func TestReadGivesTypedValues(t *testing.T) {
	for _, c := range []struct {
		form, text string
		want       *Board
	}{
		{riders, "2 1 7\n0 1\n0 0\n2 1\n1 1 0 1\n", &Board{
			Layers: 1, Rows: 2, Cols: 2, Cells: []Cell{0, 1, 0, 0},
			Numbers: map[string][]int{"budget": {7}},
			Points:  map[string][]grid.Point{"start": {{Row: 1}}, "a": {{}}, "b": {{Row: 1}}},
		}},
		{marked, "2 1\n-5 99\n0 0\n", &Board{Layers: 1, Rows: 1, Cols: 2, Cells: []Cell{-5, 99}}},
		{stack, "2 3\n###\n#A#\n###\n###\n#.#\n###\n", &Board{Layers: 2, Rows: 3, Cols: 3, Cells: []Cell("####A########.####")}},
		{listed, "2\n3 9\n-9 0 D\n9 9 L\n", &Board{Layers: 1, Numbers: map[string][]int{"x": {3, 9}, "low": {-9, 9}, "high": {0, 9}, "way": {'D', 'L'}}}},
		{listed, "0\n\n", &Board{Layers: 1}},
	} {
		f := MustParse(c.form)
		in := Must(f.Read(strings.NewReader(c.text), 100))
		if !reflect.DeepEqual(in, Input{c.want}) || f.Format(in) != c.text || !f.Legal(in) {
			t.Errorf("%q is read as %+v, and written as %q", c.text, in[0], f.Format(in))
		}
	}
}

func TestFaultsAreLocated(t *testing.T) {
	const town = "0 1\n0 0\n"
	for _, c := range []struct{ form, text, want string }{
		{riders, "2 1 0\n", "line 1, column 5: budget must be from 1 to 500, not 0"},
		{riders, "2 1 99999999999999999999\n", "column 5: budget must be from 1 to 500, not 99999999999999999999"},
		{riders, "2 0 7\n", "line 1, column 3: M must be at least 1, not 0"},
		{riders, "2 1 7\n" + town + "\n 1 2\n1 1 0 1\n", "line 5, column 2: start must be on a cell of 0"},
		{riders, "2 1 7\n" + town + "1 1\n1 1 0 2\n", "line 5, column 7: the row of b must be from 0 to 1, not 2"},
		{riders, "2 1 7\n" + town + "1 1\n2 1 0 1\n", "line 5, column 5: a and b are the same cell"},
		{riders, "2 2 7\n" + town + "1 1\n1 1 0 1\n1 1 1 1\n", "line 6, column 1: a is the same as in entry 1"},
		{riders, "2 1 7\n" + town + "1 1\n1 1 0\n", "line 5, column 1: entry 1 of 1 is missing or wrong: expected 4 values"},
		{riders, "2 2 7\n" + town + "1 1\n1 1 0 2\n3 3 0 1\n", "line 5, column 7: the row of b must be from 0 to 1, not 2"},
		{marked, "1 1\n5\n", `line 3, column 1: the line "0 0", which ends the input, is missing`},
		{marked, "0 0\n", "line 1, column 1: the input ends before its first test case"},
		{marked, "2 1\n1 4294967297\n0 0\n", `line 2, column 3: a cell cannot be "4294967297": the possible values are -5 to 99`},
		{marked, "2 1\n1,,2\n0 0\n", "line 2, column 4: an empty cell"},
		{marked, "1 1\n5\n0 0\n1 1\n", "line 4, column 1: an extra row"},
		{stack, "1 3\n###\n#A.\n###\n", "line 3, column 3: every cell of the border must be #"},
		{stack, "1 3\n###\n#.#\n###\n", "line 1, column 1: cells of A, B: the board has 0, and needs at least 1"},
		{stack, "1 4\n####\n#AB#\n#A.#\n####\n", "may have at most 2"},
		{stack, "3 9\n", "the input has 243 cells, and the limit here is 100"},
		{listed, "2\n3 3\n0 0 L\n0 0 L\n", "line 2, column 3: x must be greater than the one before, 3"},
		{listed, "1\n3\n5 4 L\n", "line 3, column 3: high must be from 5 to 9, not 4: it cannot be less than low"},
		{listed, "1\n3\n5 5 LL\n", "line 3, column 5: way must be one of L D"},
	} {
		if _, err := MustParse(c.form).Read(strings.NewReader(c.text), 100); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: got %v, want %s", c.text, err, c.want)
		}
	}
}

func TestInputBeyondTheLimitsIsReadAndNotValid(t *testing.T) {
	for _, c := range []struct{ form, text, want string }{
		{marked, "1 1\n5\n4 1\n1 2 3 4\n0 0\n", "line 3, column 1: the problem allows 1 to 3 cells a side, not 1 x 4"},
		{marked, "1 1\n5\n1 1\n5\n1 1\n5\n0 0\n", "the problem allows 1 to 2 test cases, not 3"},
		{listed, "4\n1 2 3 4\n" + strings.Repeat("0 0 L\n", 4), "line 1, column 1: by the problem's limits, K must be from 0 to 3, not 4"},
	} {
		f := MustParse(c.form)
		in := Must(f.Read(strings.NewReader(c.text), 100))
		if err := f.Validate(strings.NewReader(c.text)); err == nil || !strings.Contains(err.Error(), c.want) || f.Legal(in) {
			t.Errorf("%q: got %v, want %s", c.text, err, c.want)
		}
	}
}

func TestASideIsNotNamedAfterACellWithItsLetter(t *testing.T) {
	f := MustParse("N:1..5 M:1..5\ngrid NxM chars A..Z")
	f.Names = map[string]msg.Text{"N": msg.Raw("letter"), "M": msg.Raw("letter")}
	if _, err := f.Read(strings.NewReader("3\n"), 100); err == nil || !strings.Contains(err.Error(), "(rows, columns)") {
		t.Error(err)
	}
}

func TestMinusSignOfTypesetText(t *testing.T) {
	in := Must(MustParse(marked).Read(strings.NewReader("2 1\n\u22125 －3\n0 0"), 100))
	if !slices.Equal(in[0].Cells, []Cell{-5, -3}) {
		t.Error(in[0].Cells)
	}
}

func TestBoardThatSpellsTheEndMarkerIsIllegal(t *testing.T) {
	f := MustParse("cases 1..5 until 0 0\nA:0..3 B:0..3")
	in := Must(f.Read(strings.NewReader("0 1\n0 0\n"), 100))
	in[0].SetNumbers("B", 0)
	if f.Legal(in) {
		t.Error(f.Format(in))
	}
}

func TestTooHardBoardIsValidButNotLegal(t *testing.T) {
	f := MustParse("grid 1x2 words 0 1")
	f.TooHard = func(b *Board) bool { return b.Find(0) < 0 }
	if err := f.Validate(strings.NewReader("1 1\n")); err != nil {
		t.Error(err)
	}
	if f.Legal(Input{NewBoard(1, 2, 1)}) || !f.Legal(Input{NewBoard(1, 2, 0)}) {
		t.Error("Legal does not follow TooHard")
	}
}

func TestMinCellsRulesOutSmallerSizes(t *testing.T) {
	f := MustParse("N:1..5 M:1..5\narea NxM")
	f.MinCells = 2
	if f.Fits(1, 1, 1) || !f.Fits(1, 1, 2) {
		t.Error("Fits does not follow MinCells")
	}
}

func TestReadIgnoringRulesNeedsOnlyTheLayout(t *testing.T) {
	f := MustParse("N:2..5 fuel:1..9\ngrid NxN chars . # S{1} border=#\nat:row1,col1 on=.")
	const broken = "2 -1\n..\n..\n7 7\n"
	in, err := f.ReadIgnoringRules(strings.NewReader(broken), 25)
	if err != nil || f.Format(in) != broken {
		t.Errorf("a board that breaks every rule: %v", err)
	}
	if _, err := f.Read(strings.NewReader(broken), 25); err == nil {
		t.Error("Read has come to ignore the rules too")
	}
	if _, err := f.ReadIgnoringRules(strings.NewReader("2 1\n.?\n..\n1 1\n"), 25); err == nil {
		t.Error("an unknown symbol is taken")
	}
}
