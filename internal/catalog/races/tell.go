package races

import (
	"slices"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/trace"
)

func (g *rules) tell(r *run, rec *trace.Recorder) {
	if r.end < 0 {
		g.tellFailure(r, rec)
		return
	}
	path := form.PathTo(r.from, r.end)
	g.tellMinutes(r, rec, path, len(path))
	g.tellArrival(r, rec)
}

// tellMinutes records the steps up to some minute, with the runner on a path.
func (g *rules) tellMinutes(r *run, rec *trace.Recorder, path []int, minutes int) {
	var (
		starts  = msg.New("Start: %s is at ({0}, {1}).", "시작: %s ({0}, {1}) 칸에 있습니다.", msg.Subject(g.RunnerName))
		moves   = g.timed("Minute {2}: %s steps to ({0}, {1}).", "{2}분: %s ({0}, {1}) 칸으로 이동합니다.", msg.Subject(g.RunnerName))
		stuck   = g.timed("Minute {0}: no way to safety is open.", "{0}분: 끝까지 갈 수 있는 길이 없습니다.")
		counts  = msg.New("New cells: {0} for the %s, {1} for %s.", "새로 닿은 칸: %s {0}칸, %s {1}칸.", g.hazardName, g.RunnerName)
		tooLate = g.timed("({0}, {1}) is closed: the %s takes it in this very minute.", "({0}, {1}) 칸은 같은 시각에 %s 닿아서 들어갈 수 없습니다.", msg.Subject(g.hazardName))
	)
	ground := r.Clone()
	if r.start >= 0 { // a misread board may have lost it
		ground.Cells[r.start] = floor
	}
	rec.Show(0, ground)
	runner := rec.Add(g.runnerID, max(r.start, 0), 0)
	rec.SayAt(max(r.start, 0), starts)

	flooded, reached := trace.ByTime(r.floods, minutes), trace.ByTime(r.reached, minutes)
	g.showMinute(rec, 0, flooded[0], reached[0])
	for minute := 1; minute <= minutes; minute++ {
		rec.Begin(minute)
		g.showMinute(rec, minute, flooded[minute], reached[minute])
		if minute <= len(path) {
			rec.Move(runner, path[minute-1])
			rec.SayAt(path[minute-1], moves, minute)
		} else {
			rec.Say(stuck, minute)
		}
		rec.Say(counts, len(flooded[minute]), len(reached[minute]))
		for i, cell := range r.lostTies(flooded[minute], minute) {
			rec.Mark(cell, trace.Refused)
			if i == 0 {
				rec.SayAt(cell, tooLate)
			}
		}
	}
}

func (g *game) showMinute(rec *trace.Recorder, minute int, flooded, reached []int) {
	rec.PaintAll(flooded, g.hazard)
	rec.ReachAll(reached, minute)
}

// lostTies returns the cells taken in this minute that the runner was about to enter.
func (r *run) lostTies(taken []int, minute int) (cells []int) {
	justReached := func(cell int) bool { return int(r.reached[cell]) == minute-1 }
	for _, cell := range taken {
		if r.reached[cell] < 0 && slices.ContainsFunc(r.Neighbours(cell, form.FourWays), justReached) {
			cells = append(cells, cell)
		}
	}
	return cells
}

func (g *rules) tellArrival(r *run, rec *trace.Recorder) {
	rec.Begin(r.steps)
	rec.Mark(r.end, trace.Chosen)
	switch {
	case g.den != 0:
		rec.Say(g.timed("The hedgehog is in its den at minute {0}.", "고슴도치가 {0}분 만에 굴에 도착합니다."), r.steps)
	case g.stepOut > 0:
		rec.SayAt(r.end, g.timed("({0}, {1}) is on the border. One more step leaves the board, at minute {2}.",
			"({0}, {1}) 칸은 가장자리입니다. 한 걸음 더 가서 {2}분에 밖으로 나갑니다."), r.steps)
	default:
		rec.SayAt(r.end, g.timed("({0}, {1}) is on the border, reached at minute {2}.", "{2}분에 가장자리인 ({0}, {1}) 칸에 도착합니다."), r.steps)
	}
}

