package cli

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/term"
)

func (a *app) solveCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "solve PUZZLE [FILE...]",
		Short: a.say("Print the answer, exactly as a judge expects it.", "채점기가 기대하는 그대로 답을 출력합니다."),
		Long: a.say("Reads standard input if no file is named. With several files each answer is labelled, and a bad file does not stop the rest. A board may have up to 65,536 cells a side and 2^30 in all.",
			"파일을 지정하지 않으면 표준 입력을 읽습니다. 파일이 여럿이면 답마다 파일 이름을 붙이고, 잘못된 파일이 있어도 나머지를 계속 풉니다. 격자는 한 변 65,536칸, 전체 2^30칸까지 가능합니다."),
		Example: "gridwave solve escape < board.txt\ngridwave solve shark a.txt b.txt\ngridwave gen fire | gridwave solve fire --json",
	}
	asJSON := c.Flags().Bool("json", false, a.say("print a JSON line per input, with the route", "입력마다 경로를 포함한 JSON 한 줄을 출력합니다"))
	return onPuzzle(c, anyNumber, func(p puzzle.Puzzle, paths []string) error {
		code := done
		for _, path := range orStdin(paths) {
			if len(paths) <= 1 && p.Info().MaxCases == 0 && !*asJSON {
				debug.SetGCPercent(400) // one board leaves next to no garbage
			}
			var err error
			if *asJSON {
				err = a.solveAsJSON(p, path)
			} else {
				err = a.solve(p, path, len(paths) > 1)
			}
			if err != nil {
				a.note(msg.Of(err))
				code = unusable
			}
		}
		return code
	})
}

func (a *app) solve(p puzzle.Puzzle, path string, labelled bool) error {
	var answer string
	if err := a.read(p, path, func(r io.Reader) (err error) {
		answer, err = p.Solve(r)
		return err
	}); err != nil {
		return err
	}
	if labelled {
		label := term.SafeLine(path) + ": "
		answer = label + strings.ReplaceAll(strings.TrimSuffix(answer, "\n"), "\n", "\n"+label) + "\n"
	}
	return a.print(answer)
}

func (a *app) solveAsJSON(p puzzle.Puzzle, path string) error {
	return a.read(p, path, func(r io.Reader) error {
		answer, route, err := p.Route(r)
		if err != nil {
			return err
		}
		w := bufio.NewWriter(a.stdout)
		fields := []puzzle.Member{{Key: "puzzle", Value: p.Info().Name}, {Key: "file", Value: path}, {Key: "answer", Value: answer}}
		for i, field := range append(fields, route...) {
			fmt.Fprintf(w, "%c%q:", "{,"[min(i, 1)], field.Key)
			writeValue(w, field.Value)
		}
		fmt.Fprintln(w, "}")
		return w.Flush()
	})
}

// writeValue writes a sequence as an array, without holding it in memory.
func writeValue(w io.Writer, value any) {
	items, isSequence := value.(iter.Seq[any])
	if !isSequence {
		fmt.Fprint(w, toJSON(value))
		return
	}
	fmt.Fprint(w, "[")
	separator := ""
	for item := range items {
		if _, err := fmt.Fprint(w, separator, toJSON(item)); err != nil {
			return
		}
		separator = ","
	}
	fmt.Fprint(w, "]")
}

// toJSON returns one line in which a terminal finds nothing to act on.
func toJSON(value any) string {
	var line bytes.Buffer
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(err) // all values are plain data
	}
	return term.SafeJSON(strings.TrimSuffix(line.String(), "\n"))
}

func (a *app) validateCommand() *cobra.Command {
	return onPuzzle(&cobra.Command{
		Use:   "validate PUZZLE [FILE...]",
		Short: a.say("Say whether an input is legal on a judge, in size and exact form.", "입력이 채점기의 크기 제한과 정확한 형식에 맞는지 검사합니다."),
		Long: a.say("Exits with 0 if every input is legal, 1 if one is not, and 2 if one cannot be read.",
			"모두 올바르면 0, 올바르지 않은 입력이 있으면 1, 읽을 수 없는 파일이 있으면 2로 종료합니다."),
		Example: "gridwave validate escape board.txt\ngridwave gen taxi | gridwave validate taxi",
	}, anyNumber, func(p puzzle.Puzzle, paths []string) error {
		code := done
		for _, path := range orStdin(paths) {
			err := a.read(p, path, func(r io.Reader) error {
				text, err := p.Info().ReadAll(r)
				if err != nil {
					return err
				}
				return puzzle.Validate(p, text)
			})
			verdict := msg.Of(inFile(path, msg.New("valid", "올바른 입력입니다")))
			if _, illegal := errors.AsType[fileError](err); illegal {
				verdict, code = msg.Of(err), max(code, failed)
			} else if err != nil {
				a.note(msg.Of(err))
				code = unusable
				continue
			}
			if err := a.print(term.SafeLine(verdict.In(a.lang)) + "\n"); err != nil {
				return err
			}
		}
		return code
	})
}
