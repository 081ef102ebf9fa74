package walls

import (
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/trace"
)

// tell has a step for each number of walls broken.
func (g rules) tell(r run, rec *trace.Recorder) {
	last := len(r.Cells) - 1
	shown := r.Clone()
	shown.Cells[last] = goal
	rec.Show(0, shown)
	walker := rec.Add("person", 0, 0)
	rec.Say(msg.New("Start at the top left. The goal is the bottom right.", "왼쪽 위에서 출발해 오른쪽 아래로 갑니다."))
	if r.isCutOff() {
		rec.Begin(0)
		rec.Mark(last, trace.Refused)
		rec.Say(msg.New("The search ends without reaching the goal.", "도착 칸에 닿지 못한 채 탐색이 끝납니다."))
		return
	}

	total := int(r.cost[last])
	reached, walked := trace.ByTime(r.cost, total), make([][]int, total+1)
	route := form.PathTo(r.from, last)
	for _, cell := range route {
		walked[r.cost[cell]] = append(walked[r.cost[cell]], cell)
	}
	for cost, path := range walked {
		rec.Begin(cost)
		rec.ReachAll(reached[cost], cost)
		rec.Move(walker, path...)
		rec.Say(msg.New("Walls broken: {0}. New cells in reach: {1}.", "벽을 {0}개 부수면 {1}칸에 새로 갈 수 있습니다."), cost, len(reached[cost]))
		if cost > 0 && len(path) > 0 {
			rec.Mark(path[0], trace.Chosen)
			rec.SayAt(path[0], msg.New("The route breaks the wall at ({0}, {1}).", "경로는 ({0}, {1})의 벽을 부숩니다."))
		}
	}

	rec.Begin(total)
	for _, cell := range route {
		if r.Cells[cell] == wall {
			rec.Paint(cell, rubble)
		}
	}
	rec.Say(msg.New("The goal is reached. Walls broken: {0}.", "도착했습니다. 부순 벽은 {0}개입니다."), total)
}
