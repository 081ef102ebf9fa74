package algospot

import (
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

// Symbols that only a trace has.
const (
	rubble = 'x'
	goal   = 'G'
)

// Trace has a step for each number of walls broken.
func (g *rules) Trace(in puzzle.Input, _ int) *trace.Run {
	r := g.play(in[0])
	last := len(r.Cells) - 1
	t := &trace.Run{
		Rows: r.Rows, Cols: r.Cols, Cells: string(r.Cells[:last]) + string(goal), Lasting: true,
		Legend: append(symbols(),
			trace.Symbol{Char: rubble, Sprite: trace.Rubble, Name: msg.New("broken wall", "부순 벽")},
			trace.Symbol{Char: goal, Sprite: trace.Flag, Name: msg.New("goal", "도착 칸")}),
		Actor:     trace.Symbol{Char: '@', Sprite: trace.Person, Name: msg.New("the walker", "사람")},
		ClockName: msg.New("walls broken", "부순 벽"), WaveName: msg.New("fewest walls to get there", "그 칸까지 부수는 벽의 수"),
		Answer: g.answer(r),
	}
	t.Begin(0)
	t.Say(msg.New("Start at the top left. The goal is the bottom right.", "왼쪽 위에서 출발해 오른쪽 아래로 갑니다."))

	total := int(r.cost[last])
	waves, paths := make([][]trace.Entry, total+1), make([][]int, total+1)
	for cell, cost := range r.cost {
		if int(cost) <= total && cost != g.infinity {
			waves[cost] = append(waves[cost], trace.At(cell, int(cost)))
		}
	}
	route := puzzle.PathTo(r.from, last)
	for _, cell := range route {
		paths[r.cost[cell]] = append(paths[r.cost[cell]], cell)
	}
	for cost, wave := range waves {
		step := t.Begin(cost)
		step.Wave, step.Path = wave, paths[cost]
		t.Say(msg.New("Walls broken: {0}. New cells in reach: {1}.", "벽을 {0}개 부수면 {1}칸에 새로 갈 수 있습니다."), cost, len(wave))
		if cost > 0 && len(step.Path) > 0 {
			step.Marks = []trace.Entry{trace.At(step.Path[0], trace.Chosen)}
			t.SayAt(step.Path[0], msg.New("The route breaks the wall at ({0}, {1}).", "경로는 ({0}, {1})의 벽을 부숩니다."))
		}
	}

	step := t.Begin(total)
	for _, cell := range route {
		if r.Cells[cell] == wall {
			step.Paint = append(step.Paint, trace.At(cell, rubble))
		}
	}
	t.Say(msg.New("The goal is reached. Walls broken: {0}.", "도착했습니다. 부순 벽은 {0}개입니다."), total)
	return t
}
