// Package taxi gives the tools the start taxi.
package taxi

import (
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
	library "github.com/gridwave/gridwave/taxi"
)

const (
	free    = 0
	wall    = 1
	maxSide = 20
	maxFuel = 500_000
	failed  = -1
)

// New returns the puzzle.
func New() *puzzle.Puzzle {
	f := form.MustParse(`
		N:2..20 M:1..400 fuel:1..500000
		grid NxN words 0 1
		taxi:row1,col1 on=0
		M times from:row1,col1 to:row1,col1 on=0 distinct apart`)
	f.Names = map[string]msg.Text{"M": msg.New("passengers", "승객 수"), "fuel": msg.New("fuel", "연료")}
	f.Wider = map[string]form.Range{"fuel": {Low: 0, High: math.MaxInt32}}

	const town, riders = "0 0 1 0 0 0\n0 0 1 0 0 0\n", "0 0 0 0 1 0\n0 0 0 1 0 0\n6 5\n2 2 5 6\n5 4 1 6\n4 2 3 5\n"
	return puzzle.New(puzzle.Puzzle{
		Name:    "taxi",
		Origin:  puzzle.Origin{Judge: puzzle.Baekjoon, Number: "19238", Title: "스타트 택시"},
		Aliases: []string{"start-taxi"},
		Title:   msg.New("Start taxi", "스타트 택시"),
		Story: msg.New(
			"A taxi fetches the passenger with the shortest path; of several, the topmost, and then the leftmost. One on the taxi's own cell is at distance 0. It drives them to their destination by a shortest path, and repeats. Each step burns 1 fuel. A delivery refunds twice the distance driven with the passenger, and the tank has no cap. Arriving at a destination with exactly 0 succeeds.",
			"택시는 경로가 가장 짧은 승객을 태우러 갑니다. 여럿이면 가장 위, 그중에서도 가장 왼쪽의 승객이고, 택시와 같은 칸에 있으면 거리는 0입니다. 승객을 최단 경로로 목적지에 내려 주고 이를 반복합니다. 한 칸에 연료를 1 쓰고, 내려 주면 태우고 간 거리의 두 배를 채웁니다. 연료통에 한도는 없고, 목적지에 닿는 순간 연료가 0이어도 성공입니다."),
		Input: msg.New(
			"N, the number of passengers and the fuel; N rows of 0 (free) and 1 (wall); the taxi's row and column; then a line per passenger with the row and column of the start and of the destination. All count from 1 and are free cells. Starts differ from each other and from their own destination. Destinations may be shared, or be another's start.",
			"첫 줄에 N, 승객 수, 연료가 오고, N개의 줄에 0(빈 칸)과 1(벽), 다음 줄에 택시의 행과 열, 이어서 승객마다 출발지와 목적지의 행과 열이 옵니다. 좌표는 1부터 세며 모두 빈 칸입니다. 출발지는 서로 다르고 자기 목적지와도 다릅니다. 목적지는 서로 같거나 다른 승객의 출발지일 수 있습니다."),
		Output: msg.New("The fuel at the end, or -1 if it runs out or a start or destination cannot be reached.",
			"마지막에 남은 연료를 출력합니다. 도중에 연료가 떨어지거나 갈 수 없는 출발지나 목적지가 있으면 -1을 출력합니다."),
		Samples: []puzzle.Sample{
			{Input: "6 3 15\n" + town + "0 0 0 0 0 0\n0 0 0 0 0 0\n" + riders, Output: "14"},
			{Input: "6 3 13\n" + town + "0 0 0 0 0 0\n0 0 0 0 0 0\n" + riders, Output: "-1"},
			{Input: "6 3 100\n" + town + "0 0 0 1 0 0\n0 0 0 1 0 0\n" + riders, Output: "-1"},
		},
		Time:        time.Second,
		MemoryMB:    512,
		NoExtraTime: true,

		Form:           f,
		Rules:          puzzle.EachCase(rightRules()),
		Look:           look(),
		ViewSide:       60,
		Mistakes:       mistakes,
		Shapes:         builder{f}.shapes,
		Recipes:        builder{f}.recipes,
		OwnRecipesOnly: true,
		Quantities:     quantities(),
		Passes:         10,
		Library:        puzzle.NewLibrary(library.Parse, answer, route),
	})
}

func look() trace.Look {
	return trace.Look{
		Symbols: []trace.Symbol{{ID: "land", Value: free, Glyph: ".", Name: msg.New("road", "빈 칸"), Sprite: art.Land}, puzzle.Wall(wall)},
		Kinds: []trace.Symbol{
			{ID: "taxi", Field: "taxi", Glyph: "T", Name: msg.New("the taxi", "택시"), Sprite: drawTaxi, Trails: true},
			{ID: "passenger", Field: "from", Glyph: "P", Name: msg.New("passenger", "승객"), BadgeName: msg.New("which", "번호"), Sprite: drawPassenger},
			{ID: "flag", Field: "to", Glyph: "D", Name: msg.New("destination", "목적지"), BadgeName: msg.New("whose", "승객 번호"), Sprite: art.Flag},
		},
		ClockName: msg.New("fuel", "연료"),
		WaveName:  msg.New("distance from the taxi", "택시로부터의 거리"),
	}
}

func answer(b *library.Board) string {
	fuel, ok := b.Solve()
	if !ok {
		fuel = failed
	}
	return strconv.FormatInt(fuel, 10)
}

func route(b *library.Board) any {
	rides, _ := b.Route()
	return puzzle.Objects(slices.Values(rides), func(ride library.Ride) puzzle.Object {
		return puzzle.Object{
			{Key: "passenger", Value: ride.Passenger},
			{Key: "pickup", Value: slices.Values(ride.Pickup)},
			{Key: "trip", Value: slices.Values(ride.Trip)},
			{Key: "fuel", Value: ride.Fuel},
		}
	})
}
