package cli

import (
	"context"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/problem"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/term"
)

func (a *app) validateCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "validate PUZZLE [FILE...]",
		Short: a.say("Say whether an input obeys a puzzle's limits and exact format.", "입력이 문제의 제한과 입력 형식에 정확히 맞는지 검사합니다."),
		Long: a.say("Exits with 0 if every input is legal, 1 if one is not, and 2 if one cannot be read.",
			"종료 코드는 모든 입력이 올바르면 0, 올바르지 않은 입력이 있으면 1, 읽을 수 없는 파일이 있으면 2입니다."),
		Example: "gridwave validate escape board.txt\ngridwave gen taxi | gridwave validate taxi",
	}
	own := a.addProblemFlags(c)
	return a.onPuzzleOrForm(c, anyNumber, func(p *puzzle.Puzzle, paths []string) error {
		inFolder := problem.Of(p)
		if inFolder == nil {
			return a.validateAll(paths, func(path string) error { return a.read(p, path, p.Form.Validate) })
		}
		return own.using(inFolder, func(ctx context.Context) error {
			return a.validateAll(paths, func(path string) error {
				return a.readForProblem(ctx, inFolder, path, func(r io.Reader) error { return inFolder.Validate(ctx, r) })
			})
		})
	})
}

func (a *app) validateAll(paths []string, validate func(path string) error) error {
	code := done
	for _, path := range orStdin(paths) {
		err := validate(path)
		verdict := msg.Of(inFile(path, msg.New("valid", "올바른 입력입니다")))
		_, isIllegal := errors.AsType[fileError](err)
		switch {
		case isIllegal:
			verdict = msg.Of(err)
			code = max(code, failed)
		case errors.Is(err, context.Canceled):
			return err
		case err != nil:
			a.note(msg.Of(err))
			code = unusable
			continue
		}
		if err := a.print(term.SafeLine(verdict.In(a.lang)) + "\n"); err != nil {
			return err
		}
	}
	return code
}
