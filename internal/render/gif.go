package render

import (
	"fmt"
	"image"
	"image/gif"
	"io"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/trace"
)

const (
	gifGap, gifCaption = 12, 28 // pixels
	gifFrames          = 420    // a longer run skips steps
	gifWalk            = 100    // moves in all, up to which the actor is shown walking
)

// A film is a GIF being made. A frame holds only the cells that have changed.
type film struct {
	*trace.Scene
	*easel
	gif.GIF
	cell, panel int // widths
	tiles       map[look][]uint8
	shown       [2][]look
	captions    [2]string
	patches     []patch // of the frame being made
}

type patch struct {
	image.Rectangle
	pixels []uint8
}

// GIF writes a scene as an animation. Its few words are ids and English, since
// the binary holds no Korean font.
func GIF(w io.Writer, scene *trace.Scene) (err error) {
	m := &film{Scene: scene, cell: cellSize(scene, 520-40*len(scene.Sides)), tiles: map[look][]uint8{}}
	if m.easel, err = newEasel(); err != nil {
		return err
	}
	rows, moves := 0, 0
	for _, side := range scene.Sides {
		rows, m.panel = max(rows, side.Rows), max(m.panel, side.Cols*m.cell, 240)
		for _, step := range side.Steps {
			moves += len(step.Path)
		}
	}
	m.Config.Width, m.Config.Height = len(scene.Sides)*(m.panel+gifGap)+gifGap, rows*m.cell+2*gifCaption+gifGap
	m.drawBackdrop()

	frames, last := scene.Frames(), scene.Len()-1
	stride := last/gifFrames + 1
	for step := 0; step <= last; step++ {
		if step%stride != 0 && step != last && step != scene.Parting {
			continue
		}
		if step > 0 && moves <= gifWalk*len(frames) && stride == 1 && !frames[0].Lasting {
			m.walk(frames, step)
		}
		for side, f := range frames {
			m.draw(side, f.Seek(step))
			m.drawCaption(side, f)
		}
		delay := min(max(2000*stride/(last+1), 8), 80) // hundredths: about 20 s in all
		if step == last || step == scene.Parting {
			delay = 250
		}
		m.cut(delay)
	}
	m.Config.ColorModel = m.palette
	for _, frame := range m.Image {
		frame.Palette = m.palette
	}
	return gif.EncodeAll(w, &m.GIF)
}

// walk shows the search of the coming step, and the actor on its way.
func (m *film) walk(frames []*trace.Frame, step int) {
	var walkers []*trace.Frame
	longest := 0
	for _, f := range frames {
		before := slices.Clone(f.Symbols)
		walker := *f.Seek(step)
		if walker.Index == step {
			walker.Symbols, longest = before, max(longest, len(walker.Trail)-1)
			// The size grows on arrival, not on the way.
			run := *walker.Run
			run.Steps = slices.Clone(run.Steps)
			run.Steps[step].Size, walker.Run = run.Steps[step-1].Size, &run
		}
		walkers = append(walkers, &walker)
	}
	for moved := range longest {
		for side, walker := range walkers {
			if trail := frames[side].Trail; walker.Index == step && moved < len(trail)-1 {
				walker.Trail, walker.At = trail[:moved+1], trail[moved]
				m.draw(side, walker)
			} else {
				m.draw(side, frames[side])
			}
		}
		if moved == 0 {
			m.cut(70)
		} else {
			m.cut(22)
		}
	}
}

func (m *film) left(side int) int { return gifGap + side*(m.panel+gifGap) }

func (m *film) drawBackdrop() {
	width, height := m.Config.Width, m.Config.Height
	var labels []label
	for side, s := range m.Sides[:len(m.Sides)/2*2] { // one side needs no name
		size := min(16, 1.7*float64(m.panel)/float64(len(s.ID)))
		labels = append(labels, label{s.ID, sideColour(side), float64(m.left(side) + m.panel/2), gifCaption - 4, size})
	}
	paper := []art.Outline{art.Rect(0, 0, float64(width), float64(height), art.Light.Paper)}
	m.patches = []patch{{image.Rect(0, 0, width, height), m.paint(width, height, 1, paper, labels)}}
}

func (m *film) draw(side int, f *trace.Frame) {
	now, corner := looks(f, m.cell >= numberedCell), image.Pt(m.left(side)+(m.panel-f.Cols*m.cell)/2, gifCaption+gifGap/2)
	for cell, l := range now {
		if m.shown[side] != nil && m.shown[side][cell] == l {
			continue
		}
		if m.tiles[l] == nil {
			shapes, labels := l.layers()
			m.tiles[l] = m.paint(m.cell, m.cell, float64(m.cell)/art.Box, shapes, labels)
		}
		at := corner.Add(image.Pt(cell%f.Cols, cell/f.Cols).Mul(m.cell))
		m.patches = append(m.patches, patch{image.Rect(0, 0, m.cell, m.cell).Add(at), m.tiles[l]})
	}
	m.shown[side] = now
}

// drawCaption shows the clock, and at the end the answer.
func (m *film) drawCaption(side int, f *trace.Frame) {
	const width = 230
	text, fill := fmt.Sprintf("%s: %d", f.ClockName.En, f.Step().Clock), art.Light.Ink
	if f.Index == len(f.Steps)-1 {
		text, fill = fmt.Sprintf("→ %.16s", strings.ReplaceAll(f.Answer, "\n", " ")), sideColour(side)
	}
	if m.captions[side] == text {
		return
	}
	m.captions[side] = text
	pixels := m.paint(width, gifCaption, 1, []art.Outline{art.Rect(0, 0, width, gifCaption, art.Light.Paper)}, []label{{text, fill, width / 2, 20, 17}})
	at := image.Pt(m.left(side)+(m.panel-width)/2, m.Config.Height-gifCaption-gifGap/4)
	m.patches = append(m.patches, patch{image.Rect(0, 0, width, gifCaption).Add(at), pixels})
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
	m.Image, m.Delay, m.Disposal = append(m.Image, frame), append(m.Delay, delay), append(m.Disposal, gif.DisposalNone)
	m.patches = m.patches[:0]
}
