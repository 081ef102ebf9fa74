package render

import (
	"image"
	"strconv"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/term"
	"github.com/gridwave/gridwave/internal/trace"
)

// A plan is where the parts of a board are in a picture, in pixels from its first cell.
// Layers are laid out like the words of a text, each above its title.
type plan struct {
	*trace.Run
	lang       msg.Lang
	cell, font int         // the sizes of a cell, and of a title's letters
	pitch      image.Point // from one layer to the next
	size       image.Point
}

func newPlan(run *trace.Run, lang msg.Lang, cell, font int) plan {
	p := plan{Run: run, lang: lang, cell: cell, font: font, size: image.Pt(run.Cols, run.Rows).Mul(cell)}
	if run.Layers == 1 {
		return p
	}
	block := p.size.Add(image.Pt(0, font*3/2))
	for _, title := range run.Titles {
		block.X = max(block.X, term.Width(title.In(lang))*font*11/20)
	}
	p.pitch = block.Add(image.Pt(font, font/2))
	down := (run.Layers + run.Across - 1) / run.Across
	p.size = block.Add(image.Pt((run.Across-1)*p.pitch.X, (down-1)*p.pitch.Y))
	return p
}

func (p plan) layerCorner(layer int) image.Point {
	return image.Pt(layer%p.Across*p.pitch.X, layer/p.Across*p.pitch.Y)
}

func (p plan) cellCorner(cell int) image.Point {
	layer, row, col := p.Locate(cell)
	return p.layerCorner(layer).Add(image.Pt(col, row).Mul(p.cell))
}

// A tag is a text beside the cells.
type tag struct {
	at   image.Point
	text string
}

// titles returns those of the layers, each at its top left corner.
func (p plan) titles() (tags []tag) {
	for layer, title := range p.Titles {
		tags = append(tags, tag{p.layerCorner(layer).Add(image.Pt(0, p.Rows*p.cell)), title.In(p.lang)})
	}
	return tags
}

// axes returns the numbers of rows and columns as the sentences count them, each at its
// middle in a margin of this width. Where there is little room only every fifth is there.
func (p plan) axes(margin int) (tags []tag) {
	const sparseStep = 5
	add := func(n int, at image.Point) {
		if p.cell >= p.font || n%sparseStep == 0 {
			tags = append(tags, tag{at, strconv.Itoa(n)})
		}
	}
	for layer := range p.Layers {
		corner := p.layerCorner(layer)
		for col := 0; col < p.Cols && corner.Y == 0; col++ {
			add(col+1, image.Pt(corner.X+col*p.cell+p.cell/2, -margin/2))
		}
		for row := 0; row < p.Rows && corner.X == 0; row++ {
			add(row+1, image.Pt(-margin/2, corner.Y+row*p.cell+p.cell/2))
		}
	}
	return tags
}
