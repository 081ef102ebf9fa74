package art

// The drawings that are no one puzzle's. A puzzle keeps its own beside its rules.

// Land is an empty cell.
func Land() Drawing { return Drawing{Ground: "land"} }

// Sea is an empty cell of water.
func Sea() Drawing { return Drawing{Ground: "sea"} }

// Wall is bricks.
func Wall() Drawing { return Bricks("#6b7686", "#566070") }

// Bricks is a wall in these colours.
func Bricks(brick, mortar string) Drawing {
	return Drawing{Tint: brick, Solid: true, Outlines: []Outline{
		Rect(0, 0, 32, 32, brick),
		Rect(0, 0, 32, 1.5, mortar),
		Rect(0, 16, 32, 1.5, mortar),
		Rect(7, 0, 1.5, 16, mortar),
		Rect(23, 16, 1.5, 16, mortar),
	}}
}

// Rubble is a broken wall.
func Rubble() Drawing {
	const brick = "#6b7686"
	return Drawing{Tint: "#a5adb8", Outlines: []Outline{
		Polygon(brick, 2, 30, 3, 23, 10, 21, 13, 30),
		Polygon("#8d97a5", 18, 30, 21, 22, 28, 24, 30, 30),
		Polygon(brick, 22, 4, 29, 3, 30, 10, 24, 11),
		Polygon("#8d97a5", 13, 5, 17, 3, 18, 8, 14, 9),
	}}
}

// Flag is a goal.
func Flag() Drawing {
	return Drawing{Tint: "#2f9e63", Outlines: []Outline{
		Oval(12, 28, 6, 2, "#8d97a5"),
		Rect(11, 4, 2, 24, "#8d97a5"),
		Path("#2f9e63", "M 13 4.5 Q 17 2.5 21 5 Q 25 7.5 29 5.5 L 29 16.5 Q 25 18.5 21 16 Q 17 13.5 13 15.5 Z"),
	}}
}

// Person is someone walking.
func Person() Drawing {
	return Drawing{Tint: "#008c95", Outlines: []Outline{
		Polygon("#5470a8", 13, 20, 16.5, 21, 12, 30, 8.6, 29),
		Polygon("#5470a8", 15, 21, 19, 19.6, 23, 29, 19.6, 30),
		Polygon(Skin, 12.5, 12.6, 13.5, 15.4, 8, 19.6, 6.4, 17.6),
		Polygon(Skin, 19, 12.6, 23, 15, 25.6, 11.6, 27.4, 13.2, 23.6, 18.2, 18.5, 16),
		Path("#00a3ad", "M 11.8 14 Q 12 11.4 16 11.4 Q 20 11.4 20.2 14 L 19.6 22 L 12.4 22 Z"),
		Dot(16, 7, 4.6, Skin),
		Path("#7a4a26", "M 11.3 7.4 C 10.5 0.2 21.5 0.2 20.7 6 Q 15 3.6 11.3 7.4 Z"),
	}}
}

const virusColour = "#8e44ad"

// Virus is one that spreads.
func Virus() Drawing { return Microbe(virusColour) }

// Microbe is a ball with eight knobs.
func Microbe(colour string) Drawing {
	return Drawing{Tint: colour, Outlines: []Outline{
		Rect(17.2, 8, 1.6, 20, colour), Rect(8, 17.2, 20, 1.6, colour),
		Polygon(colour, 10.4, 11.6, 11.6, 10.4, 25.6, 24.4, 24.4, 25.6), Polygon(colour, 24.4, 10.4, 25.6, 11.6, 11.6, 25.6, 10.4, 24.4),
		Dot(18, 8, 1.8, colour), Dot(18, 28, 1.8, colour), Dot(8, 18, 1.8, colour), Dot(28, 18, 1.8, colour),
		Dot(11, 11, 1.8, colour), Dot(25, 11, 1.8, colour), Dot(11, 25, 1.8, colour), Dot(25, 25, 1.8, colour),
		Dot(18, 18, 6.8, colour), Dot(15.8, 16.4, 1.6, White), Dot(20.4, 20, 1.1, White),
	}}
}

// Germs is a cell that a virus has infected.
func Germs() Drawing {
	const pale = "#c39bd3"
	return Drawing{Tint: pale, Outlines: []Outline{Dot(12, 21, 4, pale), Dot(22, 14, 3.2, pale), Dot(22.5, 24.5, 2.4, virusColour)}}
}

// Chosen frames the cell that a step is about.
func Chosen() Drawing {
	const green = "#00a37a"
	return Drawing{Tint: green, Outlines: []Outline{
		Path(green, "M 0 0 L 32 0 L 32 32 L 0 32 Z M 2.6 2.6 L 2.6 29.4 L 29.4 29.4 L 29.4 2.6 Z"),
	}}
}

