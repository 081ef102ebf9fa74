package marbles

import (
	"slices"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/trace"
)

// tell shows what the search finds, and then the marbles as they roll.
func (g *rules) tell(w *search.Wave, rec *trace.Recorder) {
	b, at := w.Board, startOf(w.Board)
	box := b.Clone()
	box.Cells[at.red] = floor
	box.Cells[at.blue] = floor
	rec.Show(0, box)
	red, blue := rec.Add("red", at.red, 0), rec.Add("blue", at.blue, 0)
	for _, index := range slices.Backward(w.Order()) { // the nearest last, so that it stays
		rec.Reach(index%b.Area(), int(w.Distance[index]))
	}
	rec.Say(msg.New("A position is where both marbles are. Positions that the search finds: {0}.", "두 구슬의 위치 한 쌍이 상태 하나입니다. 탐색은 상태 {0}개를 찾습니다."), len(w.Order()))
	if w.End == search.Never {
		rec.Say(msg.New("In none of them has only the red marble dropped.", "그중에 빨간 구슬만 빠진 상태는 없습니다."))
	}
	moves, tilts := g.movesToShow(w), 0
	for _, move := range moves[:min(len(moves), g.limit)] {
		to, lost := g.tilt(b, at, move)
		tilts++
		rec.Begin(tilts)
		rec.Say(tilting(move), tilts)
		showRoll(rec, b, red, at.red, to.red, move, msg.New("Red drops into the hole.", "빨간 구슬이 구멍에 빠집니다."))
		showRoll(rec, b, blue, at.blue, to.blue, move, msg.New("Blue drops into the hole.", "파란 구슬이 구멍에 빠집니다."))
		at = to
		if lost {
			rec.Say(msg.New("This attempt fails.", "이렇게 하면 실패입니다."))
			break
		}
		if w.Distance[to.index(b)] == search.Never {
			rec.Mark(to.red, trace.Refused)
			rec.Say(msg.New("But the search leaves this position out.", "그런데 탐색은 이 상태를 건너뜁니다."))
			break
		}
	}
	rec.Begin(tilts)
	if b.Cells[at.red] == hole {
		rec.Move(red, trace.None)
	}
	if b.Cells[at.blue] == hole {
		rec.Move(blue, trace.None)
	}
	switch {
	case w.End == search.Never:
		rec.Mark(b.Find(hole), trace.Refused)
		rec.Say(msg.New("The search finds no way to drop only the red marble.", "빨간 구슬만 빼내는 방법을 찾지 못했습니다."))
	case len(moves) > g.limit:
		rec.Mark(b.Find(hole), trace.Refused)
		rec.Say(msg.New("It would take {0} tilts, and only {1} are allowed.", "{0}번 기울여야 하는데, {1}번까지만 기울일 수 있습니다."), len(moves), g.limit)
	default:
		rec.Say(msg.New("Red is out. Tilts: {0}.", "빨간 구슬을 빼냈습니다. 기울인 횟수는 {0}번입니다."), tilts)
	}
}

// movesToShow are those that win. If the search has found none they are the nearest
// miss: what wins by the right rules, or else drops both marbles.
func (g *rules) movesToShow(w *search.Wave) []grid.Point {
	if w.End != search.Never {
		return g.winningMoves(w)
	}
	lenient := rightRules()
	lenient.lost = onlyBlueDropped
	for _, other := range []rules{rightRules(), lenient} {
		other.KeepsRoutes = true
		if found := other.explore(w.Board); found.End != search.Never {
			return other.winningMoves(found)
		}
	}
	return nil
}

func onlyBlueDropped(redDropped, blueDropped bool) bool { return blueDropped && !redDropped }

func (g *rules) winningMoves(w *search.Wave) (moves []grid.Point) {
	at := startOf(w.Board)
	for _, index := range w.Route() {
		next := positionOf(w.Board, w.Place(index))
		which := slices.IndexFunc(g.Moves, func(move grid.Point) bool {
			to, _ := g.tilt(w.Board, at, move)
			return to == next
		})
		moves = append(moves, g.Moves[which])
		at = next
	}
	return moves
}

func tilting(move grid.Point) msg.Text {
	switch move {
	case form.Up:
		return msg.New("Tilt {0}: up.", "{0}번째: 위로 기울입니다.")
	case form.Down:
		return msg.New("Tilt {0}: down.", "{0}번째: 아래로 기울입니다.")
	case form.Left:
		return msg.New("Tilt {0}: left.", "{0}번째: 왼쪽으로 기울입니다.")
	}
	return msg.New("Tilt {0}: right.", "{0}번째: 오른쪽으로 기울입니다.")
}

// showRoll leaves a marble that drops in the hole for this step, so that the picture shows which did.
func showRoll(rec *trace.Recorder, b *form.Board, marble, from, to int, move grid.Point, drops msg.Text) {
	var path []int
	for cell := from; cell != to; {
		cell += b.Cell(move)
		path = append(path, cell)
	}
	rec.Move(marble, path...)
	if b.Cells[to] == hole {
		rec.Say(drops)
	}
}
