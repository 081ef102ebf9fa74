package cli

import (
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/judge"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// A roster is what check's arguments ask for: which programs, as which puzzles.
type roster struct {
	groups    []group
	many      bool // the result is a table, however few they are
	byPath    bool // no puzzle was named
	hasFolder bool // so it may have programs that the user has never seen

	unknown, notSources int // files that are left out, if byPath
}

// A group is the programs for one puzzle, which is nil if its form is to be inferred.
type group struct {
	puzzle   *puzzle.Puzzle
	subjects []judge.Subject
}

// isRepository reports whether the files may be for several puzzles.
func (r *roster) isRepository() bool { return r.byPath && r.many }

func (r *roster) subjects() (all []judge.Subject) {
	for _, group := range r.groups {
		all = append(all, group.subjects...)
	}
	return all
}

// leftOut counts the files that are not checked, if there are any.
func (r *roster) leftOut() msg.Text {
	var counts []msg.Text
	if r.unknown > 0 {
		counts = append(counts, msg.New("%s no puzzle that gridwave knows", "경로로 문제를 알 수 없는 파일 %s", msg.Count(r.unknown, "file whose path names", "files whose paths name", "개")))
	}
	if r.notSources > 0 {
		counts = append(counts, msg.New("%s", "소스가 아닌 파일 %s", msg.Count(r.notSources, "file that is no source", "files that are no sources", "개")))
	}
	if counts == nil {
		return msg.Text{}
	}
	return msg.New("Not checked: %s. For any other puzzle: %s", "검사하지 않음: %s. 다른 문제는 이렇게 검사합니다: %s", msg.Join(", ", counts...), referenceUsage())
}

func referenceUsage() msg.Text {
	return msg.New("gridwave check FILE --ref ACCEPTED --like SAMPLE", "gridwave check 파일 --ref 정답풀이 --like 예제")
}

func (k *checker) rosterOf(c *cobra.Command, args []string) (*roster, error) {
	if len(args) == 0 {
		return nil, misused(c, msg.New("name a puzzle and a source file, or just a file or folder", "문제와 소스 파일을 지정하거나, 파일이나 폴더만 지정하세요"))
	}
	isCustom := len(k.refPaths)+len(k.samplePaths) > 0
	p, paths, err := cutPuzzle(c, args)
	switch {
	case isFormFile(args[0]):
		// It is read already, or err says why not.
	case isCustom && (err != nil || startsWithPath(c, args)):
		p, paths, err = nil, expandUnlessCommand(c, args), nil
	case startsWithPath(c, args):
		return k.rosterByPath(c, expandPatterns(args))
	}
	if err != nil {
		return nil, err
	}
	if refusal := k.refuseFor(p); !refusal.IsZero() {
		return nil, misused(c, refusal)
	}
	if c.ArgsLenAtDash() < 0 {
		paths = k.takeSamples(paths)
	}
	subjects, many, err := k.subjectsOf(c, paths)
	return &roster{groups: []group{{p, subjects}}, many: many, hasFolder: many && slices.ContainsFunc(paths, isFolder)}, err
}

// startsWithPath reports whether the first argument is meant as a file or folder.
// A folder or an executable may well be called shark or 16236.
func startsWithPath(c *cobra.Command, args []string) bool {
	if c.ArgsLenAtDash() >= 0 {
		return false
	}
	first := expandPatterns(args[:1])[0]
	if _, err := os.Stat(first); err != nil {
		return judge.IsSource(first) // it will be told as missing
	}
	named, unknown := catalog.Find(first)
	if unknown != nil || len(args) == 1 || strings.ContainsAny(first, `/\`) {
		return true
	}
	// Among folders called 2178 and 2667, check * is no request to judge one as the other.
	isOtherFolder := func(path string) bool {
		p := catalog.OfPath(path).Puzzle
		return p != nil && p != named && !judge.IsFile(path)
	}
	return !judge.IsFile(first) && slices.ContainsFunc(args[1:], isOtherFolder)
}

func isOneFile(paths []string) bool {
	info, err := os.Stat(paths[0])
	return err == nil && !info.IsDir() && len(paths) == 1
}

func (k *checker) subjectsOf(c *cobra.Command, paths []string) (subjects []judge.Subject, many bool, err error) {
	switch dash := c.ArgsLenAtDash(); {
	case len(paths) == 0:
		return nil, false, misused(c, msg.New("name a source file, a folder, or a command after --", "소스 파일이나 폴더, 또는 -- 뒤에 명령을 지정하세요"))
	case dash >= 0 && len(c.Flags().Args())-dash == len(paths):
		return []judge.Subject{{Command: paths}}, false, nil
	case dash > 0:
		return nil, false, misused(c, msg.New("name files or a command, not both", "파일과 명령 중 하나만 지정하세요"))
	case isOneFile(paths):
		return []judge.Subject{{Path: paths[0]}}, false, nil
	}
	files, err := judge.Files(paths, k.skip)
	if err != nil {
		return nil, false, err
	}
	for _, file := range files {
		switch {
		case judge.IsSource(file) || !exists(file):
			subjects = append(subjects, judge.Subject{Path: file})
		case slices.Contains(paths, file):
			k.skip(msg.New("%s: not a source file", "%s: 소스 파일이 아닙니다", file))
		}
	}
	if subjects == nil {
		return nil, false, msg.New("there is no source file in %s", "%s 폴더에 소스 파일이 없습니다", strings.Join(paths, ", "))
	}
	return subjects, true, nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func isEmpty(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Size() == 0
}

// rosterByPath takes each file's puzzle from its path.
func (k *checker) rosterByPath(c *cobra.Command, paths []string) (*roster, error) {
	if err := refuseMissing(c, paths); err != nil {
		return nil, err
	}
	files, err := judge.Files(paths, k.skip)
	if err != nil {
		return nil, err
	}
	r := &roster{many: !isOneFile(paths), byPath: true, hasFolder: slices.ContainsFunc(paths, isFolder)}
	subjects := map[*puzzle.Puzzle][]judge.Subject{}
	for _, file := range files {
		if !judge.IsSource(file) || isEmpty(file) {
			r.notSources++
			continue
		}
		switch clue := clueOf(file, argumentOf(file, paths)); {
		case clue.Puzzle == nil:
			r.unknown++
		case clue.Weak:
			subjects[clue.Puzzle] = append(subjects[clue.Puzzle], judge.Subject{Path: file, Basis: judge.Hinted})
		default:
			subjects[clue.Puzzle] = append(subjects[clue.Puzzle], judge.Subject{Path: file, Basis: judge.Numbered})
		}
	}
	for _, p := range catalog.All() {
		if subjects[p] != nil {
			r.groups = append(r.groups, group{p, subjects[p]})
		}
	}
	_, unknown := catalog.Find(paths[0])
	switch {
	case r.groups == nil && len(paths) == 1 && unknown == nil:
		return nil, misused(c, msg.New("%[1]s is a puzzle and a path. To check that as this puzzle: gridwave check %[1]s ./%[1]s",
			"%[1]s 이름은 문제이기도 하고 경로이기도 합니다. 그 경로를 이 문제로 검사하려면: gridwave check %[1]s ./%[1]s", paths[0]))
	case r.many || r.groups != nil:
		return r, nil
	case r.notSources > 0:
		return nil, msg.New("%s: empty, or not a source file", "%s: 비어 있거나 소스 파일이 아닙니다", paths[0])
	}
	return nil, msg.New("the path %q names no puzzle that gridwave knows. A puzzle's name comes before the file, as in gridwave check shark FILE. For any other puzzle: %s",
		"%q 경로에서 아는 문제를 찾지 못했습니다. gridwave check shark 파일처럼 문제 이름을 먼저 쓰세요. 다른 문제는 이렇게 검사합니다: %s", paths[0], referenceUsage())
}

// refuseMissing keeps a mistyped path from passing as a file for another puzzle.
func refuseMissing(c *cobra.Command, paths []string) error {
	for _, path := range paths {
		_, err := os.Lstat(path)
		if err == nil {
			continue
		}
		if _, unknown := catalog.Find(path); unknown == nil {
			return nameComesFirst(c, paths[0])
		}
		return err
	}
	return nil
}
