package problem

import (
	"cmp"
	"path/filepath"
	"regexp"
	"sync"

	"github.com/gridwave/gridwave/internal/cache"
	"github.com/gridwave/gridwave/internal/disk"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/source"
	"github.com/gridwave/gridwave/internal/toolchain"
)

// howToBuild gives a part the cache, and the headers that it includes.
func howToBuild(path string) (*toolchain.Part, error) {
	part := &toolchain.Part{Cache: cache.OfUser(), Headers: map[string]string{}}
	names, err := includedBy(path)
	if err != nil {
		return part, err
	}
	for _, name := range names {
		found := findHeader(path, name)
		if found == "" {
			continue // the compiler may have it
		}
		header, err := source.Read(found)
		if err != nil {
			return part, err
		}
		part.Headers[name] = header.Text
	}
	return part, nil
}

// Sources is that of a puzzle.Jury.
func (p *Problem) Sources() (sources puzzle.Sources) {
	sources.Validator = standalone(p.Validator)
	sources.Checker = standalone(p.Checker)
	if j := p.opened(); j != nil {
		sources.Solution = standalone(j.solutions[0].path)
	}
	return sources
}

// standalone returns a part that has been built, with its headers in place of their includes.
func standalone(path string) puzzle.Source {
	file, err := source.Read(path)
	if err != nil {
		return puzzle.Source{}
	}
	part, _ := howToBuild(path)
	text := include().ReplaceAllStringFunc(file.Text, func(line string) string {
		return cmp.Or(part.Headers[include().FindStringSubmatch(line)[1]], line)
	})
	return puzzle.Source{Extension: toolchain.Of(path, false).Extensions[0], Text: text}
}

var include = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)^[ \t]*#\s*include\s*["<](\w[\w.-]*\.(?:h|hpp))[">]`)
})

// includedBy returns the headers that a source names without a folder.
func includedBy(path string) (names []string, err error) {
	file, err := source.Read(path)
	for _, match := range include().FindAllStringSubmatch(file.Text, -1) {
		names = append(names, match[1])
	}
	return names, err
}

// findHeader looks beside a source. For testlib it also looks in the folders above, and where
// testcase.ac keeps it. It returns "" if there is none.
func findHeader(sourcePath, name string) string {
	dir, err := filepath.Abs(filepath.Dir(sourcePath))
	for err == nil {
		for _, path := range []string{filepath.Join(dir, name), filepath.Join(dir, "third_party", "testlib", name)} {
			if disk.IsFile(path) {
				return path
			}
		}
		if name != toolchain.Testlib || dir == filepath.Dir(dir) {
			break
		}
		dir = filepath.Dir(dir)
	}
	return ""
}
