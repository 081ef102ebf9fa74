package roster

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/disk"
)

// Which names in a file's path may say what puzzle it solves. Those above its repository
// say nothing: /home/s17144 is somebody's student number.

// clueOf reads a path as it was typed, and the rest of it only if that says nothing.
func clueOf(f file) catalog.Clue {
	whole := withinRepository(absolute(f.path), absolute(f.argument))
	if typed := filepath.Clean(f.path); strings.HasSuffix(whole, typed) {
		if clue := catalog.OfPath(typed); clue != (catalog.Clue{}) {
			return clue
		}
	}
	return catalog.OfPath(whole)
}

// withinRepository returns a file's path from the name of its repository on. The name of
// the home folder never counts.
func withinRepository(path, argument string) string {
	above := filepath.Dir(repositoryOf(argument))
	if home, err := os.UserHomeDir(); err == nil && disk.IsBelow(path, home) && disk.IsBelow(home, above) {
		above = filepath.Clean(home)
	}
	return strings.TrimPrefix(path, above)
}

// repositoryOf returns the git repository that a path is in. Without one, a folder that is
// checked stands for it, or else the working folder around that. One named file has no such bound.
func repositoryOf(path string) string {
	dir := path
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if disk.Exists(filepath.Join(dir, ".git")) {
			return dir
		}
	}
	switch working := absolute("."); {
	case !disk.IsFolder(path):
		return dir
	case disk.IsBelow(path, working):
		return working
	}
	return path
}

// absolute leaves a path as it is if the working folder is gone, and then no file is found anyway.
func absolute(path string) string {
	if whole, err := filepath.Abs(path); err == nil {
		return whole
	}
	return path
}
