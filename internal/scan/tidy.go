package scan

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/msg"
)

// markers is where each marker of a board was seen.
type markers struct {
	cells []grid.Point
	lines []int // 0 if it was not
}

func newMarkers(l Layout) markers {
	return markers{make([]grid.Point, len(l.Markers)), make([]int, len(l.Markers))}
}

// tidy puts the symbols of the current line into r.cells, and notes markers.
func (r *Reader) tidy(l Layout, row int, seen markers) error {
	alphabet := l.Alphabet()
	r.cells = r.cells[:0]
	var spacing spacing
	column := 0
	for _, c := range r.letters() {
		column++
		if isSeparator(c) {
			spacing.gap(isComma(c), len(r.cells))
			continue
		}
		index := IndexAnyCase(alphabet, c)
		if index < 0 {
			return r.ErrorAt(column, msg.New("unknown symbol %s: a cell is one of %s",
				"알 수 없는 기호 %s입니다. 칸에는 %s 중 하나가 와야 합니다",
				strconv.QuoteRune(c), strings.Join(strings.Split(alphabet, ""), " ")))
		}
		symbol := alphabet[index]
		if i := index - len(l.Symbols); i >= 0 {
			if seen.lines[i] != 0 {
				return r.ErrorAt(column, msg.New("a second %c (%s): the first is on line %d",
					"%c(%s) 칸이 둘입니다. 다른 하나는 %d번째 줄에 있습니다", symbol, l.Markers[i].Name, seen.lines[i]))
			}
			seen.cells[i] = grid.Point{Row: row, Col: len(r.cells)}
			seen.lines[i] = r.line
			symbol = l.Markers[i].On
		}
		if cause := spacing.cell(symbol, len(r.cells)); !cause.IsZero() {
			return r.ErrorAt(column, cause)
		}
		r.cells = append(r.cells, symbol)
	}
	if len(r.cells) != l.Cols {
		return r.wrongLength(l, row, len(r.cells))
	}
	return nil
}

// missMarker blames the board just read if it lacks a marker.
func (r *Reader) missMarker(l Layout, seen markers) error {
	i := slices.Index(seen.lines, 0)
	if i < 0 {
		return nil
	}
	isForeign := func(c rune) bool { return IndexAnyCase(l.Alphabet(), c) < 0 }
	if r.Next() && !strings.ContainsFunc(r.Words()[0].Text, isForeign) {
		return r.ErrorAt(1, extraText()) // it may well be in that extra row
	}
	return r.ErrorAtHeader(msg.New("the board has no %c (%s)", "격자에 %c(%s) 칸이 없습니다", l.Markers[i].Symbol, l.Markers[i].Name))
}

// spacing follows the gaps of a row, to refuse those that hide a cell.
type spacing struct {
	open           bool // a gap since the last cell
	commas         int  // in that gap
	spaced, joined bool // some digits have had a gap between them; some have not
}

func (s *spacing) gap(comma bool, cells int) {
	s.open = cells > 0
	if comma && s.open {
		s.commas++
	}
}

func (s *spacing) cell(symbol byte, cells int) msg.Text {
	if s.commas > 1 {
		return emptyCell()
	}
	if '0' <= symbol && symbol <= '9' && cells > 0 {
		s.spaced = s.spaced || s.open
		s.joined = s.joined || !s.open
	}
	if s.spaced && s.joined {
		return msg.New("a cell is one digit: put a space between all cells of a row, or between none",
			"한 칸은 숫자 한 자리입니다. 한 행의 칸은 모두 띄어 쓰거나 모두 붙여 써야 합니다")
	}
	s.open, s.commas = false, 0
	return msg.Text{}
}

func emptyCell() msg.Text {
	return msg.New("an empty cell between two commas", "쉼표 사이에 값이 빠져 있습니다")
}
