package taxi

import (
	"slices"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/nearest"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

func mistakes() []puzzle.Mistake {
	choice := nearest.Mistakes(func(ways []nearest.Way) []puzzle.Model {
		return puzzle.Vary(rightRules(), puzzle.Each(ways, func(g *rules, way nearest.Way) { g.Way = way })...)
	},
		"5 2 13\n0 0 0 0 0\n0 1 0 1 0\n1 0 0 1 0\n0 0 1 0 0\n0 0 0 0 0\n4 1\n2 1 1 1\n2 5 1 1\n",
		"4 2 13\n0 0 0 0\n0 1 0 0\n0 0 1 0\n0 0 0 0\n1 3\n4 1 1 1\n4 3 1 1\n",
	)
	byDirection := &choice[slices.IndexFunc(choice, func(m puzzle.Mistake) bool { return m.ID == "tie-by-direction-order" })]
	byDirection.Models = append(byDirection.Models, puzzle.Vary(rightRules(), puzzle.Each(form.Orders(), func(g *rules, moves form.Moves) {
		g.Way = nearest.Way{Rule: firstPickupAsFound, Moves: moves}
	})...)...)
	common := search.MistakesBy(func(s search.Search) []puzzle.Model {
		return puzzle.Vary(rightRules(), func(g *rules) { g.Moves, g.Admits = s.Moves, s.Admits })
	})
	return append(slices.Concat(fuelMistakes(), passengerMistakes(), choice), common.MissingDirection(), common.BoundOffByOne())
}

// firstPickupAsFound is for programs that search apart for the first passenger, and stop at the first they meet.
func firstPickupAsFound(s *nearest.Search) (cell, steps int) {
	if len(s.Everywhere()) < passengers(s.Board) {
		return nearest.ReadingOrder(s)
	}
	return nearest.TieBy(func(*nearest.Search, int) int { return 0 })(s)
}

func fuelMistakes() []puzzle.Mistake {
	return []puzzle.Mistake{{
		ID:     "zero-fuel-fails",
		Title:  msg.New("Arriving with exactly 0 fuel counts as failure", "연료가 딱 0으로 도착하면 실패로 처리합니다"),
		Why:    msg.New("The tank may be empty on arrival at a destination; the refund comes at once.", "목적지에 닿는 순간 연료가 0이어도 성공이고, 곧바로 충전됩니다."),
		Hint:   msg.New("Fail when the fuel would go below 0, not when it reaches 0.", "연료가 0일 때가 아니라 0보다 작아질 때 실패로 처리하세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.affords = func(fuel, pickup, trip int) bool { return pickup+trip < fuel } }),
	}, {
		ID:    "fuel-checked-after-refund",
		Title: msg.New("The fuel is checked only after the refund", "충전한 뒤에야 연료를 검사합니다"),
		Why:   msg.New("The taxi must arrive on the fuel that it has. The refund hides the fact that it ran out on the way.", "가진 연료만으로 도착해야 하는데, 충전된 연료가 도중에 바닥난 사실을 가립니다."),
		Hint:  msg.New("Subtract the distance, test the fuel, and only then add the refund.", "거리를 빼고, 검사한 다음에 충전하세요."),
		Models: puzzle.Vary(rightRules(),
			func(g *rules) { g.affords = func(fuel, pickup, _ int) bool { return pickup <= fuel } },
			func(g *rules) { g.affords = func(fuel, pickup, _ int) bool { return pickup < fuel } },
			func(g *rules) { g.affords = func(fuel, pickup, trip int) bool { return pickup-trip <= fuel } }),
	}, {
		ID:     "refund-includes-pickup",
		Title:  msg.New("The refund includes the drive to the passenger", "승객에게 가는 거리까지 충전합니다"),
		Why:    msg.New("The refund is twice the distance driven with the passenger, and nothing more.", "두 배로 충전되는 것은 승객을 태우고 간 거리뿐입니다."),
		Hint:   msg.New("Keep the two distances in separate variables.", "두 거리를 서로 다른 변수에 저장하세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.refund = func(_ *shift, pickup, trip int) int { return 2 * (pickup + trip) } }),
	}, {
		ID:    "tank-capped",
		Title: msg.New("The tank has a cap", "연료에 상한을 둡니다"),
		Why:   msg.New("The fuel may grow past its starting amount, and past 500,000.", "연료는 처음 양보다, 또 500,000보다 많아질 수 있습니다."),
		Hint:  msg.New("Remove the min() from the refund.", "충전할 때의 min()을 없애세요."),
		Models: puzzle.Vary(rightRules(),
			func(g *rules) {
				g.refund = func(s *shift, _, trip int) int { return min(2*trip, s.pickups.Number("fuel")-s.fuel) }
			},
			func(g *rules) { g.refund = func(s *shift, _, trip int) int { return min(2*trip, maxFuel-s.fuel) } }),
	}}
}

func passengerMistakes() []puzzle.Mistake {
	keepFuel := func(s *shift) int { return s.fuel }
	return []puzzle.Mistake{{
		ID:     "passenger-underfoot-missed",
		Title:  msg.New("A passenger on the taxi's own cell is missed", "택시와 같은 칸의 승객을 놓칩니다"),
		Why:    msg.New("That passenger is at distance 0. The search looks only at the cells it moves to.", "그 승객까지의 거리는 0인데, 탐색이 새로 이동한 칸만 검사합니다."),
		Hint:   msg.New("Test a cell when it leaves the queue, or test the start before the loop.", "큐에서 꺼낼 때 검사하거나, 반복문 전에 출발 칸을 따로 검사하세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.Rule = missUnderfoot }),
	}, {
		ID:     "shared-destination-lost",
		Title:  msg.New("A shared destination is lost", "겹치는 목적지가 사라집니다"),
		Why:    msg.New("Destinations are written into a grid, so one overwrites another on the same cell.", "목적지를 격자에 적어서, 같은 칸의 목적지가 서로를 덮어씁니다."),
		Hint:   msg.New("Keep each destination with its passenger, not in the grid.", "목적지는 격자가 아니라 승객별로 저장하세요."),
		Models: puzzle.Vary(rightRules(), sharingGrid(overwrites{destinationOverDestination: true})),
	}, {
		ID:    "destination-hides-start",
		Title: msg.New("A destination and a start overwrite each other", "목적지와 출발지가 서로를 덮어씁니다"),
		Why:   msg.New("One passenger's destination may be another's start, and one grid cannot hold both.", "어떤 승객의 목적지가 다른 승객의 출발지일 수 있는데, 격자 하나에는 둘을 함께 적을 수 없습니다."),
		Hint:  msg.New("Keep each destination with its passenger, not in the grid.", "목적지는 격자가 아니라 승객별로 저장하세요."),
		Models: puzzle.Vary(rightRules(),
			sharingGrid(overwrites{destinationOverStart: true}),
			sharingGrid(overwrites{destinationOverStart: true, startOverDestination: true}),
			sharingGrid(overwrites{destinationOverStart: true, startOverDestination: true, destinationOverDestination: true})),
	}, {
		ID:     "unreachable-destination-ignored",
		Title:  msg.New("An unreachable destination is not noticed", "갈 수 없는 목적지를 알아채지 못합니다"),
		Why:    msg.New("The search's \"not found\" value is used as a distance, and the taxi drives on.", "탐색의 '찾지 못함' 값을 거리로 써서 운행을 계속합니다."),
		Hint:   msg.New("If the search does not reach the destination, print -1 at once.", "탐색이 목적지에 닿지 못하면 바로 -1을 출력하세요."),
		Models: slices.Concat(unreachableTrip(nearest.ReadingOrder), unreachableTrip(giveUpIfAnyUnreachable)),
	}, {
		ID:    "unreachable-passenger-ignored",
		Title: msg.New("An unreachable passenger is not noticed", "갈 수 없는 승객을 알아채지 못합니다"),
		Why:   msg.New("Every passenger must be delivered. If one is walled off, the answer is -1.", "모든 승객을 데려다줘야 합니다. 한 명이라도 벽에 막혀 있으면 답은 -1입니다."),
		Hint:  msg.New("Count the deliveries, and choose only among cells that the search visited.", "데려다준 승객 수를 세고, 탐색에서 방문한 칸 중에서만 승객을 고르세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.stranded = keepFuel },
			func(g *rules) { g.Rule = nearest.CountingUnreachable(-1) }, func(g *rules) { g.Rule = nearest.CountingUnreachable(0) }),
	}, {
		ID:     "tie-by-input-order",
		Title:  msg.New("Ties go by the order of the input", "거리가 같을 때 입력 순서로 고릅니다"),
		Why:    msg.New("Of equally near passengers the topmost goes first, then the leftmost, whatever their numbers.", "거리가 같으면 승객 번호와 상관없이 가장 위, 그중 가장 왼쪽이 먼저입니다."),
		Hint:   msg.New("Compare distance, row and column, or sort the passengers by cell first.", "거리, 행, 열을 차례로 비교하거나, 승객을 위치순으로 먼저 정렬하세요."),
		Models: puzzle.Vary(rightRules(), puzzle.Each([]int{1, -1}, func(g *rules, sign int) { g.Rule = tieByNumber(sign) })...),
	}}
}

func unreachableTrip(choose nearest.Rule) []puzzle.Model {
	counting := func(g *rules, distance int) {
		g.Rule = choose
		g.trip = nearest.CountingUnreachable(distance)
	}
	legByLeg := func(g *rules) { // which differs from a test of the sum only if a leg is negative
		counting(g, -1)
		g.affords = func(fuel, pickup, trip int) bool { return pickup <= fuel && pickup+trip <= fuel }
	}
	return puzzle.Vary(rightRules(), append(puzzle.Each([]int{-1, 0}, counting), legByLeg)...)
}

// giveUpIfAnyUnreachable is as right as ReadingOrder while the taxi keeps to the roads.
func giveUpIfAnyUnreachable(s *nearest.Search) (cell, steps int) {
	if len(s.Everywhere()) > len(s.Reachable()) {
		return -1, 0
	}
	return nearest.ReadingOrder(s)
}

func missUnderfoot(s *nearest.Search) (cell, steps int) {
	others := func(s *nearest.Search) []int {
		return slices.DeleteFunc(slices.Clone(s.Reachable()), func(cell int) bool { return cell == s.Start })
	}
	return nearest.Among(others, func(s *nearest.Search, cell int) [3]int { return [3]int{int(s.Distance[cell]), cell} })(s)
}

func tieByNumber(sign int) nearest.Rule {
	return nearest.TieBy(func(s *nearest.Search, cell int) int {
		return sign * slices.Index(s.Points["from"], s.Point(cell))
	})
}

// overwrites are those that do harm when the passengers are written into one grid, in order.
type overwrites struct{ destinationOverStart, destinationOverDestination, startOverDestination bool }

func sharingGrid(harm overwrites) func(*rules) {
	return func(g *rules) { g.read = harm.read }
}

func (harm overwrites) read(s *shift) {
	readPassengers(s)
	starts, ends := s.pickups.Points["from"], s.pickups.Points["to"]
	for later := range starts {
		for earlier := range later {
			if harm.destinationOverStart && ends[later] == starts[earlier] {
				s.waiting[s.pickups.Cell(starts[earlier])] = -1
			}
			if harm.destinationOverDestination && ends[later] == ends[earlier] || harm.startOverDestination && starts[later] == ends[earlier] {
				s.destination[earlier] = -1
			}
		}
	}
}
