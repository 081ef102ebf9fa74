package render

import (
	"strconv"

	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/trace"
)

// PictureSide is the most cells a side that a picture shows.
const PictureSide = 100

// CheckPicture refuses a board that would not be legible.
func CheckPicture(rows, cols int) error {
	if max(rows, cols) > PictureSide {
		return msg.New("the board is %d x %d, and a picture shows at most %d cells a side",
			"격자가 %d x %d인데, 그림은 한 변 %d칸까지만 그립니다", rows, cols, PictureSide)
	}
	return nil
}

// Numbers are left out of cells smaller than this, in pixels.
const numberedCell = 22

// A look is all that decides how a cell is drawn, so equal looks are drawn once.
type look struct {
	ground       string // a colour
	thing, actor string // drawings, or empty
	mark         int32
	number       int32 // a distance or a time, or trace.None
	badge        int   // the size of the fish or the actor, or 0
	route        uint8 // the sides by which the route leaves: up, left, right, down
}

// looks returns every cell of a frame.
func looks(f *trace.Frame, numbered bool) []look {
	var plain [256]look
	ground := art.Light.Land
	if f.Legend[0].Sprite == trace.Sea {
		ground = art.Light.Sea
	}
	for i, s := range f.Legend {
		if plain[s.Char] = (look{ground: ground, number: trace.None, badge: s.Size}); i > 0 {
			plain[s.Char].thing = art.Name(s)
		}
	}
	all := make([]look, len(f.Symbols))
	for cell, symbol := range f.Symbols {
		l := &all[cell]
		if *l = plain[symbol]; f.Distance[cell] != trace.None {
			l.ground, l.number = art.Light.Reached, f.Distance[cell]
		}
		if f.Painted[cell] != trace.None && !f.SpreadName.IsZero() {
			l.number = f.Painted[cell]
		}
	}
	for _, cell := range f.Frontier() {
		all[cell].ground = art.Light.Frontier
	}
	for i, cell := range f.Trail[1:] {
		for side, offset := range [...]int{-f.Cols, -1, 1, f.Cols} {
			if from := f.Trail[i]; cell-from == offset && (cell/f.Cols == from/f.Cols) == (side == 1 || side == 2) {
				all[from].route |= 1 << side
				all[cell].route |= 8 >> side
			}
		}
	}
	for _, mark := range f.Step().Marks {
		all[mark[0]].mark = mark[1]
	}
	all[f.At].actor, all[f.At].badge = art.Name(f.Actor), f.Step().Size
	for cell := range all {
		if !numbered {
			all[cell].number, all[cell].badge = trace.None, 0
		}
	}
	return all
}

// A label is a number in a cell, centred on x, in the units of a drawing.
type label struct {
	text, fill  string
	x, baseline float64
	size        float64
}

// layers returns what to draw for a look, from back to front.
func (l look) layers() (shapes []art.Outline, labels []label) {
	theme, drawings := art.Light, art.Drawings()
	thing := drawings[l.thing]
	shapes = []art.Outline{art.Rect(0, 0, art.Box, art.Box, theme.Line), art.Rect(0.5, 0.5, art.Box-1, art.Box-1, l.ground)}
	if thing.Solid {
		shapes = append(shapes[:0], thing.Shapes...)
	}
	for side, r := range [...][4]float64{{14, 0, 4, 18}, {0, 14, 18, 4}, {14, 14, 18, 4}, {14, 14, 4, 18}} {
		if l.route>>side&1 != 0 {
			shapes = append(shapes, art.Rect(r[0], r[1], r[2], r[3], theme.Route))
		}
	}
	if !thing.Solid {
		shapes = append(shapes, thing.Shapes...)
	}
	shapes = append(append(shapes, drawings[l.actor].Shapes...), drawings[art.MarkName(l.mark)].Shapes...)

	if l.number != trace.None && l.actor == "" {
		text, fill := strconv.Itoa(int(l.number)), theme.Faint
		if thing.Solid {
			fill = theme.Paper
		}
		labels = append(labels, label{text, fill, 3.4 + 2.7*float64(len(text)), 11, 9.5})
	}
	if l.badge > 0 {
		disc, fill := theme.Paper, theme.Ink
		if l.actor != "" {
			disc, fill = fill, disc
		}
		shapes, labels = append(shapes, art.Dot(24.5, 24.5, 6, disc)), append(labels, label{strconv.Itoa(l.badge), fill, 24.5, 28, 10})
	}
	return shapes, labels
}

// cellSize returns the pixels a side of a cell, for boards to fit a blog's column.
func cellSize(scene *trace.Scene, room int) int {
	side := 1
	for _, s := range scene.Sides {
		side = max(side, s.Rows, s.Cols)
	}
	return min(max(room/side, 5), 64)
}

func sideColour(side int) string { return [...]string{art.Light.Right, art.Light.Wrong}[side] }
