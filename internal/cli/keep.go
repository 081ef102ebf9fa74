package cli

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/judge"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/report"
	"github.com/gridwave/gridwave/internal/safefile"
	"github.com/gridwave/gridwave/internal/scan"
	"github.com/gridwave/gridwave/internal/web"
)

// The files that check reads and writes beside the programs: --cases, --save and --report.

// loadCases puts the stored inputs first, in the judge's exact form. Their
// answers come from the simulation; a stored one is only compared with it.
func (k *checker) loadCases(ctx context.Context) error {
	_, err := os.Stat(k.cases)
	switch {
	case k.cases == "" || errors.Is(err, fs.ErrNotExist) && filepath.Clean(k.cases) == filepath.Clean(k.save):
		return nil
	case err != nil:
		return err
	case judge.IsFile(k.cases):
		k.loadOrSkip(ctx, k.cases)
		return ctx.Err()
	}
	found := false
	err = filepath.WalkDir(filepath.Clean(k.cases)+string(filepath.Separator), func(path string, _ fs.DirEntry, err error) error {
		if err != nil {
			k.skip(err)
		} else if strings.EqualFold(filepath.Ext(path), ".in") && judge.IsFile(path) {
			found = true
			k.loadOrSkip(ctx, path)
		}
		return ctx.Err()
	})
	if err == nil && !found {
		k.note(msg.New("there is no .in file in %s", "%s 폴더에 .in 파일이 없습니다", k.cases))
	}
	return err
}

func (k *checker) loadOrSkip(ctx context.Context, path string) {
	if err := k.loadCase(ctx, path); err != nil && ctx.Err() == nil {
		k.skip(err)
	}
}

func (k *checker) loadCase(ctx context.Context, path string) error {
	p := k.suite.Puzzle
	var in form.Input
	err := k.read(p, path, func(r io.Reader) (err error) {
		in, err = p.Form.Read(r, max(p.Form.JudgeCells(), p.ViewCells()))
		if err != nil {
			return err
		}
		return p.Form.CheckLimits(in)
	})
	if err != nil {
		return err
	}
	c, err := k.suite.NewCase(ctx, filepath.Base(path), in)
	if err != nil {
		return err
	}
	k.First = append(k.First, c)
	for _, extension := range []string{".out", ".ans"} {
		answerPath := strings.TrimSuffix(path, filepath.Ext(path)) + extension
		stored, err := os.ReadFile(answerPath)
		if err == nil && !puzzle.Accepts(p.Rules, in, c.Answer, string(scan.Decode(stored))) {
			k.note(msg.New("the stored answer in %s is itself wrong. The right one is used: %.60s",
				"%s 파일에 저장된 답이 틀렸습니다. 올바른 답으로 채점합니다: %.60s", answerPath, strings.ReplaceAll(c.Answer, "\n", " ")))
		}
	}
	return nil
}

// keep adds a finding to the page, and saves its counterexample.
func (k *checker) keep(page *reportPage, finding *report.Finding, result *judge.Result) error {
	if page != nil {
		if err := page.Add(finding); err != nil {
			return err
		}
	}
	if k.save == "" || result.Counterexample() == nil {
		return nil
	}
	path, err := report.Save(k.save, k.suite.Puzzle.Name, result.Counterexample())
	if err == nil {
		k.progress.clear()
		k.note(msg.New("saved the counterexample of %s as %s", "%s의 반례를 %s 파일에 저장했습니다", result.Program, path))
	}
	return err
}

// A reportPage is the --report being written. It is nil if none is wanted.
type reportPage struct {
	*web.Report
	file  *safefile.File
	owner *checker
}

// openReport comes before any check, so that a name that is taken costs no time.
func (k *checker) openReport() (*reportPage, error) {
	if k.report == "" {
		return nil, nil
	}
	if extension := strings.ToLower(filepath.Ext(k.report)); extension != ".html" && extension != ".htm" {
		return nil, msg.New("--report needs a file name that ends in .html", "--report에는 .html로 끝나는 파일 이름이 필요합니다")
	}
	file, err := safefile.Create(k.report, *k.force)
	if err != nil {
		return nil, err
	}
	return &reportPage{web.NewReport(file, k.suite.Puzzle.Title, k.lang), file, k}, nil
}

func (p *reportPage) commit() error {
	if p == nil {
		return nil
	}
	if err := errors.Join(p.Close(), p.file.Commit()); err != nil {
		return err
	}
	*p.owner.force = true // under --watch the next page replaces this one
	p.owner.note(msg.New("wrote %s", "%s 파일을 저장했습니다", p.owner.report))
	return nil
}

func (p *reportPage) discard() {
	if p != nil {
		p.file.Discard()
	}
}
