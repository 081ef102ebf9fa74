package conformance

import (
	"errors"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/shrink"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/testkit/toys"
)

// The files of version 1 use every part of a form, and must open in every later release.
func TestStoredFormsStillOpen(t *testing.T) {
	paths := Must(filepath.Glob(filepath.Join("testdata", "forms-1", "*.form")))
	for _, path := range paths {
		f := Must(form.ReadSaved(strings.NewReader(ReadFile(path))))
		if err := f.Validate(strings.NewReader(ReadFile(strings.TrimSuffix(path, "form") + "in"))); err != nil {
			t.Errorf("%s: %v", path, err)
		}
	}
	if len(paths) == 0 {
		t.Error("no forms")
	}
}

func TestAFormInCP949KeepsItsNamesApart(t *testing.T) {
	text := inCP949("# 격자\r\n행:1..2 열:1..3 똠:0..열\r\ngrid 행x열 chars 0 1\r\n")
	f := Must(form.ReadSaved(strings.NewReader(text)))
	for input, legal := range map[string]bool{"1 3 3\n010\n": true, "3 1 0\n0\n1\n0\n": false, "2 1 2\n0\n1\n": false} {
		if err := f.Validate(strings.NewReader(input)); (err == nil) != legal {
			t.Errorf("%q: %v", input, err)
		}
	}
}

func TestAFormThatAsksTooMuchIsRefusedAtItsLine(t *testing.T) {
	for text, line := range map[string]int{
		"# big\nN:1..3000\ngrid NxN chars 0 1\nK:1..2": 3,
		"K:1..1500000\nK times a:1..2 b:1..2":          2,
		strings.Repeat("#\n", 40_000):                  1,
	} {
		_, err := form.ReadSaved(strings.NewReader(text))
		if fault, ok := errors.AsType[*grid.Error](err); !ok || fault.Line != line || !strings.Contains(err.Error(), "at most") {
			t.Errorf("%.40q: %v", text, err)
		}
	}
}

func FuzzSavedForm(f *testing.F) {
	for _, p := range everyPuzzle() {
		f.Add(p.Form.Text)
	}
	f.Fuzz(checkSavedForm)
}

func TestDamagedForms(t *testing.T) {
	rng := gen.NewRand(8, 0)
	rounds := Rounds(t, 20, 100)
	for _, p := range everyPuzzle() {
		for range rounds {
			checkSavedForm(t, toys.Damage(rng, p.Form.Text))
		}
	}
}

// checkSavedForm wants an error with a line, or else a form whose inputs are valid.
func checkSavedForm(t *testing.T, text string) {
	f, err := form.ReadSaved(strings.NewReader(text))
	if err != nil {
		if fault, ok := errors.AsType[*grid.Error](err); !ok || fault.Line < 1 || !HasHangul(msg.Of(err).Ko) {
			t.Fatalf("%q: %v", text, err)
		}
		return
	}
	const quick = 400 // cells or entries
	for _, line := range f.Lines {
		if f.Outer(line.Down.With("*", line.Across)).Low > quick {
			return
		}
	}
	if f.Outer(f.Layers).Low*f.Outer(f.Rows).Low*f.Outer(f.Cols).Low > quick {
		return
	}
	in := puzzle.Custom("", f, nil, nil).Draw(gen.NewRand(1, 0), 5)
	if !f.Legal(in) {
		return
	}
	questions := 0
	in = shrink.Run(f, in, func(form.Input) (fails, more bool) {
		questions++
		return true, questions < 20
	})
	if err := f.Validate(strings.NewReader(f.Format(in))); err != nil {
		t.Fatalf("%q gives\n%s%v", text, f.Format(in), err)
	}
}
