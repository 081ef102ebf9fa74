//go:build unix

package proc

import (
	"os"
	"syscall"
)

// signalTree signals the program's group, and the descendants that have left it.
func signalTree(pid int, signal syscall.Signal) {
	family := descendants(os.Getpid())
	_ = syscall.Kill(-pid, signal)
	for _, p := range family {
		_ = syscall.Kill(p.pid, signal) // it may be gone already
	}
}

// A process is one line of the system's table.
type process struct {
	pid, parent int
	snapshot
}

func lookAtTree(root int) (total snapshot) {
	for _, p := range descendants(root) {
		total.CPU += p.CPU
		total.Memory += p.Memory
		total.runnable = total.runnable || p.runnable
	}
	return total
}

// below returns the descendants of root in a table of all processes.
func below(root int, table []process) (found []process) {
	children := map[int][]process{}
	for _, p := range table {
		children[p.parent] = append(children[p.parent], p)
	}
	found = children[root]
	for i := 0; i < len(found) && len(found) <= len(table); i++ {
		found = append(found, children[found[i].pid]...)
	}
	return found
}
