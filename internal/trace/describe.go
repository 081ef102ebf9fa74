package trace

import (
	"strconv"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
)

// The words for what a frame shows, of which a contrast makes its sentence.

func number(n int) msg.Text { return msg.Raw(strconv.Itoa(n)) }

func nothing() msg.Text { return msg.New("none", "없음") }

func sizeOf(f *Frame) msg.Text {
	size := msg.Join(" x ", msg.Count(f.Rows, "row", "rows", "행"), msg.Count(f.Cols, "column", "columns", "열"))
	if f.Layers == 1 || f.LayerNames != nil {
		return size
	}
	return msg.Join(" x ", msg.Count(f.Layers, "layer", "layers", "층"), size)
}

func placeOf(f *Frame, cell int) msg.Text {
	layer, row, col := f.Locate(cell)
	place := msg.New("(%d, %d)", "(%d, %d) 칸", row+1, col+1)
	if f.Layers == 1 || f.Notes[cell] != "" { // the name of the notes says more
		return place
	}
	return msg.Join(", ", place, f.Titles[layer])
}

func valueOf(f *Frame, cell int) msg.Text {
	index := f.Symbol(f.Values[cell])
	if index < 0 {
		return number(int(f.Values[cell]))
	}
	symbol := &f.Symbols[index]
	switch {
	case symbol.Sprite == nil:
		return msg.Raw(symbol.Glyph)
	case symbol.Badge != 0:
		return msg.New("%s (%d)", "%s(숫자 %d)", symbol.Name, symbol.Badge)
	}
	return symbol.Name
}

func noteOf(f *Frame, cell int) msg.Text {
	if f.Notes[cell] == "" {
		return nothing()
	}
	return msg.Raw(f.Notes[cell])
}

func distanceOf(f *Frame, cell int) msg.Text { return timeOf(f.Distance[cell]) }

func paintedOf(f *Frame, cell int) msg.Text { return timeOf(f.Painted[cell]) }

func timeOf(time int32) msg.Text {
	if time == None {
		return nothing()
	}
	return number(int(time))
}

func linksOf(f *Frame, cell int) msg.Text {
	sides := f.LinkedSides(cell) | f.ArrowSides(cell)
	if sides == 0 {
		return nothing()
	}
	var places []msg.Text
	for side, step := range form.FourWays {
		if sides>>side&1 != 0 {
			places = append(places, placeOf(f, cell+step.Row*f.Cols+step.Col))
		}
	}
	return msg.New("toward %s", "%s 쪽", msg.Join(", ", places...))
}

// compass is in the order of form.FourWays.
func compass() []msg.Text {
	return []msg.Text{msg.New("north", "북쪽"), msg.New("west", "서쪽"), msg.New("east", "동쪽"), msg.New("south", "남쪽")}
}

func facingOf(piece Piece) msg.Text {
	if piece.Facing == 0 {
		return nothing()
	}
	return compass()[piece.Facing-1]
}

func badgeOf(piece Piece) msg.Text {
	if piece.Badge == 0 {
		return nothing()
	}
	return number(piece.Badge)
}

func whereIs(f *Frame, piece Piece) msg.Text {
	if piece.At == None {
		return msg.New("not on the board", "없음")
	}
	place := placeOf(f, piece.At)
	place.En = "at " + place.En // Korean needs no word for it
	return place
}
