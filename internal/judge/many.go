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
// Hidden files, and the folders that tools fill, are passed over in silence; what
// cannot be read or is named and no source, with a call of skip.
func Sources(paths []string, skip func(why error)) (subjects []Subject, err error) {
	seen := map[string]bool{}
	add := func(path string) {
		if !seen[filepath.Clean(path)] {
			seen[filepath.Clean(path)], subjects = true, append(subjects, Subject{Path: path})
		}
	}
	for _, path := range paths {
		info, err := os.Stat(path)
		switch {
		case err != nil && len(paths) == 1:
			return nil, err
		case err == nil && info.IsDir():
			walkSources(path, add, skip)
		case err == nil && toolchain.Of(path, false) == nil:
			skip(msg.New("%s: not a source file", "%s: 소스 파일이 아닙니다", path))
		default:
			add(path) // one that is missing will be told as not judged
		}
	}
	if len(subjects) == 0 {
		return nil, msg.New("there is no source file in %s", "%s 폴더에 소스 파일이 없습니다", strings.Join(paths, ", "))
	}
	return subjects, nil
}

func walkSources(root string, add func(path string), skip func(why error)) {
	root = filepath.Clean(root) + string(filepath.Separator) // so that a link to a folder is followed
	_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			skip(err)
			return nil
		}
		name := entry.Name()
		unwanted := path != root && (name[0] == '.' || slices.Contains([]string{"node_modules", "__pycache__", "__MACOSX", "venv"}, name))
		switch {
		case unwanted && entry.IsDir():
			return fs.SkipDir
		case !unwanted && toolchain.Of(path, false) != nil && IsFile(path):
			add(path)
		}
		return nil
	})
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
