package form

import "slices"

// The sizes that a board can have.

// Fits reports whether a legal board can have this size, were there no upper limit.
func (f *Form) Fits(layers, rows, cols int) bool {
	fits := func(side Term, n int) bool {
		if side.Name == "" {
			return n == side.Number
		}
		field := f.Field(side.Name)
		return n >= field.outer.Low && field.hasParity(n) && f.ruleOfSide(field, &Board{Layers: layers, Rows: rows, Cols: cols}).Has(n)
	}
	if f.Square() && rows != cols {
		return false
	}
	if layers*rows*cols < f.MinCells {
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
