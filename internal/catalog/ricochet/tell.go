package ricochet

import (
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/trace"
)

func (g rules) tell(w *search.Wave, rec *trace.Recorder) {
	b, route, rings := w.Board, w.Route(), w.Rings()
	if w.End != search.Never {
		rings = rings[:len(route)+1]
	}
	start := b.Find(robot)
	bare := b.Clone()
	bare.Cells[start] = empty
	rec.Show(0, bare)
	slider := rec.Add("slider", start, 0)
	rec.Reach(start, 0)
	rec.SayAt(start, msg.New("The robot starts at ({0}, {1}).", "로봇이 ({0}, {1})에서 출발합니다."))
	for step, ring := range rings[1:] {
		rec.Begin(step + 1)
		rec.ReachAll(ring, step+1)
		rec.Say(msg.New("Move {0}. New cells to rest on: {1}.", "{0}번째 이동으로 {1}칸에 새로 멈출 수 있습니다."), step+1, len(ring))
		if route != nil {
			rec.Move(slider, between(b, w.From(route[step]), route[step])...)
		}
	}
	if w.End != search.Never {
		rec.Begin(g.count(w))
		rec.Say(msg.New("The robot rests on the goal. Moves counted: {0}.", "로봇이 목표 칸에 멈췄습니다. 이동 횟수는 {0}입니다."), g.count(w))
		return
	}
	rec.Begin(len(rings) - 1)
	if cell := b.Find(goal); cell >= 0 {
		rec.Mark(cell, trace.Refused)
	}
	rec.Say(msg.New("The search ends without any slide stopping on the goal.", "목표 칸에 멈추지 못한 채 탐색이 끝납니다."))
}
