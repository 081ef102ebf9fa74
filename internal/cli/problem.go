package cli

import (
	"cmp"
	"context"
	"io"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridwave/gridwave/internal/problem"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/term"
)

// What list, show, solve, gen and validate do for a problem of a collection.

// addProblemFlags is for a command that runs a problem's programs, and none of the user's.
func (a *app) addProblemFlags(c *cobra.Command) *custom {
	own := &custom{}
	a.addProblemsFlag(c)
	a.addTrustFlag(c, own)
	return own
}

// using lets a command use a problem's programs, and ends them afterwards. Nobody may have read
// those in a folder, so they run unconfined only with --trust.
func (c *custom) using(p *problem.Problem, use func(context.Context) error) error {
	ctx, stop := untilInterrupted()
	defer stop()
	defer p.Close()
	p.Jobs = runtime.GOMAXPROCS(0)
	p.Options.Confine = c.confineNamed()
	if p.Dir != "" && !c.trust {
		p.Options.Confine = program.ConfineAlways
	}
	return use(ctx)
}

// listProblems leaves out those that have no solution.
func (a *app) listProblems(collection *problem.Collection) string {
	var rows [][]string
	for _, name := range collection.Names() {
		if p := collection.Find(name); len(p.Solutions) > 0 {
			rows = append(rows, []string{p.Name, p.Title})
		}
	}
	title := a.say("In %s (a built-in puzzle with the same number comes first)", "%s 폴더의 문제 (번호가 같으면 내장 문제가 우선합니다)", term.SafeLine(collection.Dir))
	return "\n" + term.ColourOf(a.stdout).Paint(term.Bold, title) + "\n" + term.Table("  ", rows)
}

// describeProblem builds and runs nothing.
func (a *app) describeProblem(p *problem.Problem) (string, error) {
	if err := p.Unreadable(); err != nil {
		return "", err
	}
	shown := p.Puzzle()
	out := a.newDescription(shown)
	if statement := p.Statement(); statement != "" {
		out.WriteString("\n" + term.Safe(statement))
	}
	out.section(a.say("Limits", "제한"), term.Hang("", a.say("Time: %g s. Memory: %d MB. A check allows %g s and %d MB, and more for slower languages.",
		"시간 %g초, 메모리 %d MB. 검사할 때는 %g초와 %d MB까지 허용하고, 느린 언어에는 제한을 더 늘려 줍니다.", shown.Time.Seconds(), shown.MemoryMB, shown.HeldTime().Seconds(), shown.HeldMemoryMB())))
	for i, stored := range p.Stored {
		text, err := stored.Text()
		if err != nil || !stored.IsSample {
			continue
		}
		out.section(a.say("Sample input %d", "예제 입력 %d", i+1), term.Safe(text))
		if answer, ok := problem.StoredAnswer(stored.Path); ok {
			out.section(a.say("Sample output %d", "예제 출력 %d", i+1), term.Safe(answer))
		}
	}
	listed := func(paths ...string) string {
		paths = slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return path == "" })
		if len(paths) == 0 {
			return a.say("none", "없음")
		}
		for i, path := range paths {
			paths[i] = filepath.Base(path)
		}
		return term.SafeLine(strings.Join(paths, ", "))
	}
	out.section(a.say("The problem's files, in %s", "문제의 채점 자료: %s", term.SafeLine(p.Dir)), term.Table("  ", [][]string{
		{a.say("Solutions", "정답 코드"), listed(p.Solutions...)},
		{a.say("Generators", "생성기"), listed(slices.Concat(p.Generators, p.Singles)...)},
		{a.say("Validator", "검증기"), listed(p.Validator)},
		{a.say("Checker", "체커"), listed(p.Checker)},
	}))
	out.shapes(problem.Shapes())
	if p.Link != "" {
		out.section(a.say("Statement", "문제 원문"), p.Link)
	}
	return out.String(), nil
}

func (a *app) generateForProblem(ctx context.Context, p *problem.Problem, request puzzle.Request) error {
	text, err := p.Generate(ctx, request)
	if err != nil {
		return err
	}
	if term.IsTerminal(a.stdout) { // somebody else's program has printed it
		text = term.Safe(text)
	}
	return a.print(text)
}

// solveProblem returns the answer to a legal input, without its last newline.
func (a *app) solveProblem(ctx context.Context, p *problem.Problem, path string) (string, error) {
	text, err := a.legalInput(ctx, p, path)
	if err != nil {
		return "", err
	}
	return p.Solve(ctx, text)
}

// legalInput returns a file's text as the problem's validator takes it.
func (a *app) legalInput(ctx context.Context, p *problem.Problem, path string) (string, error) {
	var text string
	err := a.readForProblem(ctx, p, path, func(r io.Reader) (err error) {
		text, err = p.ReadInput(ctx, r)
		return err
	})
	if err != nil {
		return "", err
	}
	return text, nil
}

// readForProblem is read, and tells a fault of the problem from one of the file.
func (a *app) readForProblem(ctx context.Context, p *problem.Problem, path string, use func(io.Reader) error) error {
	if err := p.Open(ctx); err != nil {
		return err
	}
	return a.read(p.Puzzle(), path, func(r io.Reader) error {
		input := untilDone(ctx, r)
		defer func() { _ = input.Close() }()
		err := use(input)
		return cmp.Or(ctx.Err(), err)
	})
}

// untilDone returns a reader that fails as soon as ctx ends, so that Ctrl-C ends a wait for a paste.
func untilDone(ctx context.Context, r io.Reader) io.ReadCloser {
	reader, writer := io.Pipe()
	go func() {
		forget := context.AfterFunc(ctx, func() { writer.CloseWithError(ctx.Err()) })
		defer forget()
		_, err := io.Copy(writer, r)
		writer.CloseWithError(err)
	}()
	return reader
}
