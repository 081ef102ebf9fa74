package toolchain

import (
	"os/exec"
	"strings"
	"testing"

	. "github.com/gridwave/gridwave/internal/testkit"
)

// What Windows gets in place of /dev/stdin works on any system.
func TestNodeFindsItsInputOnWindows(t *testing.T) {
	for _, source := range []string{
		"process.stdout.write(require('fs').readFileSync(process.platform === 'linux' ? '/dev/stdin' : 'input.txt'))",
		"require('fs').createReadStream( \"./dev/stdin\" ).pipe(process.stdout)",
	} {
		adapted := asOnTheJudge(source, "windows")
		program := exec.Command(Tool(t, node.names...), "-e", adapted)
		program.Stdin = strings.NewReader("42")
		if output, err := program.CombinedOutput(); string(output) != "42" || strings.Contains(adapted, "dev/stdin") {
			t.Errorf("%s: %v %s", adapted, err, output)
		}
	}
}
