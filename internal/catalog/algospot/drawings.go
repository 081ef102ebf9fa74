package algospot

import "github.com/gridwave/gridwave/internal/art"

func drawRubble() art.Drawing {
	const brick = "#6b7686"
	return art.Drawing{Tint: "#a5adb8", Outlines: []art.Outline{
		art.Polygon(brick, 2, 30, 3, 23, 10, 21, 13, 30),
		art.Polygon("#8d97a5", 18, 30, 21, 22, 28, 24, 30, 30),
		art.Polygon(brick, 22, 4, 29, 3, 30, 10, 24, 11),
		art.Polygon("#8d97a5", 13, 5, 17, 3, 18, 8, 14, 9),
	}}
}
