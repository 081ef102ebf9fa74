package export

import (
	"regexp"
	"strings"
	"testing"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/puzzle"
	. "github.com/gridwave/gridwave/internal/testkit"
)

func byPath(files []File) map[string]string {
	contents := map[string]string{}
	for _, file := range files {
		contents[file.Path] = file.Content
	}
	return contents
}

func TestKattisDescribesTheProblem(t *testing.T) {
	files := byPath(Must(Kattis(named("shark"), nil)))
	for path, want := range map[string]string{
		"domjudge-problem.ini":             "timelimit = 2\n",
		"problem.yaml":                     "\nuuid: f8cb97a7-7ce8-5e9d-990c-5f61576e1878\n", // by Python's uuid5
		"problem_statement/problem.en.tex": `\section*{Input}`,
		"problem_statement/problem.ko.tex": `\problemname{아기 상어}`,
	} {
		if !strings.Contains(files[path], want) {
			t.Errorf("%s lacks %q:\n%s", path, want, files[path])
		}
	}
}

func TestKattisFilesHaveNamesThatTheFormatAllows(t *testing.T) {
	allowed := regexp.MustCompile(`^[a-zA-Z0-9][a-zA-Z0-9_.-]*[a-zA-Z0-9]$`)
	for _, file := range Must(Kattis(named("monsters"), nil)) {
		for name := range strings.SplitSeq(file.Path, "/") {
			if !allowed.MatchString(name) {
				t.Error(file.Path)
			}
		}
	}
}

func TestEveryPuzzleHasItsOwnUUID(t *testing.T) {
	namesakes := []*puzzle.Puzzle{customPuzzle("shark"), puzzle.Custom("shark", named("taxi").Form, nil, nil)}
	owners := map[string]string{}
	for _, p := range append(namesakes, catalog.All()...) {
		if other, taken := owners[uuidOf(p)]; taken {
			t.Errorf("%s has the uuid of %s", p.Name, other)
		}
		owners[uuidOf(p)] = p.Name
	}
}

func TestLatexKeepsATitleAsText(t *testing.T) {
	got := byPath(Must(Kattis(customPuzzle(`a_{b}\c`), nil)))["problem_statement/problem.en.tex"]
	if !strings.HasPrefix(got, `\problemname{a\_\{b\}\textbackslash{}c}`) {
		t.Error(got)
	}
}
