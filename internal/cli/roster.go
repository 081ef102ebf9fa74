package cli

import (
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/disk"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/roster"
)

// What the arguments of check mean: a puzzle and its programs, or paths alone.

func (k *checking) rosterOf(c *cobra.Command, args []string) (*roster.Roster, error) {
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
	return k.rosterAs(c, p, paths)
}

// startsWithPath reports whether the first argument is meant as a file or folder.
// A folder or an executable may well be called shark or 16236.
func startsWithPath(c *cobra.Command, args []string) bool {
	if c.ArgsLenAtDash() >= 0 {
		return false
	}
	first := expandPatterns(args[:1])[0]
	if !disk.Exists(first) {
		return roster.IsSource(first) // it will be told as missing
	}
	named, unknown := catalog.Find(first)
	if unknown != nil || len(args) == 1 || strings.ContainsAny(first, `/\`) {
		return true
	}
	// Among folders called 2178 and 2667, check * is no request to judge one as the other.
	isOtherFolder := func(path string) bool {
		p := catalog.OfPath(path).Puzzle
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
	if err := refuseMissing(c, paths); err != nil {
		return nil, err
	}
	r, err := roster.ByPath(paths, k.skip)
	if err != nil {
		return nil, err
	}
	_, unknown := catalog.Find(paths[0])
	switch {
	case r.Groups == nil && len(paths) == 1 && unknown == nil:
		return nil, misused(c, msg.New("%[1]s is a puzzle and a path. To check that as this puzzle: gridwave check %[1]s ./%[1]s",
			"%[1]s 이름은 문제이기도 하고 경로이기도 합니다. 그 경로를 이 문제로 검사하려면: gridwave check %[1]s ./%[1]s", paths[0]))
	case r.Many || r.Groups != nil:
		return r, nil
	case r.NotSources > 0:
		return nil, msg.New("%s: empty, or not a source file", "%s: 비어 있거나 소스 파일이 아닙니다", paths[0])
	}
	return nil, msg.New("the path %q names no puzzle that gridwave knows. A puzzle's name comes before the file, as in gridwave check shark FILE. %s",
		"%q 경로에서 아는 문제를 찾지 못했습니다. gridwave check shark 파일처럼 문제 이름을 먼저 쓰세요. %s", paths[0], roster.ForAnyOtherPuzzle())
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
