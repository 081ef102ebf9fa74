package render

import (
	"image"
	"image/draw"
	"image/gif"
	"io"
	"slices"
	"strconv"

	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/trace"
)

const (
	gifGap, gifFont = 16, 15 // pixels
	gifLines        = 8      // of an answer, or of a sentence
	gifFrames       = 420    // a longer run skips steps, to keep the file small
	gifWalk         = 100    // moves in all, up to which pieces are shown walking
	gifTold         = 16     // steps, up to which each stays long enough to be read
)

// How long frames stay, in hundredths of a second.
const (
	keyDelay      = 400  // where the runs part, and at the end: time to compare the boards too
	toldDelay     = 200  // time to read a step's sentences
	wholeRunDelay = 2000 // shared by the other frames, since few people watch for longer
	shortestDelay = 8    // a quicker frame cannot be followed
	longestDelay  = 80   // a slower one seems stuck
)

// A film is a GIF being made. A frame holds only the cells that have changed.
type film struct {
	*trace.Scene
	easel
	gif.GIF
	words          captioner
	palette        *palette
	cell           int // a width
	header, footer int // the heights above and below the boards
	tiles          map[look][]uint8
	drawn          []look // each one once, for the legend
	plans          []plan // of each side
	shown          [2][]look
	captions       [2][]textLine
	patches        []patch // of the frame being made
}

type patch struct {
	image.Rectangle
	pixels []uint8
}

// GIF writes a scene as an animation.
func GIF(w io.Writer, scene *trace.Scene, lang msg.Lang) error {
	m := newFilm(scene, lang)
	m.drawBackdrop()

	frames, last := scene.Frames(), scene.Len()-1
	stride := last/gifFrames + 1
	walks := stride == 1 && isShortWalk(scene)
	for step := 0; step <= last; step++ {
		if step%stride != 0 && !m.isKey(step) {
			continue
		}
		if step > 0 && walks {
			m.walk(frames, step)
		}
		for side, f := range frames {
			m.draw(side, f.Seek(step))
			m.drawCaption(side, f, step)
		}
		m.cut(m.delay(step, stride))
	}
	m.addLegend()
	m.Config.ColorModel = m.palette.colours
	for _, frame := range m.Image {
		frame.Palette = m.palette.colours
	}
	return gif.EncodeAll(w, &m.GIF)
}

func newFilm(scene *trace.Scene, lang msg.Lang) *film {
	m := &film{Scene: scene, easel: newEasel(), palette: newPalette(), tiles: map[look][]uint8{}}
	m.cell = cellSize(scene, 520-40*len(scene.Sides))
	m.words = captioner{typeface: newTypeface(captionFont), lang: lang, size: gifFont, most: gifLines}
	m.words.panel = 440 - 60*len(scene.Sides) // room for sentences under a narrow board
	tallest := 0
	for _, side := range m.Sides {
		board := m.words.plan(side.Run, m.cell)
		m.plans = append(m.plans, board)
		tallest = max(tallest, board.size.Y)
		m.words.panel = max(m.words.panel, m.words.axisRoom()+board.size.X)
	}
	for side, f := range scene.Frames() {
		m.header = max(m.header, gifGap/2+heightOf(m.heading(side))+m.words.axisRoom())
		for step := range scene.Len() {
			if m.isTold(step) {
				m.footer = max(m.footer, heightOf(m.caption(side, f.Seek(step), step)))
			}
		}
	}
	m.Config.Width = m.left(len(m.Sides))
	m.Config.Height = m.header + tallest + m.footer + gifGap
	return m
}

func (m *film) isKey(step int) bool { return step == m.Len()-1 || step == m.Parting }

// isTold reports whether a step is shown with its sentences.
func (m *film) isTold(step int) bool { return m.Len() <= gifTold || m.isKey(step) }

// delay returns how long a step stays, in hundredths of a second.
func (m *film) delay(step, stride int) int {
	switch {
	case m.isKey(step):
		return keyDelay
	case m.isTold(step):
		return toldDelay
	}
	return min(max(wholeRunDelay*stride/m.Len(), shortestDelay), longestDelay)
}

// heading names a side, or the puzzle if there is only one.
func (m *film) heading(side int) []textLine {
	if len(m.Sides) == 1 {
		return m.words.heading(m.Title, art.Light.Ink)
	}
	return m.words.heading(m.Sides[side].Label, sideColour(side))
}

// caption has the step and the clock, the sentences if there is time for them,
// and the answer once the run has ended.
func (m *film) caption(side int, f *trace.Frame, step int) []textLine {
	status := stepName(step)
	if !f.ClockName.IsZero() {
		status = msg.Join(" · ", status, msg.Join(": ", f.ClockName, msg.Raw(strconv.Itoa(f.Step().Clock))))
	}
	lines := m.words.wrap(plain(gifFont, art.Light.Faint), status.In(m.words.lang), m.words.panel, 1)
	if m.isTold(step) {
		lines = append(lines, m.words.sentences(f, step)...)
	}
	return append(lines, m.words.answer(f, side)...)
}

// isShortWalk reports whether the pieces go several cells in a step, and few in all.
func isShortWalk(scene *trace.Scene) bool {
	total, longest := 0, 0
	for _, side := range scene.Sides {
		for _, step := range side.Steps {
			for _, move := range step.Moves {
				total += len(move.Path)
				longest = max(longest, len(move.Path))
			}
		}
	}
	return !scene.Sides[0].Lasting && longest > 1 && total <= gifWalk*len(scene.Sides)
}

