package puzzle

import (
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/trace"
)

// completeLook gives every letter and every point of the form a symbol, and the
// form the names of those that have one.
func (p *Puzzle) completeLook() {
	names := map[string]msg.Text{}
	p.completeSymbols(names)
	p.completeKinds(names)
	maps.Copy(names, p.Form.Names)
	p.Form.Names = names
	if p.Look.ClockName.IsZero() {
		p.Look.ClockName = msg.New("time", "시간")
	}
}

func (p *Puzzle) completeSymbols(names map[string]msg.Text) {
	look, g := &p.Look, p.Form.Grid
	if g == nil {
		if look.Symbol(0) < 0 {
			look.Symbols = slices.Insert(look.Symbols, 0, Empty(0))
		}
		return
	}
	for i := range look.Symbols {
		symbol := &look.Symbols[i]
		names[g.Spell(symbol.Value)] = symbol.Name
		if symbol.Glyph == "" {
			symbol.Glyph = g.Spell(symbol.Value)
		}
	}
	if !g.Letters {
		return
	}
	for _, value := range g.Values(math.MaxInt8) {
		if letter := g.Spell(value); look.Symbol(value) < 0 {
			look.Symbols = append(look.Symbols, trace.Symbol{ID: letter, Value: value, Glyph: letter})
		}
	}
}

func (p *Puzzle) completeKinds(names map[string]msg.Text) {
	for _, field := range p.Form.Fields(form.Point) {
		if kind := p.kindOf(field); kind != nil {
			names[field.Name] = kind.Name
			continue
		}
		glyph := "*"
		if field.Name[0] <= 'z' {
			glyph = strings.ToUpper(field.Name[:1])
		}
		kind := trace.Symbol{ID: field.Name, Field: field.Name, Glyph: glyph, Name: p.Form.Name(field)}
		if field.Line().IsList {
			kind.BadgeName = msg.New("its place in the list", "목록에서의 순서")
		}
		p.Look.Kinds = append(p.Look.Kinds, kind)
	}
}

func (p *Puzzle) kindOf(field *form.Field) *trace.Symbol {
	for i := range p.Look.Kinds {
		if p.Look.Kinds[i].Field == field.Name {
			return &p.Look.Kinds[i]
		}
	}
	return nil
}

// Empty returns the symbol of a cell with nothing in it.
func Empty(value form.Cell) trace.Symbol {
	return trace.Symbol{ID: "land", Value: value, Glyph: ".", Name: msg.New("empty", "빈 칸"), Sprite: art.Land}
}

// Wall returns the symbol of a wall.
func Wall(value form.Cell) trace.Symbol {
	return trace.Symbol{ID: "wall", Value: value, Glyph: "#", Name: msg.New("wall", "벽"), Sprite: art.Wall}
}

// Walker returns the kind of piece that walks a route.
func Walker() trace.Symbol {
	return trace.Symbol{ID: "person", Glyph: "@", Name: msg.New("walker", "현재 위치"), Sprite: art.Person, Trails: true}
}

// Trace returns a model's run on one board of an input. If the model is nil or
// records nothing, that is the board as it is given.
func (p *Puzzle) Trace(m Model, in form.Input, board int) *trace.Run {
	return p.trace(m, in, board, nil)
}

func (p *Puzzle) trace(m Model, in form.Input, board int, onStep func()) *trace.Run {
	rec := trace.NewRecorder(p.Look)
	rec.OnStep = onStep
	answer := ""
	if m != nil {
		answer = m.Record(in, board, rec)
	}
	if !rec.Started() {
		p.showInput(in[board], rec)
	}
	return rec.Finish(answer)
}

func (p *Puzzle) showInput(b *form.Board, rec *trace.Recorder) {
	rec.Show(0, b)
	rec.Say(msg.New("This is the input.", "주어진 입력입니다."))
	for _, field := range p.Form.Fields(form.Point) {
		for entry, point := range b.Points[field.Name] {
			badge := 0
			if field.Line().IsList {
				badge = entry + 1
			}
			rec.Add(p.kindOf(field).ID, b.Cell(point), badge)
		}
	}
}
