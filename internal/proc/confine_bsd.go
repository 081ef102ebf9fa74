//go:build unix && !linux

package proc

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
)

// On macOS the whole supervisor runs under a sandbox profile, and programs inherit it.
// Compiling the profile for each launch would take longer than most launches do.
// The other BSDs have no sandbox-exec, so there the probe fails.
const sandboxExec = "/usr/bin/sandbox-exec"

// A jail is a Confinement in the form that this system takes.
type jail struct{ arguments []string }

func newJail(c *Confinement, streams [3]*os.File) (*jail, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	writable := []string{c.Folder}
	for _, stream := range streams {
		writable = append(writable, stream.Name()) // a warm runner truncates its output
	}
	readable := append(slices.Clone(c.Readable), self)
	return &jail{sandboxArguments(realPaths(readable), realPaths(writable))}, nil
}

// realPaths returns the paths that exist, without links, as the sandbox compares them.
func realPaths(paths []string) (resolved []string) {
	for _, path := range paths {
		if target, err := filepath.EvalSymlinks(path); err == nil {
			resolved = append(resolved, target)
		}
	}
	return resolved
}

func (j *jail) close() error { return nil }

// killDescendants does what a confined supervisor cannot: it takes ps to find a child that has
// left the process group, and the sandbox runs no setuid program.
func (j *jail) killDescendants(supervisor int) {
	for _, p := range descendants(supervisor) {
		_ = syscall.Kill(p.pid, syscall.SIGKILL) // it may be gone already
	}
}

// enclose changes the command of a supervisor, so that all it starts is confined.
func (j *jail) enclose(supervisor *exec.Cmd) {
	supervisor.Args = slices.Concat([]string{sandboxExec}, j.arguments, []string{supervisor.Path}, supervisor.Args[1:])
	supervisor.Path = sandboxExec
}

// confineThread has nothing to do, since the supervisor starts confined.
func confineThread() error { return nil }
