package render

import (
	"image"
	"image/color"
	"strconv"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"github.com/gridwave/gridwave/internal/art"
)

// An easel turns shapes and text into pixels of one growing palette. The colours
// of the drawings are exact, and only their smoothed edges are rounded. Colour 0
// is transparent: the frame before shows through.
type easel struct {
	palette color.Palette
	indexOf map[color.RGBA]uint8
	font    *opentype.Font
	faces   map[float64]font.Face
}

func newEasel() (*easel, error) {
	bold, err := opentype.Parse(gobold.TTF)
	return &easel{palette: color.Palette{color.RGBA{}}, indexOf: map[color.RGBA]uint8{}, font: bold, faces: map[float64]font.Face{}}, err
}

func parseColour(hex string) color.RGBA {
	parts := art.RGB(hex)
	return color.RGBA{parts[0], parts[1], parts[2], 255}
}

// index adds a colour unless the palette has one within tolerance. A blend must
// be ever farther from the rest as the palette fills, so that room is left for
// the drawings still to come.
func (e *easel) index(c color.RGBA, exact bool) uint8 {
	if i, known := e.indexOf[c]; known {
		return i
	}
	nearest, least := 0, 1<<30
	for i, known := range e.palette[1:] {
		k := known.(color.RGBA)
		r, g, b := int(k.R)-int(c.R), int(k.G)-int(c.G), int(k.B)-int(c.B)
		if distance := r*r + g*g + b*b; distance < least {
			nearest, least = i+1, distance
		}
	}
	if size := len(e.palette); size < 256 && (exact || size < 220 && least > 100+size*size/64) {
		nearest, e.palette = size, append(e.palette, c)
	}
	e.indexOf[c] = uint8(nearest)
	return uint8(nearest)
}

// paint returns the pixels of shapes and labels whose units are scale pixels.
func (e *easel) paint(width, height int, scale float64, shapes []art.Outline, labels []label) []uint8 {
	canvas := image.NewRGBA(image.Rect(0, 0, width, height))
	var pen vector.Rasterizer
	for _, shape := range shapes {
		e.index(parseColour(shape.Fill), true)
		pen.Reset(width, height)
		outline(&pen, shape.Path, float32(scale))
		pen.Draw(canvas, canvas.Rect, image.NewUniform(parseColour(shape.Fill)), image.Point{})
	}
	for _, l := range labels {
		e.index(parseColour(l.fill), true)
		writer := font.Drawer{Dst: canvas, Src: image.NewUniform(parseColour(l.fill)), Face: e.face(l.size * scale)}
		writer.Dot = fixed.P(int(l.x*scale+0.5)-writer.MeasureString(l.text).Round()/2, int(l.baseline*scale+0.5))
		writer.DrawString(l.text)
	}
	pixels := make([]uint8, width*height)
	var last color.RGBA
	for i := range pixels {
		if c := (color.RGBA{canvas.Pix[4*i], canvas.Pix[4*i+1], canvas.Pix[4*i+2], 255}); c != last {
			pixels[i], last = e.index(c, false), c
		} else {
			pixels[i] = pixels[i-1]
		}
	}
	return pixels
}

func (e *easel) face(size float64) font.Face {
	if e.faces[size] == nil {
		e.faces[size], _ = opentype.NewFace(e.font, &opentype.FaceOptions{Size: size, DPI: 72, Hinting: font.HintingFull}) // it never fails
	}
	return e.faces[size]
}

func outline(pen *vector.Rasterizer, path string, scale float32) {
	words := strings.Fields(path)
	next := func() float32 {
		value, _ := strconv.ParseFloat(words[0], 32)
		words = words[1:]
		return float32(value) * scale
	}
	for len(words) > 0 {
		command := words[0]
		words = words[1:]
		switch command {
		case "M":
			pen.MoveTo(next(), next())
		case "L":
			pen.LineTo(next(), next())
		case "Q":
			pen.QuadTo(next(), next(), next(), next())
		case "C":
			pen.CubeTo(next(), next(), next(), next(), next(), next())
		default:
			pen.ClosePath()
		}
	}
}
