package races

import (
	"slices"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

func (g *game) mistakes() []puzzle.Mistake {
	own := g.borderMistakes()
	if g.den != 0 {
		own = []puzzle.Mistake{g.denMistake()}
	}
	if g.Cases {
		own = append(own, g.caseMistakes()...)
	}
	if g.spelled {
		own = append(own, g.pathMistakes()...)
	}
	return slices.Concat(g.timingMistakes(), own, g.spreadMistakes(), g.searchMistakes(), g.loopMistakes(), g.stepMistakes())
}

func (g *game) timingMistakes() []puzzle.Mistake {
	hazard, subject := g.hazardName, msg.Subject(g.hazardName)
	tooEarly := safeIf(func(minute, floods int) bool { return minute+1 < floods })
	return []puzzle.Mistake{{
		ID:    "runner-wins-ties",
		Title: g.timed("A cell is entered in the same minute as the %s", "%s 닿는 순간에 그 칸에 들어갑니다", subject),
		Why: g.timed("When both would reach a cell in the same minute, the %s gets it. The program lets %s in.",
			"%s 닿는 바로 그 시각에는 %s 그 칸에 들어갈 수 없는데, 프로그램은 들어갑니다.", subject, msg.Subject(g.RunnerName)),
		Hint: msg.New("Spread the %s before each move. With two time tables, compare with <, not <=.",
			"매 분 %s부터 퍼뜨린 뒤에 움직이세요. 도착 시간 배열 두 개를 쓴다면 <=가 아니라 <로 비교해야 합니다.", hazard),
		Models: g.models(safeIf(func(minute, floods int) bool { return minute <= floods })),
	}, {
		ID:    "hazard-too-early",
		Title: g.timed("The %s is one minute too far ahead", "%s 1분 일찍 퍼집니다", subject),
		Why: g.timed("A cell that is taken only in the next minute is still safe now. The program avoids it.",
			"1분 뒤에야 막히는 칸은 지금은 안전한데, 프로그램은 그 칸을 피합니다."),
		Hint: msg.New("Look for an extra spread before the loop, for one time that starts at 0 while the other starts at 1, or for a test of the cell that is being left.",
			"반복문 전에 한 번 더 퍼뜨리지 않는지, 한쪽 시간은 0에서, 다른 쪽은 1에서 시작하지 않는지, 떠나는 칸까지 검사하지 않는지 확인하세요."),
		Models: g.models(append(orDryStart(tooEarly), both(tooEarly, dropFloodedStart))...),
	}, {
		ID:    "never-is-zero",
		Title: msg.New("\"Never reached\" is stored as time 0", "'끝까지 닿지 않음'을 시간 0으로 저장합니다"),
		Why: msg.New("Cells that the %s never reaches keep their initial time, and so look taken from the start.",
			"%s 끝내 닿지 못하는 칸이 초깃값 그대로 남아, 처음부터 막힌 칸처럼 보입니다.", subject),
		Hint: msg.New("Fill that time table with a large number first, or test for \"never\" before comparing.",
			"도착 시간 배열을 먼저 아주 큰 수로 채우거나, 비교하기 전에 '닿지 않음'인지 따로 검사하세요."),
		Models: g.models(orDryStart(safeIf(func(minute, floods int) bool { return minute < floods && floods != never }))...),
	}, {
		ID:    "source-is-walkable",
		Title: msg.New("Cells that start as %s can be walked on", "처음부터 %s인 칸을 지나갑니다", hazard),
		Why: msg.New("Their time is 0, which the program reads as \"never reached\".",
			"그 칸의 시간이 0인데, 프로그램은 0을 '닿지 않음'으로 해석합니다."),
		Hint: msg.New("Give \"never\" a value of its own, or refuse the symbol %c when moving.",
			"'닿지 않음'에 0이 아닌 값을 쓰거나, 움직일 때 %c 칸을 따로 막으세요.", g.hazard),
		Models: g.models(alsoSafe(func(r *run, cell int) bool { return r.floods[cell] == 0 })),
	}}
}

func (g *game) spreadMistakes() []puzzle.Mistake {
	subject := msg.Subject(g.hazardName)
	return []puzzle.Mistake{{
		ID:    "one-source-only",
		Title: msg.New("The %s spreads from one cell only", "%s 한 곳에서만 퍼집니다", subject),
		Why:   msg.New("A board can have any number of starting cells, and all of them spread at once.", "시작 칸은 몇 개든 있을 수 있고, 모두 동시에 퍼집니다."),
		Hint: msg.New("Put every %c into one queue before the search begins. If you keep only one position, or search from each in turn with the same visited marks, the others never spread.",
			"탐색을 시작하기 전에 %c 칸을 모두 한 큐에 넣으세요. 위치를 하나만 저장하거나, 방문 배열을 같이 쓰면서 칸마다 따로 탐색하면 나머지가 퍼지지 못합니다.", g.hazard),
		Models: g.models(orDryStart(
			floodFromOne(lastOf, stopsIt), floodFromOne(firstOf, stopsIt), floodFromOne(lastOf, letsItPass), floodFromOne(firstOf, letsItPass))...),
	}, {
		ID:    "sources-one-by-one",
		Title: msg.New("The starting cells spread one after another", "시작 칸을 하나씩 차례로 퍼뜨립니다"),
		Why: msg.New("The first starting cell takes cells that a later one reaches sooner, and their times are never lowered.",
			"나중 시작 칸에서 더 빨리 닿는 칸도 첫 시작 칸이 먼저 차지하고, 그 시간이 다시 줄어들지 않습니다."),
		Hint:   msg.New("Queue all the starting cells first, then run one search.", "시작 칸을 모두 큐에 넣은 뒤 탐색을 한 번만 하세요."),
		Models: g.models(orDryStart(floodOneByOne(stopsIt), floodOneByOne(letsItPass))...),
	}, {
		ID:     "hazard-passes-walls",
		Title:  msg.New("The %s passes through %c", "%s %c 칸을 통과합니다", subject, g.wall),
		Why:    msg.New("Obstacles stop both sides, so cells behind them stay safe for longer.", "장애물은 양쪽을 모두 막으므로, 그 뒤의 칸은 더 오래 안전합니다."),
		Hint:   msg.New("Test for %c where the %s spreads, too.", "%[2]s 퍼지는 부분에서도 %[1]c 칸인지 검사하세요.", g.wall, subject),
		Models: g.models(orDryStart(soakAlso(g.wall))...),
	}, {
		ID:    "spreads-in-place",
		Title: g.timed("The %s spreads many cells in one minute", "%s 1분에 여러 칸 퍼집니다", subject),
		Why: msg.New("The grid is changed while it is scanned, so a cell taken just now spreads again, to the right and down.",
			"격자를 훑으면서 바로 고치기 때문에, 방금 퍼진 칸이 곧바로 오른쪽과 아래로 또 퍼집니다."),
		Hint:   msg.New("Collect the new cells first and change them afterwards, or use a queue.", "새로 퍼질 칸을 먼저 모은 뒤 한꺼번에 바꾸거나, 큐를 쓰세요."),
		Models: g.models(orDryStart(floodInPlace)...),
	}, {
		ID:    "spreads-per-entry",
		Title: g.timed("The %s advances per queue entry, not per minute", "%s 1분마다가 아니라 큐에서 꺼낼 때마다 퍼집니다", subject),
		Why: g.timed("Several queued cells belong to one minute, so it runs ahead as soon as the way forks.",
			"같은 시각에 해당하는 칸이 큐에 여럿 있으므로, 길이 갈라지면 그만큼 너무 빨리 퍼집니다."),
		Hint:   msg.New("Note the queue's length, handle that many entries, and only then spread again.", "큐의 길이를 재어 그만큼 처리한 다음에 다시 퍼뜨리세요."),
		Models: g.models(orDryStart(inEveryOrder(floodPerEntry)...)...),
	}}
}

func (g *game) searchMistakes() []puzzle.Mistake {
	swapped := puzzle.Swapped(g.form, g.rules())
	swapped.Models = g.models(g.swappedSizes()...)
	mistakes := []puzzle.Mistake{swapped, {
		ID:       "no-visited-marks",
		Title:    msg.New("The search keeps no visited marks", "방문 표시를 하지 않습니다"),
		Why:      msg.New("The search walks back and forth between safe cells, so its queue never empties.", "안전한 칸 사이를 계속 오가므로 큐가 비지 않습니다."),
		Hint:     msg.New("Mark a cell when you queue it, and never queue a marked cell.", "큐에 넣을 때 방문 표시를 하고, 표시된 칸은 다시 넣지 마세요."),
		Overload: &puzzle.Overload{Load: g.unmarkedLoad()},
	}, {
		ID:    "marked-when-popped",
		Title: msg.New("Cells are marked when they leave the queue", "큐에서 꺼낼 때 방문 표시를 합니다"),
		Why: msg.New("A cell is then queued once for every shortest path to it. The answers are right, but on a board with few walls the queue grows huge.",
			"그러면 한 칸이 그 칸까지의 최단 경로 수만큼 큐에 들어갑니다. 답은 맞지만, 트인 격자에서는 큐가 걷잡을 수 없이 커집니다."),
		Hint:     msg.New("Mark a cell at the moment you queue it.", "큐에 넣는 순간에 방문 표시를 하세요."),
		Overload: &puzzle.Overload{Load: g.queueLoad(shortestStep)},
	}, {
		ID:    "no-escape-misprinted",
		Title: msg.New("Something other than %s is printed when there is no escape", "탈출할 수 없을 때 %s 대신 다른 것을 출력합니다", g.noAnswer),
		Why:   msg.New("The program is right on every board with an escape, and wrong on every board without one.", "탈출할 수 있는 격자는 모두 맞고, 탈출할 수 없는 격자는 모두 틀립니다."),
		Hint: msg.New("Compare your spelling with %s, and check that you handle this case separately.",
			"철자가 정확히 %s인지, 탈출하지 못한 경우를 따로 처리하는지 확인하세요.", g.noAnswer),
		Models: []puzzle.Model{g.misprinting()},
	}}
	if g.spelled {
		return mistakes // a later goal is as good as the first
	}
	return append(mistakes, puzzle.Mistake{
		ID:     "later-arrival-overwrites",
		Title:  msg.New("A later arrival overwrites the answer", "나중에 도착한 값이 답을 덮어씁니다"),
		Why:    msg.New("The search goes on after it reaches the goal, and a longer path replaces the shortest.", "목표에 닿은 뒤에도 탐색이 이어져, 더 긴 경로가 최단 경로를 덮어씁니다."),
		Hint:   msg.New("Return at the first arrival. A break leaves only the inner loop.", "처음 도착했을 때 바로 return하세요. break는 안쪽 반복문만 빠져나옵니다."),
		Models: g.models(takeLastArrival),
	})
}

func (g *game) denMistake() puzzle.Mistake {
	enterAnyway := alsoSafe(func(r *run, cell int) bool { return r.Cells[cell] == g.den })
	return puzzle.Mistake{
		ID:     "water-enters-den",
		Title:  msg.New("The water enters the den", "물이 굴에 들어갑니다"),
		Why:    msg.New("The den never floods, and water does not flow through it.", "굴에는 물이 차지 않고, 물이 굴을 지나 흐르지도 않습니다."),
		Hint:   msg.New("Where the water spreads, treat D like rock.", "물을 퍼뜨릴 때는 D를 바위처럼 다루세요."),
		Models: g.models(orDryStart(soakAlso(g.den), both(soakAlso(g.den), enterAnyway))...),
	}
}

func (g *game) borderMistakes() []puzzle.Mistake {
	mistakes := []puzzle.Mistake{{
		ID:    "border-start-missed",
		Title: msg.New("A start on the border is missed", "가장자리에서 출발하는 경우를 놓칩니다"),
		Why: msg.New("The program tests for the border only after a move, so it never tests the start.",
			"새로 이동한 칸만 가장자리인지 검사해서, 출발 칸은 검사되지 않습니다."),
		Hint:   msg.New("Test a cell when it leaves the queue, or test the start before the loop.", "큐에서 꺼낼 때 검사하거나, 반복문 전에 출발 칸을 따로 검사하세요."),
		Models: g.models(missBorderStart),
	}, {
		ID:     "exit-ignores-hazard",
		Title:  msg.New("A border cell is entered without a check for the %s", "가장자리 칸에 %s 먼저 닿는지 확인하지 않습니다", msg.Subject(g.hazardName)),
		Why:    msg.New("A border cell must be reached in time like any other.", "가장자리 칸도 다른 칸과 똑같이 제때 닿아야 들어갈 수 있습니다."),
		Hint:   msg.New("Test that the cell is safe before testing that it is on the border.", "가장자리인지 보기 전에 안전한 칸인지부터 검사하세요."),
		Models: g.models(alsoSafe((*run).OnBorder), alsoSafe(func(r *run, cell int) bool { return r.OnBorder(cell) && r.floods[cell] > 0 })),
	}}
	if g.LastStep == 0 {
		return mistakes
	}
	return append(mistakes, puzzle.Mistake{
		ID:     "exit-step-not-counted",
		Title:  msg.New("The step off the board is not counted", "격자 밖으로 나가는 한 걸음을 세지 않습니다"),
		Why:    msg.New("Reaching the border is not yet an escape, so every answer is 1 too small.", "가장자리에 닿은 것은 아직 탈출이 아닙니다. 답이 모두 1씩 작습니다."),
		Hint:   msg.New("Add 1 to the time of the border cell.", "가장자리 칸의 시간에 1을 더하세요."),
		Models: g.models(func(g *rules) { g.stepOut = 0 }),
	})
}

func (g *game) caseMistakes() []puzzle.Mistake {
	return []puzzle.Mistake{{
		ID:     "answer-kept",
		Title:  msg.New("The answer is left over from an earlier case", "이전 케이스의 답이 남아 있습니다"),
		Why:    msg.New("A case with no way out prints the answer of the case before it.", "탈출할 수 없는 케이스에서 앞 케이스의 답을 그대로 출력합니다."),
		Hint:   msg.New("Reset the answer and any \"found\" flag at the top of each case.", "케이스를 시작할 때마다 답과 '찾음' 플래그를 초기화하세요."),
		Models: g.leftovers(keepAnswer),
	}, {
		ID:     "fires-kept",
		Title:  msg.New("Fires are left over from earlier cases", "이전 케이스의 불이 남아 있습니다"),
		Why:    msg.New("The list of fires is never emptied, so old fires burn on the new board.", "불의 목록을 비우지 않아, 이전 케이스의 불이 새 격자에서도 번집니다."),
		Hint:   msg.New("Empty every list and queue at the top of each case.", "케이스를 시작할 때마다 목록과 큐를 모두 비우세요."),
		Models: g.leftovers(orDryStart(keepFires)...),
	}, {
		ID:     "visited-kept",
		Title:  msg.New("Visited marks are left over from earlier cases", "이전 케이스의 방문 표시가 남아 있습니다"),
		Why:    msg.New("Cells visited in an earlier case act as walls in this one.", "이전 케이스에서 방문한 칸이 이번 케이스에서 벽처럼 작용합니다."),
		Hint:   msg.New("Clear the visited array at the top of each case, with this case's size.", "케이스를 시작할 때마다 이번 케이스의 크기만큼 방문 배열을 초기화하세요."),
		Models: g.leftovers(slices.Concat(inEveryOrder(keepVisited(onPop)), inEveryOrder(keepVisited(onPush)), inEveryOrder(keepVisited(onStepOut)))...),
	}}
}

func (g *game) pathMistakes() []puzzle.Mistake {
	return []puzzle.Mistake{{
		ID:     "path-reversed",
		Title:  msg.New("The path is printed backwards", "경로를 거꾸로 출력합니다"),
		Why:    msg.New("Following the parents from the goal gives the last step first.", "도착 칸에서 부모를 따라가면 마지막 걸음부터 나옵니다."),
		Hint:   msg.New("Reverse the letters before printing them.", "출력하기 전에 문자열을 뒤집으세요."),
		Models: []puzzle.Model{g.misspelling(backwards)},
	}, {
		ID:     "path-letters-swapped",
		Title:  msg.New("The letters do not match the directions", "방향과 글자가 맞지 않습니다"),
		Why:    msg.New("The path found is safe, but it is written with the wrong letters.", "찾은 경로는 안전하지만, 방향을 다른 글자로 적습니다."),
		Hint:   msg.New("U decreases the row, and L decreases the column. Check that the letters are in the same order as your direction arrays.", "U는 행이, L은 열이 줄어드는 방향입니다. 방향 배열과 글자의 순서를 맞춰 보세요."),
		Models: g.swappedLetters(),
	}}
}
