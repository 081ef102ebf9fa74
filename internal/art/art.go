// Package art is the drawings and colours that the page, the SVG and the GIF
// share. A drawing is filled outlines in a square of Box units.
package art

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
)

// Box is the side of a drawing.
const Box = 32

// An Outline is an SVG path of absolute M, L, Q, C and Z, in words between spaces.
type Outline struct {
	Path string `json:"path"`
	Fill string `json:"fill"` // #rrggbb
}

// A Drawing is outlines from back to front.
type Drawing struct {
	Outlines []Outline `json:"outlines"`
	Tint     string    `json:"tint"`   // stands for it where a cell is too small to draw in
	Solid    bool      `json:"solid"`  // it covers the whole cell
	Ground   string    `json:"ground"` // if it is only an empty cell: land or sea, of the Theme
}

// A Sprite makes a drawing when one is wanted, which most commands never do.
type Sprite func() Drawing

// Of returns the sprite of a few outlines. The first gives it its tint.
func Of(outlines ...Outline) Sprite {
	return func() Drawing { return Drawing{Outlines: outlines, Tint: outlines[0].Fill} }
}

// MarshalJSON writes the drawing, or null.
func (s Sprite) MarshalJSON() ([]byte, error) {
	if s == nil {
		return []byte("null"), nil
	}
	return json.Marshal(s())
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
	Least    string `json:"least"` // the ends of the scale for numbers
	Most     string `json:"most"`
}

// The themes. Pictures are always light.
var (
	Light = Theme{
		Paper: "#ffffff", Ink: "#1f2933", Faint: "#5f6b7a", Line: "#d9dde3", Land: "#f7f5ef", Sea: "#e6f3fa",
		Reached: "#fdf0c8", Frontier: "#fbdc85", Route: "#e08700", Right: "#0b63b0", Wrong: "#c2410c",
		Least: "#f3f8fd", Most: "#6fb0e6",
	}
	Dark = Theme{
		Paper: "#1b222b", Ink: "#eef1f5", Faint: "#a3afbd", Line: "#171c24", Land: "#323a45", Sea: "#1f3a4f",
		Reached: "#56502f", Frontier: "#82702a", Route: "#ffb72e", Right: "#7cc0ff", Wrong: "#ffa070",
		Least: "#28323f", Most: "#2a6cab",
	}
)

// Colours that many drawings use.
const (
	White = "#ffffff"
	Black = "#1f2933"
	Skin  = "#f4c9a0"
)

// RGB returns the three parts of a colour.
func RGB(colour string) [3]uint8 {
	value, _ := strconv.ParseUint(colour[1:], 16, 32) // every colour is a constant
	return [3]uint8{uint8(value >> 16), uint8(value >> 8), uint8(value)}
}

// Shade returns the colour of a number on a scale. It has few steps, so that a
// GIF's palette holds them all.
func (t Theme) Shade(number, low, high int) string {
	const steps = 15
	step := steps * (max(low, min(number, high)) - low) / max(high-low, 1)
	least, most := RGB(t.Least), RGB(t.Most)
	colour := "#"
	for i := range least {
		colour += fmt.Sprintf("%02x", (int(least[i])*(steps-step)+int(most[i])*step)/steps)
	}
	return colour
}

// Path returns the outline of an SVG path.
func Path(fill, path string) Outline { return Outline{path, fill} }

// Rect returns a rectangle.
func Rect(x, y, width, height float64, fill string) Outline {
	return Polygon(fill, x, y, x+width, y, x+width, y+height, x, y+height)
}

// Polygon returns the outline with these corners, as x, y, x, y, ….
func Polygon(fill string, xy ...float64) Outline {
	var path strings.Builder
	command := 'M'
	for i := 0; i < len(xy); i += 2 {
		fmt.Fprintf(&path, "%c %.4g %.4g ", command, xy[i], xy[i+1])
		command = 'L'
	}
	return Outline{path.String() + "Z", fill}
}

// Dot returns a circle.
func Dot(x, y, radius float64, fill string) Outline { return Oval(x, y, radius, radius, fill) }

// Oval returns an ellipse.
func Oval(x, y, rx, ry float64, fill string) Outline {
	const k = 0.5523 // puts a cubic curve on a quarter circle
	const quarter = "C %.4g %.4g %.4g %.4g %.4g %.4g "
	return Outline{fmt.Sprintf("M %.4g %.4g "+quarter+quarter+quarter+quarter+"Z", x+rx, y,
		x+rx, y+k*ry, x+k*rx, y+ry, x, y+ry, x-k*rx, y+ry, x-rx, y+k*ry, x-rx, y,
		x-rx, y-k*ry, x-k*rx, y-ry, x, y-ry, x+k*rx, y-ry, x+rx, y-k*ry, x+rx, y), fill}
}

// Scaled shrinks outlines toward the middle of the box.
func Scaled(factor float64, outlines ...Outline) []Outline {
	for i, outline := range outlines {
		words := strings.Fields(outline.Path)
		for j, word := range words {
			if value, err := strconv.ParseFloat(word, 64); err == nil {
				words[j] = fmt.Sprintf("%.4g", Box/2+(value-Box/2)*factor)
			}
		}
		outlines[i].Path = strings.Join(words, " ")
	}
	return outlines
}
