package art

import (
	"sync"

	"github.com/gridwave/gridwave/internal/trace"
)

const (
	white = "#ffffff"
	black = "#1f2933"
)

// Drawings returns every drawing by its Name or MarkName.
var Drawings = sync.OnceValue(func() map[string]Drawing {
	all := map[string]Drawing{
		MarkName(trace.Chosen): {Shapes: []Outline{
			{"M 0 0 L 32 0 L 32 32 L 0 32 Z M 2.6 2.6 L 2.6 29.4 L 29.4 29.4 L 29.4 2.6 Z", "#00a37a"},
		}, Tint: "#00a37a"},
		MarkName(trace.Candidate): {Shapes: []Outline{
			Polygon("#a860e0", 0, 0, 9, 0, 9, 2.6, 2.6, 2.6, 2.6, 9, 0, 9), Polygon("#a860e0", 32, 0, 23, 0, 23, 2.6, 29.4, 2.6, 29.4, 9, 32, 9),
			Polygon("#a860e0", 0, 32, 9, 32, 9, 29.4, 2.6, 29.4, 2.6, 23, 0, 23), Polygon("#a860e0", 32, 32, 23, 32, 23, 29.4, 29.4, 29.4, 29.4, 23, 32, 23),
		}, Tint: "#a860e0"},
		MarkName(trace.Refused): {Shapes: []Outline{
			Dot(24, 8, 7.5, white), Dot(24, 8, 6.3, "#d1310a"),
			Polygon(white, 20.3, 5.7, 21.7, 4.3, 27.7, 10.3, 26.3, 11.7), Polygon(white, 27.7, 5.7, 26.3, 4.3, 20.3, 10.3, 21.7, 11.7),
		}, Tint: "#d1310a"},
	}
	for _, group := range []map[trace.Sprite]Drawing{scenery(), hazards(), actors()} {
		for sprite, drawing := range group {
			all[string(sprite)] = drawing
		}
	}
	for size := 1; size <= 6; size++ {
		all[Name(trace.Symbol{Sprite: trace.Fish, Size: size})] = fish(size)
	}
	return all
})

func scenery() map[trace.Sprite]Drawing {
	const brick, mortar = "#6b7686", "#566070"
	return map[trace.Sprite]Drawing{
		trace.Rock: {Tint: "#79828e", Shapes: []Outline{
			Polygon("#79828e", 2, 28, 3.5, 16, 10, 6, 20, 4, 28, 12, 30.5, 28),
			Polygon("#a5adb8", 3.5, 16, 10, 6, 20, 4, 17, 13, 9, 18),
			Polygon("#5f6874", 30.5, 28, 28, 12, 22, 19, 20, 28),
		}},
		trace.Wall: {Tint: brick, Solid: true, Shapes: []Outline{
			Rect(0, 0, 32, 32, brick), Rect(0, 0, 32, 1.5, mortar), Rect(0, 16, 32, 1.5, mortar),
			Rect(7, 0, 1.5, 16, mortar), Rect(23, 16, 1.5, 16, mortar),
		}},
		trace.Rubble: {Tint: "#a5adb8", Shapes: []Outline{
			Polygon(brick, 2, 30, 3, 23, 10, 21, 13, 30), Polygon("#8d97a5", 18, 30, 21, 22, 28, 24, 30, 30),
			Polygon(brick, 22, 4, 29, 3, 30, 10, 24, 11), Polygon("#8d97a5", 13, 5, 17, 3, 18, 8, 14, 9),
		}},
		trace.Den: {Tint: "#2f9e63", Shapes: []Outline{
			{"M 1 29 C 1 12 8 4 16 4 C 24 4 31 12 31 29 Z", "#2f9e63"},
			{"M 5 29 C 5 16 10 9.5 16 9.5 C 22 9.5 27 16 27 29 Z", "#a9743f"},
			{"M 9 29 C 9 19 12 14 16 14 C 20 14 23 19 23 29 Z", "#2b1a10"},
			Polygon("#2f9e63", 13, 5, 12, 0.8, 15.3, 3.6, 17, 0.5, 18, 3.8, 21, 1.8, 19.5, 5.5),
		}},
		trace.Flag: {Tint: "#2f9e63", Shapes: []Outline{
			oval(12, 28, 6, 2, "#8d97a5"), Rect(11, 4, 2, 24, "#8d97a5"),
			{"M 13 4.5 Q 17 2.5 21 5 Q 25 7.5 29 5.5 L 29 16.5 Q 25 18.5 21 16 Q 17 13.5 13 15.5 Z", "#2f9e63"},
		}},
	}
}

