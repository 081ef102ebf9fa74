package shrink

import (
	"slices"
	"testing"

	"github.com/gridwave/gridwave/internal/form"
)

func listOf(numbers []int) form.Input {
	b := &form.Board{Layers: 1}
	b.SetNumbers("a", numbers...)
	return form.Input{b}
}

func TestALongListIsBisectedToTheLengthThatFails(t *testing.T) {
	const array = 12_345
	f := form.MustParse("K:1..50000\nK words a:1..9")
	questions := 0
	small := Run(f, listOf(slices.Repeat([]int{7}, 50_000)), func(in form.Input) (fails, more bool) {
		questions++
		return in.Size() > array, questions < 20
	})
	if small.Size() != array+1 {
		t.Errorf("%d entries are left", small.Size())
	}
}

// No entry can go, and there are twice as many ways to try as entries.
func TestAPassWithNothingLegalToOfferGivesWayToTheNext(t *testing.T) {
	const length = 100_000
	f := form.MustParse("K:100000..100000\nK words a:1..9")
	offers := 0
	f.Mend = func(*form.Board) { offers++ } // it is called for each that is illegal
	small := Run(f, listOf(slices.Repeat([]int{2}, length)), func(form.Input) (fails, more bool) { return true, false })
	if slices.Max(small[0].Numbers["a"]) != 1 || offers > 3*mostUnfit/length {
		t.Errorf("the greatest is %d after %d offers", slices.Max(small[0].Numbers["a"]), offers)
	}
}