// walk shows the search of the coming step, and the pieces on their way.
func (m *film) walk(frames []*trace.Frame, step int) {
	var ways [2][]*trace.Frame
	for side, f := range frames {
		ways[side] = onTheWay(f, step)
		m.drawCaption(side, f, step)
	}
	for moved := range max(len(ways[0]), len(ways[1])) {
		for side, f := range frames {
			if moved < len(ways[side]) {
				f = ways[side][moved]
			}
			m.draw(side, f)
		}
		if moved == 0 {
			m.cut(70)
		} else {
			m.cut(22)
		}
	}
}

// onTheWay moves a frame on to a step, and returns a frame for each move before
// the pieces arrive. What they change, they change on arrival.
func onTheWay(f *trace.Frame, step int) (way []*trace.Frame) {
	values, standing := slices.Clone(f.Values), slices.Clone(f.Standing)
	if f.Seek(step).Index != step {
		return nil
	}
	longest := 0
	for _, route := range f.Routes {
		longest = max(longest, len(route)-1)
	}
	for moved := range longest {
		between := *f
		between.Values, between.Standing, between.Routes = values, slices.Clone(standing), nil
		for piece, route := range f.Routes {
			route = route[:min(moved+1, max(len(route)-1, 1))]
			between.Routes = append(between.Routes, route)
			between.Standing[piece].At = route[len(route)-1]
		}
		way = append(way, &between)
	}
	return way
}

func (m *film) left(side int) int { return gifGap + side*(m.words.panel+gifGap) }

func (m *film) corner(side int) image.Point {
	return image.Pt(m.left(side)+m.words.axisRoom(), m.header)
}

func (m *film) drawBackdrop() {
	for _, fill := range []string{art.Light.Paper, art.Light.Ink, art.Light.Faint, art.Light.Right, art.Light.Wrong} {
		m.palette.keep(fill)
	}
	canvas := newPaper(m.Config.Width, m.Config.Height)
	for side := range m.Sides {
		heading := m.heading(side)
		m.words.write(canvas, image.Pt(m.left(side), m.header-m.words.axisRoom()-heightOf(heading)), heading...)
		m.words.writeAxes(canvas, m.corner(side), m.plans[side])
	}
	m.patches = []patch{{canvas.Rect, m.palette.pixels(canvas)}}
}

func (m *film) draw(side int, f *trace.Frame) {
	now := looks(f, m.cell >= numberedCell)
	corner := m.corner(side)
	for cell, l := range now {
		if m.shown[side] != nil && m.shown[side][cell] == l {
			continue
		}
		at := corner.Add(m.plans[side].cellCorner(cell))
		m.patches = append(m.patches, patch{image.Rect(0, 0, m.cell, m.cell).Add(at), m.pixelsOf(l)})
	}
	m.shown[side] = now
}

func (m *film) pixelsOf(l look) []uint8 {
	if m.tiles[l] == nil {
		shapes, labels := l.layers()
		for _, shape := range shapes {
			m.palette.keep(shape.Fill)
		}
		for _, label := range labels {
			m.palette.keep(label.fill)
		}
		m.tiles[l] = m.palette.pixels(m.tile(l, m.cell))
		m.drawn = append(m.drawn, l)
	}
	return m.tiles[l]
}

func (m *film) drawCaption(side int, f *trace.Frame, step int) {
	lines := m.caption(side, f, step)
	if slices.Equal(m.captions[side], lines) {
		return
	}
	canvas := newPaper(m.words.panel+gifGap, max(heightOf(lines), heightOf(m.captions[side]))) // it covers the last one
	m.words.write(canvas, image.Point{}, lines...)
	at := image.Pt(m.left(side), m.Config.Height-m.footer-gifGap/2)
	m.patches = append(m.patches, patch{canvas.Rect.Add(at), m.palette.pixels(canvas)})
	m.captions[side] = lines
}

// addLegend makes the film taller by a legend, now that all that it shows is known.
// Only the first frame needs it, since later ones leave it be.
func (m *film) addLegend() {
	legend := m.words.legend(m.easel, pictureLegend(m.Sides[0].Run, m.drawn), m.Config.Width-2*gifGap)
	canvas := newPaper(m.Config.Width, legend.Rect.Dy()+gifGap)
	draw.Draw(canvas, legend.Rect.Add(image.Pt(gifGap, 0)), legend, image.Point{}, draw.Src)
	first := m.Image[0]
	first.Pix = append(first.Pix, m.palette.pixels(canvas)...)
	first.Rect.Max.Y += canvas.Rect.Dy()
	m.Config.Height = first.Rect.Max.Y
}

// cut ends a frame.
func (m *film) cut(delay int) {
	if len(m.patches) == 0 {
		m.Delay[len(m.Delay)-1] += delay
		return
	}
	var bounds image.Rectangle
	for _, p := range m.patches {
		bounds = bounds.Union(p.Rectangle)
	}
	frame := image.NewPaletted(bounds, nil)
	for _, p := range m.patches {
		for y := range p.Dy() {
			copy(frame.Pix[frame.PixOffset(p.Min.X, p.Min.Y+y):], p.pixels[y*p.Dx():][:p.Dx()])
		}
	}
	m.Image = append(m.Image, frame)
	m.Delay = append(m.Delay, delay)
	m.Disposal = append(m.Disposal, gif.DisposalNone)
	m.patches = m.patches[:0]
}
