package render

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/term"
	"github.com/gridwave/gridwave/internal/trace"
)

// Cells are ASCII on a background colour, since box and arrow characters are two
// columns wide under a Korean locale.
const (
	routeGlyph   = "o"
	reachedGlyph = "+"

	groundStyle  term.Style = "38;5;244;48;5;255"
	reachedStyle term.Style = "38;5;16;48;5;230"
	routeStyle   term.Style = "38;5;16;48;5;222"
	pieceStyle   term.Style = "1;38;5;16;48;5;214"
)

// A board beyond these sizes is shown through a window around what happens.
const (
	wholeRows              = 60
	windowRows, windowCols = 15, 24
	linkedRows             = 20 // up to which links get lines of their own
)

// A sketch is one frame being drawn as text.
type sketch struct {
	*trace.Frame
	colour term.Colour

	top, bottom, left, right int // the rows, through all layers, and the columns that are shown
	margin                   int // for the numbers of rows
	inner, width             int // of what a cell says, and of all of it

	drawings []art.Drawing // of the symbols
	pieces   map[int]trace.Piece
	onRoute  map[int]bool
	marks    map[int]string
}

// board draws a frame under its column numbers, in cells as wide as there is room for.
func (t Terminal) board(f *trace.Frame, columns int) []string {
	s := newSketch(f, t.Colour)
	s.fit(columns)
	lines := []string{t.Colour.Paint(term.Faint, s.header(columns))}
	for row := s.top; row < s.bottom; row++ {
		if f.Layers > 1 && (row == s.top || row%f.Rows == 0) {
			lines = append(lines, t.Colour.Paint(term.Faint, f.Titles[row/f.Rows].In(t.Lang)))
		}
		lines = append(lines, s.row(row))
		if links := s.linksBelow(row); links != "" && s.bottom-s.top <= linkedRows {
			lines = append(lines, links)
		}
	}
	for _, piece := range f.Standing {
		if !piece.Faces.IsZero() {
			lines = append(lines, t.unfold(f.Kinds[piece.Kind].Glyph, piece.Faces)...)
		}
	}
	return append(lines, t.notes(s, min(columns, half))...)
}

// unfold lays out the sides of a cube around its top.
func (t Terminal) unfold(glyph string, faces trace.Faces) []string {
	indent := strings.Repeat(" ", len(glyph)+4)
	bottom := msg.New("bottom %s", "아랫면 %s", faces[trace.BottomFace]).In(t.Lang)
	return []string{
		"",
		indent + faces[trace.UpFace],
		fmt.Sprintf("%s: %s %s %s  %s", glyph, faces[trace.LeftFace], faces[trace.TopFace], faces[trace.RightFace], bottom),
		indent + faces[trace.DownFace],
	}
}

// notes lists those of the first few cells that have one, since a cell has no room for it.
// The cells that the step is about come first.
func (t Terminal) notes(s *sketch, columns int) (lines []string) {
	const most = 6
	var marked, others []int
	for _, cell := range slices.Sorted(maps.Keys(s.Notes)) {
		switch {
		case s.Notes[cell] == "":
		case s.marks[cell] != "":
			marked = append(marked, cell)
		default:
			others = append(others, cell)
		}
	}
	for i, cell := range append(marked, others...) {
		if i == 0 {
			for _, line := range term.Wrap(s.Noted.Meaning().In(t.Lang), columns) {
				lines = append(lines, t.Colour.Paint(term.Faint, line))
			}
		}
		if i == most && !t.All {
			return append(lines, "...")
		}
		_, row, col := s.Locate(cell)
		lines = append(lines, term.Wrap(fmt.Sprintf("(%d, %d) %s", row+1, col+1, s.Notes[cell]), columns)...)
	}
	return lines
}

// linkGlyph joins cells in a row. Between numbers a dash would pass for a minus sign.
func linkGlyph(run *trace.Run) string {
	if run.NumberName.IsZero() {
		return "-"
	}
	return "~"
}

