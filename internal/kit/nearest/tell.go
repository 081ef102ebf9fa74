package nearest

import (
	"slices"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/trace"
)

// ShowWave records the distances up to that of a cell, or all if it has none.
func (s *Search) ShowWave(rec *trace.Recorder, cell int) {
	for _, reached := range s.queue {
		if cell >= 0 && s.Distance[cell] >= 0 && s.Distance[reached] > s.Distance[cell] {
			return
		}
		rec.Reach(int(reached), int(s.Distance[reached]))
	}
}

// ShowOutOfReach records the whole search, and marks the targets that it misses.
func (s *Search) ShowOutOfReach(rec *trace.Recorder) {
	targets := s.Everywhere()
	s.ShowWave(rec, -1)
	for _, cell := range targets {
		rec.Mark(cell, trace.Refused)
	}
}

// Tell marks the candidates, and says why this one was chosen.
func (s *Search) Tell(rec *trace.Recorder, chosen int) {
	rec.Mark(chosen, trace.Chosen)
	ties := slices.Sorted(slices.Values(s.Nearest()))
	if !slices.Contains(ties, chosen) {
		rec.Say(msg.New("The chosen one is not among the nearest.", "가장 가까운 후보가 아닌데도 골랐습니다."))
	}
	// Each reason is given once, for the first rival that it applies to.
	told := map[msg.Text]bool{}
	untold := 0
	for _, cell := range ties {
		if cell == chosen {
			continue
		}
		rec.Mark(cell, trace.Candidate)
		verdict := s.verdictOn(cell, chosen)
		if told[verdict] {
			untold++
			continue
		}
		told[verdict] = true
		rec.SayAt(cell, verdict, int(s.Distance[cell]))
	}
	switch {
	case untold > 0:
		rec.Say(msg.New("In all, {0} are equally near.", "거리가 같은 후보는 모두 {0}개입니다."), len(ties))
	case len(ties) == 1 && ties[0] == chosen:
		rec.Say(msg.New("No other is as near.", "거리가 같은 다른 후보는 없습니다."))
	}
}

func (s *Search) verdictOn(rival, chosen int) msg.Text {
	switch {
	case rival < chosen || s.Distance[rival] != s.Distance[chosen]:
		return msg.New("({0}, {1}), at distance {2}, should come first, and is passed over.", "거리 {2}인 ({0}, {1}) 칸이 먼저여야 하는데 지나칩니다.")
	case rival/s.Cols != chosen/s.Cols:
		return msg.New("({0}, {1}) is also at distance {2}: the upper row wins.", "({0}, {1}) 칸도 거리가 {2}이지만, 더 위에 있는 쪽이 먼저입니다.")
	}
	return msg.New("({0}, {1}) is also at distance {2}, in the same row: the left column wins.", "({0}, {1}) 칸도 거리가 {2}이고 행도 같지만, 더 왼쪽이 먼저입니다.")
}
