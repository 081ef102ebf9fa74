package roster

import (
	"path/filepath"
	"testing"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/problem"
	. "github.com/gridwave/gridwave/internal/testkit"
)

// class returns a repository with two solutions, a script and a note.
func class(t *testing.T) string {
	dir := t.TempDir()
	for _, name := range []string{".git/HEAD", "a/BOJ_2178.py", "b/아기 상어.c", "tool.py", "notes.md"} {
		WriteFile(dir, name, "text")
	}
	return dir
}

func TestEachFileIsListedOnceOrCountedAsSkipped(t *testing.T) {
	dir := class(t)
	r := Must(ByPath([]string{dir, filepath.Join(dir, "a", "BOJ_2178.py")}, nil, func(why error) { t.Error(why) }))
	matches := map[string]check.Match{}
	for _, group := range r.Groups {
		matches[group.Puzzle.Name] = group.Entries[0].Match
	}
	if len(r.Entries()) != 2 || matches["maze"] != check.Numbered || matches["shark"] != check.Hinted {
		t.Errorf("%+v", r.Entries())
	}
	if got := r.Skipped().En; got != "Not checked: 1 file whose path names no puzzle that gridwave knows ("+r.Unknown[0]+"), 1 file that is not source code." {
		t.Error(got)
	}
}

func TestWithAPuzzleOnlyANamedFileThatIsNoSourceIsToldOf(t *testing.T) {
	dir := class(t)
	maze := Must(catalog.Find("maze"))
	if r := Must(AsPuzzle(maze, []string{dir}, func(why error) { t.Error(why) })); len(r.Entries()) != 3 || !r.Skipped().IsZero() {
		t.Errorf("%+v", r)
	}
	told := 0
	r := Must(AsPuzzle(maze, []string{filepath.Join(dir, "notes.md"), dir}, func(error) { told++ }))
	if told != 1 || r.Skipped().En != "Not checked: 1 file that is not source code." {
		t.Errorf("told %d times: %s", told, r.Skipped().En)
	}
}

func TestACollectionGivesTheOtherFilesTheirProblems(t *testing.T) {
	problems := Folder(t)
	for _, number := range []string{"2178", "1806", "17143"} {
		WriteFile(problems, number+"/metadata.yaml", "title: 부분 합\n")
	}
	collection := Must(problem.Open(problems))
	for path, want := range map[string]string{
		"BOJ_2178.py":          "maze",
		"BOJ_17143.py":         "17143",
		"17143.py":             "17143, weakly",
		"1806/Main.java":       "1806, weakly",
		"[1806] 부분합/Main.java": "1806",
	} {
		clue := ofPath(path, collection)
		got := clue.Puzzle.Name
		if clue.Weak {
			got += ", weakly"
		}
		if got != want {
			t.Errorf("%s is %s", path, got)
		}
	}
}
