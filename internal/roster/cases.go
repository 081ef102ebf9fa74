package roster

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/problem"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// CasesOf returns those of several puzzles' stored cases whose path names this one.
func CasesOf(p *puzzle.Puzzle, paths []string) []string {
	return slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return !isCaseOf(p, path) })
}

// IsStrayCase reports whether the path of a stored case names no puzzle at all. The collection may be nil.
func IsStrayCase(path string, more *problem.Collection) bool {
	if ofPath(path, more).Puzzle != nil {
		return false
	}
	return !slices.ContainsFunc(catalog.All(), func(p *puzzle.Puzzle) bool { return isCaseOf(p, path) })
}

// isCaseOf reports whether a path has the puzzle's name, as --save writes it or as a folder, or its number.
func isCaseOf(p *puzzle.Puzzle, path string) bool {
	for name := range strings.SplitSeq(filepath.ToSlash(path), "/") {
		if name == p.Name || strings.HasPrefix(name, p.Name+"-") {
			return true
		}
	}
	if p.Jury != nil {
		return catalog.OfPath(path).Puzzle == nil && catalog.NumberOfPath(path).Number == p.Name
	}
	return catalog.OfPath(path).Puzzle == p
}
