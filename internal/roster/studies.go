package roster

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/peers"
	"github.com/gridwave/gridwave/internal/source"
)

// Which files of an unknown problem belong together, and what lies beside them.

// A gathering is the sources that seem to be for one problem.
type gathering struct {
	number  string // empty if only their folder joins them
	name    string
	paths   []string
	folders []string // in which its page may be
}

// studiesOf returns the problems that several of some sources solve, and that have a sample beside them.
func studiesOf(files []file) (studies []*peers.Study) {
	const mostInAFolder = 30 // with more, it is hardly one problem's
	gatherings, keysIn := gather(files)
	for _, key := range slices.Sorted(maps.Keys(gatherings)) {
		g := gatherings[key]
		if len(g.paths) < 2 || g.number == "" && len(g.paths) > mostInAFolder {
			continue
		}
		paths := slices.DeleteFunc(g.paths, func(path string) bool {
			text, err := source.Read(path)
			return err != nil || !text.MayBeSolution()
		})
		var beside []string
		for _, folder := range g.folders {
			isShared := len(keysIn[folder]) > 1
			beside = append(beside, g.ownFiles(folder, isShared)...)
		}
		if study := peers.NewStudy(g.name, paths, beside); study != nil {
			studies = append(studies, study)
		}
	}
	return studies
}

// gather also returns, by folder, the keys of the sources in it.
func gather(files []file) (gatherings map[string]*gathering, keysIn map[string]map[string]bool) {
	gatherings = map[string]*gathering{}
	keysIn = map[string]map[string]bool{}
	homes := map[string]string{}
	for _, f := range files {
		folder := filepath.Dir(f.path)
		key, level := problemOf(f)
		number, _, _ := strings.Cut(key, " ")
		home := above(folder, level-1)
		if key == "" {
			if homes[folder] == "" {
				homes[folder] = homeOf(folder, f.argument)
			}
			home = homes[folder]
			key = "/" + home // unlike the key of any numbered problem
		}
		if gatherings[key] == nil {
			gatherings[key] = &gathering{number: number, name: filepath.Base(absolute(home))}
			if level == 0 && number != "" {
				gatherings[key].name = number
			}
		}
		g := gatherings[key]
		g.paths = append(g.paths, f.path)
		for _, other := range []string{home, folder, filepath.Join(folder, ".cph")} {
			if !slices.Contains(g.folders, other) {
				g.folders = append(g.folders, other)
			}
			if keysIn[other] == nil {
				keysIn[other] = map[string]bool{}
			}
			keysIn[other][key] = true
		}
	}
	return gatherings, keysIn
}

// problemOf takes a function for one of Programmers unless its path names a judge, since only some members write that name.
func problemOf(f file) (key string, level int) {
	key, level = catalog.ProblemOfPath(withinRepository(absolute(f.path), absolute(f.argument)))
	isBareNumber := key != "" && !strings.Contains(key, " ")
	if isBareNumber && source.ParametersOf(f.path) != nil {
		key = catalog.ProgrammersKey(key)
	}
	return key, level
}

func above(folder string, levels int) string {
	for range levels {
		folder = filepath.Join(folder, "..")
	}
	return folder
}

// homeOf returns the folder above a source's own if that has the page, as where each member has a folder.
func homeOf(folder, argument string) string {
	parent := above(folder, 1)
	if folder != filepath.Clean(argument) && !peers.HasSample(filesIn(folder)) && peers.HasSample(filesIn(parent)) {
		return parent
	}
	return folder
}

// ownFiles returns the files of a folder. In one that several problems share, it takes those with the number.
func (g *gathering) ownFiles(folder string, isShared bool) []string {
	paths := filesIn(folder)
	if !isShared {
		return paths
	}
	lacksNumber := func(path string) bool { return g.number == "" || !strings.Contains(filepath.Base(path), g.number) }
	return slices.DeleteFunc(paths, lacksNumber)
}

func filesIn(folder string) (paths []string) {
	entries, _ := os.ReadDir(folder) // one that cannot be read has been told of
	for _, entry := range entries {
		if entry.Type().IsRegular() {
			paths = append(paths, filepath.Join(folder, entry.Name()))
		}
	}
	return paths
}
