package babyshark

import (
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

func (g *rules) Trace(in puzzle.Input, _ int) *trace.Run {
	b, legend := in[0].Clone(), symbols()
	actor := legend[len(legend)-1]
	t := &trace.Run{
		Rows: b.Rows, Cols: b.Cols, Legend: legend[:len(legend)-1], Actor: actor, Start: b.Find(marker),
		ClockName: msg.New("seconds", "시간(초)"), WaveName: msg.New("distance from the shark", "상어로부터의 거리"),
	}
	b.Cells[t.Start] = empty
	t.Cells = string(b.Cells)
	t.Begin(0).Size = g.size
	t.SayAt(t.Start, msg.New("Start: the shark is at ({0}, {1}), with size {2}.", "시작: 상어는 ({0}, {1})에 있고 크기는 {2}입니다."), g.size)

	h := g.play(in[0], func(h *hunt, steps int) { g.tellMeal(t, h, steps) })

	step := t.Begin(h.seconds)
	step.Size = h.size
	stranded := h.Everywhere()
	if len(stranded) == 0 {
		t.Say(msg.New("No smaller fish is left. The hunt ends at second {0}.", "더 작은 물고기가 남아 있지 않습니다. {0}초에 끝납니다."), h.seconds)
	} else {
		t.Say(msg.New("No smaller fish can be reached ({1} out of reach). The hunt ends at second {0}.",
			"더 작은 물고기 {1}마리가 남았지만 갈 수 없습니다. {0}초에 끝납니다."), h.seconds, len(stranded))
		step.Wave = h.Wave(-1)
		for _, cell := range stranded {
			step.Marks = append(step.Marks, trace.At(cell, trace.Refused))
		}
	}
	t.Answer = g.answer(h)
	return t
}

func (g *rules) tellMeal(t *trace.Run, h *hunt, steps int) {
	after := *h
	g.digest(&after)
	step := t.Begin(h.seconds)
	step.Size, step.Path, step.Wave = after.size, h.Path(h.at), h.Wave(h.at)
	step.Paint = []trace.Entry{trace.At(h.at, empty)}
	t.SayAt(h.at, msg.New("Meal {2}: the fish of size {3} at ({0}, {1}), at distance {4}.", "{2}번째 먹이: ({0}, {1})의 크기 {3} 물고기, 거리 {4}."),
		h.meals, h.fish(h.at), steps)
	h.Tell(t, h.at)
	if after.size > h.size {
		t.Say(msg.New("The shark grows to size {0}.", "상어의 크기가 커져 {0}입니다."), after.size)
	} else {
		t.Say(msg.New("Size {0}, fed {1} of {0}.", "크기 {0}, 성장에 필요한 {0}마리 중 {1}마리를 먹었습니다."), after.size, after.fed)
	}
	if h.meals == 1 && g.left != empty {
		t.Say(msg.New("The 9 stays on the board where the shark started.", "상어가 출발한 칸에 9가 그대로 남아 있습니다."))
		step.Marks = append(step.Marks, trace.At(t.Start, trace.Refused))
	}
}
