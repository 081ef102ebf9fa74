//go:build unix

package toolchain

import (
	"os"
	"syscall"
)

// writeProgram starts no process meanwhile. That would inherit the open file for a moment,
// and the program could not be launched: "text file busy".
func writeProgram(path string, program []byte) error {
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	return os.WriteFile(path, program, 0o700)
}
