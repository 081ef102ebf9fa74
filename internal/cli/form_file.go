package cli

import (
	"errors"
	"io"
	"path/filepath"
	"strings"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

func isFormFile(arg string) bool { return strings.EqualFold(filepath.Ext(arg), ".form") }

func withoutExtension(path string) string { return strings.TrimSuffix(path, filepath.Ext(path)) }

// readFormFile returns a puzzle that has no answers yet.
func readFormFile(path string, willDraw bool) (*puzzle.Puzzle, error) {
	var f *form.Form
	err := readFile(path, func(r io.Reader) (err error) {
		if f, err = form.ReadSaved(r); err != nil || !willDraw {
			return err
		}
		return whyNoInput(f)
	})
	if err != nil {
		return nil, err
	}
	return puzzle.Custom(withoutExtension(filepath.Base(path)), f, nil, nil), nil
}

// whyNoInput returns nil for a form that has one.
func whyNoInput(f *form.Form) error {
	err := gen.Obstacle(f)
	if fault, ok := errors.AsType[*grid.Error](err); ok {
		fault.Err = msg.New("no input could be made that satisfies this line. The last try failed because: %s", "이 줄의 조건에 맞는 입력을 만들지 못했습니다. 마지막 시도가 실패한 이유: %s", msg.Of(fault.Err))
	}
	return err
}
