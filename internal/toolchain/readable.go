package toolchain

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/gridwave/gridwave/internal/disk"
	"github.com/gridwave/gridwave/internal/proc"
)

// What a confined program must be able to read, beside the system: its build, and its
// toolchain wherever pyenv, conda, nvm or a virtual environment keep that.

// Confinement returns what the program, its warm runner and its Inspection may touch
// when they are launched in a folder.
func (p *Executable) Confinement(folder string) *proc.Confinement {
	readable := slices.Concat(filepath.SplitList(os.Getenv("LD_LIBRARY_PATH")), filepath.SplitList(os.Getenv("DYLD_LIBRARY_PATH")))
	for _, packages := range p.runtime.packages {
		readable = append(readable, packages)
		readable = append(readable, linkedFrom(packages)...)
	}
	for _, program := range []string{p.runtime.path, p.compiler, p.Command.Path} {
		readable = append(readable, installationOf(program)...)
	}
	for _, prefix := range p.runtime.prefixes {
		readable = append(readable, partsOf(prefix)...)
	}
	readable = slices.DeleteFunc(readable, isTooWide)
	return &proc.Confinement{Folder: folder, Readable: append(readable, p.dir)}
}

// linkedFrom returns the packages that are only links in a folder, as npm link makes them.
func linkedFrom(folder string) (targets []string) {
	entries, _ := os.ReadDir(folder) // it need not exist
	for _, entry := range entries {
		if entry.Type() != fs.ModeSymlink {
			continue
		}
		if target, err := filepath.EvalSymlinks(filepath.Join(folder, entry.Name())); err == nil {
			targets = append(targets, target)
		}
	}
	return targets
}

// installationOf returns the files that come with a program in PREFIX/bin.
func installationOf(program string) []string {
	target, err := filepath.EvalSymlinks(program)
	if err != nil {
		return nil
	}
	paths := []string{target}
	if bin := filepath.Dir(target); filepath.Base(bin) == "bin" {
		paths = append(paths, partsOf(filepath.Dir(bin))...)
	}
	// A JDK from conda lies deep in its environment, and loads libraries from the top of it.
	for dir := filepath.Dir(target); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if disk.Exists(filepath.Join(dir, "conda-meta")) {
			return append(paths, partsOf(dir)...)
		}
	}
	return paths
}

// partsOf returns what a runtime may load below the prefix that it is installed in. The
// prefix as a whole may be private: ~/.local, ~/.cargo, or a project that is its own
// virtual environment.
func partsOf(prefix string) (paths []string) {
	parts := []string{
		"bin", "lib", "lib64", "libexec", "ssl/openssl.cnf",
		"conf", "release", // a JDK
		"pyvenv.cfg", "lib-python", "lib_pypy",
		"Python", "Resources", // Python as a framework of macOS
	}
	for _, part := range parts {
		paths = append(paths, filepath.Join(prefix, part))
	}
	return paths
}

// isTooWide reports whether an entry of a search path would open up the user's own
// files: it is relative, or it has the home folder in it.
func isTooWide(path string) bool {
	home, _ := os.UserHomeDir()
	return !filepath.IsAbs(path) || disk.IsBelow(home, path)
}
