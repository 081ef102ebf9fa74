package catalog

import (
	"hash/crc32"
	"testing"

	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/puzzle"
	. "github.com/gridwave/gridwave/internal/testkit"
)

// Users rely on a seed giving the same board on every system, so this also runs on arm64.
// A seed may give another board in another release: after changing a generator, write in the new sum.
func TestGeneratedBoardsAreTheSameEverywhere(t *testing.T) {
	const want = 0x3a22a02d
	p, sum := Must(Find("escape")), crc32.NewIEEE()
	for _, shape := range p.Shapes() {
		request := puzzle.Request{Shape: shape.Name, Seed: 7, Size: gen.Size{Layers: 1, Rows: 19, Cols: 19}}
		Must(0, p.Form.Write(sum, Must(p.Generate(request))))
	}
	if sum.Sum32() != want {
		t.Errorf("the sum is %#08x", sum.Sum32())
	}
}
