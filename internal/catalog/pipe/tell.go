package pipe

import (
	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

// The cells that only a run has: the two that a diagonal pipe grazes, and then those of tubeCell.
const aboveDiagonal, belowDiagonal, firstTube = 2, 3, 4

// nowhere is the pose in which the pipe leaves its last cell.
const nowhere = poses

// tubeCell is a cell that the pipe enters in one pose and leaves in another. Its drawing
// needs both, to meet those of its neighbours.
func tubeCell(in, out pose) form.Cell { return firstTube + form.Cell(in*(poses+1)+out) }

const steel = "#3fb6c0"

func look() trace.Look {
	grazed := msg.New("must be free for the diagonal", "대각선일 때 비어야 하는 칸")
	dot := art.Dot(16, 18, 2.5, "#a5dde2")
	symbols := []trace.Symbol{
		puzzle.Empty(free), puzzle.Wall(wall),
		{ID: "grazed", Value: aboveDiagonal, Glyph: ":", Name: grazed, Sprite: art.Of(art.Polygon(steel, 0, 27, 5, 32, 0, 32), dot)},
		{ID: "grazed", Value: belowDiagonal, Glyph: ":", Name: grazed, Sprite: art.Of(art.Polygon(steel, 27, 0, 32, 0, 32, 5), dot)},
	}
	tubes := [poses]trace.Symbol{
		across:   {ID: "pipe-across", Glyph: "-", Name: msg.New("pipe across", "가로 파이프")},
		upright:  {ID: "pipe-upright", Glyph: "|", Name: msg.New("pipe upright", "세로 파이프")},
		diagonal: {ID: "pipe-diagonal", Glyph: `\`, Name: msg.New("pipe diagonal", "대각선 파이프")},
	}
	for in := range poses {
		for out := range poses + 1 {
			tube := tubes[in]
			tube.Value, tube.Sprite = tubeCell(in, out), drawTube(in, out)
			symbols = append(symbols, tube)
		}
	}
	return trace.Look{
		Symbols:    symbols,
		Lasting:    true,
		NoFrontier: true,
		ClockName:  msg.New("ways to the goal", "도착한 방법"),
		WaveName:   msg.New("ways to each cell", "각 칸까지 오는 방법의 수"),
	}
}

// drawTube has a half from the edge to the middle, and a half from there on.
func drawTube(in, out pose) art.Sprite {
	return func() art.Drawing {
		entering := [poses]art.Outline{
			across:   art.Rect(0, 12.5, 16, 7, steel),
			upright:  art.Rect(12.5, 0, 7, 16, steel),
			diagonal: art.Polygon(steel, 0, 0, 5, 0, 18.5, 13.5, 13.5, 18.5, 0, 5),
		}
		leaving := [poses]art.Outline{
			across:   art.Rect(16, 12.5, 16, 7, steel),
			upright:  art.Rect(12.5, 16, 7, 16, steel),
			diagonal: art.Polygon(steel, 32, 32, 27, 32, 13.5, 18.5, 18.5, 13.5, 32, 27),
		}
		outlines := []art.Outline{entering[in], art.Dot(16, 16, 3.5, steel)}
		if out != nowhere {
			outlines = append(outlines, leaving[out])
		}
		return art.Drawing{Tint: steel, Outlines: outlines}
	}
}

func (g rules) tell(b *form.Board, table []ways, answer int, rec *trace.Recorder) {
	goal := b.Area() - 1
	rec.Show(0, b)
	rec.Paint(0, tubeCell(across, across))
	rec.Paint(start, tubeCell(g.first, nowhere))
	rec.Reach(start, 1)
	rec.Say(msg.New("The head starts at (1, 2). Each cell adds up the ways from the left, from above and from the upper left.",
		"파이프의 끝은 (1, 2)에서 출발합니다. 각 칸까지 오는 방법의 수를 왼쪽, 위, 왼쪽 위 칸에서 구합니다."))
	for head, w := range table {
		if head == start || w.total() == 0 {
			continue
		}
		rec.Begin(0)
		rec.Reach(head, w.total())
		rec.Mark(head, trace.Chosen)
		rec.SayAt(head, msg.New("Ways to ({0}, {1}): {2} across, {3} upright, {4} diagonal.", "({0}, {1})에 오는 방법: 가로 {2}, 세로 {3}, 대각선 {4}가지."), w[across], w[upright], w[diagonal])
		if tail := diagonal.tail(b.Point(head)); b.Inside(tail) && table[b.Cell(tail)].total() > 0 && !g.fits(b, head, diagonal) {
			rec.Say(msg.New("A wall is in the way of the diagonal push.", "대각선으로는 벽에 걸려 올 수 없습니다."))
		}
	}
	rec.Begin(answer)
	rec.Say(msg.New("Ways counted at the bottom right: {0}.", "오른쪽 아래 칸에서 센 방법은 {0}가지입니다."), answer)
	if answer == 0 {
		rec.Mark(goal, trace.Refused)
		return
	}
	g.showWay(b, table, rec)
	rec.Say(msg.New("The picture shows a way to get there.", "그림은 그곳까지 가는 방법 하나입니다."))
}

// showWay goes back from the goal, each time by the pose that has the most ways.
func (g rules) showWay(b *form.Board, table []ways, rec *trace.Recorder) {
	out := nowhere
	for head := b.Area() - 1; head != start; head = b.Cell(out.tail(b.Point(head))) {
		in := g.commonest(table[head], out)
		rec.Paint(head, tubeCell(in, out))
		if in == diagonal {
			showGrazed(b, head-b.Cols, aboveDiagonal, rec)
			showGrazed(b, head-1, belowDiagonal, rec)
		}
		out = in
	}
	rec.Paint(start, tubeCell(g.first, out))
}

// commonest returns the pose with the most ways, of those that can turn into the next.
func (g rules) commonest(w ways, next pose) pose {
	if next == nowhere {
		next = diagonal // which any pose can turn into
	}
	best, most := next, 0
	for p := range poses {
		if g.turns(p, next) && w[p] > most {
			best, most = p, w[p]
		}
	}
	return best
}

// showGrazed leaves a wall in view, which only a mistaken pipe grazes.
func showGrazed(b *form.Board, cell int, corner form.Cell, rec *trace.Recorder) {
	if b.Cells[cell] == free {
		rec.Paint(cell, corner)
	}
}
