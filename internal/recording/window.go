package recording

import "slices"

// Many tables are declared for the largest input, and filled whole. On a small board nearly all of that says nothing.

// A Window is the cells of a table that are worth drawing: from Low up to, and without, High.
type Window struct {
	Low  Index `json:"low"`
	High Index `json:"high"`
}

// Has reports whether a cell is in it.
func (w Window) Has(cell Index) bool {
	for i := range cell {
		if cell[i] < w.Low[i] || cell[i] >= w.High[i] {
			return false
		}
	}
	return true
}

func (w *Window) include(cell Index) {
	for i := range cell {
		w.Low[i] = min(w.Low[i], cell[i])
		w.High[i] = max(w.High[i], cell[i]+1)
	}
}

// Crop gives each table its Window, and drops what only fills the cells outside that. A table that is
// declared too large keeps at least so many rows and columns, which are the board's if that is known.
func (r *Recording) Crop(rows, cols int) {
	for table := range r.Tables {
		r.Tables[table].Window = r.usedPart(table)
	}
	// The table that holds the input shows how large the board is.
	for _, t := range r.Tables {
		if t.Depth == 2 && t.isOversized() {
			rows, cols = max(rows, t.Window.High[0]), max(cols, t.Window.High[1])
		}
	}
	for i, t := range r.Tables {
		if t.Depth == 2 && t.isOversized() {
			r.Tables[i].Window.include(Index{min(rows, t.Size[0]) - 1, min(cols, t.Size[1]) - 1})
		}
	}
	var kept []Step
	for _, s := range r.Steps {
		window := r.Tables[s.Table].Window
		s.Changes = slices.DeleteFunc(s.Changes, func(c Change) bool { return !window.Has(c.Cell) })
		if s.Kind == Outside || len(s.Changes) > 0 {
			kept = append(kept, s)
		}
	}
	r.Steps = kept
}

// isOversized reports whether a table goes on beyond what the input can need.
func (t Table) isOversized() bool { return t.Side < MostSide && slices.Contains(t.Size[:], t.Side) }

func (r *Recording) usedPart(table int) Window {
	t := r.Tables[table]
	used := Window{High: Index{1, 1, 1}}
	for i, size := range t.Size {
		if size != t.Side || !t.isOversized() {
			used.High[i] = max(size, 1)
		}
	}
	corner := Index{t.Size[0] - 1, t.Size[1] - 1, t.Size[2] - 1}
	fills := r.fillsOf(table, corner)
	cells := Cells{}
	for _, s := range r.Steps {
		if s.Table != table {
			continue
		}
		cells.Apply(s)
		if t.isOversized() && s.Kind == Found && t.reachesEdge(s, cells[corner]) {
			continue
		}
		for _, change := range s.Changes {
			isFill := fills[fill{s.Line, change.Value}] || s.Kind == Found && change.Value == cells[corner]
			if change.Value != "" && (!isFill || !t.isOversized()) {
				used.include(change.Cell)
			}
		}
	}
	return used
}

// reachesEdge reports whether a step has other values than the background where no input can be. The
// table then holds whatever was in memory before, as a local array of C does.
func (t Table) reachesEdge(s Step, background string) bool {
	return slices.ContainsFunc(s.Changes, func(c Change) bool { return c.Value != background && slices.Contains(c.Cell[:], t.Side-1) })
}

// A fill is a line that writes one value to cell after cell.
type fill struct {
	line  int
	value string
}

// fillsOf returns the fills that come to a table's far corner, after the cells before it.
func (r *Recording) fillsOf(table int, corner Index) map[fill]bool {
	const leastCells = 3 // fewer may be in order by chance
	fills := map[fill]bool{}
	written := map[fill][]Index{}
	for _, s := range r.Steps {
		if s.Table != table || s.Kind != Write || slices.Max(s.Index[:]) >= r.Tables[table].Side {
			continue
		}
		f := fill{s.Line, s.Value()}
		written[f] = append(written[f], s.Index)
		if cells := written[f]; s.Index == corner && len(cells) >= leastCells {
			isInOrder := slices.IsSortedFunc(cells[len(cells)-leastCells:], Index.Compare)
			fills[f] = fills[f] || isInOrder
		}
	}
	return fills
}