func newSketch(f *trace.Frame, colour term.Colour) *sketch {
	s := &sketch{Frame: f, colour: colour, pieces: f.OnTop(), onRoute: map[int]bool{}, marks: map[int]string{}}
	maps.DeleteFunc(s.pieces, func(_ int, piece trace.Piece) bool { return f.Kinds[piece.Kind].Glyph == "" })
	for i := range f.Symbols {
		s.drawings = append(s.drawings, drawingOf(&f.Symbols[i]))
	}
	marks := trace.Marks()
	for _, mark := range f.Marks() {
		s.marks[int(mark[0])] = marks[mark[1]-1].Glyph
	}
	return s
}

// fit chooses the part of the board to show, and the width of its cells.
func (s *sketch) fit(columns int) {
	s.margin = len(strconv.Itoa(s.Rows))
	s.inner = innerWidth(s.Frame)
	room := columns - s.margin - 1
	rows, cols := s.Layers*s.Rows, s.Cols
	if rows > wholeRows || cols*narrowest(s.Frame) > room {
		rows, cols = windowRows, min(windowCols, room/(s.inner+2))
	}
	s.top, s.bottom = window(s.Focus()/s.Cols, rows, s.Layers*s.Rows)
	s.left, s.right = window(s.Focus()%s.Cols, cols, s.Cols)
	s.width = min(room/(s.right-s.left), s.inner+2)
	for _, trail := range s.Trails() {
		for _, cell := range trail {
			if row := cell / s.Cols; s.top <= row && row < s.bottom {
				s.onRoute[cell] = true
			}
		}
	}
}

// innerWidth returns the columns of the widest glyph or number.
func innerWidth(f *trace.Frame) int {
	width := max(len(strconv.Itoa(f.Scale.Low)), len(strconv.Itoa(f.Scale.High)))
	for _, value := range []form.Cell{slices.Min(f.Values), slices.Max(f.Values)} {
		width = max(width, len(glyphOf(f.Run, value)))
	}
	for _, symbol := range f.Symbols {
		width = max(width, len(symbol.Glyph))
	}
	return width
}

// narrowest returns the fewest columns of a cell. Numbers need a space between them.
func narrowest(f *trace.Frame) int {
	if inner := innerWidth(f); inner > 1 {
		return inner + 1
	}
	return 1
}

func glyphOf(run *trace.Run, value form.Cell) string {
	if symbol := run.Symbol(value); symbol >= 0 {
		return run.Symbols[symbol].Glyph
	}
	return strconv.Itoa(int(value))
}

// window returns size lines of total, around one of them.
func window(around, size, total int) (from, to int) {
	from = max(min(around-size/2, total-size), 0)
	return from, min(from+size, total)
}

// lastColumn returns where in its line a cell's text ends.
func (s *sketch) lastColumn(col int) int {
	return s.margin + 1 + (col-s.left)*s.width + min(s.inner, s.width-1)
}

func (s *sketch) header(columns int) string {
	header := strings.Repeat(" ", s.margin+1)
	allFit := len(strconv.Itoa(s.right)) < s.width
	for col := s.left; col < s.right; col++ {
		number := strconv.Itoa(col + 1)
		at := s.lastColumn(col) - min(len(number), s.inner) + 1
		wanted := allFit || col%5 == 4 || col == s.left
		if wanted && len(header) <= at && at+len(number) <= columns {
			header = term.Pad(header, at) + number + " "
		}
	}
	return strings.TrimRight(header, " ")
}

func (s *sketch) row(row int) string {
	line := s.colour.Paint(term.Faint, fmt.Sprintf("%*d", s.margin, row%s.Rows+1)) + " "
	for col := s.left; col < s.right; col++ {
		cell := row*s.Cols + col
		text, style := s.content(cell)
		line += s.colour.Paint(style, s.surround(cell, text))
	}
	return line
}

