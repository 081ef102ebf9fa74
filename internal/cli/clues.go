package cli

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/gridwave/gridwave/internal/catalog"
)

// Which names in a file's path may say what puzzle it solves. Those above its repository
// say nothing: /home/s17144 is somebody's student number.

// clueOf reads a path as it was typed, and the rest of it only if that says nothing.
// The argument is the file itself, or the folder in which it was found.
func clueOf(file, argument string) catalog.Clue {
	whole := withinRepository(absolute(file), absolute(argument))
	if typed := filepath.Clean(file); strings.HasSuffix(whole, typed) {
		if clue := catalog.OfPath(typed); clue != (catalog.Clue{}) {
			return clue
		}
	}
	return catalog.OfPath(whole)
}

// withinRepository returns a file's path from the name of its repository on. The name of
// the home folder never counts.
func withinRepository(file, argument string) string {
	above := filepath.Dir(repositoryOf(argument))
	if home, err := os.UserHomeDir(); err == nil && isBelow(file, home) && isBelow(home, above) {
		above = filepath.Clean(home)
	}
	return strings.TrimPrefix(file, above)
}

// repositoryOf returns the git repository that a path is in. Without one, a folder that is
// checked stands for it, or else the working folder around that. One named file has no such bound.
func repositoryOf(path string) string {
	dir := path
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if exists(filepath.Join(dir, ".git")) {
			return dir
		}
	}
	switch working := absolute("."); {
	case !isFolder(path):
		return dir
	case isBelow(path, working):
		return working
	}
	return path
}

// argumentOf returns the first of the arguments that is the file, or a folder above it.
func argumentOf(file string, arguments []string) string {
	for _, argument := range arguments {
		if isBelow(file, argument) {
			return argument
		}
	}
	return file
}

// isBelow is also true of the folder itself.
func isBelow(path, folder string) bool {
	relative, err := filepath.Rel(folder, path)
	return err == nil && filepath.IsLocal(relative)
}

// absolute leaves a path as it is if the working folder is gone, and then no file is found anyway.
func absolute(path string) string {
	if whole, err := filepath.Abs(path); err == nil {
		return whole
	}
	return path
}
