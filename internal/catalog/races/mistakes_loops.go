package races

import (
	"slices"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// The mistakes in a search's loops, which the runner and the hazard mostly share.

func (g *game) loopMistakes() []puzzle.Mistake {
	missing := search.MissingDirection()
	for _, lost := range form.FourWays {
		moves := slices.DeleteFunc(slices.Clone(form.FourWays), func(move grid.Point) bool { return move == lost })
		runner := func(g *rules) { g.moves = moves }
		hazard := func(g *rules) { g.spreads = moves }
		missing.Models = append(missing.Models, g.models(both(runner, hazard), runner, hazard)...)
	}
	return []puzzle.Mistake{missing, {
		ID:    "queue-size-reread",
		Title: msg.New("The queue's size is read again while the loop changes it", "반복문이 도는 동안 바뀌는 큐의 크기를 매번 다시 읽습니다"),
		Why: msg.New("In i < queue.size(), the size shrinks and grows with every entry, so a round takes too few entries or too many.",
			"i < queue.size()의 크기는 원소를 꺼내고 넣을 때마다 달라지므로, 한 차례에 너무 적게 또는 너무 많이 처리합니다."),
		Hint:   msg.New("Keep the size in a variable before the loop.", "반복문에 들어가기 전에 크기를 변수에 저장해 두세요."),
		Models: g.models(slices.Concat(inEveryOrder(floodByLiveSize), inEveryOrder(both(floodByLiveSize, runByLiveSize)))...),
	}}
}

// byLiveSize empties a queue in rounds that end when as many entries have been taken as
// are left. take returns the cells to queue.
func byLiveSize(queue []int, take func(cell int, minute int32) []int) {
	for minute := int32(1); len(queue) > 0; minute++ {
		for taken := 0; taken < len(queue); taken++ {
			queue = append(queue[1:], take(queue[0], minute)...)
		}
	}
}

func floodByLiveSize(g *rules) {
	g.flood = func(g *rules, r *run) {
		r.wet(r.sources)
		byLiveSize(r.All(g.hazard), func(cell int, minute int32) []int {
			wetted := slices.DeleteFunc(r.Neighbours(cell, g.moves), func(next int) bool { return r.floods[next] != never || !g.soaks(r.Cells[next]) })
			for _, next := range wetted {
				r.floods[next] = minute
			}
			return wetted
		})
	}
}

// runByLiveSize searches again, in place of the right search.
func runByLiveSize(g *rules) {
	g.finish = func(g *rules, r *run) {
		r.reached, r.queue = r.Filled(-1), []int32{int32(r.start)}
		r.reached[r.start] = 0
		byLiveSize([]int{r.start}, func(cell int, minute int32) []int {
			if g.den == 0 && r.end < 0 && g.goal(r, cell) {
				r.end, r.steps = cell, int(minute)-1+g.stepOut
			}
			entered := slices.DeleteFunc(r.Neighbours(cell, g.moves), func(next int) bool {
				return r.Cells[cell] == g.den || r.Cells[next] == g.wall || r.reached[next] >= 0 || !g.safe(r, next, int(minute))
			})
			for _, next := range entered {
				r.reached[next], r.from[next] = minute, int32(cell)
				r.queue = append(r.queue, int32(next))
			}
			return entered
		})
		if g.den != 0 {
			takeFirstGoal(g, r)
		}
	}
}

// dropFloodedStart gives up where the hazard takes the start in the first minute.
func dropFloodedStart(g *rules) {
	safe := g.safe
	g.safe = func(r *run, cell, minute int) bool { return r.floods[r.start] > 1 && safe(r, cell, minute) }
}
