package races

import (
	"bytes"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/fast/pursuit"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

func (g *rules) Trace(in puzzle.Input, board int) *trace.Run {
	var r *run
	for _, b := range in[:board+1] {
		r = g.play(b, r)
	}
	var t *trace.Run
	if r.end >= 0 {
		path := puzzle.PathTo(r.from, r.end)
		t = g.tell(r, path, len(path))
		g.tellArrival(t, r)
	} else {
		t = g.tellFailure(r)
	}
	t.Answer = strings.TrimSuffix(g.answer(r), "\n")
	return t
}

// tell returns the steps up to some minute, with the runner on a path.
func (g *rules) tell(r *run, path []int, minutes int) *trace.Run {
	t := &trace.Run{
		Rows: r.Rows, Cols: r.Cols, Cells: string(bytes.ReplaceAll(r.Cells, []byte{g.Runner}, []byte{pursuit.Floor})),
		Legend: slices.DeleteFunc(slices.Clone(g.info.Symbols), func(s trace.Symbol) bool { return s == g.runner }),
		Actor:  g.runner, Start: max(r.start, 0), Lasting: true,
		ClockName:  msg.New("minute", "시간(분)"),
		WaveName:   msg.New("when %s can be there", "%s 도착 시간", g.RunnerName),
		SpreadName: msg.New("when the %s gets there", "%s 도착 시간", g.hazard.Name),
		Steps:      make([]trace.Step, minutes+1, minutes+2),
	}
	for cell := range r.Cells {
		if minute := int(r.floods[cell]); minute <= minutes {
			t.Steps[minute].Paint = append(t.Steps[minute].Paint, trace.At(cell, int(g.Hazard)))
		}
		if minute := int(r.reached[cell]); minute >= 0 && minute <= minutes {
			t.Steps[minute].Wave = append(t.Steps[minute].Wave, trace.At(cell, minute))
		}
	}
	var (
		starts  = msg.New("Start: %s is at ({0}, {1}).", "시작: %s 위치는 ({0}, {1})입니다.", g.RunnerName)
		moves   = msg.New("Minute {2}: %s steps to ({0}, {1}).", "{2}분: %s 위치는 ({0}, {1})입니다.", g.RunnerName)
		stuck   = msg.New("Minute {0}: no way to safety is open.", "{0}분: 끝까지 갈 수 있는 길이 없습니다.")
		counts  = msg.New("New cells: {0} for the %s, {1} for %s.", "새로 닿은 칸: %s {0}칸, %s {1}칸.", g.hazard.Name, g.RunnerName)
		tooLate = msg.New("({0}, {1}) is closed: the %s takes it in this very minute.", "({0}, {1}) 칸은 같은 시각에 %s 닿아서 들어갈 수 없습니다.", msg.Subject(g.hazard.Name))
	)
	all := t.Steps
	for minute := range all {
		t.Steps = all[:minute+1] // Say speaks of the last step
		step := &t.Steps[minute]
		switch step.Clock = minute; {
		case minute == 0:
			t.SayAt(t.Start, starts)
			continue
		case minute <= len(path):
			step.Path = path[minute-1 : minute]
			t.SayAt(path[minute-1], moves, minute)
		default:
			t.Say(stuck, minute)
		}
		t.Say(counts, len(step.Paint), len(step.Wave))
		if step.Marks = r.lostTies(step.Paint, minute); len(step.Marks) > 0 {
			t.SayAt(int(step.Marks[0][0]), tooLate)
		}
	}
	return t
}

// lostTies returns the cells taken in this minute that the runner was about to enter.
func (r *run) lostTies(taken []trace.Entry, minute int) (marks []trace.Entry) {
	var buffer [8]int
	for _, e := range taken {
		cell := int(e[0])
		if r.reached[cell] < 0 && slices.ContainsFunc(r.Neighbours(cell, puzzle.FourWays, &buffer),
			func(next int) bool { return int(r.reached[next]) == minute-1 }) {
			marks = append(marks, trace.At(cell, trace.Refused))
		}
	}
	return marks
}

func (g *rules) tellArrival(t *trace.Run, r *run) {
	t.Begin(r.steps).Marks = []trace.Entry{trace.At(r.end, trace.Chosen)}
	switch {
	case g.Den != 0:
		t.Say(msg.New("The hedgehog is in its den at minute {0}.", "고슴도치가 {0}분 만에 굴에 도착합니다."), r.steps)
	case g.stepOut > 0:
		t.SayAt(r.end, msg.New("({0}, {1}) is on the border. One more step leaves the board, at minute {2}.",
			"({0}, {1}) 칸은 가장자리입니다. 한 걸음 더 가서 {2}분에 밖으로 나갑니다."), r.steps)
	default:
		t.SayAt(r.end, msg.New("({0}, {1}) is on the border, reached at minute {2}.", "{2}분에 가장자리인 ({0}, {1}) 칸에 도착합니다."), r.steps)
	}
	if g.misspell != nil {
		t.Say(msg.New("The path is safe, but it is printed wrongly.", "경로는 안전하지만 출력이 잘못되었습니다."))
	}
}

// tellFailure follows the way that would be shortest without the hazard, as far
// as it is open, and says what ends it.
func (g *rules) tellFailure(r *run) *trace.Run {
	dry := g.rules()
	dry.flood, dry.goal = func(*rules, *run) {}, g.goal
	best := dry.play(r.Board, nil)

	var way []int
	if best.end >= 0 {
		way = puzzle.PathTo(best.from, best.end)
	}
	open := 0
	for open < len(way) && int(r.reached[way[open]]) == open+1 {
		open++
	}
	minutes := 0
	if len(r.queue) > 0 {
		minutes = int(r.reached[r.queue[len(r.queue)-1]]) + 1
	}
	t := g.tell(r, way[:open], minutes)
	step := t.Begin(minutes)
	switch {
	case best.end < 0 && g.Den != 0:
		t.Say(msg.New("No escape: the den is walled off, water or no water.", "탈출할 수 없습니다. 물과 상관없이 굴로 가는 길이 막혀 있습니다."))
	case best.end < 0:
		t.Say(msg.New("No escape: walls close off every way to the border.", "탈출할 수 없습니다. 가장자리로 가는 길이 모두 벽에 막혀 있습니다."))
	case open == len(way) || int(r.floods[way[open]]) > open+1:
		t.Say(msg.New("No escape: this search refuses a cell that is still free.", "탈출하지 못합니다. 이 탐색은 아직 비어 있는 칸에 들어가지 않습니다."))
		if open < len(way) {
			step.Marks = []trace.Entry{trace.At(way[open], trace.Refused)}
		}
	default:
		g.tellLostRace(t, r, way[open], open+1)
		for _, cell := range g.lastChances(r, best) {
			step.Marks = append(step.Marks, trace.At(cell, trace.Refused))
			if floods := int(r.floods[cell]); cell != way[open] && floods <= int(best.reached[cell]) {
				t.SayAt(cell, msg.New("The way out by ({0}, {1}) could be reached at minute {2}, but is taken at minute {3}.",
					"({0}, {1}) 칸을 거치려 해도 빨라야 {2}분에 닿는데, {3}분에 이미 막힙니다."), int(best.reached[cell]), floods)
			}
		}
	}
	if r.steps > 0 {
		t.Say(msg.New("Yet {0} is printed: the answer of an earlier case.", "그런데도 이전 케이스의 답({0})을 출력합니다."), r.steps)
	}
	return t
}

func (g *rules) tellLostRace(t *trace.Run, r *run, cell, minute int) {
	t.Steps[len(t.Steps)-1].Marks = []trace.Entry{trace.At(cell, trace.Refused)}
	if lead := minute - int(r.floods[cell]); lead > 0 {
		t.SayAt(cell, msg.New("No escape: the shortest way needs ({0}, {1}) at minute {2}, and the %s is there {3} min earlier.",
			"탈출할 수 없습니다. 가장 빠른 길은 {2}분에 ({0}, {1}) 칸을 지나야 하는데, %s {3}분 먼저 닿습니다.", msg.Subject(g.hazard.Name)), minute, lead)
		return
	}
	t.SayAt(cell, msg.New("No escape: the shortest way needs ({0}, {1}) at minute {2}. The %s gets there in the same minute, and wins the tie.",
		"탈출할 수 없습니다. 가장 빠른 길은 {2}분에 ({0}, {1}) 칸을 지나야 하는데, 같은 시각에 %s도 그 칸에 닿습니다.", g.hazard.Name), minute)
}

// lastChances returns the nearest few cells from which the runner would be safe.
func (g *rules) lastChances(r, dry *run) (cells []int) {
	var buffer [8]int
	for _, cell := range dry.queue {
		beside := r.Neighbours(int(cell), puzzle.FourWays, &buffer)
		if g.Den == 0 && r.OnBorder(int(cell)) || slices.ContainsFunc(beside, func(next int) bool { return r.Cells[next] == g.Den }) {
			if cells = append(cells, int(cell)); len(cells) == 4 {
				break
			}
		}
	}
	return cells
}
