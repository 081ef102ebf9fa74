package cli

import (
	"cmp"
	"math"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/disk"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// anyNumber stands for no upper bound, on a flag or on the number of paths.
const anyNumber = math.MaxInt32 - 1

func atMost(most int) cobra.PositionalArgs {
	return func(c *cobra.Command, args []string) error {
		if len(args) > most {
			return misused(c, msg.New("one argument too many: %q", "필요 없는 인자가 있습니다: %q", args[most]))
		}
		return nil
	}
}

// onPuzzle completes a command that takes a built-in puzzle, then at most so many paths. If the
// command has --problems, it takes a collection's problem too.
func (a *app) onPuzzle(c *cobra.Command, paths int, run func(p *puzzle.Puzzle, paths []string) error) *cobra.Command {
	return a.onPuzzleOrForm(c, paths, func(p *puzzle.Puzzle, paths []string) error {
		if !p.CanSimulate() && p.Jury == nil {
			return misused(c, msg.New("a .form file describes only the input, so it works only with check, gen, validate and export", ".form 파일에는 입력 형식만 있고 문제의 규칙은 없습니다. check, gen, validate, export에서만 쓸 수 있습니다"))
		}
		return run(p, paths)
	})
}

// onPuzzleOrForm is onPuzzle for a command that takes a .form file too.
func (a *app) onPuzzleOrForm(c *cobra.Command, most int, run func(p *puzzle.Puzzle, paths []string) error) *cobra.Command {
	c.RunE = func(c *cobra.Command, args []string) error {
		p, paths, err := a.cutPuzzle(c, args)
		if err != nil && a.onlyProblem(c) != nil && (len(args) == 0 || !isFormFile(args[0])) {
			p, paths, err = a.onlyProblem(c), expandPatterns(args), nil
		}
		if err := cmp.Or(err, atMost(most)(c, paths)); err != nil {
			return err
		}
		return run(p, paths)
	}
	c.ValidArgsFunction = a.completePuzzle
	return c
}

// cutPuzzle takes a puzzle or a .form file from the front of the arguments.
func (a *app) cutPuzzle(c *cobra.Command, args []string) (p *puzzle.Puzzle, paths []string, err error) {
	if len(args) == 0 || c.ArgsLenAtDash() == 0 {
		return nil, nil, misused(c, msg.New("name a puzzle, such as escape or shark", "escape나 shark 같은 문제 이름이 필요합니다"))
	}
	if isFormFile(args[0]) {
		p, err = readFormFile(args[0], c.Name() != "validate")
	} else {
		p, err = a.findPuzzle(c, args[0])
	}
	paths = args[1:]
	if len(paths) > 0 && (err != nil || isBareNumber(paths[0])) {
		if spaced, unknown := catalog.Find(args[0] + paths[0]); unknown == nil { // 아기 상어 or 연구소 3, without quotes
			p, err = spaced, nil
			paths = paths[1:]
		}
	}
	if err != nil && disk.IsFile(args[0]) && !isFormFile(args[0]) {
		return nil, nil, nameComesFirst(c, args[0])
	}
	return p, expandUnlessCommand(c, paths), err
}

// isBareNumber reports whether an argument is digits alone, and names no file.
func isBareNumber(arg string) bool { return strings.Trim(arg, "0123456789") == "" && !disk.IsFile(arg) }

func nameComesFirst(c *cobra.Command, path string) error {
	return misused(c, msg.New("the puzzle's name comes before %q", "%q 앞에 문제 이름을 먼저 써야 합니다", path))
}

func expandUnlessCommand(c *cobra.Command, args []string) []string {
	if c.ArgsLenAtDash() >= 0 {
		return args
	}
	return expandPatterns(args)
}

// expandPatterns does for *.py what the shells of Windows do not.
func expandPatterns(args []string) (expanded []string) {
	for _, arg := range args {
		var matches []string
		if _, err := os.Lstat(arg); err != nil && strings.ContainsAny(arg, "*?") {
			matches, _ = filepath.Glob(strings.ReplaceAll(arg, "[", "[[]")) // folders are named like "[BOJ] 3055"
		}
		if matches == nil {
			matches = []string{arg}
		}
		expanded = append(expanded, matches...)
	}
	return expanded
}
