package infer

import (
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
)

// legend explains the notation that a draft uses, since most who see one have never read of forms.
// Each kind of notation is explained once. A range such as N:1..50 speaks for itself.
func (w *writer) legend(f *form.Form) (entries []msg.Text) {
	add := func(notation string, meaning msg.Text) {
		entries = append(entries, msg.Join(": ", msg.Raw(notation), meaning))
	}
	if w.cases.several() {
		add("cases", w.cases.meaning())
	}
	explained := map[kind]bool{single: true}
	for _, p := range w.parts {
		if !explained[p.kind] {
			explained[p.kind] = true
			add(strings.Join(w.headOf(p), " "), w.meaningOf(p))
		}
	}
	if slices.ContainsFunc(f.Grids(), hasCounts) {
		add("{…}", msg.New("This is how many cells have the value before it. {1} is exactly one, and {1..} at least one.",
			"바로 앞의 값을 가진 칸의 개수입니다. {1}은 정확히 한 개, {1..}은 한 개 이상입니다."))
	}
	if w.area != nil && w.board() < 0 {
		add("area "+w.sizeOf(*w.area), msg.New("This is the size of the board that the positions lie on. It is not read from the input.",
			"좌표가 놓이는 격자의 크기입니다. 입력에서 따로 읽는 줄은 아닙니다."))
	}
	if len(w.notations) > 0 {
		add(w.notations[0].String(), w.notations[0].meaning())
	}
	return entries
}

func hasCounts(g *form.Grid) bool {
	return slices.ContainsFunc(g.Spans, func(s form.Span) bool { return s.Limited() || s.Least != constant(0) })
}

func (c casing) meaning() msg.Text {
	if c.counted {
		return msg.New("The input begins with the number of test cases, and the other lines come once for each.",
			"첫 줄에 테스트 케이스 수가 주어지고, 나머지 줄이 그만큼 반복됩니다.")
	}
	return msg.New("The other lines come once for each test case, until the line %q ends the input.",
		"나머지 줄이 테스트 케이스마다 반복되고, %q 줄이 나오면 입력이 끝납니다.", c.end)
}

// meaningOf explains the head of a part that has one.
func (w *writer) meaningOf(p part) msg.Text {
	rows, cols := w.termOf(p.rows).String(), w.termOf(p.cols).String()
	switch {
	case p.kind == list:
		return msg.New("This is a list of %s entries, each with the values that follow.", "뒤에 적힌 값으로 이루어진 항목이 %s개 주어집니다.", rows)
	case p.kind == inline && p.packed:
		return msg.New("This is a string of %s characters.", "길이가 %s인 문자열이 주어집니다.", cols)
	case p.kind == inline:
		return msg.New("This is a row of %s values.", "값 %s개가 나란히 주어집니다.", cols)
	}
	size := msg.New("%s rows and %s columns", "%s행 %s열", rows, cols)
	if p.layers != fixed(1) {
		size = msg.New("%s layers, each of %s", "%s층 %s", w.termOf(p.layers).String(), size)
	}
	return msg.New("This is a grid of %s. With words there are spaces between the cells, and with chars there are none. Then come the values that a cell can have.", "%s 격자입니다. words는 칸 사이에 공백이 있고 chars는 없다는 뜻이며, 그 뒤는 칸에 올 수 있는 값입니다.", size)
}

func (n notation) meaning() msg.Text {
	if n.colFirst {
		return msg.New("This is a position: a column and then a row, counted from %d.", "열, 행 순서로 적은 좌표이고, %d부터 셉니다.", n.base)
	}
	return msg.New("This is a position: a row and then a column, counted from %d.", "행, 열 순서로 적은 좌표이고, %d부터 셉니다.", n.base)
}
