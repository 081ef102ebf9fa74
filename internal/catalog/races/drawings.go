package races

import "github.com/gridwave/gridwave/internal/art"

func drawRock() art.Drawing {
	return art.Drawing{Tint: "#79828e", Outlines: []art.Outline{
		art.Polygon("#79828e", 2, 28, 3.5, 16, 10, 6, 20, 4, 28, 12, 30.5, 28),
		art.Polygon("#a5adb8", 3.5, 16, 10, 6, 20, 4, 17, 13, 9, 18),
		art.Polygon("#5f6874", 30.5, 28, 28, 12, 22, 19, 20, 28),
	}}
}

func drawDen() art.Drawing {
	return art.Drawing{Tint: "#2f9e63", Outlines: []art.Outline{
		art.Path("#2f9e63", "M 1 29 C 1 12 8 4 16 4 C 24 4 31 12 31 29 Z"),
		art.Path("#a9743f", "M 5 29 C 5 16 10 9.5 16 9.5 C 22 9.5 27 16 27 29 Z"),
		art.Path("#2b1a10", "M 9 29 C 9 19 12 14 16 14 C 20 14 23 19 23 29 Z"),
		art.Polygon("#2f9e63", 13, 5, 12, 0.8, 15.3, 3.6, 17, 0.5, 18, 3.8, 21, 1.8, 19.5, 5.5),
	}}
}

func drawWater() art.Drawing {
	return art.Drawing{Tint: "#2b7fd0", Solid: true, Outlines: []art.Outline{
		art.Rect(0, 0, 32, 32, "#2b7fd0"),
		art.Path("#a9d7ff", "M 12 16 Q 16 11.5 20 15 Q 24 18 28 14 L 28 16.2 Q 24 20.2 20 17.2 Q 16 13.7 12 18.2 Z"),
		art.Path("#74b6f2", "M 4 25 Q 8 20.5 12 24 Q 16 27 20 23 L 20 25.2 Q 16 29.2 12 26.2 Q 8 22.7 4 27.2 Z"),
	}}
}

func drawFire() art.Drawing {
	return art.Drawing{Tint: "#b8331a", Solid: true, Outlines: []art.Outline{
		art.Rect(0, 0, 32, 32, "#b8331a"),
		art.Path("#ff8a2b", "M 19 5 C 21 11 27 14 27 21 C 27 26 23 29 18 29 C 13 29 9 26 9 21 C 9 18 11 16 12 14 C 13 16 14 17 15 17 C 14 13 16 8 19 5 Z"),
		art.Path("#ffe07a", "M 19 16 C 20 19 23 21 23 24.5 C 23 27 21 29 18 29 C 15.5 29 13.5 27 13.5 25 C 13.5 21.5 18 20 19 16 Z"),
	}}
}

func drawMonster() art.Drawing {
	return art.Drawing{Tint: "#5b3a9e", Solid: true, Outlines: []art.Outline{
		art.Rect(0, 0, 32, 32, "#5b3a9e"),
		art.Polygon("#e9dcff", 12, 14, 11.5, 8, 16, 11.5),
		art.Polygon("#e9dcff", 25, 14, 25.5, 8, 21, 11.5),
		art.Path("#b391f5", "M 9 29 L 9 20 C 9 7.5 28 7.5 28 20 L 28 29 L 24.8 26.5 L 21.7 29 L 18.5 26.5 L 15.3 29 L 12.2 26.5 Z"),
		art.Dot(15, 18.5, 2.8, art.White),
		art.Dot(22, 18.5, 2.8, art.White),
		art.Dot(15.5, 19, 1.3, art.Black),
		art.Dot(21.5, 19, 1.3, art.Black),
	}}
}

func drawHedgehog() art.Drawing {
	const fur = "#f6dcb4"
	return art.Drawing{Tint: "#8a4b1f", Outlines: []art.Outline{
		art.Oval(10, 27, 2.6, 1.6, "#c98f5a"),
		art.Oval(19, 27, 2.6, 1.6, "#c98f5a"),
		art.Polygon("#9a5a28", 5, 26, 1, 23, 3.6, 20.5, 0.6, 16.5, 4.6, 15.4, 3, 10.3, 7.8, 10.8, 8, 5.6, 12.2, 8.2,
			14.6, 3.8, 17, 8, 21.4, 5.4, 21.6, 10, 25.6, 9.6, 23.6, 14, 22, 26),
		art.Polygon("#6e3a17", 7, 24, 5.5, 20.5, 8.5, 19.5, 7, 15, 11, 15.3, 11.3, 11, 14.6, 13.3, 17.4, 10, 19, 14, 20, 25),
		art.Path(fur, "M 13 26.3 C 14 22 15 14 21 13.3 C 25 13 26 18 30 19.6 C 29.5 24 24 26.3 20 26.3 Z"),
		art.Dot(17.6, 15.6, 2.2, "#e2ad7c"),
		art.Dot(29.7, 19.8, 1.7, art.Black),
		art.Dot(23.3, 18.2, 1.35, art.Black),
		art.Oval(22, 22.3, 1.9, 1.2, "#f2a38c"),
	}}
}