// Candidate marks the corners of a cell that was nearly chosen.
func Candidate() Drawing {
	const purple = "#a860e0"
	return Drawing{Tint: purple, Outlines: []Outline{
		Polygon(purple, 0, 0, 9, 0, 9, 2.6, 2.6, 2.6, 2.6, 9, 0, 9),
		Polygon(purple, 32, 0, 23, 0, 23, 2.6, 29.4, 2.6, 29.4, 9, 32, 9),
		Polygon(purple, 0, 32, 9, 32, 9, 29.4, 2.6, 29.4, 2.6, 23, 0, 23),
		Polygon(purple, 32, 32, 23, 32, 23, 29.4, 29.4, 29.4, 29.4, 23, 32, 23),
	}}
}

// Refused crosses out a cell.
func Refused() Drawing {
	const red = "#d1310a"
	return Drawing{Tint: red, Outlines: []Outline{
		Dot(24, 8, 7.5, White),
		Dot(24, 8, 6.3, red),
		Polygon(White, 20.3, 5.7, 21.7, 4.3, 27.7, 10.3, 26.3, 11.7),
		Polygon(White, 27.7, 5.7, 26.3, 4.3, 20.3, 10.3, 21.7, 11.7),
	}}
}

// Differs frames a cell with dashes. Another mark's frame shows between them.
func Differs() Drawing {
	const magenta, thick = "#e0119d", 2.8
	frame := Drawing{Tint: magenta}
	for _, dash := range [][2]float64{{0, 7}, {11, 10}, {25, 7}} {
		from, length := dash[0], dash[1]
		frame.Outlines = append(frame.Outlines,
			Rect(from, 0, length, thick, magenta), Rect(from, Box-thick, length, thick, magenta),
			Rect(0, from, thick, length, magenta), Rect(Box-thick, from, thick, length, magenta))
	}
	return frame
}

// Arrow is a small arrowhead that leaves a cell as a Pointer does, and keeps clear of its number.
func Arrow(x, y float64) Sprite {
	return Of(arrowhead(x, y, 16, 10.8, 4.6, Light.Route))
}

// arrowhead has its tip and its base at these distances from the middle.
func arrowhead(x, y, tip, base, halfWidth float64, fill string) Outline {
	const middle = Box / 2
	baseX, baseY := middle+base*x, middle+base*y
	return Polygon(fill, middle+tip*x, middle+tip*y, baseX-halfWidth*y, baseY+halfWidth*x, baseX+halfWidth*y, baseY-halfWidth*x)
}

// Pointer is an arrowhead on the side of a cell toward which x and y, of length 1, lead.
func Pointer(x, y float64) Sprite {
	return func() Drawing {
		return Of(arrowhead(x, y, 16, 4.5, 9.5, White), arrowhead(x, y, 14.4, 5.7, 7, "#e05a00"))()
	}
}

// Cube is seen from above, with its four sides in view and a disc for its bottom.
func Cube() Drawing {
	const edge, lit, shaded = "#8a5a00", "#ffe7ad", "#f5cd72"
	return Drawing{Tint: shaded, Outlines: []Outline{
		Rect(0.5, 0.5, 31, 31, edge),
		Polygon(shaded, 2, 1.3, 30, 1.3, 22.3, 9, 9.7, 9),
		Polygon(lit, 1.3, 2, 9, 9.7, 9, 22.3, 1.3, 30),
		Polygon(lit, 30.7, 2, 30.7, 30, 23, 22.3, 23, 9.7),
		Polygon(shaded, 2, 30.7, 9.7, 23, 22.3, 23, 30, 30.7),
		Rect(9.7, 9.7, 12.6, 12.6, White),
		Dot(27, 27, 4.8, Black),
	}}
}

// A Spot is where a drawing has room for text: the middle of it, its size and its colour.
type Spot struct {
	X    float64 `json:"x"`
	Y    float64 `json:"y"`
	Size float64 `json:"size"`
	Fill string  `json:"fill"`
}

// CubeSpots are those of a Cube: up, left, right, down, the top and the bottom.
func CubeSpots() [6]Spot {
	return [6]Spot{{16, 5.2, 8, Black}, {5.2, 16, 8, Black}, {26.8, 16, 8, Black}, {16, 26.8, 8, Black}, {16, 16, 13, Black}, {27, 27, 8, White}}
}

// Logo is a wave that crosses a grid.
func Logo() Drawing {
	colours := []string{"#0b63b0", "#2b7fd0", "#74b6f2", "#fbdc85", "#e08700"}
	logo := Drawing{Tint: colours[1]}
	for row := range 3 {
		for col := range 3 {
			logo.Outlines = append(logo.Outlines, Rect(float64(2+10*col), float64(2+10*row), 8.4, 8.4, colours[row+col]))
		}
	}
	return logo
}
