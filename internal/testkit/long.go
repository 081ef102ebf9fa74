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

// QuickOrLong returns the one of two values that suits this run.
func QuickOrLong[T any](quick, long T) T {
	if Long() {
		return long
	}
	return quick
}

// Thinned returns all items in a long run, and otherwise every n-th.
func Thinned[T any](items []T, n int) (kept []T) {
	for i := 0; i < len(items); i += QuickOrLong(n, 1) {
		kept = append(kept, items[i])
	}
	return kept
}
