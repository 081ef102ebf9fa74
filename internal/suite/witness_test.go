package suite

import (
	"strings"
	"testing"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/testkit/toys"
	"github.com/gridwave/gridwave/internal/trace"
)

// twoWays is wrong where there are two walls: on a wide board, or on a small one
// with water. Shrinking adds nothing, so it cannot get from the first to the second.
type twoWays struct{ right puzzle.Model }

func (m twoWays) Play(b *form.Board, _ *trace.Recorder) string {
	if len(b.All('X')) >= 2 && (b.Cols >= 17 || len(b.Cells) <= 16 && b.Find('*') >= 0) {
		return "-7"
	}
	return m.right.Answer(form.Input{b})
}

func TestModelFindsASmallerBoardThanEditsReach(t *testing.T) {
	p := toys.New("markers", toys.Markers, "1 3\nS.D\n")
	model := puzzle.EachCase(twoWays{p.Rules})
	stuck := ShrinkWitness(p, model, p.MustRead("1 20\nSDXX"+strings.Repeat(".", 16)))
	if got := SmallestWitness(p, model, stuck); stuck.Cells() != 17 || got.Cells() != 5 || !puzzle.Exposes(p.Rules, model, got) {
		t.Errorf("from %d cells to\n%s", stuck.Cells(), p.Form.Format(got))
	}
}
