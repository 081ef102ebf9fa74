package scan

import (
	"strings"
	"unicode/utf8"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/msg"
)

// A Marker is a symbol that stands exactly once on a board.
type Marker struct {
	Symbol byte
	On     byte // the symbol that is stored in its place
	Name   msg.Text
}

// A Layout is what the rows of a board must look like.
type Layout struct {
	Rows, Cols int
	Symbols    string // the ordinary symbols; empty if a cell is a word
	Markers    []Marker
	WidthFirst bool // in the header
}

// Alphabet returns every symbol that a row may have.
func (l Layout) Alphabet() string {
	all := []byte(l.Symbols)
	for _, m := range l.Markers {
		all = append(all, m.Symbol)
	}
	return string(all)
}

// SymbolRows hands each row's cells to use, while it is the current line.
func (r *Reader) SymbolRows(l Layout, use func(row int, cells []byte) error) error {
	markers := newMarkers(l)
	err := r.eachRow(l, func(row int) error {
		if err := r.tidy(l, row, markers); err != nil {
			return err
		}
		return use(row, r.cells)
	})
	if err != nil {
		return err
	}
	return r.missMarker(l, markers)
}

// WordRows is SymbolRows for cells of any width.
func (r *Reader) WordRows(l Layout, use func(row int, cells []Word) error) error {
	return r.eachRow(l, func(row int) error {
		words := r.Words()
		for _, word := range words {
			if word.afterEmptyCell {
				return r.ErrorAt(word.Column, emptyCell())
			}
		}
		if len(words) != l.Cols {
			return r.wrongLength(l, row, len(words))
		}
		return use(row, words)
	})
}

// CheckSize refuses a board that no puzzle takes.
func (r *Reader) CheckSize(rows, cols int) error {
	if min(rows, cols) >= 1 && max(rows, cols) <= grid.MaxSide && int64(rows)*int64(cols) <= grid.MaxCells {
		return nil
	}
	return r.ErrorAtHeader(msg.New(
		"a board has 1 to %d cells a side and at most %d in all, not %d x %d",
		"격자는 한 변이 1칸 이상 %d칸 이하, 전체 %d칸 이하여야 하는데 %d x %d입니다",
		grid.MaxSide, grid.MaxCells, rows, cols))
}

func (r *Reader) eachRow(l Layout, read func(row int) error) error {
	if err := r.CheckSize(l.Rows, l.Cols); err != nil {
		return err
	}
	missing := func(row int) msg.Text {
		return msg.New("row %d is missing: the board should have %s", "%d번째 행이 없습니다. 격자는 %s이어야 합니다",
			row+1, msg.Count(l.Rows, "row", "rows", "행"))
	}
	for row := range l.Rows {
		if !r.Next() {
			return r.EndedEarly(missing(row))
		}
		line := r.line
		if row == 0 {
			r.firstRow = line
		}
		err := read(row)
		if err != nil && r.line == line && r.pastInput() {
			return r.ErrorAt(1, missing(row))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// ErrorAtFirstCell blames the top left cell of the board just read.
func (r *Reader) ErrorAtFirstCell(cause msg.Text) error {
	return &grid.Error{Line: r.firstRow, Column: 1, Err: cause}
}

// ErrorAtCell blames a cell, from 0, of the row just read, or the place after the last.
func (r *Reader) ErrorAtCell(l Layout, col int, cause msg.Text) error {
	column := 1
	for _, word := range r.Words() {
		if col < l.cellsIn(word) {
			return r.ErrorAt(word.Column+col, cause)
		}
		col -= l.cellsIn(word)
		column = word.Column + utf8.RuneCountInString(word.Text)
	}
	return r.ErrorAt(column, cause)
}

// ErrorAtHeader blames the board just read as a whole.
func (r *Reader) ErrorAtHeader(cause msg.Text) error {
	return &grid.Error{Line: max(r.headerLine, 1), Column: 1, Err: cause}
}

func (l Layout) cellsIn(word Word) int {
	if l.Alphabet() == "" {
		return 1
	}
	return utf8.RuneCountInString(word.Text)
}

// wrongLength explains a row of the wrong length. On the first row the header
// is the likelier culprit, and the lines that follow can tell.
func (r *Reader) wrongLength(l Layout, row, length int) error {
	cause := msg.New("the row is too short: %s, expected %d", "행이 짧습니다. %[2]d칸이어야 하는데 %[1]s입니다",
		msg.Count(length, "cell", "cells", "칸"), l.Cols)
	if length > l.Cols {
		cause = msg.New("the row is too long: %d cells, expected %d", "행이 깁니다. %[2]d칸이어야 하는데 %[1]d칸입니다", length, l.Cols)
	}
	err := r.ErrorAtCell(l, min(length, l.Cols), cause)
	headerIsRow := length > 1 && length == len(r.headerText) && strings.Trim(r.headerText, l.Alphabet()) == ""
	switch {
	case row > 0 || r.headerLine == 0:
		return err
	case length == l.Rows && r.rowsOfLength(l, length) == l.Cols:
		return r.ErrorAtHeader(swappedSizes(l))
	case headerIsRow && l.Cols > 2*length:
		return r.ErrorAtHeader(msg.New("the header is missing: this line is already a row",
			"크기를 적은 줄이 없습니다. 이 줄부터 바로 격자입니다"))
	}
	return err
}

func swappedSizes(l Layout) msg.Text {
	order := msg.New("rows, then columns", "행 수, 열 수")
	if l.WidthFirst {
		order = msg.New("columns, then rows", "열 수, 행 수")
	}
	return msg.New("rows and columns are swapped: this header gives %s, and the board has %s of %s",
		"행 수와 열 수가 바뀌었습니다. 이 문제는 %s 순서로 적는데, 격자는 %s %s입니다",
		order, msg.Count(l.Cols, "row", "rows", "행"), msg.Count(l.Rows, "column", "columns", "열"))
}

// rowsOfLength counts the current line and those after it that have so many
// cells, up to l.Cols of them.
func (r *Reader) rowsOfLength(l Layout, length int) int {
	count := 1
	for count < l.Cols && r.Next() {
		cells := 0
		for _, word := range r.Words() {
			cells += l.cellsIn(word)
		}
		if cells != length {
			break
		}
		count++
	}
	return count
}
