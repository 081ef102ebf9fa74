package shark

import "github.com/gridwave/gridwave/internal/art"

func drawShark() art.Drawing {
	return art.Drawing{Tint: "#e08700", Outlines: []art.Outline{
		art.Polygon("#4d6f94", 8, 17, 0.5, 8.5, 2.6, 17, 0.8, 24),
		art.Path("#4d6f94", "M 11 12 Q 12.5 6 11.6 2.5 Q 18 4.5 20.5 10 Z"),
		art.Path("#6690ba", "M 4 17 C 9 8 24 6 31.5 15.5 C 28 25 12 26 4 17 Z"),
		art.Path("#f4f8fb", "M 8 19.8 C 15 19.5 24 18 31.3 16.1 C 27.5 24.3 15 25.3 8 19.8 Z"),
		art.Polygon("#4d6f94", 13, 19, 11, 27, 18, 20),
		art.Path("#9c2b3a", "M 21 19.3 L 29 17.6 Q 26.5 22.4 21 19.3 Z"),
		art.Polygon(art.White, 22.5, 18.9, 24, 20.2, 24.8, 18.5, 26.3, 19.6, 27, 17.9),
		art.Dot(24.2, 13.6, 2.1, art.White),
		art.Dot(24.7, 13.6, 1.2, art.Black),
	}}
}

// Fish differ in size and in number, so their colours are only a help.
func drawFish(size int) art.Drawing {
	colour := []string{"#f2a516", "#ef7a55", "#2fae8f", "#3d9be0", "#a56fd6", "#6f7d91"}[size-1]
	return art.Drawing{Tint: colour, Outlines: art.Scaled(0.54+0.08*float64(size),
		art.Polygon(colour, 22, 15, 30, 7.5, 28, 15, 30, 22.5),
		art.Polygon(colour, 11, 9, 18, 3.5, 19, 10),
		art.Path(colour, "M 1.5 15.5 C 6 4.5 19 5.5 24.5 15 C 19 24.5 6 25 1.5 15.5 Z"),
		art.Dot(8, 13.4, 2.4, art.White),
		art.Dot(7.6, 13.4, 1.3, art.Black),
	)}
}
