package render

import (
	"bytes"
	"fmt"
	"html"
	"image"
	"io"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/term"
	"github.com/gridwave/gridwave/internal/trace"
)

// The measures of a storyboard, in pixels.
const (
	svgGap, svgFont, svgLine = 24, 14, 19
	svgAxis                  = 18
	svgColumn                = 7.4 // a generous width for a terminal column of that font
	svgFonts                 = "system-ui, 'Apple SD Gothic Neo', 'Malgun Gothic', 'Noto Sans CJK KR', sans-serif"
)

// A storyboard fits a blog's column, with two panels in a row, or three of a narrow board.
const (
	svgWidth       = 720 // pixels of a row of panels
	svgBoardRoom   = 460 // pixels that a board may take
	svgLargestCell = 52
	svgNarrowCell  = 40 // the largest in a row of three
	svgNarrowCols  = 6  // the most columns of a narrow board
)

// A storyboard shows few panels, so that a reader takes it in at a glance. A short run on
// a small board has room for more, and so for all of its steps.
const (
	svgPanels      = 6
	svgSmallPanels = 9
	svgSmallCells  = 36
)

// A storyboard is an SVG being written. Each look is defined once and then used.
type storyboard struct {
	*trace.Scene
	lang        msg.Lang
	cell, panel int // widths
	defs, body  bytes.Buffer
	ids         map[look]int
	defined     []look // in the order of their ids
}

// SVG writes the key steps of a scene as captioned panels. It is a still
// picture, so it survives blogs that strip animation.
func SVG(w io.Writer, scene *trace.Scene, lang msg.Lang) error {
	s := &storyboard{Scene: scene, lang: lang, ids: map[look]int{}}
	across := 2
	s.cell = min(cellSize(scene, svgBoardRoom), svgLargestCell)
	if run := scene.Sides[0]; len(scene.Sides) == 1 && run.Across*run.Cols <= svgNarrowCols {
		s.cell = min(s.cell, svgNarrowCell)
		across = 3
	}
	s.panel = svgWidth/across - svgGap
	for _, side := range scene.Sides {
		s.panel = max(s.panel, s.plan(side.Run).size.X)
	}
	width := across*(s.panel+svgGap) + svgGap

	y := s.text(svgGap, svgGap, width-2*svgGap, art.Light.Ink, "bold", scene.Title.In(lang)) + svgGap/2
	frames, bottom, column := scene.Frames(), y, 0
	for _, step := range keySteps(scene) {
		for side, f := range frames {
			if column == across {
				y, column = bottom+svgGap, 0
			}
			bottom = max(bottom, s.drawPanel(svgGap+column*(s.panel+svgGap), y, side, f.Seek(step), step))
			column++
		}
	}
	bottom = s.drawLegend(bottom+svgGap, width-2*svgGap)
	_, err := fmt.Fprintf(w, `<svg xmlns="http://www.w3.org/2000/svg" width="%[1]d" height="%[2]d" viewBox="0 0 %[1]d %[2]d" role="img" xml:lang="%s" font-family="%s">`+
		"\n<title>%s</title>\n<defs>\n%s</defs>\n"+`<rect width="100%%" height="100%%" fill="%s"/>`+"\n%s</svg>\n",
		width, bottom+svgGap, lang, svgFonts, html.EscapeString(scene.Title.In(lang)), &s.defs, art.Light.Paper, &s.body)
	return err
}

// keySteps picks the steps around the parting, or else steps evenly spread. The last step
// only concludes, so the one before it, which decides, is always among those.
func keySteps(scene *trace.Scene) (steps []int) {
	last := scene.Len() - 1
	if scene.Parting >= 0 {
		return slices.Compact([]int{max(scene.Parting-1, 0), scene.Parting, last})
	}
	most := svgPanels / len(scene.Sides)
	if last < svgSmallPanels && len(scene.Sides) == 1 && len(scene.Sides[0].Cells) <= svgSmallCells {
		most = svgSmallPanels
	}
	for i := range most - 1 {
		steps = append(steps, i*max(last-1, 0)/(most-2))
	}
	return slices.Compact(append(steps, last))
}

