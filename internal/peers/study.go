// Package peers compares the members of a study group with each other, on a problem that gridwave
// does not know. What most of them print stands in for the right answer.
package peers

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/page"
	"github.com/gridwave/gridwave/internal/problem"
	"github.com/gridwave/gridwave/internal/source"
)

// A Study is several sources for one problem, and what lies beside them.
type Study struct {
	Name  string
	Paths []string

	originals []string // without the copies of earlier ones
	beside    []string
}

// NewStudy returns nil unless there are two different sources, and a sample among the files beside them.
func NewStudy(name string, paths, beside []string) *Study {
	s := &Study{Name: name, Paths: paths, beside: beside}
	var texts []string
	for _, path := range paths {
		file, _ := source.Read(path) // building it will tell
		if text := strings.Join(strings.Fields(file.Text), " "); !slices.Contains(texts, text) {
			texts = append(texts, text)
			s.originals = append(s.originals, path)
		}
	}
	if len(s.originals) < 2 || !HasSample(beside) {
		return nil
	}
	return s
}

// Uses reports whether a file is one of the study's sources, or a page or a sample beside them.
func (s *Study) Uses(path string) bool {
	return slices.Contains(s.Paths, path) || slices.Contains(s.beside, path) && HasSample([]string{path})
}

// HasSample reports whether one of some files is a sample, or a page that has one.
func HasSample(paths []string) bool { return len(pageOf(paths, nil).Samples) > 0 }

// FunctionPageBeside returns the page of a function's problem in the folder of its source, or in the one above; or "".
func FunctionPageBeside(path string) string {
	for _, folder := range []string{filepath.Dir(path), filepath.Join(filepath.Dir(path), "..")} {
		entries, _ := os.ReadDir(folder) // the source has just been read from it
		for _, entry := range entries {
			readme := filepath.Join(folder, entry.Name())
			if strings.EqualFold(entry.Name(), "README.md") && entry.Type().IsRegular() && pageOf([]string{readme}, nil).Arguments != nil {
				return readme
			}
		}
	}
	return ""
}

// pageOf joins what some files tell. A repository has all sorts, so one that cannot be read is passed over,
// and a bare input counts only under a name that says so. The parameters are those of a member's function, or nil.
func pageOf(paths, parameters []string) *page.Page {
	const mostSamples = 8 // every member is launched on each
	inputName := regexp.MustCompile(`(?i)^in\d*\.txt$|input|sample|example|예제|입력|\.in$`)
	answerName := regexp.MustCompile(`(?i)output|출력|answer`)
	extensions := []string{".txt", ".in", ".md", ".html", ".htm", ".prob"}
	joined := &page.Page{}
	for _, path := range paths {
		name := filepath.Base(path)
		if !slices.Contains(extensions, strings.ToLower(filepath.Ext(name))) || answerName.MatchString(name) {
			continue
		}
		p := readPage(path, nil)
		if p != nil && p.Arguments != nil { // a function's page has all its samples, and a member's own inputs are of no use
			return inOrderOf(parameters, path, p)
		}
		if p == nil || p.IsBare() && !inputName.MatchString(name) {
			continue
		}
		if answer, ok := answerBeside(path); ok && p.IsBare() {
			p.Samples[0].Answer = &answer
		}
		joined.Add(p)
	}
	// A member's own input may be illegal, so those with an answer count for more.
	lacksAnswer := func(sample *page.Sample) bool { return sample.Answer == nil }
	if answered := slices.DeleteFunc(slices.Clone(joined.Samples), lacksAnswer); len(answered) > 0 {
		joined.Samples = answered
	}
	joined.Samples = joined.Samples[:min(len(joined.Samples), mostSamples)]
	return joined
}

// inOrderOf reads a function's page again, with its arguments in the order of a member's parameters.
// The first reading cannot take those, since with parameters any bare input would pass for a function's.
func inOrderOf(parameters []string, path string, first *page.Page) *page.Page {
	if parameters == nil {
		return first
	}
	return cmp.Or(readPage(path, parameters), first)
}

// readPage returns nil if the file cannot be read as a page or a sample.
func readPage(path string, parameters []string) *page.Page {
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	p, _ := page.ReadFor(parameters, path, file)
	return p
}

// answerBeside also takes a bare output.txt, since an answer counts here only if two members give it.
func answerBeside(path string) (string, bool) {
	if answer, ok := problem.StoredAnswer(path); ok || filepath.Base(path) != "input.txt" {
		return answer, ok
	}
	answer, err := problem.ReadText(filepath.Join(filepath.Dir(path), "output.txt"))
	return answer, err == nil
}
