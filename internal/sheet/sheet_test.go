package sheet

import (
	"slices"
	"strings"
	"testing"
)

// lines spells a text with a slash for each line end.
func lines(text string) string { return strings.ReplaceAll(text, "/", "\n") + "\n" }

func TestATextComesBackAsItWas(t *testing.T) {
	for _, text := range []string{"", "\n", "1 2\n\n 3  4 \n", "가 나\n"} {
		if got := Parse(text).Text(); got != text {
			t.Errorf("%q became %q", text, got)
		}
	}
}

func TestSomeAxisDropsTheLastEntry(t *testing.T) {
	for name, c := range map[string]struct{ before, after string }{
		"rows":               {"3 2/a b/c d/e f", "2 2/a b/c d"},
		"packed columns":     {"2 3/abc/def", "2 2/ab/de"},
		"a square":           {"3/1 2 3/4 5 6/7 8 9", "2/1 2/4 5"},
		"two boards":         {"2 3/abc/def/ghi/jkl", "1 3/abc/ghi"},
		"one line":           {"4/9 8 7 6", "3/9 8 7"},
		"the count's line":   {"3 9 8 7", "2 9 8"},
		"a tree":             {"4/1 2/1 3/3 4", "3/1 2/1 3"},
		"a line for a cell":  {"2/7 7/8 8/9 9/6 6", "1/7 7"},
		"a second list":      {"2 3/5 5/6 6/1 1/2 2/3 3", "2 2/5 5/6 6/1 1/2 2"},
		"a count in a list":  {"2/70/80/3/10/20/30", "2/70/80/2/10/20"},
		"ragged lines":       {"3/1 5/3 5 6 7/2 5 6", "2/1 5/3 5 6 7"},
		"cases of two lines": {"2/1/7/2/8 9", "1/1/7"},
		"a word":             {"abc", "ab"},
		"an end marker":      {"5 6/7 8/0 0", "5 6/0 0"},
	} {
		drops := func(a Axis) bool {
			return a.Resized(a.Stretch(a.Length)[:a.Length-1]).Text() == lines(c.after)
		}
		if !slices.ContainsFunc(Parse(lines(c.before)).Axes(), drops) {
			t.Errorf("%s: no axis of %s gives %s", name, c.before, c.after)
		}
	}
}

func TestStretchingKeepsTheBorder(t *testing.T) {
	s := Parse(lines("3/###/#.#/###"))
	axis := s.AxesOf(Place{})[0]
	if got := axis.Resized(axis.Stretch(4)).Text(); got != lines("4/####/#..#/#..#/####") {
		t.Errorf("got %q", got)
	}
	if s.Text() != lines("3/###/#.#/###") {
		t.Error("the old sheet has changed")
	}
}

func TestFieldsAreBoardsAndColumns(t *testing.T) {
	var got []string
	for _, field := range Parse(lines("2 9/#.#/.../1 5/2 6")).Fields() {
		got = append(got, strings.Join(field.Values(), ""))
	}
	for _, want := range []string{"9", "#.#...", "12", "56"} {
		if !slices.Contains(got, want) {
			t.Errorf("no field %s among %v", want, got)
		}
	}
}

// Whatever the guess, an edit must not panic, and keeping every entry or value must change nothing.
func FuzzEdits(f *testing.F) {
	for _, text := range []string{"", "0", "1/", "2//", "2 2/ab/c", "1 1/1", "3/1/2/3/3/1 2 3", "2  2/ / ", "9223372036854775807/1"} {
		f.Add(lines(text))
	}
	f.Fuzz(func(t *testing.T, text string) {
		s := Parse(text)
		for _, axis := range s.Axes() {
			axis.Resized(nil)
			axis.Resized(axis.Stretch(axis.Length + 2))
			if got := axis.Resized(axis.Stretch(axis.Length)).Text(); got != s.Text() {
				t.Errorf("an axis made %q of %q", got, text)
			}
		}
		for _, field := range s.Fields() {
			if got := field.With(field.Values()).Text(); got != s.Text() {
				t.Errorf("a field made %q of %q", got, text)
			}
		}
	})
}
