package form

import "testing"

// The rules call Neighbours in their innermost loops.
func TestNeighboursAllocatesNothing(t *testing.T) {
	b, count := NewBoard(3, 3, 0), 0
	allocations := testing.AllocsPerRun(10, func() { count = len(b.Neighbours(4, EightWays)) })
	if count != 8 || allocations != 0 {
		t.Errorf("%d neighbours took %v allocations", count, allocations)
	}
}
