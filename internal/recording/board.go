package recording

// Where the input's board lies in a program's tables.

// FindBoard looks for a line that reads a board of this size into a table that is declared too large. Those cells
// become the Board of every table of that size. In such a table, nothing else shows that a write is beside the board.
func (r *Recording) FindBoard(rows, cols int) {
	type reader struct{ table, line int }
	read := map[reader][]Index{}
	for _, s := range r.Steps {
		if t := r.Tables[s.Table]; s.Kind == Write && t.Depth == 2 && t.isOversized() {
			key := reader{s.Table, s.Line}
			read[key] = append(read[key], s.Cell())
		}
	}
	for _, s := range r.Steps {
		cells := read[reader{s.Table, s.Line}]
		if cells == nil || len(cells) != rows*cols {
			continue
		}
		board := Window{cells[0], cells[0]}
		for _, cell := range cells {
			board.include(cell)
		}
		height, width := board.High[0]-board.Low[0], board.High[1]-board.Low[1]
		if height == rows && width == cols || height == cols && width == rows {
			r.setBoard(r.Tables[s.Table].Size, board)
			return
		}
	}
}

func (r *Recording) setBoard(size Index, board Window) {
	for i, t := range r.Tables {
		if t.Size == size {
			r.Tables[i].Board = &board
		}
	}
}

// LayerAxis returns the index of a table of three dimensions that tells its layers apart: the one
// with the fewest values, unless the other two are the board's. It is 2 for a flat table.
func (t Table) LayerAxis(rows, cols int) int {
	var size Index
	for i := range size {
		size[i] = t.Window.High[i] - t.Window.Low[i]
	}
	isBoard := func(height, width int) bool {
		const mostBorder = 2 // a cell on each side
		border := height - rows
		return border == width-cols && 0 <= border && border <= mostBorder
	}
	mayBeFirst := isBoard(size[1], size[2])
	mayBeLast := isBoard(size[0], size[1])
	switch {
	case t.Depth == 2, mayBeLast && !mayBeFirst:
		return 2
	case mayBeFirst && !mayBeLast, size[0] < size[2]:
		return 0
	}
	return 2
}
