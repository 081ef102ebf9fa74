package safefile

import (
	"os"
	"testing"
	"time"

	. "github.com/gridwave/gridwave/internal/testkit"
)

// Go opens a file as a virus scanner does: nobody can replace it meanwhile.
func TestAFileThatIsHeldForAMomentIsStillReplaced(t *testing.T) {
	path := WriteFile(Folder(t), "report.md", "old")
	held := Must(os.Open(path))
	time.AfterFunc(200*time.Millisecond, func() { _ = held.Close() })
	if err := WriteText(path, true, "new"); err != nil || ReadFile(path) != "new" {
		t.Error(err)
	}
}