func hazards() map[trace.Sprite]Drawing {
	return map[trace.Sprite]Drawing{
		trace.Water: {Tint: "#2b7fd0", Solid: true, Shapes: []Outline{
			Rect(0, 0, 32, 32, "#2b7fd0"),
			{"M 12 16 Q 16 11.5 20 15 Q 24 18 28 14 L 28 16.2 Q 24 20.2 20 17.2 Q 16 13.7 12 18.2 Z", "#a9d7ff"},
			{"M 4 25 Q 8 20.5 12 24 Q 16 27 20 23 L 20 25.2 Q 16 29.2 12 26.2 Q 8 22.7 4 27.2 Z", "#74b6f2"},
		}},
		trace.Fire: {Tint: "#b8331a", Solid: true, Shapes: []Outline{
			Rect(0, 0, 32, 32, "#b8331a"),
			{"M 19 5 C 21 11 27 14 27 21 C 27 26 23 29 18 29 C 13 29 9 26 9 21 C 9 18 11 16 12 14 C 13 16 14 17 15 17 C 14 13 16 8 19 5 Z", "#ff8a2b"},
			{"M 19 16 C 20 19 23 21 23 24.5 C 23 27 21 29 18 29 C 15.5 29 13.5 27 13.5 25 C 13.5 21.5 18 20 19 16 Z", "#ffe07a"},
		}},
		trace.Monster: {Tint: "#5b3a9e", Solid: true, Shapes: []Outline{
			Rect(0, 0, 32, 32, "#5b3a9e"),
			Polygon("#e9dcff", 12, 14, 11.5, 8, 16, 11.5), Polygon("#e9dcff", 25, 14, 25.5, 8, 21, 11.5),
			{"M 9 29 L 9 20 C 9 7.5 28 7.5 28 20 L 28 29 L 24.8 26.5 L 21.7 29 L 18.5 26.5 L 15.3 29 L 12.2 26.5 Z", "#b391f5"},
			Dot(15, 18.5, 2.8, white), Dot(22, 18.5, 2.8, white), Dot(15.5, 19, 1.3, black), Dot(21.5, 19, 1.3, black),
		}},
	}
}

