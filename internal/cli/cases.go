package cli

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/disk"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/problem"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/roster"
	"github.com/gridwave/gridwave/internal/scan"
	"github.com/gridwave/gridwave/internal/suite"
)

// The inputs that check reads and writes: --cases and --save.

// loadCases returns the stored inputs in the judge's exact form.
func (k *checking) loadCases(ctx context.Context, p *puzzle.Puzzle, paths []string) (cases []*suite.Case, err error) {
	for _, path := range paths {
		c, err := k.loadCase(ctx, p, path)
		switch {
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case err != nil:
			k.skip(err)
		default:
			cases = append(cases, c)
		}
	}
	return cases, nil
}

func (k *checking) noteStrayCases(c *cobra.Command, paths []string) {
	more, _ := k.collectionOf(c) // the roster has opened it
	for _, path := range paths {
		if roster.IsStrayCase(path, more) {
			k.skip(msg.New("%s: its path has no puzzle's name or number", "%s: 경로에 문제의 이름이나 번호가 없습니다", path))
		}
	}
}

// casePaths returns the .in files that --cases names.
func (k *checking) casePaths() (paths []string, err error) {
	if k.cases == "" {
		return nil, nil
	}
	_, err = os.Stat(k.cases)
	switch {
	case errors.Is(err, fs.ErrNotExist) && filepath.Clean(k.cases) == filepath.Clean(k.save):
		return nil, nil
	case err != nil:
		return nil, err
	case disk.IsFile(k.cases):
		return []string{k.cases}, nil
	}
	err = filepath.WalkDir(filepath.Clean(k.cases)+string(filepath.Separator), func(path string, _ fs.DirEntry, err error) error {
		if err != nil {
			k.skip(err)
		} else if strings.EqualFold(filepath.Ext(path), ".in") && disk.IsFile(path) {
			paths = append(paths, path)
		}
		return nil
	})
	if len(paths) == 0 {
		k.note(msg.New("there is no .in file in %s", "%s 폴더에 .in 파일이 없습니다", k.cases))
	}
	return paths, err
}

// loadCase takes the answer from the rules; a stored one is only compared with it.
func (k *checking) loadCase(ctx context.Context, p *puzzle.Puzzle, path string) (*suite.Case, error) {
	in, err := k.readCase(ctx, p, path)
	if err != nil {
		return nil, err
	}
	c, err := suite.NewCase(ctx, p, filepath.Base(path), in)
	if err != nil {
		return nil, err
	}
	k.noteWrongAnswers(c, path)
	return c, nil
}

func (k *checking) readCase(ctx context.Context, p *puzzle.Puzzle, path string) (in form.Input, err error) {
	if withParts := problem.Of(p); withParts != nil {
		text, err := k.legalInput(ctx, withParts, path)
		return form.Verbatim(text), err
	}
	err = k.read(p, path, func(r io.Reader) (err error) {
		in, err = p.Form.Read(r, max(p.Form.JudgeCells(), p.ViewCells()))
		if err != nil {
			return err
		}
		return p.Form.CheckLimits(in)
	})
	return in, err
}

// noteWrongAnswers compares a case with NAME.out and NAME.ans beside its input. It must look at
// both and name the one that is wrong, where problem.StoredAnswer gives only the first text.
func (k *checking) noteWrongAnswers(c *suite.Case, inputPath string) {
	for _, extension := range []string{".out", ".ans"} {
		answerPath := withoutExtension(inputPath) + extension
		if answerPath == inputPath || !disk.IsFile(answerPath) {
			continue
		}
		raw, err := os.ReadFile(answerPath)
		if err != nil {
			continue
		}
		stored := scan.AsItLooks(string(scan.Decode(raw)))
		if !c.Accepts(stored) {
			k.note(msg.New("the stored answer in %s is itself wrong. The right one is used: %.60s",
				"%s 파일에 저장된 답이 틀렸습니다. 올바른 답으로 채점합니다: %.60s", answerPath, strings.ReplaceAll(c.Answer, "\n", " ")))
		}
	}
}

func (k *checking) saveCounterexample(result *check.Result) error {
	found := result.CaseToKeep()
	if k.save == "" || found == nil {
		return nil
	}
	path, err := suite.Save(k.save, result.Puzzle.Name, found)
	if err == nil {
		k.note(msg.New("saved the counterexample of %s as %s", "%s의 반례를 %s 파일에 저장했습니다", result.Subject.Name(), path))
	}
	return err
}
