package problem

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/term"
)

// A Collection is a problem's folder, or a folder that has such folders below it.
//
// A problem's name is its path in the collection, with hyphens, as koi-2023-2-high-1. Baekjoon's
// go by their number alone.
type Collection struct {
	Dir string
	// Only is the problem, if the folder is itself one; and else nil.
	Only *Problem

	folders  func() map[string]string // by name
	problems map[string]*Problem      // those that have been asked for
}

// Open looks no further than the folder itself.
func Open(dir string) (*Collection, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	whole, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	c := &Collection{Dir: dir, problems: map[string]*Problem{}}
	c.folders = sync.OnceValue(func() map[string]string {
		found := map[string]string{}
		findFolders(found, dir, "", filepath.Base(whole) == baekjoon, entries)
		return found
	})
	if isProblem(entries) {
		name := nameOf(filepath.Base(whole))
		c.Only = Read(dir, name)
		c.problems[name] = c.Only
		c.folders = func() map[string]string { return map[string]string{name: dir} }
	}
	if len(c.folders()) == 0 {
		return nil, msg.New("there is no problem in %s. A problem is a folder with a solution named correct*, and usually generator* and validator.*",
			"%s 폴더에 문제가 없습니다. 문제 폴더에는 정답 코드(correct*)가 있어야 하고, 보통 생성기(generator*)와 검증기(validator.*)도 함께 있습니다", dir)
	}
	return c, nil
}

// baekjoon is the folder that has that judge's problems, each under its number.
const baekjoon = "boj"

// deepest bounds the search, since links are followed.
const deepest = 8

// findFolders opens none of the thousands of folders that are known to be problems by their place.
func findFolders(found map[string]string, dir, below string, areProblems bool, entries []fs.DirEntry) {
	for _, entry := range entries {
		name := entry.Name()
		isWanted := !entry.Type().IsRegular() && name[0] != '.' && name != "node_modules"
		if !isWanted {
			continue
		}
		folder, relative := filepath.Join(dir, name), path.Join(below, name)
		if areProblems {
			keepNearest(found, nameOf(name), folder)
			continue
		}
		inside, err := os.ReadDir(folder)
		switch {
		case err != nil: // no folder, or none that we may read
		case isProblem(inside):
			keepNearest(found, nameOf(relative), folder)
		case entry.IsDir() && strings.Count(relative, "/") < deepest || below == "":
			findFolders(found, folder, relative, name == baekjoon, inside)
		}
	}
}

// keepNearest lets the least deep of two folders have their name. testcase.ac's own tests have a
// made-up problem 1000, deep below the real one.
func keepNearest(found map[string]string, name, folder string) {
	depth := func(path string) int { return strings.Count(path, string(filepath.Separator)) }
	if taken, ok := found[name]; !ok || depth(folder) < depth(taken) {
		found[name] = folder
	}
}

// nameOf takes a path with forward slashes. The result may be part of a file's name.
func nameOf(relative string) string {
	if _, below, ok := strings.Cut("/"+relative, "/testcase/"); ok {
		relative = below
	}
	return strings.NewReplacer("/", "-", `\`, "-").Replace(term.SafeLine(relative))
}

// Find returns the problem with this name or path, or nil. It is the same each time.
func (c *Collection) Find(name string) *Problem {
	name = nameOf(filepath.ToSlash(name))
	if known, ok := c.problems[name]; ok {
		return known
	}
	folder, ok := c.folders()[name]
	if !ok {
		return nil
	}
	c.problems[name] = Read(folder, name)
	return c.problems[name]
}

// Names returns those of all problems, with numbers in their order.
func (c *Collection) Names() []string {
	sortKey := func(name string) string {
		digits := len(name) - len(strings.TrimLeft(name, "0123456789"))
		if digits == 0 {
			return "~" + name
		}
		return strings.Repeat("0", max(10-digits, 0)) + name
	}
	return slices.SortedFunc(maps.Keys(c.folders()), func(a, b string) int { return strings.Compare(sortKey(a), sortKey(b)) })
}
