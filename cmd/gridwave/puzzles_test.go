package main

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridwave/gridwave/internal/catalog"
	. "github.com/gridwave/gridwave/internal/testkit"
)

// The packages check and export have the tests of their own commands.
func TestEveryPuzzleInEveryCommand(t *testing.T) {
	for _, p := range catalog.All() {
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			prints := func(want string, args ...string) string {
				t.Helper()
				output := succeed(t, command(t.Context(), dir, append([]string{"gridwave"}, args...)...))
				if !strings.Contains(output, want) {
					t.Errorf("%v lacks %q:\n%s", args, want, output)
				}
				return output
			}
			sample := WriteFile(dir, "sample.txt", p.Samples[0].Input)
			answer, _, _ := strings.Cut(p.Samples[0].Output, "\n")

			prints(p.Name, "list")
			prints(p.Source, "show", p.Name)
			prints(answer, "solve", p.Name, sample)
			prints(`"answer":"`+answer, "solve", p.Name, sample, "--json")
			prints(answer, "explain", p.Name, sample)
			drawn := WriteFile(dir, "drawn.txt", prints("\n", "gen", p.Name))
			prints("drawn.txt", "validate", p.Name, drawn)
			for name, mark := range map[string]string{"run.html": "<script", "run.svg": "<svg", "run.gif": "GIF89a"} {
				prints(name, "replay", p.Name, sample, "-o", name)
				if !strings.Contains(ReadFile(filepath.Join(dir, name)), mark) {
					t.Errorf("%s lacks %s", name, mark)
				}
			}
		})
	}
}