// tellFailure follows the way that would be shortest without the hazard, as far
// as it is open, and says what ends it.
func (g *rules) tellFailure(r *run, rec *trace.Recorder) {
	dry := g.rules()
	dry.flood = func(*rules, *run) {}
	dry.goal = g.goal
	best := dry.race(r.Board)

	var way []int
	if best.end >= 0 {
		way = form.PathTo(best.from, best.end)
	}
	open := 0
	for open < len(way) && int(r.reached[way[open]]) == open+1 {
		open++
	}
	minutes := 0
	if len(r.queue) > 0 {
		minutes = int(r.reached[r.queue[len(r.queue)-1]]) + 1
	}
	g.tellMinutes(r, rec, way[:open], minutes)
	rec.Begin(minutes)
	switch {
	case best.end < 0 && g.den != 0:
		rec.Say(msg.New("No escape: the den is walled off, whatever the water does.", "탈출할 수 없습니다. 물과 상관없이 굴로 가는 길이 막혀 있습니다."))
	case best.end < 0:
		rec.Say(msg.New("No escape: walls close off every way to the border.", "탈출할 수 없습니다. 가장자리로 가는 길이 모두 벽에 막혀 있습니다."))
	case open == len(way) || int(r.floods[way[open]]) > open+1:
		rec.Say(msg.New("No escape: this search refuses a cell that is still free.", "탈출하지 못합니다. 이 탐색은 아직 비어 있는 칸에 들어가지 않습니다."))
		if open < len(way) {
			rec.Mark(way[open], trace.Refused)
		}
	default:
		g.tellLostRace(r, rec, way[open], open+1)
		g.tellLastChances(r, best, rec, way[open])
	}
	if r.steps > 0 {
		rec.Say(msg.New("But the program prints {0}, the answer of an earlier case.", "그런데도 이전 케이스의 답({0})을 출력합니다."), r.steps)
	}
}

func (g *rules) tellLostRace(r *run, rec *trace.Recorder, cell, minute int) {
	rec.Mark(cell, trace.Refused)
	if lead := minute - int(r.floods[cell]); lead > 0 {
		rec.SayAt(cell, g.timed("No escape: the shortest path needs ({0}, {1}) at minute {2}, and the %s is there {3} min earlier.",
			"탈출할 수 없습니다. 가장 빠른 길은 {2}분에 ({0}, {1}) 칸을 지나야 하는데, %s {3}분 먼저 닿습니다.", msg.Subject(g.hazardName)), minute, lead)
		return
	}
	rec.SayAt(cell, g.timed("No escape: the shortest path needs ({0}, {1}) at minute {2}. The %s gets there in the same minute, so that cell cannot be entered.",
		"탈출할 수 없습니다. 가장 빠른 길은 {2}분에 ({0}, {1}) 칸을 지나야 하는데, 같은 시각에 %s도 그 칸에 닿습니다.", g.hazardName), minute)
}

// tellLastChances says why the other ways out fail too, beside the one told already.
func (g *rules) tellLastChances(r, dry *run, rec *trace.Recorder, told int) {
	for _, cell := range g.lastChances(r, dry) {
		rec.Mark(cell, trace.Refused)
		if floods := int(r.floods[cell]); cell != told && floods <= int(dry.reached[cell]) {
			rec.SayAt(cell, g.timed("The way out by ({0}, {1}) could be reached at minute {2}, but is already blocked at minute {3}.",
				"({0}, {1}) 칸을 거치려 해도 빨라야 {2}분에 닿는데, {3}분에 이미 막힙니다."), int(dry.reached[cell]), floods)
		}
	}
}

// lastChances returns the nearest few cells from which the runner would be safe.
func (g *rules) lastChances(r, dry *run) (cells []int) {
	for _, cell := range dry.queue {
		beside := r.Neighbours(int(cell), form.FourWays)
		if g.den == 0 && r.OnBorder(int(cell)) || slices.ContainsFunc(beside, func(next int) bool { return r.Cells[next] == g.den }) {
			cells = append(cells, int(cell))
		}
		if len(cells) == 4 {
			break
		}
	}
	return cells
}
