package testkit

import (
	"os"
	"testing"
)

// Long reports whether sweeps run in full, as they do in .ci/run. Otherwise tests
// take a sample of them.
func Long() bool { return os.Getenv("GRIDWAVE_LONG") != "" }

// OnlyLong skips a test that has no quick form.
func OnlyLong(t testing.TB) {
	t.Helper()
	if !Long() {
		t.Skip("slow; GRIDWAVE_LONG=1 runs it")
	}
}

// Thinned returns all items in a long run. A quick run gets every n-th, and a skipped
// subtest tells how many it has left out.
func Thinned[T any](t *testing.T, items []T, n int) []T {
	t.Helper()
	if Long() {
		return items
	}
	var kept []T
	for i := 0; i < len(items); i += n {
		kept = append(kept, items[i])
	}
	LeftOut(t, len(items)-len(kept), len(items))
	return kept
}

// Rounds returns how often a test repeats a seeded step. A quick run reports the rest as skipped.
func Rounds(t *testing.T, quick, long int) int {
	t.Helper()
	if Long() {
		return long
	}
	LeftOut(t, long-quick, long)
	return quick
}

// LeftOut reports, as a skipped subtest, a part of a test that only a long run does.
func LeftOut(t *testing.T, count, total int) {
	t.Helper()
	if count > 0 {
		t.Run("the rest", func(t *testing.T) { t.Skipf("%d of %d left out; GRIDWAVE_LONG=1 runs them", count, total) })
	}
}
