package form_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/shrink"
)

var calls = []struct{ form, input string }{
	{"arguments maps\nN:1..5 M:1..5\nmaps = grid NxM words 1 0", "[[1,0,1],[1,1,1]]\n"},
	{"arguments maps\nN:1..5 M:1..5\nmaps = grid NxM chars . # S{1}", "[\"S.\",\"#.\"]\n"},
	{"arguments maps\nN:1..5\nmaps = grid Nx1 chars . #", "[\".\",\"#\"]\n"},
	{"arguments maps\nN:1..5\nmaps = grid Nx1 words 0 1", "[[0],[1]]\n"},
	{"arguments grid\nN:1..5 M:1..5\ngrid = grid NxM words 0 1 quoted", "[[\"1\",\"0\"]]\n"},
	{"arguments board\nN:1..5 M:1..5\nboard = grid NxM words X O", "[[\"X\"],[\"O\"]]\n"},
	{"arguments rooms\nrooms = grid 2x1x2 chars O P", "[[\"OP\"],[\"PP\"]]\n"},
	{"arguments board n\nn:1..4\nboard = grid nxn words colour:blue|red", "[[\"red\"]]\n1\n"},
	{"arguments s k\nK:0..9\nK chars s:[a-c]\nk:-5..5", "\"abca\"\n-3\n"},
	{"arguments s k\nK:0..9\nK chars s:[a-c]\nk:-5..5", "\"\"\n0\n"},
	{"arguments a b\nK:0..9\nK times a:1..9\nK words b:false|true", "[3,4]\n[true,false]\n"},
	{"arguments a b\nK:0..9\nK times a:1..9\nK words b:false|true", "[]\n[]\n"},
	{"arguments n edges\nn:2..9\nedges = n-1 times a:1..n b:1..n w:-1|1", "3\n[[1,2,-1],[2,3,1]]\n"},
	{"arguments routes\nK:1..9\nroutes = K times way:N|S steps:1..9 quoted", "[\"N 2\",\"S 1\"]\n"},
	{"arguments maze start names\nN:1..5\nmaze = grid NxN words 0 1\nstart:row0,col0\n2 times names:[a-z]{1..3}", "[[0]]\n[0,0]\n[\"a\",\"bc\"]\n"},
}

func readCall(t *testing.T, f *form.Form, text string) form.Input {
	t.Helper()
	in, err := f.Read(strings.NewReader(text), grid.MaxCells)
	if err != nil {
		t.Fatalf("%s\n%s: %v", f.Text, text, err)
	}
	return in
}

func TestArgumentsAreWrittenAsTheyAreRead(t *testing.T) {
	rng := gen.NewRand(1, 0)
	for _, c := range calls {
		f := form.MustParse(c.form)
		if f.Text != c.form {
			t.Errorf("the text of %q is %q", c.form, f.Text)
		}
		in := readCall(t, f, c.input)
		if err := f.Validate(strings.NewReader(c.input)); err != nil {
			t.Errorf("%q is written as %q: %v", c.input, f.Format(in), err)
		}
		inputs := []form.Input{shrink.Run(f, in, func(form.Input) (keep, more bool) { return true, true })}
		for range 20 {
			size, _ := gen.DrawSize(f, rng, 4)
			if b := gen.Draw(f, rng, size, gen.Style{}); b != nil {
				inputs = append(inputs, form.Input{b})
			}
		}
		for _, made := range inputs {
			if err := f.Validate(strings.NewReader(f.Format(made))); err != nil {
				t.Errorf("%s\n%s: %v", f.Text, f.Format(made), err)
			}
		}
	}
}

const boardAndLimit = "arguments maps k\nN:1..5 M:1..5\nmaps = grid NxM chars . #\nk:0..9"

func TestArgumentsAreReadAsPeoplePasteThem(t *testing.T) {
	f := form.MustParse(boardAndLimit)
	for _, pasted := range []string{
		"\ufeff[\".#\", \"..\"]\r\n3\r\n\r\n",
		"[\n  '.#',\n  '..',\n]\n3",
		"Example 1:\nInput: maps = [\".#\",\"..\"], k = 3\nOutput: 2\nExplanation: none",
		"입력값 〉\t[“.#”,\u00a0“..”], 3\n기댓값 〉\t2",
		"print(solution([\".#\", \"..\"], 3))",
		"```json\n[\".#\",\"..\"]\n3\n```\n",
	} {
		if got := f.Format(readCall(t, f, pasted)); got != "[\".#\",\"..\"]\n3\n" {
			t.Errorf("%q is read as %q", pasted, got)
		}
	}
}

func TestAFaultInArgumentsHasItsPlace(t *testing.T) {
	for _, c := range []struct {
		input        string
		line, column int
		cause        string
	}{
		{"", 1, 1, "no argument"},
		{"[\".#\"]", 1, 1, "takes 2 arguments (maps, k)"},
		{"[\".#\"]\n3\n4", 3, 1, "the input has 3"},
		{"[\".#\",\n \".\"]\n3", 2, 2, "length of 1, and should have 2"},
		{"[\".#\",\".x\"]\n3", 1, 7, "x"},
		{"[\".#\",\". \"]\n3", 1, 7, "cannot have"},
		{"[[0,1]]\n3", 1, 2, "a string"},
		{"[\".#\"]\n\"3\"", 2, 1, "a number"},
		{"[\".#\"]\n3.5", 2, 1, "(k)"},
		{"[\".#\"\n3", 2, 1, "comma"},
		{"[\".#]\n3", 1, 2, "never closed"},
		{"[\".#\"]\nthree", 2, 1, "three"},
		{"[]\n3", 1, 1, "0"},
		{strings.Repeat("[", 100), 1, 33, "deep"},
	} {
		_, err := form.MustParse(boardAndLimit).Read(strings.NewReader(c.input), grid.MaxCells)
		fault, ok := errors.AsType[*grid.Error](err)
		if !ok || fault.Line != c.line || fault.Column != c.column || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%q: %v; want %d:%d and %q", c.input, err, c.line, c.column, c.cause)
		}
	}
}

func TestAFormOfArgumentsMustSpellEachOnce(t *testing.T) {
	for text, cause := range map[string]string{
		"arguments a b\na:1..5":           "add a line that begins with b =",
		"arguments a a\na:1..5":           "must be new",
		"arguments a\na:1..5\nb:1..5":     "only the lengths",
		"arguments a\nc = a:1..5":         "not among the arguments",
		"arguments a\ncases 1..5\na:1..5": "first line",
		"a:1..5\narguments a":             "first line",
	} {
		if _, err := form.Parse(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: %v; want %q", text, err, cause)
		}
	}
}
