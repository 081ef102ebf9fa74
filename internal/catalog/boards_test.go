package catalog

import (
	"hash/crc32"
	"testing"

	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/puzzle"
	. "github.com/gridwave/gridwave/internal/testkit"
)

// Users rely on a seed giving the same board everywhere, so this also runs on arm64.
func TestGeneratedBoardsAreTheSameEverywhere(t *testing.T) {
	for name, want := range map[string]uint32{
		"escape": 0x63643492, "shark": 0xa29f5bf9, "fire": 0x62795ed2, "building": 0x558cad2f,
		"monsters": 0x4fc119fa, "taxi": 0x0f6a2316, "walls": 0xf8703328,
	} {
		p, sum := Must(Find(name)), crc32.NewIEEE()
		for _, shape := range []string{"random", "open", "rocks", "maze", "snake", "close-race", "ties"} {
			Must(0, p.Form.Write(sum, Must(p.Generate(puzzle.Request{Shape: shape, Seed: 7, Size: gen.Size{Layers: 1, Rows: 19, Cols: 19}}))))
		}
		if sum.Sum32() != want {
			t.Errorf("%q: %#08x", name, sum.Sum32())
		}
	}
}
