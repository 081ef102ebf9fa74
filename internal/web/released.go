package web

import (
	"io"
	"slices"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

// The routes keep the shape that they were released with: a cell is a character,
// one actor walks, and the taxi's pins and fuel stand beside the grid. This file
// translates, and is the only one outside the catalog that knows any of that.

var releasedPuzzles = []string{"escape", "shark", "fire", "building", "monsters", "taxi", "walls"}

type releasedRequest struct {
	Boards []releasedBoard // in place of Input
}

type releasedBoard struct {
	Rows  int          `json:"rows"`
	Cols  int          `json:"cols"`
	Cells string       `json:"cells"`
	Pins  []grid.Point `json:"pins"` // the taxi, then each passenger's start and destination
	Fuel  int          `json:"fuel"`
}

// spellBoards turns boards into text, so that they meet the same errors as a paste.
func (r *request) spellBoards() error {
	p, err := catalog.Find(r.Puzzle)
	if err != nil || r.Boards == nil || !slices.Contains(releasedPuzzles, p.Name) {
		return err
	}
	var in form.Input
	for _, old := range r.Boards {
		if min(old.Rows, old.Cols) < 1 || max(old.Rows, old.Cols) > len(old.Cells) || old.Rows*old.Cols != len(old.Cells) {
			return msg.New("a board's cells do not match its size", "격자의 크기와 칸 수가 맞지 않습니다")
		}
		in = append(in, old.board())
	}
	letters := *p.Form
	letters.Grid = &form.Grid{Spaced: p.Form.Grid.Spaced, Letters: true}
	r.Input = letters.Format(in)
	return nil
}

func (old releasedBoard) board() *form.Board {
	b := form.NewBoard(old.Rows, old.Cols, 0)
	for cell := range b.Cells {
		b.Cells[cell] = form.Cell(old.Cells[cell])
	}
	b.SetNumbers("fuel", old.Fuel)
	b.SetPoints("taxi", grid.Point{Row: -1, Col: -1})
	copy(b.Points["taxi"], old.Pins)
	for i := 2; i < len(old.Pins); i += 2 {
		b.AddPoint("from", old.Pins[i-1])
		b.AddPoint("to", old.Pins[i])
	}
	return b
}

func downloadAsReleased(r *request, w io.Writer) (string, error) {
	if err := r.spellBoards(); err != nil {
		return "", err
	}
	return download(r, w)
}

type object = map[string]any

func playAsReleased(r *request, w io.Writer) (string, error) {
	var now *reply
	err := r.spellBoards()
	if err == nil {
		now, err = r.run()
	}
	if err != nil {
		why, input := refusalOf(err), ""
		if r.Boards != nil {
			input = r.Input // so that the error has a line to point at
		}
		return writeJSON(w, object{"input": input, "boards": nil, "case": 0, "show": nil, "legal": false, "error": why.Error, "line": why.Line, "column": why.Column})
	}
	p, _ := catalog.Find(r.Puzzle) // it has just run
	if !slices.Contains(releasedPuzzles, p.Name) {
		return writeJSON(w, now)
	}
	t := translator{p}
	var boards []releasedBoard
	for _, b := range now.Boards {
		boards = append(boards, t.board(b))
	}
	scene := now.Show.Scenes[0]
	var sides []object
	for _, side := range scene.Sides {
		sides = append(sides, t.side(side))
	}
	show := object{"scenes": []object{{"title": scene.Title, "sides": sides, "parting": scene.Parting}}, "first": 0, "cause": now.Show.Cause}
	return writeJSON(w, object{"input": now.Input, "boards": boards, "case": now.Case, "show": show, "legal": now.Legal})
}

type translator struct{ *puzzle.Puzzle }

func (t translator) char(value form.Cell) byte {
	if t.Form.Grid.SpanOf(value) < 0 { // only a run has it
		return t.Look.Symbols[t.Look.Symbol(value)].Glyph[0]
	}
	return t.Form.Grid.Spell(value)[0]
}

func (t translator) chars(values []form.Cell) (chars []byte) {
	for _, value := range values {
		chars = append(chars, t.char(value))
	}
	return chars
}

func (t translator) board(b *form.Board) releasedBoard {
	old := releasedBoard{Rows: b.Rows, Cols: b.Cols, Cells: string(t.chars(b.Cells)), Pins: append([]grid.Point{}, b.Points["taxi"]...)}
	for i, from := range b.Points["from"] {
		old.Pins = append(old.Pins, from, b.Points["to"][i])
		old.Fuel = b.Number("fuel")
	}
	return old
}

func releasedSymbol(s trace.Symbol, char byte, unique bool) object {
	old := object{"char": char, "sprite": s.ID, "name": s.Name}
	if s.Badge > 0 {
		old["size"] = s.Badge
	}
	if unique {
		old["unique"] = true
	}
	return old
}

// side makes the first piece the actor, and paints the others on their cells.
func (t translator) side(side trace.Side) object {
	var legend []object
	for _, s := range side.Symbols {
		legend = append(legend, releasedSymbol(s, t.char(s.Value), t.Form.Grid.Unique(s.Value)))
	}
	for _, kind := range side.Kinds[1:] {
		legend = append(legend, releasedSymbol(kind, kind.Glyph[0], false))
	}
	walker := side.Kinds[0]
	actor := releasedSymbol(walker, walker.Glyph[0], false)
	if t.Form.Grid.Unique(walker.Value) {
		actor = releasedSymbol(walker, t.char(walker.Value), true)
	}
	frame, cells := side.First(), t.chars(side.Cells)
	for _, piece := range side.Pieces[1:] {
		if piece.At != trace.None {
			cells[piece.At] = side.Kinds[piece.Kind].Glyph[0]
		}
	}
	var steps []object
	for index := range side.Steps {
		steps = append(steps, t.step(frame.Seek(index)))
	}
	return object{
		"label": side.Label, "id": side.ID, "rows": side.Rows, "cols": side.Cols, "cells": string(cells), "legend": legend,
		"actor": actor, "start": side.Pieces[0].At, "lasting": side.Lasting, "phrases": side.Phrases, "steps": steps,
		"clockName": side.ClockName, "waveName": side.WaveName, "spreadName": side.SpreadName, "answer": side.Answer,
	}
}

func (t translator) step(f *trace.Frame) object {
	step := f.Step()
	var paint []trace.Entry
	var path []int
	for _, entry := range step.Paint {
		paint = append(paint, trace.Entry{entry[0], int32(t.char(entry[1]))})
	}
	for _, move := range step.Moves {
		if move.Piece == 0 {
			path = append(path, move.Path...)
			continue
		}
		cell := slices.Max(f.Routes[move.Piece]) // where it comes or goes
		paint = append(paint, trace.Entry{int32(cell), int32(t.charSeen(f, cell))})
	}
	old := object{"says": step.Says, "clock": step.Clock}
	for key, entries := range map[string][]trace.Entry{"paint": paint, "wave": step.Wave, "marks": step.Marks} {
		if len(entries) > 0 {
			old[key] = entries
		}
	}
	if len(path) > 0 {
		old["path"] = path
	}
	if size := f.Standing[0].Badge; size > 0 {
		old["size"] = size
	}
	return old
}

func (t translator) charSeen(f *trace.Frame, cell int) byte {
	for _, piece := range slices.Backward(f.Standing[1:]) {
		if piece.At == cell {
			return f.Kinds[piece.Kind].Glyph[0]
		}
	}
	return t.char(f.Values[cell])
}
