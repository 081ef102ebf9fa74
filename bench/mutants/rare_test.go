package main

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/suite"
	. "github.com/gridwave/gridwave/internal/testkit"
)

// Each of these faults shows on few boards, and needs a recipe of its own.
func TestSuiteCatchesRareFaults(t *testing.T) {
	Tool(t, "cc")
	for _, c := range []struct{ puzzle, file, right, wrong string }{
		// On a padded board a lost bounds test does not crash: the monsters take a short cut.
		{"monsters", "walk_downhill.c", "ni < 1", "ni < (who == 'A')"},
		{"monsters", "walk_downhill.c", "ni > n", "ni > n + (who == 'M')"},
		{"monsters", "walk_downhill.c", "nj < 1", "nj < (who == 'A')"},
		{"monsters", "walk_downhill.c", "nj > m", "nj > m + (who == 'M')"},
		{"walls", "binary_heap_dijkstra.c", "2 * i <= size", "2 * i < size"},
	} {
		source := strings.Replace(ReadFile(filepath.Join("testdata", "tuning", c.puzzle, c.file)), c.right, c.wrong, 1)
		s, subject := suite.New(Must(catalog.Find(c.puzzle))), program.Subject{Path: WriteFile(t.TempDir(), "main.c", source)}
		if r := Must(check.Check(t.Context(), check.Task{Subject: subject, Suite: s}, check.Options{})); r.Verdict != program.WrongAnswer {
			t.Errorf("%s: %s", c.wrong, r.Verdict)
		}
	}
}
