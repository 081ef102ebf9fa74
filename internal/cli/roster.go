package cli

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/disk"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/problem"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/roster"
)

// What the arguments of check mean: a puzzle and its programs, or paths alone.

func (k *checking) rosterOf(c *cobra.Command, args []string) (*roster.Roster, error) {
	if len(args) == 0 {
		return nil, misused(c, msg.New("name a puzzle and a source file, or just a file or folder", "문제와 소스 파일을 지정하거나, 파일이나 폴더만 지정하세요"))
	}
	p, paths, err := k.cutPuzzle(c, args)
	lacksName := !isFormFile(args[0]) && (k.startsWithPath(c, args) || err != nil && (k.isGiven() || k.onlyProblem(c) != nil))
	if lacksName {
		paths = expandUnlessCommand(c, args)
		if p, err = k.unnamedPuzzle(c, paths); err == nil && p == nil && !k.isGiven() {
			return k.rosterByPath(c, paths)
		}
	}
	if err != nil {
		return nil, err
	}
	if p == nil {
		k.findPage(paths)
	}
	if refusal := k.refuseFor(p); !refusal.IsZero() {
		return nil, misused(c, refusal)
	}
	if c.ArgsLenAtDash() < 0 {
		paths = k.takeSamples(paths)
	}
	if p, err = k.withParts(p); err != nil {
		return nil, err
	}
	return k.rosterAs(c, p, paths)
}

// unnamedPuzzle returns the problem that --problems and the other flags are about, or nil. With
// --like or --gen they describe a puzzle by themselves, which GRIDWAVE_PROBLEMS does not change.
func (k *checking) unnamedPuzzle(c *cobra.Command, paths []string) (*puzzle.Puzzle, error) {
	if len(k.samplePaths)+len(k.generatorPaths) > 0 && !c.Flags().Changed(problemsFlag) {
		return nil, nil
	}
	more, err := k.collectionOf(c)
	if more == nil {
		return nil, err
	}
	var clue catalog.Clue
	if roster.IsOneFile(paths) {
		clue = roster.ClueOf(paths[0], more)
	}
	switch only := k.onlyProblem(c); {
	case clue.Puzzle != nil && clue.Puzzle.CanSimulate() && !clue.Weak && !k.isGiven(): // a built-in puzzle wins
		return nil, nil
	case only != nil:
		return only, nil
	case k.isGiven() && problem.Of(clue.Puzzle) != nil:
		return clue.Puzzle, nil
	}
	return nil, nil
}

// startsWithPath reports whether the first argument is meant as a file or folder.
// A folder or an executable may well be called shark or 16236.
func (k *checking) startsWithPath(c *cobra.Command, args []string) bool {
	if c.ArgsLenAtDash() >= 0 {
		return false
	}
	first := expandPatterns(args[:1])[0]
	if !disk.Exists(first) {
		return roster.IsSource(first) // it will be told as missing
	}
	named, unknown := k.findPuzzle(c, first)
	if unknown != nil || len(args) == 1 || strings.ContainsAny(first, `/\`) {
		return true
	}
	// Among folders called 2178 and 2667, check * is no request to judge one as the other.
	isOtherFolder := func(path string) bool {
		p := catalog.OfPath(path).Puzzle
		if p == nil {
			p, _ = k.findPuzzle(c, catalog.NumberOfPath(path).Number)
		}
		return p != nil && p != named && !disk.IsFile(path)
	}
	return !disk.IsFile(first) && slices.ContainsFunc(args[1:], isOtherFolder)
}

// rosterAs takes the files, or the command, for one puzzle.
func (k *checking) rosterAs(c *cobra.Command, p *puzzle.Puzzle, paths []string) (*roster.Roster, error) {
	switch dash := c.ArgsLenAtDash(); {
	case len(paths) == 0:
		return nil, misused(c, msg.New("name a source file, a folder, or a command after --", "소스 파일이나 폴더, 또는 -- 뒤에 명령을 지정하세요"))
	case dash >= 0 && len(c.Flags().Args())-dash == len(paths):
		return roster.OfSubject(p, program.Subject{Command: paths}), nil
	case dash > 0:
		return nil, misused(c, msg.New("name files or a command, not both", "파일과 명령 중 하나만 지정하세요"))
	}
	return roster.AsPuzzle(p, paths, k.skip)
}

// rosterByPath takes each file's puzzle from its path, and says what to do if that gives nothing.
func (k *checking) rosterByPath(c *cobra.Command, paths []string) (*roster.Roster, error) {
	more, err := k.collectionOf(c)
	if err := cmp.Or(err, k.refuseMissing(c, paths)); err != nil {
		return nil, err
	}
	r, err := roster.ByPath(paths, more, k.skip)
	if err != nil {
		return nil, err
	}
	_, unknown := catalog.Find(paths[0])
	switch {
	case r.Groups == nil && len(paths) == 1 && unknown == nil:
		return nil, misused(c, msg.New("%[1]s is both a puzzle and a path. To check that path as this puzzle: gridwave check %[1]s ./%[1]s",
			"문제와 경로의 이름이 같습니다(%[1]s). 그 경로를 이 문제의 풀이로 검사하려면: gridwave check %[1]s ./%[1]s", paths[0]))
	case r.Many || r.Groups != nil:
		return r, nil
	case r.NotSources > 0:
		return nil, msg.New("%s: empty, or not a source file", "%s: 비어 있거나 소스 파일이 아닙니다", paths[0])
	}
	return nil, k.errUnknownFile(c, paths[0], r)
}

// errUnknownFile says why the path of the only file gives no puzzle, and what to do.
func (k *checking) errUnknownFile(c *cobra.Command, path string, r *roster.Roster) error {
	if err := errLoneFunction(path); err != nil {
		return err
	}
	found := catalog.NumberOfPath(path)
	if found.Number != "" && (!found.Weak || k.collection != nil) {
		if _, unknown := k.findPuzzle(c, found.Number); unknown != nil {
			return msg.Join(": ", msg.Raw(path), msg.Of(unknown))
		}
	}
	title := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	if err := catalog.RefuseSharedTitle(title); err != nil {
		return msg.New("%s: %s Type its number before the file's name.", "%s: %s. 명령에서 파일 이름 앞에 그 번호를 적으면 됩니다.", path, msg.Of(err))
	}
	advice := msg.New("For a built-in puzzle, type its name or number before the file's name, as in gridwave check shark FILE.",
		"내장 문제의 풀이라면 명령에서 파일 이름 앞에 문제 번호나 이름을 적으세요(예: gridwave check shark 파일).")
	return msg.New("the path %q names no puzzle that gridwave knows. %s %s", "%q 경로만으로는 어떤 문제인지 알 수 없습니다. %s %s", path, advice, msg.Join(" ", r.Advice()...))
}

// refuseMissing keeps a mistyped path from passing as a file for another puzzle.
func (k *checking) refuseMissing(c *cobra.Command, paths []string) error {
	for _, path := range paths {
		_, err := os.Lstat(path)
		if err == nil {
			continue
		}
		if _, unknown := k.findPuzzle(c, path); unknown == nil {
			return nameComesFirst(c, paths[0])
		}
		return err
	}
	return nil
}
