package lever

import (
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/trace"
)

func tell(rec *trace.Recorder, first, second leg, seconds int) {
	b := first.Board
	rec.Show(0, b)
	walker := rec.Add("person", b.Find(start), 0)
	rec.SayAt(b.Find(start), msg.New("Start at ({0}, {1}). The exit is shut.", "({0}, {1})에서 출발합니다. 출구는 닫혀 있습니다."))
	clock := first.tell(rec, walker, 0)
	first.tellIfAdded(rec, second, seconds)
	if first.target == lever && (first.End != search.Never || seconds != -1) {
		clock = second.tell(rec, walker, clock)
		second.tellIfAdded(rec, first, seconds)
	}
	if seconds < 0 {
		rec.Say(msg.New("There is no way out, and the answer is {0}.", "탈출할 수 없으므로 답은 {0}입니다."), seconds)
		return
	}
	if seconds != clock { // only by a mistake
		rec.Begin(seconds)
	}
	rec.Say(msg.New("Seconds in all: {0}.", "모두 {0}초가 걸립니다."), seconds)
}

// tellIfAdded speaks up where a leg has failed and the total takes no notice, which is a mistake.
func (l leg) tellIfAdded(rec *trace.Recorder, other leg, seconds int) {
	if l.End == search.Never && other.End != search.Never && seconds != -1 {
		rec.Say(msg.New("The failed search returns {0}, which is added to the other search's {1} as if it were a distance.",
			"실패한 탐색이 돌려준 값({0})을 거리인 것처럼 다른 구간의 거리({1})에 더합니다."), seconds-other.steps(), other.steps())
	}
}

// tell shows a leg as one step, and returns the clock after it.
func (l leg) tell(rec *trace.Recorder, walker, clock int) int {
	found := msg.New("A search from ({0}, {1}) finds the lever. Steps: {2}.", "({0}, {1})에서 탐색해 {2}칸 만에 레버에 닿습니다.")
	missed := msg.New("A search from ({0}, {1}) does not reach the lever.", "({0}, {1})에서 탐색하지만 레버에 닿지 못합니다.")
	if l.target == exit {
		found = msg.New("A search from ({0}, {1}) finds the exit. Steps: {2}.", "({0}, {1})에서 탐색해 {2}칸 만에 출구에 닿습니다.")
		missed = msg.New("A search from ({0}, {1}) does not reach the exit.", "({0}, {1})에서 탐색하지만 출구에 닿지 못합니다.")
	}
	after := clock + max(l.steps(), 0)
	rec.Begin(after)
	for cell := range l.Reached() {
		rec.Reach(cell, clock+l.stepsBefore+int(l.Distance[cell]))
	}
	if l.End == search.Never {
		if target := l.Board.Find(l.target); target >= 0 {
			rec.Mark(target, trace.Refused)
		}
		rec.SayAt(l.Order()[0], missed)
		return after
	}
	route, from := l.Route(), l.End
	if len(route) > 0 {
		from = l.From(route[0])
		rec.Move(walker, route...)
	}
	rec.SayAt(from, found, len(route))
	return after
}
