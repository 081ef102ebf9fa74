package form

import (
	"slices"
	"strconv"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/msg"
)

// MaxCases returns the most boards that a judge's input has.
func (f *Form) MaxCases() int {
	if f.Cases == nil {
		return 1
	}
	return f.Cases.Most
}

// MaxSide returns the most rows or columns that a judge's board has.
func (f *Form) MaxSide() int { return max(f.Outer(f.Rows).High, f.Outer(f.Cols).High) }

// BoardCells returns the most cells that a judge's board has, with those of its other grids.
func (f *Form) BoardCells() int {
	cells := max(multiply(f.Outer(f.Layers).High*f.Outer(f.Rows).High, f.Outer(f.Cols).High), 1)
	for _, line := range f.Lines {
		if line.Other != nil {
			cells += f.Outer(line.volume()).High
		}
	}
	return cells
}

// JudgeCells returns the most cells that a judge's input has.
func (f *Form) JudgeCells() int { return f.BoardCells() * f.MaxCases() }

// SolvableCells returns MaxCells, or its default.
func (f *Form) SolvableCells() int { return max(f.MaxCells, f.BoardCells()) }

// CheckLimits returns a *grid.Error if an input that Read takes is beyond the
// judge's limits. Its line is that of the exact form.
func (f *Form) CheckLimits(in Input) error {
	if len(in) < 1 || len(in) > f.MaxCases() {
		return &grid.Error{Line: 1, Column: 1, Err: msg.New("the problem allows 1 to %d test cases, not %d",
			"테스트 케이스는 1개 이상 %d개 이하여야 하는데 %d개입니다", f.MaxCases(), len(in))}
	}
	number := 1
	if f.hasCaseCount() {
		number++
	}
	for _, b := range in {
		for _, line := range f.Lines {
			if entry, cause := f.limitFault(b, line); !cause.IsZero() {
				number += entry / max(f.Value(b, line.Across, 0), 1)
				if f.IsCall() {
					number = 1 + max(slices.Index(f.Arguments, line.Argument), 0)
				}
				return &grid.Error{Line: number, Column: 1, Err: cause}
			}
			number += line.kind.height(f, b)
		}
	}
	return nil
}

func (f *Form) limitFault(b *Board, line *Line) (entry int, cause msg.Text) {
	for _, field := range line.Fields {
		if !field.isNumber() {
			continue
		}
		limit := field.outer
		for entry, value := range f.values(b, field) {
			switch {
			case limit.Has(value):
			case f.isSide(field):
				return entry, msg.New("the problem allows %d to %d cells a side, not %d x %d",
					"문제의 제한에 따르면 격자는 한 변이 %d칸 이상 %d칸 이하여야 하는데 %d x %d입니다", limit.Low, limit.High, b.Rows, b.Cols)
			default:
				return entry, msg.New("by the problem's limits, %s", "문제의 제한에 따르면 %s", f.outOfRange(field, limit, value, strconv.Itoa(value)))
			}
		}
	}
	return 0, msg.Text{}
}

// isSide reports whether a field gives the rows or the columns, and both have one range.
func (f *Form) isSide(field *Field) bool {
	return (field.Name == f.Rows.Name || field.Name == f.Cols.Name) && f.Outer(f.Rows) == f.Outer(f.Cols)
}

// Limits says what ranges a judge gives.
func (f *Form) Limits() msg.Text {
	var sides, others msg.Text
	if f.Rows.Number > 0 && f.Cols.Number > 0 {
		sides = msg.New("The board has %d rows and %d columns.", "격자는 %d행 %d열입니다.", f.Rows.Number, f.Cols.Number)
	}
	for _, field := range f.Fields(Size, Count, Number) {
		limit := field.outer
		if f.isSide(field) {
			sides = msg.New("A side has %d to %d cells.", "한 변은 %d칸 이상 %d칸 이하입니다.", limit.Low, limit.High)
		} else {
			others = msg.Join(", ", others, msg.New("%s from %d to %d", "%s %d 이상 %d 이하", f.Name(field), limit.Low, limit.High))
		}
	}
	if f.Cases != nil {
		sides = msg.Join(" ", sides, msg.New("There are 1 to %d test cases.", "테스트 케이스는 1개 이상 %d개 이하입니다.", f.Cases.Most))
	}
	if others.IsZero() {
		return sides
	}
	return msg.Join(" ", sides, msg.New("Ranges: %s.", "값의 범위: %s.", others))
}
