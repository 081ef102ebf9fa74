package form

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/msg"
)

func (p *parser) parseArea() error {
	if p.Rows != (Term{}) {
		return msg.New("area cannot follow a grid or another area: the board has its size already", "격자의 크기가 이미 정해졌으므로, grid나 다른 area 뒤에는 area를 쓸 수 없습니다")
	}
	p.atEnd()
	line := &Line{}
	if err := p.parseSides(line, p.rest); err != nil {
		return err
	}
	if !p.takeAsBoard(line) {
		return msg.New("each side of an area must be a number or a single field, and the layers need a field of their own", "area의 각 변은 숫자나 필드 하나여야 하고, 층 수에는 별도의 필드가 필요합니다")
	}
	return nil
}

// parseGrid takes SIZE chars|words, and then VALUES... OPTIONS... or the fields of a cell.
func (p *parser) parseGrid() error {
	p.atEnd()
	sizeColumn := p.column
	var size, options []string
	spelling := strings.ToLower(p.peek())
	for ; spelling != "chars" && spelling != "words" && spelling != ""; spelling = strings.ToLower(p.peek()) {
		if word := p.word(); isGridOption(word) {
			options = append(options, word)
		} else {
			size = append(size, word)
		}
	}
	p.word()
	if p.atEnd() {
		return errGridUsage()
	}
	line := &Line{}
	p.column = sizeColumn
	if err := p.parseSides(line, strings.Join(size, " ")); err != nil {
		return err
	}
	if ahead := p.termReader; ahead.name() != "" && strings.HasPrefix(ahead.rest, ":") {
		return p.parseTable(line, spelling)
	}
	g := &Grid{Spaced: spelling == "words"}
	line.IsGrid, line.kind = true, gridLine{line}
	if p.takeAsBoard(line) {
		p.Grid = g
	} else {
		line.Other = g
		g.other = 1 + len(slices.DeleteFunc(p.Grids(), func(earlier *Grid) bool { return earlier.other == 0 }))
	}
	p.add(line)
	return p.parseCells(g, options)
}

func errGridUsage() error {
	return msg.New("after grid, write the size, then chars or words, then the values of a cell, as in: grid NxM chars . #",
		"grid 뒤에는 크기, chars 또는 words, 칸의 값을 차례로 적으세요. 예: grid NxM chars . #")
}

// parseTable is for a grid whose cells have fields.
func (p *parser) parseTable(line *Line, spelling string) error {
	if line.Layers != one {
		return msg.New("a grid whose cells have fields cannot have layers", "칸에 필드가 있는 grid는 2차원이어야 합니다")
	}
	p.takeAsBoard(line)
	line.IsList, line.isTable, line.Packed = true, true, spelling == "chars"
	return p.parseFields(p.add(line))
}

// takeAsBoard gives the board a line's size, if it has none yet and the sides can follow from it.
func (p *parser) takeAsBoard(line *Line) bool {
	hasFormula := cmp.Or(line.Layers.Formula, line.Down.Formula, line.Across.Formula) != nil
	sharesLayers := line.Layers.Name != "" && (line.Layers == line.Down || line.Layers == line.Across)
	if p.Rows != (Term{}) || hasFormula || sharesLayers {
		return false
	}
	p.Layers, p.Rows, p.Cols = line.Layers, line.Down, line.Across
	return true
}

// parseSides takes ROWSxCOLS or LAYERSxROWSxCOLS. With × between the sides, their names may have an x.
func (p *parser) parseSides(line *Line, size string) error {
	var parts []string
	for _, between := range []string{"×", "x", " X ", "*"} {
		if len(parts) < 2 {
			parts = strings.Split(size, between)
		}
	}
	usage := msg.New("a size must be ROWSxCOLS or LAYERSxROWSxCOLS, not %.30q", "크기는 행x열 또는 층x행x열 형태여야 하는데 %.30q입니다", size)
	if len(parts) != 2 && len(parts) != 3 {
		return usage
	}
	line.Layers = one
	sides := []*Term{&line.Layers, &line.Down, &line.Across}[3-len(parts):]
	for i, part := range parts {
		r := termReader{rest: strings.TrimSpace(part)}
		side, ok := r.term()
		if !ok || r.rest != "" {
			return usage
		}
		if err := p.checkTerm(side, nil); err != nil {
			return err
		}
		if outer := p.Outer(side); outer.Low < 1 || outer.High > grid.MaxSide {
			return msg.New("a side must have 1 to %d cells", "한 변은 1칸 이상 %d칸 이하여야 합니다", grid.MaxSide)
		}
		*sides[i] = side
	}
	if p.Outer(line.volume()).High > grid.MaxCells {
		return msg.New("a board may have at most %d cells", "격자는 전체 %d칸 이하여야 합니다", grid.MaxCells)
	}
	return nil
}
