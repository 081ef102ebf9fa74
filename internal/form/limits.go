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

// Fits reports whether a legal board can have this size, were there no upper limit.
func (f *Form) Fits(layers, rows, cols int) bool {
	fits := func(side Term, n int) bool {
		if side.Name == "" {
			return n == side.Number
		}
		field := f.Field(side.Name)
		return n >= field.outer.Low && field.hasParity(n) && f.ruleOfSide(field, &Board{Layers: layers, Rows: rows, Cols: cols}).Has(n)
	}
	if f.Square() && rows != cols || layers*rows*cols < f.MinCells {
		return false
	}
	return fits(f.Layers, layers) && fits(f.Rows, rows) && fits(f.Cols, cols) && f.hasRoom(layers, rows, cols)
}

// ruleOfSide returns the bounds that the other sides give one, as in M:1..N. They are no mere limits.
func (f *Form) ruleOfSide(side *Field, b *Board) Range {
	bySides := func(bound Term) bool {
		isOther := func(name string) bool { return f.Field(name).Kind != Size }
		return !bound.IsConstant() && !slices.ContainsFunc(bound.Names(), isOther)
	}
	rule := Range{1, overflow}
	if bySides(side.Low) {
		rule.Low = f.Value(b, side.Low, 0)
	}
	if bySides(side.High) {
		rule.High = f.Value(b, side.High, 0)
	}
	return rule
}

// Nearest returns the size within a judge's ranges that is nearest to this one.
func (f *Form) Nearest(layers, rows, cols int) (int, int, int) {
	b := &Board{Layers: f.Outer(f.Layers).Clamp(layers), Rows: f.Outer(f.Rows).Clamp(rows), Cols: f.Outer(f.Cols).Clamp(cols)}
	for _, side := range f.Fields(Size) {
		rule := f.ruleOfSide(side, b)
		bounds := Range{side.outer.Clamp(rule.Low), side.outer.Clamp(rule.High)}
		f.setSide(b, side.Name, side.nearest(f.valueOf(b, side.Name, 0), bounds))
	}
	return b.Layers, b.Rows, b.Cols
}

func (f *Form) setSide(b *Board, name string, length int) {
	if name == f.Layers.Name {
		b.Layers = length
	}
	if name == f.Rows.Name {
		b.Rows = length
	}
	if name == f.Cols.Name {
		b.Cols = length
	}
}

// hasRoom reports whether there are enough cells for the values that a board must have.
func (f *Form) hasRoom(layers, rows, cols int) bool {
	if f.Grid == nil {
		return true
	}
	needed, neededInside := 0, 0
	for _, span := range f.Grid.Spans {
		least := f.Outer(span.Least).Low
		needed += least
		if border := f.Grid.Border; border != nil && !span.Has(int(*border)) {
			neededInside += least
		}
	}
	return layers*rows*cols >= needed && layers*max(rows-2, 0)*max(cols-2, 0) >= neededInside
}

// CheckLimits returns a *grid.Error if an input that Read takes is beyond the
// judge's limits. Its line is that of the exact form.
func (f *Form) CheckLimits(in Input) error {
	if len(in) < 1 || len(in) > f.MaxCases() {
		return &grid.Error{Line: 1, Column: 1, Err: msg.New("the problem allows 1 to %d test cases, not %d",
			"테스트 케이스는 1개 이상 %d개 이하여야 하는데 %d개입니다", f.MaxCases(), len(in))}
	}
	number := 1
	if f.Cases != nil && f.Cases.End == "" {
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

// PlaceOf returns the line and the word at which an input's first board first spells a field,
// counting from 0. It reports false if the field's list is empty.
func (f *Form) PlaceOf(in Input, field *Field) (line, word int, ok bool) {
	return f.StartOf(in, field.line), field.word(), f.Entries(in[0], field.line) > 0
}

// StartOf is the same for a line of the form.
func (f *Form) StartOf(in Input, wanted *Line) (line int) {
	if f.Cases != nil && f.Cases.End == "" {
		line++
	}
	for _, earlier := range f.Lines[:slices.Index(f.Lines, wanted)] {
		line += earlier.kind.height(f, in[0])
	}
	return line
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
