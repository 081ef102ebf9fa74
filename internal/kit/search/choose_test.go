package search

import (
	"math/bits"
	"slices"
	"testing"
)

func TestChooseYieldsEverySubsetOfThatSizeInOrder(t *testing.T) {
	for n := range 8 {
		for k := range n + 2 {
			var got [][]int
			for choice := range (Chooser{}).Choose(nil, make([]int, n), k) {
				got = append(got, slices.Clone(choice))
			}
			want := subsets(n, k)
			if !slices.EqualFunc(got, want, slices.Equal) {
				t.Errorf("%d of %d: got %v, want %v", k, n, got, want)
			}
			if Choices(n, k) != len(want) {
				t.Errorf("Choices(%d, %d) = %d, want %d", n, k, Choices(n, k), len(want))
			}
		}
	}
}

func subsets(n, k int) (all [][]int) {
	for set := range uint(1) << n {
		if bits.OnesCount(set) != k {
			continue
		}
		var members []int
		for i := range n {
			if set>>i&1 == 1 {
				members = append(members, i)
			}
		}
		all = append(all, members)
	}
	slices.SortFunc(all, slices.Compare)
	return all
}
