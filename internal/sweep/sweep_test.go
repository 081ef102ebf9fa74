package sweep

import (
	"slices"
	"testing"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	. "github.com/gridwave/gridwave/internal/testkit"
)

// From one long route, edits alone reach every liked distance below it.
func TestEditsReachTheValuesWanted(t *testing.T) {
	p := Must(catalog.Find("shark"))
	rng := gen.NewRand(1, 0)
	b := gen.Zigzag.Lay(rng, 20, 20, 0, 6)
	start := gen.FarEnd(rng, b, 0, 6)
	b.Cells[gen.PlanOf(b, 6).Reach(start).Farthest] = 1
	b.Cells[start] = 9

	s := New(p, []*form.Board{b})
	var distances []int
	for _, hit := range append(s.Fixed(), s.Aim([]int{77, 1e9})...) {
		if !p.Form.Legal(form.Input{hit.Board}) || !slices.Contains(hit.Of(hit.Board), hit.Value) {
			t.Errorf("%s is not %d on\n%s", hit.Name, hit.Value, p.Form.Format(form.Input{hit.Board}))
		}
		distances = append(distances, p.Quantities[0].Of(hit.Board)...)
	}
	for _, wanted := range []int{19, 20, 21, 76, 77, 78, 98, 99, 100, 101, 127, 128} {
		if !slices.Contains(distances, wanted) {
			t.Errorf("no meal at %d", wanted)
		}
	}
}
