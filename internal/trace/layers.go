package trace

import "github.com/gridwave/gridwave/internal/msg"

// Arrange lays out the layers of a board so that it is as square as can be. It returns
// how many are side by side, and the rows and columns that all of them take.
func Arrange(layers, rows, cols int) (across, height, width int) {
	for count := 1; count <= layers; count++ {
		down := (layers + count - 1) / count
		h, w := down*(rows+1)-1, count*(cols+1)-1 // a blank line parts them
		side, bestSide := max(h, w), max(height, width)
		isBetter := side < bestSide || (side == bestSide && h < height)
		if count == 1 || isBetter {
			across, height, width = count, h, w
		}
	}
	return across, height, width
}

// titlesOf names each of several layers.
func titlesOf(look *Look, layers int) (titles []msg.Text) {
	if layers == 1 {
		return nil
	}
	if len(look.LayerNames) == layers {
		return look.LayerNames
	}
	for layer := range layers {
		titles = append(titles, msg.New("layer %d", "%d층", layer+1))
	}
	return titles
}

// Height returns the lines of a board whose layers are one below the other, with a line between.
func (r *Run) Height() int { return r.Layers*(r.Rows+1) - 1 }

// Locate returns where a cell is, counting from 0.
func (r *Run) Locate(cell int) (layer, row, col int) {
	return cell / (r.Rows * r.Cols), cell / r.Cols % r.Rows, cell % r.Cols
}

// SideToward returns the side of a cell that touches another, if one does.
func (r *Run) SideToward(from, to int) Sides {
	fromLayer, fromRow, _ := r.Locate(from)
	toLayer, toRow, _ := r.Locate(to)
	switch {
	case fromLayer != toLayer:
		return 0
	case to == from-r.Cols:
		return UpSide
	case to == from+r.Cols:
		return DownSide
	case to == from-1 && fromRow == toRow:
		return LeftSide
	case to == from+1 && fromRow == toRow:
		return RightSide
	}
	return 0
}
