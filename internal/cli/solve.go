package cli

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/problem"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/term"
)

// rulesMemory is about what the rules need for their largest boards. It is a soft limit, which
// keeps garbage from doubling that and costs a small board nothing.
const rulesMemory = 240 << 20

func (a *app) solveCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "solve PUZZLE [FILE...]",
		Short: a.say("Print the answer, exactly as a judge expects it.", "정답을 문제의 출력 형식 그대로 출력합니다."),
		Long: a.say("Reads standard input if no file is named. With several files each answer is labelled, and a bad file does not stop the rest. A board may be larger than the puzzle's limits allow: up to 2^30 cells, depending on the puzzle.",
			"파일을 지정하지 않으면 표준 입력을 읽습니다. 파일이 여럿이면 답마다 파일 이름을 붙이고, 잘못된 파일이 있어도 나머지를 계속 풉니다. 문제의 제한보다 큰 격자도 풀 수 있습니다(문제에 따라 최대 2^30칸)."),
		Example: "gridwave solve escape < board.txt\ngridwave solve shark a.txt b.txt\ngridwave gen fire | gridwave solve fire --json",
	}
	asJSON := c.Flags().Bool("json", false, a.say("print a JSON line per input, with the route", "입력마다 경로를 포함한 JSON 한 줄을 출력합니다"))
	own := a.addProblemFlags(c)
	return a.onPuzzle(c, anyNumber, func(p *puzzle.Puzzle, paths []string) error {
		if inFolder := problem.Of(p); inFolder != nil {
			return own.using(inFolder, func(ctx context.Context) error { return a.solveAll(ctx, p, paths, *asJSON) })
		}
		switch {
		case p.Library == nil:
			usual := debug.SetMemoryLimit(rulesMemory)
			defer debug.SetMemoryLimit(usual)
		case *asJSON:
			debug.SetGCPercent(50) // the search for a route leaves long queues behind
		case len(paths) <= 1 && p.Form.Cases == nil:
			debug.SetGCPercent(400) // one board leaves next to no garbage
		}
		return a.solveAll(c.Context(), p, paths, *asJSON)
	})
}

func (a *app) solveAll(ctx context.Context, p *puzzle.Puzzle, paths []string, asJSON bool) error {
	code := done
	for _, path := range orStdin(paths) {
		var err error
		if asJSON {
			err = a.solveAsJSON(ctx, p, path)
		} else {
			err = a.solve(ctx, p, path, len(paths) > 1)
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err != nil {
			a.note(msg.Of(err))
			code = unusable
		}
	}
	return code
}

// answerTo returns the judge's output for a file.
func (a *app) answerTo(ctx context.Context, p *puzzle.Puzzle, path string) (answer string, err error) {
	if inFolder := problem.Of(p); inFolder != nil {
		answer, err = a.solveProblem(ctx, inFolder, path)
		return puzzle.Printed(answer), err
	}
	err = a.read(p, path, func(r io.Reader) (err error) {
		answer, err = p.Solve(ctx, r)
		return err
	})
	return answer, err
}

func (a *app) solve(ctx context.Context, p *puzzle.Puzzle, path string, labelled bool) error {
	answer, err := a.answerTo(ctx, p, path)
	if err != nil {
		return err
	}
	if p.Jury != nil && term.IsTerminal(a.stdout) { // somebody else's program has printed it
		answer = term.Safe(answer)
	}
	if labelled {
		label := term.SafeLine(path) + ": "
		answer = label + strings.ReplaceAll(strings.TrimSuffix(answer, "\n"), "\n", "\n"+label) + "\n"
	}
	return a.print(answer)
}

func (a *app) solveAsJSON(ctx context.Context, p *puzzle.Puzzle, path string) error {
	write := func(answer string, route puzzle.Object) error {
		w := bufio.NewWriter(a.stdout)
		head := puzzle.Object{{Key: "puzzle", Value: p.Name}, {Key: "file", Value: path}, {Key: "answer", Value: answer}}
		if err := writeJSON(w, append(head, route...)); err != nil {
			return err
		}
		fmt.Fprintln(w)
		return w.Flush()
	}
	if inFolder := problem.Of(p); inFolder != nil {
		answer, err := a.solveProblem(ctx, inFolder, path)
		if err != nil {
			return err
		}
		return write(answer, puzzle.Object{{Key: "route"}})
	}
	return a.read(p, path, func(r io.Reader) error {
		answer, route, err := p.Route(ctx, r)
		if err != nil {
			return err
		}
		return write(answer, route)
	})
}
