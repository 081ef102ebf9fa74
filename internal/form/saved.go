package form

import (
	"io"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/scan"
)

// The most that a saved form may ask for. A check holds several of the largest inputs in memory,
// and fields are looked up by going through all of them.
const (
	maxFileBytes  = 64 << 10
	maxFileFields = 64
	maxFileLines  = 128
	maxFileCells  = 4_000_000 // of a board
	maxFileValues = 2_000_000 // of a board's lists
)

// ReadSaved reads a form that a user has saved. A fault in it is a *grid.Error.
func ReadSaved(src io.Reader) (*Form, error) {
	raw, err := io.ReadAll(io.LimitReader(src, maxFileBytes+1))
	if err != nil {
		return nil, err
	}
	if len(raw) > maxFileBytes {
		return nil, &grid.Error{Line: 1, Column: 1, Err: msg.New("a form may have at most %d KiB", "형식 파일은 %d KiB 이하여야 합니다", maxFileBytes>>10)}
	}
	text, err := scan.Code(raw)
	if err != nil {
		return nil, err
	}
	return parse(text, (*Form).checkFileLimits)
}

func (f *Form) checkFileLimits() error {
	fields, cells, values := len(f.Fields()), 0, 0
	if f.Grid == nil {
		cells = f.Outer(f.Layers.With("*", f.Rows).With("*", f.Cols)).High
	}
	for _, line := range f.Lines {
		volume := f.Outer(line.volume()).High
		if line.IsGrid {
			cells += volume
		}
		for _, field := range line.Fields {
			if field.Kind == Word {
				values += volume * field.outer.High
			} else if line.IsList {
				values += volume * field.Words()
			}
		}
	}
	switch {
	case len(f.Lines) > maxFileLines:
		return msg.New("a form may have at most %d lines", "형식은 %d줄까지 쓸 수 있습니다", maxFileLines)
	case fields > maxFileFields:
		return msg.New("a form may have at most %d fields", "필드는 %d개까지 쓸 수 있습니다", maxFileFields)
	case cells > maxFileCells:
		return msg.New("a board may have at most %d cells, but this form allows %d. Lower its limits", "격자는 %d칸까지 다룰 수 있는데 이 형식에서는 %d칸까지 커집니다. 범위를 줄이세요", maxFileCells, cells)
	case values > maxFileValues:
		return msg.New("the lists may have at most %d values, but this form allows %d. Lower its limits", "목록의 값은 모두 %d개까지 다룰 수 있는데 이 형식에서는 %d개까지 늘어납니다. 범위를 줄이세요", maxFileValues, values)
	}
	return nil
}
