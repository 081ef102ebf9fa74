package web

import (
	"io"
	"strings"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

// An offer is what the editor knows of a puzzle.
type offer struct {
	Name     string              `json:"name"`
	Aliases  []string            `json:"aliases"`
	Family   msg.Text            `json:"family"`
	Title    msg.Text            `json:"title"`
	Story    msg.Text            `json:"story"`
	Form     hintedForm          `json:"form"`
	Labels   map[string]msg.Text `json:"labels"` // of the form's fields
	Look     trace.Look          `json:"look"`
	Samples  []example           `json:"samples"`
	Shapes   []choice            `json:"shapes"`
	Mistakes []choice            `json:"mistakes"`
	Guarded  bool                `json:"guarded"` // it has a rule that the form's text does not say
	MaxSide  int                 `json:"maxSide"`
}

// A hintedForm has the hints in its JSON, which only the editor needs.
type hintedForm struct {
	*form.Form
	Hints form.Hints `json:"hints"`
}

// An example is an input with its boards, so that the page can show it without a call.
type example struct {
	Input  string     `json:"input"`
	Boards form.Input `json:"boards"`
}

type choice struct {
	ID    string   `json:"id"`
	Label msg.Text `json:"label"`
}

func writeEditor(w io.Writer, lang msg.Lang, puzzles []*puzzle.Puzzle) error {
	page := newPage(w, "editor", msg.New("Board editor", "격자 편집기"), lang)
	for _, p := range puzzles {
		page.add("item", offerOf(p))
	}
	return page.end()
}

func offerOf(p *puzzle.Puzzle) offer {
	o := offer{
		Name: p.Name, Title: p.Title, Story: p.Story, Form: hintedForm{p.Form, p.Form.Hints}, Labels: map[string]msg.Text{}, Look: p.Look,
		Aliases: p.Aliases, Family: catalog.FamilyOf(p), Mistakes: []choice{}, MaxSide: editorSide(p),
		Guarded: p.Form.Guarantee != nil || p.Form.TryOnlyIf != nil,
	}
	for _, field := range p.Form.Fields() {
		o.Labels[field.Name] = p.Form.Name(field)
	}
	for _, sample := range p.Samples {
		if in, err := p.Form.Read(strings.NewReader(sample.Input), p.Form.JudgeCells()); err == nil {
			o.Samples = append(o.Samples, example{sample.Input, in})
		}
	}
	for _, shape := range p.Shapes() {
		o.Shapes = append(o.Shapes, choice{shape.Name, shape.About})
	}
	for _, m := range p.Mistakes() {
		if len(m.Models) > 0 {
			o.Mistakes = append(o.Mistakes, choice{m.ID, m.Title})
		}
	}
	return o
}

// editorSide returns the most layers, rows or columns that the editor gives a board.
func editorSide(p *puzzle.Puzzle) int {
	return max(p.ViewSide, p.Form.MaxSide(), p.Form.Outer(p.Form.Layers).High)
}
