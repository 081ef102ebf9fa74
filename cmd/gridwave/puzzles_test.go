package main

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/puzzle"
	. "github.com/gridwave/gridwave/internal/testkit"
)

// The packages check and export have the tests of their own commands.
func TestEveryPuzzleInEveryCommand(t *testing.T) {
	OnlyLong(t)
	t.Parallel()
	list := gridwave(t, "", "list")
	for _, p := range catalog.All() {
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			sample := WriteFile(dir, "sample.txt", p.Samples[0].Input)
			has := func(what, text, want string) {
				t.Helper()
				if !strings.Contains(text, want) {
					t.Errorf("%s lacks %q:\n%s", what, want, text)
				}
			}
			has("list", list, "\n  "+p.Name+" ")
			has("show", gridwave(t, "", "show", p.Name), p.Source)

			answer := strings.TrimSuffix(gridwave(t, "", "solve", p.Name, sample), "\n")
			if !puzzle.Accepts(p.Rules, p.MustRead(p.Samples[0].Input), p.Samples[0].Output, answer) {
				t.Errorf("solve prints %q", answer)
			}
			has("solve --json", gridwave(t, "", "solve", p.Name, sample, "--json"), `"answer":`+strconv.Quote(answer))
			if got, want := explainedAnswer(t, p, sample), strings.Fields(answer); !slices.Equal(got, want) {
				t.Errorf("explain ends in the answer %q, not %q", got, want)
			}

			drawn := WriteFile(dir, "drawn.txt", gridwave(t, "", "gen", p.Name))
			has("validate", gridwave(t, "", "validate", p.Name, drawn), "drawn.txt: valid")
			for name, mark := range map[string]string{"run.html": "<script", "run.svg": "<svg", "run.gif": "GIF89a"} {
				path := filepath.Join(dir, name)
				replay := inProcess("", "replay", p.Name, sample, "-o", path)
				has("replay", replay.stdout+replay.stderr, name)
				if replay.code != 0 || !strings.Contains(ReadFile(path), mark) {
					t.Errorf("%s lacks %s: %+v", name, mark, replay)
				}
			}
		})
	}
}

// explainedAnswer returns the words that explain gives as the answer, for each case in turn.
func explainedAnswer(t *testing.T, p *puzzle.Puzzle, path string) (words []string) {
	for i := range p.MustRead(ReadFile(path)) {
		_, answer, _ := strings.Cut(gridwave(t, "", "explain", p.Name, path, "--case", strconv.Itoa(i+1)), "\nAnswer:")
		words = append(words, strings.Fields(strings.ReplaceAll(answer, " / ", "\n"))...)
	}
	return words
}
