package render

import (
	"image"
	"slices"

	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/trace"
)

// A legendItem is a cell with only one thing in it, and what that means.
type legendItem struct {
	look look
	name msg.Text
}

// pictureLegend explains what some cells show, and nothing that they do not.
func pictureLegend(run *trace.Run, cells []look) (items []legendItem) {
	for _, explain := range []func(*trace.Run, look) legendItem{
		explainPiece, explainFaces, explainValue, explainLinks, explainArrows,
		explainRoute, explainSearch, explainFrontier, explainSpread, explainMark, explainDiffers,
	} {
		for _, l := range cells {
			item := explain(run, l)
			isListed := slices.ContainsFunc(items, func(other legendItem) bool { return other.name == item.name })
			if !item.name.IsZero() && !isListed {
				items = append(items, item)
			}
		}
	}
	return withoutBareTwins(items)
}

// withoutBareTwins drops the item of a piece that another item shows with a badge.
func withoutBareTwins(items []legendItem) []legendItem {
	hasBadge := map[msg.Text]bool{}
	for _, item := range items {
		if item.look.piece != nil && item.name != item.look.piece.Name {
			hasBadge[item.look.piece.Name] = true
		}
	}
	return slices.DeleteFunc(items, func(item legendItem) bool { return hasBadge[item.name] })
}

// flow puts boxes in rows of some width, and returns their corners and the height of all.
func flow(sizes []image.Point, width, gap int) (corners []image.Point, height int) {
	var next image.Point
	for _, size := range sizes {
		if next.X > 0 && next.X+size.X > width {
			next = image.Pt(0, height+gap/3)
		}
		corners = append(corners, next)
		height = max(height, next.Y+size.Y)
		next.X += size.X + gap
	}
	return corners, height
}

func emptyLook() look { return look{ground: art.Light.Land, number: trace.None} }

// asNumber says that the number in a cell is this quantity, if it has a name.
func asNumber(quantity msg.Text) msg.Text {
	if quantity.IsZero() {
		return quantity
	}
	return msg.New("number: %s", "숫자: %s", quantity)
}

func explainPiece(_ *trace.Run, l look) legendItem {
	if l.piece == nil || !l.faces.IsZero() { // faces cover the drawing
		return legendItem{}
	}
	icon := emptyLook()
	icon.piece, icon.text, icon.badge = l.piece, l.text, l.badge
	return legendItem{icon, meaningOf(l.piece, l.badge)}
}

func meaningOf(symbol *trace.Symbol, badge int) msg.Text {
	if badge == 0 {
		return symbol.Name
	}
	return symbol.Meaning()
}

func explainFaces(_ *trace.Run, l look) legendItem {
	if l.faces.IsZero() {
		return legendItem{}
	}
	icon := emptyLook()
	icon.faces = l.faces
	return legendItem{icon, msg.New("middle: top, around it: sides, corner: bottom", "가운데: 윗면, 둘레: 옆면, 구석: 아랫면")}
}

func explainValue(run *trace.Run, l look) legendItem {
	icon := emptyLook()
	icon.thing, icon.text, icon.badge = l.thing, l.text, l.badge
	switch {
	case l.piece != nil, isGround(l.thing):
		return legendItem{}
	case l.note != "":
		return legendItem{icon, l.thing.Meaning()}
	case l.thing != nil:
		return legendItem{icon, meaningOf(l.thing, l.badge)}
	}
	icon.ground = l.ground
	if l.text == "" { // the cell is too small for its number
		return legendItem{icon, run.NumberName}
	}
	return legendItem{icon, asNumber(run.NumberName)}
}

func explainLinks(run *trace.Run, l look) legendItem {
	if l.links == 0 || l.piece != nil {
		return legendItem{}
	}
	icon := emptyLook()
	icon.links = trace.LeftSide | trace.RightSide
	if tint := drawingOf(l.thing).Tint; tint != "" { // its colour alone, or the item would seem to be about the thing
		icon.thing = &trace.Symbol{Sprite: func() art.Drawing { return art.Drawing{Tint: tint} }}
	}
	return legendItem{icon, run.LinkName}
}

func explainArrows(run *trace.Run, l look) legendItem {
	if l.arrows == 0 {
		return legendItem{}
	}
	icon := emptyLook()
	icon.arrows = trace.RightSide
	return legendItem{icon, run.LinkName}
}

func explainRoute(_ *trace.Run, l look) legendItem {
	if l.route == 0 {
		return legendItem{}
	}
	icon := emptyLook()
	icon.route = trace.LeftSide | trace.RightSide
	return legendItem{icon, msg.New("route", "경로")}
}

func explainSearch(run *trace.Run, l look) legendItem {
	isSearched := l.ground == art.Light.Reached || l.ground == art.Light.Frontier
	if !isSearched || l.piece != nil {
		return legendItem{}
	}
	icon := emptyLook()
	icon.ground, icon.number = art.Light.Reached, l.number
	if l.number == trace.None { // the cell is too small for it
		return legendItem{icon, msg.New("reached", "탐색한 칸")}
	}
	return legendItem{icon, asNumber(run.WaveName)}
}

func explainFrontier(_ *trace.Run, l look) legendItem {
	if l.ground != art.Light.Frontier {
		return legendItem{}
	}
	icon := emptyLook()
	icon.ground = l.ground
	return legendItem{icon, msg.New("frontier", "새로 탐색한 칸")}
}

func explainSpread(run *trace.Run, l look) legendItem {
	if l.number == trace.None || l.thing == nil || isGround(l.thing) {
		return legendItem{}
	}
	if l.ground == art.Light.Reached || l.ground == art.Light.Frontier { // the number may be a distance
		return legendItem{}
	}
	icon := emptyLook()
	icon.thing, icon.number = l.thing, l.number
	return legendItem{icon, asNumber(run.SpreadName)}
}

func explainMark(_ *trace.Run, l look) legendItem {
	if l.mark == 0 {
		return legendItem{}
	}
	icon := emptyLook()
	icon.mark = l.mark
	return legendItem{icon, trace.Marks()[l.mark-1].Name}
}

func explainDiffers(_ *trace.Run, l look) legendItem {
	if !l.differs {
		return legendItem{}
	}
	icon := emptyLook()
	icon.differs = true
	return legendItem{icon, trace.Marks()[trace.Differs-1].Name}
}
