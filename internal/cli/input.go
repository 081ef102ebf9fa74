package cli

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/disk"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/problem"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/term"
)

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

// readFile hands an ordinary file to use. An error names the file, and the line if it has one.
func readFile(path string, use func(io.Reader) error) error {
	if _, err := os.Stat(path); err != nil {
		return err
	}
	if !disk.IsFile(path) {
		return msg.New("%s: not an ordinary file", "%s: 일반 파일이 아닙니다", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	return inFile(path, use(file))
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
