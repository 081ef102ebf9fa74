// Package art is the drawings and colours that the page, the SVG and the GIF
// share. A drawing is filled outlines in a square of Box units.
package art

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/gridwave/gridwave/internal/trace"
)

// Box is the side of a drawing.
const Box = 32

// An Outline is an SVG path of absolute M, L, Q, C and Z, in words between spaces.
type Outline struct {
	Path string `json:"path"`
	Fill string `json:"fill"` // #rrggbb
}

// A Drawing is shapes from back to front.
type Drawing struct {
	Shapes []Outline `json:"shapes"`
	Tint   string    `json:"tint"`  // stands for it where a cell is too small to draw in
	Solid  bool      `json:"solid"` // it covers the whole cell
}

// A Theme is the colours around the drawings. Blue stands against amber, and no
// meaning rests on red against green.
type Theme struct {
	Paper    string `json:"paper"`
	Ink      string `json:"ink"`
	Faint    string `json:"faint"`
	Line     string `json:"line"`
	Land     string `json:"land"`
	Sea      string `json:"sea"`
	Reached  string `json:"reached"`
	Frontier string `json:"frontier"`
	Route    string `json:"route"`
	Right    string `json:"right"`
	Wrong    string `json:"wrong"`
}

// The themes. Pictures are always light.
var (
	Light = Theme{
		Paper: "#ffffff", Ink: "#1f2933", Faint: "#5f6b7a", Line: "#d9dde3", Land: "#f7f5ef", Sea: "#e6f3fa",
		Reached: "#fdf0c8", Frontier: "#fbdc85", Route: "#e08700", Right: "#0b63b0", Wrong: "#c2410c",
	}
	Dark = Theme{
		Paper: "#1b222b", Ink: "#eef1f5", Faint: "#a3afbd", Line: "#171c24", Land: "#323a45", Sea: "#1f3a4f",
		Reached: "#56502f", Frontier: "#82702a", Route: "#ffb72e", Right: "#7cc0ff", Wrong: "#ffa070",
	}
)

// Name returns the key of a symbol's drawing.
func Name(s trace.Symbol) string {
	if s.Size > 0 {
		return string(s.Sprite) + strconv.Itoa(s.Size)
	}
	return string(s.Sprite)
}

// MarkName returns the key of a mark's drawing.
func MarkName(mark int32) string { return "mark" + strconv.Itoa(int(mark)) }

// Rect returns a rectangle.
func Rect(x, y, width, height float64, fill string) Outline {
	return Polygon(fill, x, y, x+width, y, x+width, y+height, x, y+height)
}

// Polygon returns the shape with these corners, as x, y, x, y, ….
func Polygon(fill string, xy ...float64) Outline {
	var path strings.Builder
	for i := 0; i < len(xy); i += 2 {
		fmt.Fprintf(&path, "%c %.4g %.4g ", "ML"[min(i, 1)], xy[i], xy[i+1])
	}
	return Outline{path.String() + "Z", fill}
}

// Dot returns a circle.
func Dot(x, y, radius float64, fill string) Outline { return oval(x, y, radius, radius, fill) }

func oval(x, y, rx, ry float64, fill string) Outline {
	const k = 0.5523 // puts a cubic curve on a quarter circle
	const quarter = "C %.4g %.4g %.4g %.4g %.4g %.4g "
	return Outline{fmt.Sprintf("M %.4g %.4g "+quarter+quarter+quarter+quarter+"Z", x+rx, y,
		x+rx, y+k*ry, x+k*rx, y+ry, x, y+ry, x-k*rx, y+ry, x-rx, y+k*ry, x-rx, y,
		x-rx, y-k*ry, x-k*rx, y-ry, x, y-ry, x+k*rx, y-ry, x+rx, y-k*ry, x+rx, y), fill}
}

// scaled shrinks shapes toward the middle of the box.
func scaled(factor float64, shapes ...Outline) []Outline {
	for i, shape := range shapes {
		words := strings.Fields(shape.Path)
		for j, word := range words {
			if value, err := strconv.ParseFloat(word, 64); err == nil {
				words[j] = fmt.Sprintf("%.4g", Box/2+(value-Box/2)*factor)
			}
		}
		shapes[i].Path = strings.Join(words, " ")
	}
	return shapes
}
