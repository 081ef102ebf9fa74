package render

import (
	"cmp"
	"strconv"

	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/trace"
)

// Numbers are left out of cells smaller than this, in pixels.
const numberedCell = 22

// A look is all that decides how a cell is drawn, so equal looks are drawn once.
type look struct {
	ground               string        // a colour
	thing, piece         *trace.Symbol // or nil
	text                 string        // the number or glyph of a cell that has no drawing
	note                 string        // in place of that
	mark                 trace.Mark
	differs              bool  // a mark that goes with any other
	number               int32 // a distance or a time, or trace.None
	badge                int   // of the piece or the thing, or 0
	route, links, arrows trace.Sides
	facing               trace.Facing
	faces                trace.Faces
}

// looks returns every cell of a frame.
func looks(f *trace.Frame, numbered bool) []look {
	all, ofValue := make([]look, len(f.Values)), map[form.Cell]look{}
	for cell, value := range f.Values {
		l, known := ofValue[value]
		if !known {
			l = lookOf(f.Run, value)
			ofValue[value] = l
		}
		if f.Distance[cell] != trace.None {
			l.ground, l.number = art.Light.Reached, f.Distance[cell]
		}
		if f.Painted[cell] != trace.None && !f.SpreadName.IsZero() {
			l.number = f.Painted[cell]
		}
		l.links = f.LinkedSides(cell)
		l.arrows = f.ArrowSides(cell)
		all[cell] = l
	}
	for cell, note := range f.Notes {
		if note != "" {
			all[cell].thing = &f.Noted
			all[cell].note = note
			all[cell].text = ""
		}
	}
	addStep(all, f)
	if !numbered {
		for cell := range all {
			all[cell].clearWriting()
		}
	}
	return all
}

// clearWriting leaves only the drawings, for a cell that is too small to read.
func (l *look) clearWriting() {
	l.number = trace.None
	l.badge = 0
	l.text = ""
	l.note = ""
	l.faces = trace.Faces{}
}

func lookOf(run *trace.Run, value form.Cell) look {
	l := look{ground: art.Light.Land, number: trace.None}
	index := run.Symbol(value)
	if index < 0 {
		l.ground = art.Light.Shade(int(value), run.Scale.Low, run.Scale.High)
		l.text = strconv.Itoa(int(value))
		return l
	}
	if drawingOf(&run.Symbols[0]).Ground == "sea" {
		l.ground = art.Light.Sea
	}
	l.thing = &run.Symbols[index]
	l.badge = l.thing.Badge
	if l.thing.Sprite == nil {
		l.text = l.thing.Glyph
	}
	return l
}

// addStep adds what is on the cells: the frontier, routes, marks and pieces.
func addStep(all []look, f *trace.Frame) {
	for _, cell := range f.Frontier() {
		all[cell].ground = art.Light.Frontier
	}
	for _, trail := range f.Trails() {
		for i := 1; i < len(trail); i++ {
			from, to := trail[i-1], trail[i]
			all[from].route |= f.SideToward(from, to)
			all[to].route |= f.SideToward(to, from)
		}
	}
	for _, mark := range f.Marks() {
		if trace.Mark(mark[1]) == trace.Differs {
			all[mark[0]].differs = true
		} else {
			all[mark[0]].mark = trace.Mark(mark[1])
		}
	}
	for cell, piece := range f.OnTop() {
		l := &all[cell]
		l.piece, l.badge = &f.Kinds[piece.Kind], piece.Badge
		l.facing, l.faces = piece.Facing, piece.Faces
		l.number, l.text = trace.None, ""
		if l.piece.Sprite == nil {
			l.text = l.piece.Glyph
		}
	}
}

// spokes returns a bar from each of some sides toward the middle.
func spokes(sides trace.Sides, width, length float64, fill string) (outlines []art.Outline) {
	across, far := (art.Box-width)/2, art.Box-length
	for i, r := range [...][4]float64{{across, 0, width, length}, {0, across, length, width}, {far, across, length, width}, {across, far, width, length}} {
		if sides>>i&1 != 0 {
			outlines = append(outlines, art.Rect(r[0], r[1], r[2], r[3], fill))
		}
	}
	return outlines
}

// layers returns what to draw for a look, from back to front.
func (l look) layers() (outlines []art.Outline, labels []label) {
	theme, thing, piece := art.Light, drawingOf(l.thing), drawingOf(l.piece)
	outlines = []art.Outline{art.Rect(0, 0, art.Box, art.Box, theme.Line), art.Rect(0.5, 0.5, art.Box-1, art.Box-1, l.ground)}
	if thing.Solid {
		outlines = thing.Outlines
	}
	outlines = append(outlines, spokes(l.route, 4, 18, theme.Route)...)
	tint := cmp.Or(piece.Tint, thing.Tint)
	if tint != "" { // links make one body of drawings
		outlines = append(outlines, spokes(l.links, 18, 16, tint)...)
	}
	if !thing.Solid {
		outlines = append(outlines, thing.Outlines...)
	}
	if l.links != 0 && l.number != trace.None && !thing.Solid && thing.Tint != "" { // the body would swallow the number
		corner := l.cornerLabel(false)
		outlines = append(outlines, art.Rect(1, 2, 2*corner.x-2, 10.5, l.ground))
	}
	outlines = append(outlines, piece.Outlines...)
	outlines = append(outlines, l.overlays()...)
	if tint == "" { // a link is a gate, since a dash would pass for a minus sign
		outlines = append(outlines, spokes(l.links, 12, 2.8, theme.Route)...)
	}
	return outlines, l.labels(thing.Solid)
}

// overlays returns what lies over both the thing and the piece.
func (l look) overlays() (outlines []art.Outline) {
	if l.facing != 0 {
		outlines = append(outlines, trace.Facings()[l.facing-1].Sprite().Outlines...)
	}
	if !l.faces.IsZero() {
		outlines = append(outlines, art.Cube().Outlines...)
	}
	if l.mark != 0 {
		outlines = append(outlines, trace.Marks()[l.mark-1].Sprite().Outlines...)
	}
	if l.differs {
		outlines = append(outlines, art.Differs().Outlines...)
	}
	for side := range 4 {
		if l.arrows>>side&1 != 0 {
			outlines = append(outlines, trace.Arrows()[side]().Outlines...)
		}
	}
	if l.badge > 0 {
		outlines = append(outlines, art.Dot(24.5, 24.5, 6, l.badgeColours()[0]))
	}
	return outlines
}

// badgeColours returns those of the disc and of its number.
func (l look) badgeColours() [2]string {
	if l.piece != nil {
		return [2]string{art.Light.Ink, art.Light.Paper}
	}
	return [2]string{art.Light.Paper, art.Light.Ink}
}