func actors() map[trace.Sprite]Drawing {
	const skin, fur = "#f4c9a0", "#f6dcb4"
	return map[trace.Sprite]Drawing{
		trace.Hedgehog: {Tint: "#8a4b1f", Shapes: []Outline{
			oval(10, 27, 2.6, 1.6, "#c98f5a"), oval(19, 27, 2.6, 1.6, "#c98f5a"),
			Polygon("#9a5a28", 5, 26, 1, 23, 3.6, 20.5, 0.6, 16.5, 4.6, 15.4, 3, 10.3, 7.8, 10.8, 8, 5.6, 12.2, 8.2,
				14.6, 3.8, 17, 8, 21.4, 5.4, 21.6, 10, 25.6, 9.6, 23.6, 14, 22, 26),
			Polygon("#6e3a17", 7, 24, 5.5, 20.5, 8.5, 19.5, 7, 15, 11, 15.3, 11.3, 11, 14.6, 13.3, 17.4, 10, 19, 14, 20, 25),
			{"M 13 26.3 C 14 22 15 14 21 13.3 C 25 13 26 18 30 19.6 C 29.5 24 24 26.3 20 26.3 Z", fur},
			Dot(17.6, 15.6, 2.2, "#e2ad7c"), Dot(29.7, 19.8, 1.7, black), Dot(23.3, 18.2, 1.35, black), oval(22, 22.3, 1.9, 1.2, "#f2a38c"),
		}},
		trace.Shark: {Tint: "#e08700", Shapes: []Outline{
			Polygon("#4d6f94", 8, 17, 0.5, 8.5, 2.6, 17, 0.8, 24), {"M 11 12 Q 12.5 6 11.6 2.5 Q 18 4.5 20.5 10 Z", "#4d6f94"},
			{"M 4 17 C 9 8 24 6 31.5 15.5 C 28 25 12 26 4 17 Z", "#6690ba"},
			{"M 8 19.8 C 15 19.5 24 18 31.3 16.1 C 27.5 24.3 15 25.3 8 19.8 Z", "#f4f8fb"},
			Polygon("#4d6f94", 13, 19, 11, 27, 18, 20),
			{"M 21 19.3 L 29 17.6 Q 26.5 22.4 21 19.3 Z", "#9c2b3a"}, Polygon(white, 22.5, 18.9, 24, 20.2, 24.8, 18.5, 26.3, 19.6, 27, 17.9),
			Dot(24.2, 13.6, 2.1, white), Dot(24.7, 13.6, 1.2, black),
		}},
		trace.Person: {Tint: "#008c95", Shapes: []Outline{
			Polygon("#5470a8", 13, 20, 16.5, 21, 12, 30, 8.6, 29), Polygon("#5470a8", 15, 21, 19, 19.6, 23, 29, 19.6, 30),
			Polygon(skin, 12.5, 12.6, 13.5, 15.4, 8, 19.6, 6.4, 17.6), Polygon(skin, 19, 12.6, 23, 15, 25.6, 11.6, 27.4, 13.2, 23.6, 18.2, 18.5, 16),
			{"M 11.8 14 Q 12 11.4 16 11.4 Q 20 11.4 20.2 14 L 19.6 22 L 12.4 22 Z", "#00a3ad"},
			Dot(16, 7, 4.6, skin), {"M 11.3 7.4 C 10.5 0.2 21.5 0.2 20.7 6 Q 15 3.6 11.3 7.4 Z", "#7a4a26"},
		}},
		trace.Passenger: {Tint: "#d0569c", Shapes: []Outline{
			{"M 8 28 C 8 14.5 24 14.5 24 28 Z", "#d0569c"}, Polygon(skin, 21, 19.6, 25.4, 10.4, 27.8, 11.6, 23.4, 22),
			Dot(16, 12.4, 5, skin), {"M 10.9 13 C 9.6 4.6 22.4 4.6 21.1 13 Q 16 7.4 10.9 13 Z", "#7a4a26"},
		}},
		trace.Taxi: {Tint: "#e08700", Shapes: []Outline{
			Rect(13, 5.6, 6, 3.4, "#c77700"),
			{"M 1.5 24 L 1.5 18 Q 1.5 15.6 6 15.2 L 9.6 8.6 L 21.6 8.6 L 25.6 15.2 Q 30.5 15.8 30.5 19 L 30.5 24 Z", "#ffc21a"},
			Polygon("#35506e", 8.4, 15.2, 11, 10.4, 15, 10.4, 15, 15.2), Polygon("#35506e", 16.6, 15.2, 16.6, 10.4, 20.5, 10.4, 23.3, 15.2),
			Rect(12, 17.4, 2.2, 2, black), Rect(14.2, 19.4, 2.2, 2, black), Rect(16.4, 17.4, 2.2, 2, black), Rect(18.6, 19.4, 2.2, 2, black),
			Dot(8, 24.4, 3.6, black), Dot(24.4, 24.4, 3.6, black), Dot(8, 24.4, 1.6, "#c9d0d9"), Dot(24.4, 24.4, 1.6, "#c9d0d9"),
		}},
	}
}

// fish differ in size and in number, so their colours are only a help.
func fish(size int) Drawing {
	colour := []string{"#f2a516", "#ef7a55", "#2fae8f", "#3d9be0", "#a56fd6", "#6f7d91"}[size-1]
	return Drawing{Tint: colour, Shapes: scaled(0.54+0.08*float64(size),
		Polygon(colour, 22, 15, 30, 7.5, 28, 15, 30, 22.5), Polygon(colour, 11, 9, 18, 3.5, 19, 10),
		Outline{"M 1.5 15.5 C 6 4.5 19 5.5 24.5 15 C 19 24.5 6 25 1.5 15.5 Z", colour},
		Dot(8, 13.4, 2.4, white), Dot(7.6, 13.4, 1.3, black),
	)}
}
