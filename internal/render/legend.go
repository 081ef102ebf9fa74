package render

import (
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/term"
	"github.com/gridwave/gridwave/internal/trace"
)

// legend says what the glyphs of a scene stand for.
func (t Terminal) legend(scene *trace.Scene) []string {
	lines := []string{""}
	for _, item := range legendItems(scene) {
		text := item.In(t.Lang)
		if term.Width(lines[len(lines)-1]+text) > term.Columns {
			lines = append(lines, "")
		}
		lines[len(lines)-1] += text + "   "
	}
	for i, line := range lines {
		lines[i] = t.Colour.Paint(term.Faint, strings.TrimSpace(line))
	}
	return lines
}

func legendItems(scene *trace.Scene) (items []msg.Text) {
	add := func(glyph string, name msg.Text) {
		if item := msg.Join(" ", msg.Raw(glyph), name); !name.IsZero() && !slices.Contains(items, item) {
			items = append(items, item)
		}
	}
	run := scene.Sides[0].Run
	for i, kind := range run.Kinds {
		switch {
		case kind.Glyph == "":
		case run.AnyMove(i, func(move trace.Move) bool { return move.Facing != 0 }):
			add(facingGlyphs(), kind.Name)
		case run.AnyMove(i, func(move trace.Move) bool { return !move.Faces.IsZero() }):
			add(kind.Glyph, msg.New("%s (unfolded below, its top in the middle)", "%s(아래는 펼친 모습, 가운데가 윗면)", kind.Name))
		case kind.Trails: // it is shown without its badge
			add(kind.Glyph, kind.Name)
		default:
			add(kind.Glyph, kind.Meaning())
		}
	}
	for i, alike := range groupByID(run.Symbols) {
		glyph := alike[0].Glyph
		if last := alike[len(alike)-1].Glyph; last != glyph {
			glyph += "-" + last
		}
		if i > 0 || !isGround(&alike[0]) { // an empty cell needs a word only where it is not the usual one
			add(glyph, alike[0].Meaning())
		}
	}
	if !run.NumberName.IsZero() {
		items = append(items, asNumber(run.NumberName))
	}
	add(linkGlyphs(run), run.LinkName)
	if slices.ContainsFunc(run.Kinds, func(kind trace.Symbol) bool { return kind.Trails }) {
		add(routeGlyph, msg.New("route", "경로"))
		if run.Lasting {
			add(reachedGlyph, msg.New("in reach", "갈 수 있는 칸"))
		}
	}
	for i, mark := range trace.Marks() {
		if slices.ContainsFunc(scene.Sides, func(side trace.Side) bool { return side.Uses(trace.Mark(i + 1)) }) {
			add(mark.Glyph[:1]+" "+mark.Glyph[1:], mark.Name)
		}
	}
	return items
}

func linkGlyphs(run *trace.Run) string {
	if run.HasArrows() {
		return facingGlyphs()
	}
	return linkGlyph(run) + " |"
}

func facingGlyphs() string {
	var glyphs []string
	for _, facing := range trace.Facings() {
		glyphs = append(glyphs, facing.Glyph)
	}
	return strings.Join(glyphs, " ")
}

// groupByID puts together the neighbours that are sizes of one thing.
func groupByID(symbols []trace.Symbol) (groups [][]trace.Symbol) {
	for i, symbol := range symbols {
		if i == 0 || symbol.ID != symbols[i-1].ID || symbol.Name != symbols[i-1].Name {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], symbol)
	}
	return groups
}

func isGround(symbol *trace.Symbol) bool { return drawingOf(symbol).Ground != "" }

// drawingOf returns an empty drawing if there is no symbol, or it has none.
func drawingOf(symbol *trace.Symbol) art.Drawing {
	if symbol == nil || symbol.Sprite == nil {
		return art.Drawing{}
	}
	return symbol.Sprite()
}
