package roster

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/gridwave/gridwave/internal/disk"
	"github.com/gridwave/gridwave/internal/toolchain"
)

// IsSource reports whether a path has the extension of a language that can be built.
func IsSource(path string) bool { return toolchain.Of(path, false) != nil }

// IsOneFile reports whether the arguments are a single path, which exists and is no folder.
func IsOneFile(arguments []string) bool {
	return len(arguments) == 1 && disk.Exists(arguments[0]) && !disk.IsFolder(arguments[0])
}

func isEmpty(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Size() == 0
}

// A file is a path, and the argument that has led to it: itself, or a folder above it.
type file struct{ path, argument string }

// filesOf returns the named files, and those below the named folders, each once. Hidden
// files, and the folders that tools fill, are passed over in silence; what cannot be
// read, with a call of unreadable. So are the paths of except, unless they are named.
func filesOf(arguments, except []string, unreadable func(why error)) ([]file, error) {
	var files []file
	seen := map[string]bool{}
	for _, argument := range arguments {
		add := func(path string) {
			if clean := filepath.Clean(path); !seen[clean] {
				seen[clean] = true
				files = append(files, file{path, argument})
			}
		}
		info, err := os.Stat(argument)
		switch {
		case err != nil && len(arguments) == 1:
			return nil, err
		case err == nil && info.IsDir():
			walk(argument, except, add, unreadable)
		default:
			add(argument) // one that is missing will be told as not judged
		}
	}
	return files, nil
}

func walk(root string, except []string, add func(path string), unreadable func(why error)) {
	isExcepted := func(path string) bool {
		return slices.ContainsFunc(except, func(other string) bool { return absolute(other) == absolute(path) })
	}
	root = filepath.Clean(root) + string(filepath.Separator) // so that a link to a folder is followed
	_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			unreadable(err)
			return nil
		}
		unwanted := path != root && (isClutter(entry.Name()) || isExcepted(path))
		switch {
		case unwanted && entry.IsDir():
			return fs.SkipDir
		case !unwanted && disk.IsFile(path):
			add(path)
		}
		return nil
	})
}

// isClutter reports whether a name is hidden, or that of a folder which a tool fills.
func isClutter(name string) bool {
	return name[0] == '.' || slices.Contains([]string{"node_modules", "__pycache__", "__MACOSX", "venv"}, name)
}
