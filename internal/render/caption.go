package render

import (
	"image"
	"image/draw"

	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/trace"
)

// A captioner sets the text around a board, for the PNG and the GIF alike.
type captioner struct {
	*typeface
	lang  msg.Lang
	size  int // of the font, in pixels
	panel int // the width of a line
	most  int // lines of a sentence, or of an answer
}

func (c captioner) heading(text msg.Text, fill string) []textLine {
	return c.wrap(bold(c.size, fill), text.In(c.lang), c.panel, headingLines)
}

// sentences begins a line for each thing that a frame has to say.
func (c captioner) sentences(f *trace.Frame, step int) (lines []textLine) {
	for _, sentence := range sentences(f, step, c.lang) {
		lines = append(lines, c.wrap(plain(c.size, art.Light.Ink), sentence, c.panel, c.most)...)
	}
	if contrast := f.Contrast(); !contrast.IsZero() {
		lines = append(lines, c.wrap(plain(c.size, art.Light.Wrong), contrast.In(c.lang), c.panel, c.most)...)
	}
	return lines
}

// answer returns nothing until the run has ended.
func (c captioner) answer(f *trace.Frame, side int) (lines []textLine) {
	if !f.HasEnded() {
		return nil
	}
	spaced := bold(c.size, sideColour(side))
	spaced.space = "  " // the font's is so narrow that 1 2 would pass for 12
	for _, line := range labelled(answerLabel(), f.Answer, c.lang) {
		lines = append(lines, c.wrap(spaced, line, c.panel, c.most)...)
	}
	return lines
}

// axisRoom is the gap above a board and to its left that writeAxes needs.
func (c captioner) axisRoom() int { return c.size * 3 / 2 }

func (c captioner) plan(run *trace.Run, cell int) plan {
	return newPlan(run, c.lang, cell, c.size*9/10)
}

// writeAxes numbers the rows and columns of a board, and names its layers.
func (c captioner) writeAxes(canvas *image.RGBA, corner image.Point, board plan) {
	tiny := plain(c.size*7/10, art.Light.Faint)
	for _, number := range board.axes(c.axisRoom()) {
		half := image.Pt(c.width(tiny, number.text), tiny.lineHeight()).Div(2)
		c.write(canvas, corner.Add(number.at).Sub(half), textLine{tiny, number.text})
	}
	for _, title := range board.titles() {
		c.write(canvas, corner.Add(title.at), textLine{plain(board.font, art.Light.Ink), title.text})
	}
}

// legend draws items in rows of some width.
func (c captioner) legend(e easel, items []legendItem, width int) *image.RGBA {
	small, icon := plain(c.size*5/6, art.Light.Faint), c.size*3/2
	indent := icon + icon/4
	var names [][]textLine
	var sizes []image.Point
	for _, item := range items {
		name := c.wrap(small, item.name.In(c.lang), width-indent, headingLines)
		size := image.Pt(width, heightOf(name[1:])+icon)
		if len(name) == 1 {
			size.X = indent + c.width(small, name[0].text)
		}
		names = append(names, name)
		sizes = append(sizes, size)
	}
	corners, height := flow(sizes, width, c.size)
	canvas := newPaper(width, height)
	for i, corner := range corners {
		tile := e.tile(items[i].look, icon)
		draw.Draw(canvas, tile.Rect.Add(corner), tile, image.Point{}, draw.Src)
		c.write(canvas, corner.Add(image.Pt(indent, (icon-small.lineHeight())/2)), names[i]...)
	}
	return canvas
}
