package judge

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/toolchain"
)

// IsFile reports whether a path leads to an ordinary file: a pipe would never end.
func IsFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// Sources returns the files, and the source files below the folders, each once.
// Hidden files, and the folders that tools fill, are passed over.
func Sources(paths []string) (subjects []Subject, err error) {
	seen := map[string]bool{}
	add := func(path string) {
		if !seen[filepath.Clean(path)] {
			seen[filepath.Clean(path)], subjects = true, append(subjects, Subject{Path: path})
		}
	}
	for _, root := range paths {
		info, err := os.Stat(root)
		if err != nil {
			return nil, err
		}
		if !info.IsDir() {
			add(root)
			continue
		}
		root = filepath.Clean(root) + string(filepath.Separator) // so that a link to a folder is followed
		if err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			name := entry.Name()
			unwanted := path != root && (name[0] == '.' || slices.Contains([]string{"node_modules", "__pycache__", "__MACOSX", "venv"}, name))
			switch {
			case unwanted && entry.IsDir():
				return fs.SkipDir
			case !unwanted && toolchain.Of(path, false) != nil && IsFile(path):
				add(path)
			}
			return err
		}); err != nil {
			return nil, err
		}
	}
	if len(subjects) == 0 {
		return nil, msg.New("there is no source file in %s", "%s 폴더에 소스 파일이 없습니다", strings.Join(paths, ", "))
	}
	return subjects, nil
}

// OneLanguage reports whether the subjects are all source files of one language.
func OneLanguage(subjects []Subject) bool {
	first := toolchain.Of(subjects[0].Path, false)
	return first != nil && !slices.ContainsFunc(subjects, func(s Subject) bool { return toolchain.Of(s.Path, false) != first })
}

// CheckAll shares the jobs among the subjects. It calls finished, one call at a
// time, as each is judged or cannot be; never for one that ctx cut short.
func CheckAll(ctx context.Context, suite *check.Suite, subjects []Subject, options Options, finished func(index int, r *Result, err error)) {
	var (
		workers sync.WaitGroup
		taken   atomic.Int64
		mu      sync.Mutex
	)
	count := min(options.Jobs, len(subjects))
	options.Jobs /= count
	for range count {
		workers.Go(func() {
			for i := int(taken.Add(1)) - 1; i < len(subjects) && ctx.Err() == nil; i = int(taken.Add(1)) - 1 {
				if result, err := Check(ctx, suite, subjects[i], options); err == nil || ctx.Err() == nil {
					mu.Lock()
					finished(i, result, err)
					mu.Unlock()
				}
			}
		})
	}
	workers.Wait()
}
