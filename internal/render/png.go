package render

import (
	"image"
	"image/draw"
	"image/png"
	"io"

	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/trace"
)

// KeyStep asks PNG for the step at which the runs part, or else for the last that shows something.
const KeyStep = -1

// The measures of a still, in pixels. They are twice what a page shows, so that it
// stays sharp on a dense screen.
const (
	pngMargin, pngGap           = 44, 20
	pngTitle, pngFont, pngSmall = 36, 30, 25
	pngNumbered                 = 32 // a smaller cell has no numbers
	pngLines                    = 12 // of a sentence, or of an answer
)

// A still is a PNG being laid out, from top to bottom. Its height is known only
// at the end, so it collects what to draw.
type still struct {
	*trace.Scene
	easel
	words       captioner
	step        int
	cell, width int
	strokes     []func(canvas *image.RGBA)
}

// PNG writes one step of a scene, with its caption and a legend.
func PNG(w io.Writer, scene *trace.Scene, step int, lang msg.Lang) error {
	last := scene.Len() - 1
	switch {
	case step > last:
		return msg.New("there is no step %d: the steps are 0 to %d", "%d단계는 없습니다. 0단계부터 %d단계까지 있습니다", step, last)
	case step == KeyStep && scene.Parting >= 0:
		step = scene.Parting
	case step == KeyStep:
		step = lastFilledStep(scene.Sides[0].Run)
	}
	return png.Encode(w, newStill(scene, step, lang).paint())
}

// lastFilledStep goes back from the end of a run that clears its board, to the last step
// with anything on it. If there is no such step it returns the last.
func lastFilledStep(run *trace.Run) int {
	last := len(run.Steps) - 1
	if !isBare(run.First().Seek(last)) {
		return last
	}
	filled, f := last, run.First()
	for step := range last {
		if !isBare(f.Seek(step)) {
			filled = step
		}
	}
	return filled
}

func isBare(f *trace.Frame) bool {
	for cell, value := range f.Values {
		symbol := f.Symbol(value)
		if symbol < 0 || !isGround(&f.Symbols[symbol]) || f.Distance[cell] != trace.None {
			return false
		}
	}
	return len(f.OnTop()) == 0 && len(f.Step().Marks) == 0
}

func newStill(scene *trace.Scene, step int, lang msg.Lang) *still {
	s := &still{Scene: scene, easel: newEasel(), step: step}
	s.cell = 2 * cellSize(scene, 600-100*len(scene.Sides))
	s.words = captioner{typeface: newTypeface(captionFont), lang: lang, size: pngFont, most: pngLines}
	s.words.panel = 1080 - 200*len(scene.Sides) // room for sentences under a narrow board
	for _, side := range scene.Sides {
		s.words.panel = max(s.words.panel, s.words.axisRoom()+s.words.plan(side.Run, s.cell).size.X)
	}
	s.width = s.left(len(scene.Sides))
	return s
}

func (s *still) left(side int) int { return pngMargin + side*(s.words.panel+pngMargin) }

func (s *still) paint() *image.RGBA {
	top := s.addHeadings(s.addTitle(pngMargin - pngGap/2))
	bottom := top
	var shown []look
	for side, f := range s.Frames() {
		cells := looks(f.Seek(s.step), s.cell >= pngNumbered)
		shown = append(shown, cells...)
		y := s.addBoard(s.left(side), top, f, cells)
		y = s.addText(s.left(side), y+pngGap, s.words.sentences(f, s.step)...)
		y = s.addText(s.left(side), y, s.words.answer(f, side)...)
		bottom = max(bottom, y)
	}
	legend := s.words.legend(s.easel, pictureLegend(s.Sides[0].Run, shown), s.width-2*pngMargin)
	bottom = s.addTile(image.Pt(pngMargin, bottom+pngGap), legend)

	canvas := newPaper(s.width, bottom+pngMargin)
	for _, stroke := range s.strokes {
		stroke(canvas)
	}
	return canvas
}

// Each of the methods below returns the y under what it adds.

func (s *still) addText(x, y int, lines ...textLine) int {
	s.strokes = append(s.strokes, func(canvas *image.RGBA) { s.words.write(canvas, image.Pt(x, y), lines...) })
	return y + heightOf(lines)
}

func (s *still) addTile(corner image.Point, tile *image.RGBA) int {
	place := tile.Rect.Add(corner)
	s.strokes = append(s.strokes, func(canvas *image.RGBA) { draw.Draw(canvas, place, tile, image.Point{}, draw.Src) })
	return place.Max.Y
}

func (s *still) addTitle(y int) int {
	room := s.width - 2*pngMargin
	title := msg.Join(" · ", s.Title, stepName(s.step))
	y = s.addText(pngMargin, y, s.words.wrap(bold(pngTitle, art.Light.Ink), title.In(s.words.lang), room, headingLines)...)
	if len(s.Sides) == 1 {
		return y
	}
	note := changesNothing()
	if s.Parting >= 0 {
		note = partsAt(s.Parting)
	}
	return s.addText(pngMargin, y, s.words.wrap(plain(pngSmall, art.Light.Faint), note.In(s.words.lang), room, headingLines)...) + pngGap
}

// addHeadings names the sides. The names end level, each just above its board.
func (s *still) addHeadings(y int) int {
	var headings [][]textLine
	bottom := y
	for side, named := range namedSides(s.Scene) {
		heading := s.words.heading(named.Label, sideColour(side))
		headings = append(headings, heading)
		bottom = max(bottom, y+heightOf(heading))
	}
	for side, heading := range headings {
		s.addText(s.left(side), bottom-heightOf(heading), heading...)
	}
	return bottom
}

func (s *still) addBoard(x, y int, f *trace.Frame, cells []look) int {
	corner := image.Pt(x+s.words.axisRoom(), y+s.words.axisRoom())
	board := s.words.plan(f.Run, s.cell)
	tiles := map[look]*image.RGBA{}
	for cell, l := range cells {
		if tiles[l] == nil {
			tiles[l] = s.tile(l, s.cell)
		}
		s.addTile(corner.Add(board.cellCorner(cell)), tiles[l])
	}
	s.strokes = append(s.strokes, func(canvas *image.RGBA) { s.words.writeAxes(canvas, corner, board) })
	return corner.Y + board.size.Y
}
