package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/disk"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/problem"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/term"
)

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
	if len(paths) > 0 && (err != nil || strings.Trim(paths[0], "0123456789") == "" && !disk.IsFile(paths[0])) {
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

// stdinName stands for standard input among paths.
const stdinName = "-"

func orStdin(paths []string) []string {
	if len(paths) == 0 {
		return []string{stdinName}
	}
	return paths
}

// read hands a file to use. An error names the file, and the line if it has one.
func (a *app) read(p *puzzle.Puzzle, path string, use func(io.Reader) error) error {
	src := a.stdin
	if path != stdinName {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer file.Close()
		src = file
	} else if term.IsTerminal(src) {
		a.note(msg.New("paste the input, then press Ctrl-D on a new line (Windows: Ctrl-Z, Enter)",
			"입력을 붙여 넣은 뒤 새 줄에서 Ctrl-D를 누르세요(Windows: Ctrl-Z, Enter)"))
	}
	return inFile(path, catalog.Read(p, src, use))
}

// A fileError is a fault in an input, with its place.
type fileError struct{ msg.Text }

func (e fileError) Unwrap() error { return e.Text }

func inFile(path string, err error) error {
	if path == stdinName {
		path = "stdin"
	}
	if fault, ok := errors.AsType[*grid.Error](err); ok {
		return fileError{msg.Join(": ", msg.Raw(fmt.Sprintf("%s:%d:%d", path, fault.Line, fault.Column)), msg.Of(fault.Err))}
	}
	if refusal, ok := errors.AsType[*problem.Refusal](err); ok {
		return fileError{msg.New("%s: not a legal input: %s", "%s: 조건에 맞지 않는 입력입니다: %s", path, refusal.Text)}
	}
	if text, ok := errors.AsType[msg.Text](err); ok {
		return msg.Join(": ", msg.Raw(path), text)
	}
	return err
}

// seconds is a flag that takes a duration such as 1m30s, or a number of seconds.
type seconds time.Duration

func (s *seconds) Type() string   { return "TIME" }
func (s *seconds) String() string { return time.Duration(*s).String() }

func (s *seconds) Set(text string) error {
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	d, err := time.ParseDuration(text)
	if d < 0 || d > 1000*time.Hour {
		return strconv.ErrRange
	}
	*s = seconds(d)
	return err
}

// bounded is a flag that takes a whole number in a range.
type bounded struct {
	value     *int
	low, high int
}

func (b bounded) Type() string   { return "N" }
func (b bounded) String() string { return strconv.Itoa(*b.value) }

func (b bounded) Set(text string) (err error) {
	*b.value, err = strconv.Atoi(text)
	if err != nil || *b.value < b.low || *b.value > b.high {
		if b.high == anyNumber {
			return msg.New("it must be a whole number, at least %d", "%d 이상의 정수여야 합니다", b.low)
		}
		return msg.New("it must be a whole number from %d to %d", "%d 이상 %d 이하의 정수여야 합니다", b.low, b.high)
	}
	return nil
}
