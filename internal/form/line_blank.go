package form

import "bufio"

// A blankLine is an empty line of the input. Reading passes over those anyway, so it is only written.
type blankLine struct{}

func (blankLine) read(*reader) error { return nil }

func (blankLine) write(_ *Form, w *bufio.Writer, _ *Board) { _ = w.WriteByte('\n') }

func (blankLine) height(*Form, *Board) int     { return 1 }
func (blankLine) mostBytes(*Form) int          { return 1 }
func (blankLine) fault(*Form, *Board) *fault   { return nil }
func (blankLine) draw(*drawing) bool           { return true }
func (blankLine) refit(*change)                {}
func (blankLine) shrink(*Form, Editor)         {}
func (blankLine) weigh(*Form, *Board, *Weight) {}