// drawPanel returns the y of its lower edge.
func (s *storyboard) drawPanel(x, y, side int, f *trace.Frame, step int) int {
	heading := stepName(step)
	if len(s.Sides) > 1 {
		heading = msg.Join(" · ", heading, s.Sides[side].Label)
	}
	s.text(x, y, s.panel, sideColour(side), "bold", heading.In(s.lang))
	tallest := 1
	for _, other := range namedSides(s.Scene) { // so that two boards line up
		tallest = max(tallest, len(s.wrap(msg.Join(" · ", stepName(step), other.Label).In(s.lang), s.panel)))
	}
	y += tallest*svgLine + svgAxis
	y = s.drawBoard(x, y, f)
	y = s.text(x, y+6, s.panel, art.Light.Ink, "normal", strings.Join(sentences(f, step, s.lang), " "))
	if contrast := f.Contrast(); !contrast.IsZero() {
		y = s.text(x, y, s.panel, art.Light.Wrong, "normal", contrast.In(s.lang))
	}
	if step < s.Len()-1 {
		return y
	}
	const capital, mostLines = 11, 30 // pixels of a wide letter
	for _, paragraph := range labelled(answerLabel(), f.Answer, s.lang) {
		for _, line := range answerLines(paragraph, s.panel/capital, mostLines) {
			y = s.text(x, y, s.panel, sideColour(side), "bold", line)
		}
	}
	return y
}

func (s *storyboard) plan(run *trace.Run) plan { return newPlan(run, s.lang, s.cell, svgFont) }

// drawBoard numbers the rows and columns in the gap around the board, and returns the y below it.
func (s *storyboard) drawBoard(x, y int, f *trace.Frame) int {
	board := s.plan(f.Run)
	fmt.Fprintf(&s.body, `<g font-size="10" text-anchor="middle" fill="%s">`, art.Light.Faint)
	for _, number := range board.axes(svgAxis) {
		fmt.Fprintf(&s.body, `<text x="%d" y="%d">%s</text>`, x+number.at.X, y+number.at.Y+4, number.text)
	}
	s.body.WriteString("</g>\n")
	for _, title := range board.titles() {
		s.text(x+title.at.X, y+title.at.Y, s.panel, art.Light.Ink, "normal", title.text)
	}
	layer := 0
	for cells := range slices.Chunk(looks(f, s.cell >= numberedCell), f.Rows*f.Cols) {
		s.drawCells(board.layerCorner(layer).Add(image.Pt(x, y)), s.cell, f.Cols, cells...)
		layer++
	}
	return y + board.size.Y
}

func (s *storyboard) drawCells(corner image.Point, side, cols int, cells ...look) {
	fmt.Fprintf(&s.body, `<g transform="translate(%d %d) scale(%g)">`, corner.X, corner.Y, float64(side)/art.Box)
	for i, l := range cells {
		fmt.Fprintf(&s.body, `<use href="#c%d" x="%d" y="%d"/>`, s.define(l), i%cols*art.Box, i/cols*art.Box)
	}
	s.body.WriteString("</g>\n")
}

// drawLegend explains what the panels have shown, and returns the y below it.
func (s *storyboard) drawLegend(y, width int) int {
	const icon, indent = 24, 30
	items := pictureLegend(s.Sides[0].Run, s.defined)
	var sizes []image.Point
	for _, item := range items {
		name := s.wrap(item.name.In(s.lang), width-indent)
		sizes = append(sizes, image.Pt(indent+int(svgColumn*float64(term.Widest(name))), icon+(len(name)-1)*svgLine))
	}
	corners, height := flow(sizes, width, svgFont)
	for i, corner := range corners {
		corner = corner.Add(image.Pt(svgGap, y))
		s.drawCells(corner, icon, 1, items[i].look)
		s.text(corner.X+indent, corner.Y+3, width-indent, art.Light.Faint, "normal", items[i].name.In(s.lang))
	}
	return y + height
}

func (s *storyboard) wrap(paragraph string, width int) []string {
	return term.Wrap(term.Safe(paragraph), int(float64(width)/svgColumn))
}

// text writes a paragraph from its top left corner, and returns the y below it.
func (s *storyboard) text(x, y, width int, fill, weight, paragraph string) int {
	for _, line := range s.wrap(paragraph, width) {
		fmt.Fprintf(&s.body, `<text x="%d" y="%d" font-size="%d" font-weight="%s" fill="%s">%s</text>`+"\n",
			x, y+svgFont, svgFont, weight, fill, html.EscapeString(line))
		y += svgLine
	}
	return y
}

func (s *storyboard) define(l look) int {
	if id, known := s.ids[l]; known {
		return id
	}
	s.ids[l] = len(s.defined)
	s.defined = append(s.defined, l)
	fmt.Fprintf(&s.defs, `<g id="c%d">`, s.ids[l])
	shapes, labels := l.layers()
	for _, shape := range shapes {
		fmt.Fprintf(&s.defs, `<path d="%s" fill="%s"/>`, shape.Path, shape.Fill)
	}
	for _, t := range labels {
		fmt.Fprintf(&s.defs, `<text x="%.3g" y="%.3g" font-size="%.3g" font-weight="bold" text-anchor="middle" fill="%s">%s</text>`, t.x, t.baseline, t.size, t.fill, html.EscapeString(t.text))
	}
	s.defs.WriteString("</g>\n")
	return s.ids[l]
}
