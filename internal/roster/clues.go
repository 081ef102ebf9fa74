package roster

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/disk"
	"github.com/gridwave/gridwave/internal/problem"
)

// Which names in a file's path may say what puzzle it solves. Those above its repository
// say nothing: /home/s17144 is somebody's student number.

// ClueOf returns what a path says, were it named by itself. The collection may be nil.
func ClueOf(path string, more *problem.Collection) catalog.Clue {
	return clueOf(file{path, path}, more)
}

// clueOf reads a path as it was typed, and the rest of it only if that says nothing.
func clueOf(f file, more *problem.Collection) catalog.Clue {
	whole := withinRepository(absolute(f.path), absolute(f.argument))
	if typed := filepath.Clean(f.path); strings.HasSuffix(whole, typed) {
		if clue := ofPath(typed, more); clue != (catalog.Clue{}) {
			return clue
		}
	}
	return ofPath(whole, more)
}

// ofPath lets a built-in puzzle win, unless only its title or a date speaks for it.
func ofPath(path string, more *problem.Collection) catalog.Clue {
	clue := catalog.OfPath(path)
	if more == nil || clue.Puzzle != nil && !clue.Weak {
		return clue
	}
	found := catalog.NumberOfPath(path)
	if found.Number == "" || clue.Puzzle != nil && (found.Weak || strings.Contains(clue.Puzzle.Title.Ko, found.Number)) {
		return clue
	}
	if builtIn := catalog.OnBaekjoon(found.Number); builtIn != nil {
		return catalog.Clue{Puzzle: builtIn, Weak: true} // or it would have been the first clue
	}
	if inFolder := more.Find(found.Number); inFolder != nil {
		return catalog.Clue{Puzzle: inFolder.Puzzle(), Weak: found.Weak && !catalog.HasTitle(path, inFolder.Title)}
	}
	return clue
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
