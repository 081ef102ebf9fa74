package toolchain

import (
	"os/exec"
	"testing"
)

func TestAToolThatLeavesAServiceRunningIsFound(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("needs sh")
	}
	starter := tool{names: []string{"sh"}, probe: []string{"-c", "echo 1.0; sleep 3 &"}}
	if err := starter.find(); err != nil || starter.version != "1.0" {
		t.Errorf("version %q: %v", starter.version, err)
	}
}