// surround adds what there is room for beside a cell's text: a mark, links, a piece's number.
func (s *sketch) surround(cell int, text string) string {
	before, after := " ", " "
	if s.LinkedSides(cell)&trace.LeftSide != 0 {
		before = linkGlyph(s.Run)
	}
	if s.LinkedSides(cell)&trace.RightSide != 0 {
		after = linkGlyph(s.Run)
	}
	text = strings.Repeat(before, max(s.inner-len(text), 0)) + text
	if s.ArrowSides(cell)&trace.LeftSide != 0 {
		before = "<"
	}
	if s.ArrowSides(cell)&trace.RightSide != 0 {
		after = ">"
	}
	if s.width-s.inner == 1 && cell%s.Cols > 0 && s.ArrowSides(cell-1)&trace.RightSide != 0 {
		before = ">" // the cell to the left had no room for it
	}
	if piece, ok := s.pieces[cell]; ok && 0 < piece.Badge && piece.Badge <= 9 && !s.Kinds[piece.Kind].Trails {
		after = strconv.Itoa(piece.Badge)
	}
	if mark, ok := s.marks[cell]; ok {
		before, after = mark[:1], mark[1:]
	}
	switch s.width - s.inner {
	case 0:
		return text
	case 1:
		return before + text
	}
	return before + text + after
}

func (s *sketch) linksBelow(row int) (line string) {
	for col := s.left; col < s.right; col++ {
		if glyph := s.glyphBelow(row*s.Cols + col); glyph != "" {
			line = term.Pad(line, s.lastColumn(col)) + glyph
		}
	}
	return line
}

func (s *sketch) glyphBelow(cell int) string {
	switch below := cell + s.Cols; {
	case s.LinkedSides(cell)&trace.DownSide != 0:
		return "|"
	case s.ArrowSides(cell)&trace.DownSide != 0:
		return "v"
	case below < len(s.Cells) && s.ArrowSides(below)&trace.UpSide != 0:
		return "^"
	}
	return ""
}

func (s *sketch) content(cell int) (string, term.Style) {
	if piece, ok := s.pieces[cell]; ok {
		if piece.Facing != 0 {
			return trace.Facings()[piece.Facing-1].Glyph, pieceStyle
		}
		return s.Kinds[piece.Kind].Glyph, pieceStyle
	}
	value := s.Values[cell]
	text, symbol := glyphOf(s.Run, value), s.Symbol(value)
	if symbol < 0 {
		return text, inkOn(art.RGB(art.Light.Shade(int(value), s.Scale.Low, s.Scale.High)))
	}
	drawing := s.drawings[symbol]
	empty := drawing.Ground != ""
	switch {
	case s.onRoute[cell] && empty:
		return routeGlyph, routeStyle
	case s.onRoute[cell] && s.Painted[cell] == trace.None:
		return text, routeStyle
	case empty && s.Distance[cell] != trace.None && s.Lasting:
		return reachedGlyph, reachedStyle
	}
	return text, styleOf(drawing)
}

// styleOf is white on the tint of what fills its cell, and black on a paler one otherwise.
func styleOf(drawing art.Drawing) term.Style {
	if drawing.Tint == "" {
		return groundStyle
	}
	tint := art.RGB(drawing.Tint)
	if drawing.Solid {
		return term.Style(fmt.Sprintf("38;5;231;48;5;%d", nearestOf256(tint)))
	}
	for i, part := range tint {
		tint[i] = 128 + part/2
	}
	return inkOn(tint)
}

func inkOn(colour [3]uint8) term.Style {
	return term.Style(fmt.Sprintf("38;5;16;48;5;%d", nearestOf256(colour)))
}

// nearestOf256 returns a terminal's colour from its cube, whose levels are 0, 95, 135, … 255.
func nearestOf256(colour [3]uint8) int {
	index := 0
	for _, part := range colour {
		index = 6*index + max(int(part)-35, 0)/40
	}
	return 16 + index
}
