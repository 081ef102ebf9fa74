package shrink

import (
	"slices"
	"strings"
	"testing"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	. "github.com/gridwave/gridwave/internal/testkit"
)

func TestNoEditDropsAColumnAndQuietlyMovesWhatWasInIt(t *testing.T) {
	f := form.MustParse("N:2..9 M:2..9\ngrid NxM words 0 1 2{1}")
	in := Must(f.Read(strings.NewReader("2 3\n2 0 0\n0 0 1\n"), grid.MaxCells))
	var all []string
	for _, edit := range Edits(f, in, 100) {
		all = append(all, edit.About.En)
	}
	if slices.Contains(all, "without column 1") || !slices.Contains(all, "without column 3") {
		t.Errorf("the edits are %q", all)
	}
}
