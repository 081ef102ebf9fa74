package shark

import (
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/trace"
)

// tell hunts, with a step for each meal.
func (g rules) tell(b *form.Board, rec *trace.Recorder) *hunt {
	start, sea := b.Find(marker), b.Clone()
	sea.Cells[start] = empty
	rec.Show(0, sea)
	hunter := rec.Add("shark", start, g.size)
	rec.SayAt(start, msg.New("Start: the shark is at ({0}, {1}), with size {2}.", "시작: 상어는 ({0}, {1})에 있고 크기는 {2}입니다."), g.size)

	h := g.hunt(b, func(h *hunt, steps int) {
		g.tellMeal(rec, hunter, h, steps)
		if h.meals == 1 && g.left != empty {
			rec.Say(msg.New("The 9 stays on the board where the shark started.", "상어가 출발한 칸에 9가 그대로 남아 있습니다."))
			rec.Mark(start, trace.Refused)
		}
	})

	rec.Begin(h.seconds)
	stranded := h.Everywhere()
	if len(stranded) == 0 {
		rec.Say(msg.New("No smaller fish is left. The hunt ends at second {0}.", "더 작은 물고기가 남아 있지 않습니다. {0}초에 끝납니다."), h.seconds)
	} else {
		rec.Say(msg.New("No smaller fish can be reached ({1} out of reach). The hunt ends at second {0}.",
			"더 작은 물고기 {1}마리가 남았지만 갈 수 없습니다. {0}초에 끝납니다."), h.seconds, len(stranded))
		h.ShowOutOfReach(rec)
	}
	return h
}

func (g rules) tellMeal(rec *trace.Recorder, hunter int, h *hunt, steps int) {
	after := *h
	g.digest(&after)
	rec.Begin(h.seconds)
	h.ShowWave(rec, h.at)
	rec.Move(hunter, h.Path(h.at)...)
	rec.Paint(h.at, empty)
	rec.SayAt(h.at, msg.New("Meal {2}: the fish of size {3} at ({0}, {1}), at distance {4}.", "{2}번째 먹이: ({0}, {1})의 크기 {3} 물고기, 거리 {4}."),
		h.meals, h.fish(h.at), steps)
	h.Tell(rec, h.at)
	if after.size > h.size {
		rec.Badge(hunter, after.size)
		rec.Say(msg.New("The shark grows to size {0}.", "상어가 자라서 크기는 이제 {0}입니다."), after.size)
	} else {
		rec.Say(msg.New("Size {0}. It has eaten {1} of the {0} fish that it needs to grow.", "크기 {0}, 성장에 필요한 {0}마리 중 {1}마리를 먹었습니다."), after.size, after.fed)
	}
}
