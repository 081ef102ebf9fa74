package taxi

import "github.com/gridwave/gridwave/internal/art"

func drawTaxi() art.Drawing {
	return art.Drawing{Tint: "#e08700", Outlines: []art.Outline{
		art.Rect(13, 5.6, 6, 3.4, "#c77700"),
		art.Path("#ffc21a", "M 1.5 24 L 1.5 18 Q 1.5 15.6 6 15.2 L 9.6 8.6 L 21.6 8.6 L 25.6 15.2 Q 30.5 15.8 30.5 19 L 30.5 24 Z"),
		art.Polygon("#35506e", 8.4, 15.2, 11, 10.4, 15, 10.4, 15, 15.2),
		art.Polygon("#35506e", 16.6, 15.2, 16.6, 10.4, 20.5, 10.4, 23.3, 15.2),
		art.Rect(12, 17.4, 2.2, 2, art.Black),
		art.Rect(14.2, 19.4, 2.2, 2, art.Black),
		art.Rect(16.4, 17.4, 2.2, 2, art.Black),
		art.Rect(18.6, 19.4, 2.2, 2, art.Black),
		art.Dot(8, 24.4, 3.6, art.Black),
		art.Dot(24.4, 24.4, 3.6, art.Black),
		art.Dot(8, 24.4, 1.6, "#c9d0d9"),
		art.Dot(24.4, 24.4, 1.6, "#c9d0d9"),
	}}
}

func drawPassenger() art.Drawing {
	return art.Drawing{Tint: "#d0569c", Outlines: []art.Outline{
		art.Path("#d0569c", "M 8 28 C 8 14.5 24 14.5 24 28 Z"),
		art.Polygon(art.Skin, 21, 19.6, 25.4, 10.4, 27.8, 11.6, 23.4, 22),
		art.Dot(16, 12.4, 5, art.Skin),
		art.Path("#7a4a26", "M 10.9 13 C 9.6 4.6 22.4 4.6 21.1 13 Q 16 7.4 10.9 13 Z"),
	}}
}
