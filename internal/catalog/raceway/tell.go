package raceway

import (
	"maps"
	"slices"

	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/trace"
)

// tell goes by rising cost, in whatever order the search has found the roads. Then it builds the best.
func (s *survey) tell(rec *trace.Recorder) {
	b := s.board
	rec.Show(0, b)
	rec.Add("flag", b.Area()-1, 0)
	car := rec.Add("racer", 0, 0)
	rec.Reach(0, 0)
	rec.Say(msg.New("Start at the top left. A piece costs {0}, and a corner {1} more.", "왼쪽 위 칸에서 출발합니다. 한 칸에 {0}원, 코너에는 {1}원이 더 듭니다."), pieceCost, s.corner)
	clock := s.tellCosts(rec)
	if s.best == search.Never {
		rec.Begin(clock)
		rec.Mark(b.Area()-1, trace.Refused)
		rec.Say(msg.New("The search ends without finding a road to the goal.", "도착 칸까지의 도로를 찾지 못한 채 탐색이 끝납니다."))
		return
	}
	var cells []int
	for _, r := range s.bestRoad()[1:] {
		cells = append(cells, s.cellOf(r))
	}
	rec.Begin(s.cost())
	rec.Move(car, cells...)
	rec.Say(msg.New("This road is built at a cost of {0}. Pieces: {1}. Corners paid for: {2}.", "이 도로를 {0}원에 놓습니다. 직선 도로 {1}개와 코너 {2}개의 값입니다."), s.cost(), len(cells), s.corners())
}

// corners returns how many the best road pays for.
func (s *survey) corners() int { return (s.cost() - (len(s.bestRoad())-1)*pieceCost) / s.corner }

// leastCosts returns the cost of the cheapest road to each cell.
func (s *survey) leastCosts() []int {
	least := slices.Repeat([]int{unreached}, s.board.Area())
	for _, r := range s.roads {
		least[s.cellOf(r)] = min(least[s.cellOf(r)], r.cost)
	}
	return least
}

// underdogs returns the best road up to each cell that some other road reaches for less.
// One that is a whole corner behind is left out, since the other road can turn for that.
func (s *survey) underdogs() (roads []road) {
	least := s.leastCosts()
	for _, r := range s.bestRoad() {
		if behind := r.cost - least[s.cellOf(r)]; 0 < behind && behind < cornerCost {
			roads = append(roads, r)
		}
	}
	return roads
}

// tellCosts has a step for each cost up to the answer, and returns the last.
func (s *survey) tellCosts(rec *trace.Recorder) (clock int) {
	least := s.leastCosts()
	cellsAt := map[int][]int{}
	for cell, cost := range least {
		if cost > 0 && cost != unreached && cost <= s.cost() {
			cellsAt[cost] = append(cellsAt[cost], cell)
		}
	}
	underdogAt := map[int]road{}
	for _, r := range rightRules().survey(s.board).underdogs() { // the right ones, so that a run shows which it drops
		if r.cost > least[s.cellOf(r)] && r.cost <= s.cost() && (s.has(r) || s.byCell) {
			underdogAt[r.cost] = r
		}
	}
	costs := slices.AppendSeq(slices.Collect(maps.Keys(cellsAt)), maps.Keys(underdogAt))
	slices.Sort(costs)
	for _, cost := range slices.Compact(costs) {
		clock = cost
		rec.Begin(clock)
		if cells := cellsAt[clock]; cells != nil {
			rec.ReachAll(cells, clock/pieceCost)
			rec.Say(msg.New("Roads that cost {0}. New cells in reach: {1}.", "{0}원짜리 도로로 {1}칸에 새로 갈 수 있습니다."), clock, len(cells))
		}
		if r, ok := underdogAt[clock]; ok {
			s.tellUnderdog(rec, r, least[s.cellOf(r)])
		}
	}
	return clock
}

func (s *survey) has(wanted road) bool {
	return slices.ContainsFunc(s.roads, func(r road) bool {
		return r.end == wanted.end && r.heading == wanted.heading && r.cost == wanted.cost
	})
}

func (s *survey) tellUnderdog(rec *trace.Recorder, r road, least int) {
	cell := s.cellOf(r)
	if !s.has(r) {
		rec.Mark(cell, trace.Refused)
		rec.SayAt(cell, msg.New("The road that reaches ({0}, {1}) at a cost of {2} is dropped, since another gets there for {3}.",
			"({0}, {1})에 {3}원으로 닿는 도로가 있어서, {2}원으로 닿는 도로는 버려집니다."), r.cost, least)
		return
	}
	rec.Mark(cell, trace.Chosen)
	rec.Paint(cell, twoRoads)
	rec.SayAt(cell, msg.New("Another road reaches ({0}, {1}) at a cost of {2}. That is more than {3}, but it has another direction, so it is kept.",
		"다른 도로가 ({0}, {1})에 {2}원으로 닿습니다. {3}원보다 비싸지만 방향이 다르므로 남겨 둡니다."), r.cost, least)
}
