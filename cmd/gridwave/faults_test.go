package main

import (
	"strings"
	"testing"

	. "github.com/gridwave/gridwave/internal/testkit"
)

// The outside programs are those that showed each fault first. Packages check and report
// have tests of the same things that need no outside data.
func TestReportedFaultsAreWordedRightly(t *testing.T) {
	OnlyLong(t)
	Tool(t, "gcc")
	fault := func(name string) string { return Shared(t, "faults", name) }
	for want, args := range map[string][]string{
		"Sample 1 failed.": {"escape", fault("escape-two-faults.c")},
		"it is only too slow": {
			fault("custom/list.form"), fault("custom/list-quadratic.c"), "--ref", fault("custom/list-ref.c"), "--time-limit", "100ms",
		},
	} {
		got := inProcess("", append([]string{"check"}, args...)...).stdout
		if !strings.Contains(got, want) || strings.Contains(got, "0 x 0") || strings.Contains(got, "get out of the loop") {
			t.Errorf("no %q in\n%s", want, got)
		}
	}
}
