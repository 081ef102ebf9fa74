package cli

import (
	"path/filepath"
	"testing"

	. "github.com/gridwave/gridwave/internal/testkit"
)

func TestANoBreakSpaceInAStoredAnswerIsASpace(t *testing.T) {
	dir := t.TempDir()
	WriteFile(dir, "sample.out", "\u200b3\u00a04\n")
	if answer := storedOutput(filepath.Join(dir, "sample.in")); answer == nil || *answer != "3 4\n" {
		t.Error(answer)
	}
}
