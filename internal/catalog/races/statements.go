package races

import (
	"time"

	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/fast/pursuit"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

func person() trace.Symbol { return trace.Symbol{ID: "person", Sprite: art.Person} }

func flames() trace.Symbol {
	return trace.Symbol{ID: "fire", Name: msg.New("fire", "불"), Sprite: drawFire}
}

// Escape returns the hedgehog's race against the flood.
func Escape() *puzzle.Puzzle {
	g := &game{Kind: pursuit.Escape, noAnswer: "KAKTUS", form: form.MustParse(`
		R:1..50 C:1..50
		grid RxC chars . X * S{1} D{1}`)}
	return g.puzzle(cast{
		wall:   trace.Symbol{ID: "rock", Name: msg.New("rock", "바위"), Sprite: drawRock},
		hazard: trace.Symbol{ID: "water", Name: msg.New("water", "물"), Sprite: drawWater},
		runner: trace.Symbol{ID: "hedgehog", Sprite: drawHedgehog},
	}, puzzle.Puzzle{
		Name:    "escape",
		Origin:  puzzle.Origin{Judge: puzzle.Baekjoon, Number: "3055", Title: "탈출"},
		Aliases: []string{"slikar"},
		Title:   msg.New("Flood escape", "탈출"),
		Source:  "COCI 2006/07; acmicpc.net 3055",
		Story: g.timed(
			"A hedgehog must reach its den before a flood cuts it off. Each minute the water spreads one cell up, down, left and right, and the hedgehog takes one step. Rock stops both, and water never enters the den. The hedgehog may not enter a cell that floods in that same minute, but it may leave one. The edge of the board is no exit.",
			"고슴도치가 홍수에 길이 막히기 전에 굴에 도착해야 합니다. 1분마다 물은 상하좌우로 한 칸씩 퍼지고, 고슴도치도 한 칸 움직입니다. 바위는 둘 다 막고, 물은 굴에 들어가지 못합니다. 고슴도치는 같은 시각에 물이 차는 칸으로 들어갈 수 없지만, 그런 칸에서 나올 수는 있습니다. 격자 밖으로는 나갈 수 없습니다."),
		Input: msg.New(
			"The rows and the columns, then the rows: . is empty, * water, X rock. There is one hedgehog S and one den D.",
			"첫 줄에 행 수와 열 수, 이어서 격자가 옵니다. .은 빈 칸, *는 물, X는 바위이고, 고슴도치 S와 굴 D가 하나씩 있습니다."),
		Output: g.timed("The fewest minutes to the den, or KAKTUS.", "굴까지 가는 최소 시간(분)을, 갈 수 없으면 KAKTUS를 출력합니다."),
		Samples: []puzzle.Sample{
			{Input: "3 3\nD.*\n...\n.S.\n", Output: "3"},
			{Input: "3 3\nD.*\n...\n..S\n", Output: "KAKTUS"},
			{Input: "3 6\nD...*.\n.X.X..\n....S.\n", Output: "6"},
			{Input: "5 4\n.D.*\n....\n..X.\nS.*.\n....\n", Output: "4"},
		},
		Time:     time.Second,
		MemoryMB: 128,
	})
}

func (g *game) fireStory() msg.Text {
	return g.timed(
		"Someone must get off the board while fire spreads. Each minute every fire spreads one cell up, down, left and right, and the runner takes one step. Walls stop both. The runner may not enter a cell that catches fire in that same minute, on the border either. The step off the board counts, so a start on the border takes 1.",
		"불이 번지는 동안 격자 밖으로 빠져나가야 합니다. 1분마다 모든 불이 상하좌우로 한 칸씩 번지고, 사람도 한 칸 움직입니다. 벽은 둘 다 막습니다. 같은 시각에 불이 붙는 칸에는 가장자리 칸이라도 들어갈 수 없습니다. 밖으로 나가는 한 걸음도 세므로, 가장자리에서 출발하면 답은 1입니다.")
}

// Fire returns the race out of a burning maze.
func Fire() *puzzle.Puzzle {
	g := &game{Kind: pursuit.Fire, noAnswer: "IMPOSSIBLE", form: form.MustParse(`
		R:1..1000 C:1..1000
		grid RxC chars . # F J{1}`)}
	return g.puzzle(cast{wall: puzzle.Wall('#'), hazard: flames(), runner: person()}, puzzle.Puzzle{
		Name:   "fire",
		Origin: puzzle.Origin{Judge: puzzle.Baekjoon, Number: "4179", Title: "불!"},
		Title:  msg.New("Fire!", "불!"),
		Source: "Waterloo local contest 2009; acmicpc.net 4179",
		Story:  g.fireStory(),
		Input: msg.New(
			"The rows and the columns, then the rows: . is floor, # wall, F fire. There is one runner J.",
			"첫 줄에 행 수와 열 수, 이어서 격자가 옵니다. .은 빈 칸, #은 벽, F는 불이고, 사람 J가 하나 있습니다."),
		Output: g.timed("The fewest minutes to get out, or IMPOSSIBLE.", "빠져나가는 최소 시간(분)을, 불가능하면 IMPOSSIBLE을 출력합니다."),
		Samples: []puzzle.Sample{
			{Input: "4 4\n####\n#JF#\n#..#\n#..#\n", Output: "3"},
			{Input: "3 3\n###\n#J.\n#.F\n", Output: "IMPOSSIBLE"},
		},
		Time:     time.Second,
		MemoryMB: 256,
	})
}

// Building returns Fire with many cases in an input, each with its width first.
func Building() *puzzle.Puzzle {
	g := &game{Kind: pursuit.Building, inSeconds: true, noAnswer: "IMPOSSIBLE", form: form.MustParse(`
		cases 1..100
		w:1..1000 h:1..1000
		grid hxw chars . # * @{1}`)}
	return g.puzzle(cast{wall: puzzle.Wall('#'), hazard: flames(), runner: person()}, puzzle.Puzzle{
		Name:   "building",
		Origin: puzzle.Origin{Judge: puzzle.Baekjoon, Number: "5427", Title: "불"},
		Title:  msg.New("Burning building", "불"),
		Source: "BAPC 2012; acmicpc.net 5427",
		Story:  g.fireStory(),
		Input: msg.New(
			"The number of cases. Each has the columns and then the rows (width first), then the rows: . is floor, # wall, * fire. There is one runner @.",
			"첫 줄에 케이스 수가 옵니다. 각 케이스는 열 수와 행 수(너비가 먼저), 이어서 격자입니다. .은 빈 칸, #은 벽, *는 불이고, 사람 @가 하나 있습니다."),
		Output: g.timed("A line per case: the fewest minutes to get out, or IMPOSSIBLE.",
			"케이스마다 한 줄에 최소 시간(분)을, 불가능하면 IMPOSSIBLE을 출력합니다."),
		Samples: []puzzle.Sample{{
			Input: "5\n4 3\n####\n#*@.\n####\n7 6\n###.###\n#*#.#*#\n#.....#\n#.....#\n#..@..#\n#######\n" +
				"7 4\n###.###\n#....*#\n#@....#\n.######\n5 5\n.....\n.***.\n.*@*.\n.***.\n.....\n3 3\n###\n#@#\n###\n",
			Output: "2\n5\nIMPOSSIBLE\nIMPOSSIBLE\nIMPOSSIBLE",
		}},
		Time:     time.Second,
		MemoryMB: 256,
	})
}

// Monsters returns the race whose answer is a path.
func Monsters() *puzzle.Puzzle {
	g := &game{Kind: pursuit.Monsters, noAnswer: "NO", spelled: true, form: form.MustParse(`
		N:1..1000 M:1..1000
		grid NxM chars . # M A{1}`)}
	monster := trace.Symbol{ID: "monster", Name: msg.New("monster", "몬스터"), Sprite: drawMonster}
	return g.puzzle(cast{wall: puzzle.Wall('#'), hazard: monster, runner: person()}, puzzle.Puzzle{
		Name:    "monsters",
		Origin:  puzzle.Origin{Judge: puzzle.CSES, Number: "1194", Title: "Monsters"},
		Aliases: []string{"cses1194", "몬스터"},
		Title:   msg.New("Monsters", "몬스터"),
		Source:  "CSES 1194 (cses.fi, CC BY-NC-SA 4.0)",
		Story: msg.New(
			"Reach any border cell of a labyrinth without meeting a monster. Whenever you take a step, each monster may take one, and they know your path. So a cell is safe only if you get there strictly before any monster can. Walls stop everyone.",
			"몬스터와 마주치지 않고 미로의 가장자리 칸에 도착해야 합니다. 내가 한 칸 움직일 때마다 몬스터도 한 칸씩 움직일 수 있고, 몬스터는 내 경로를 알고 있습니다. 따라서 어느 몬스터보다도 먼저 닿는 칸만 안전합니다. 벽은 누구도 지나지 못합니다."),
		Input: msg.New(
			"The rows and the columns, then the rows: . is floor, # wall, M a monster. There is one start A.",
			"첫 줄에 행 수와 열 수, 이어서 격자가 옵니다. .은 빈 칸, #은 벽, M은 몬스터이고, 출발점 A가 하나 있습니다."),
		Output: msg.New(
			"NO; or YES, a length, and that many of the letters U, D, L and R, a line each. Any safe path of at most rows x columns steps is right.",
			"불가능하면 NO를, 가능하면 YES와 경로의 길이, U·D·L·R로 적은 경로를 한 줄씩 출력합니다. 길이가 행 수 x 열 수 이하인 안전한 경로는 모두 정답입니다."),
		Samples:     []puzzle.Sample{{Input: "5 8\n########\n#M..A..#\n#.#.M#.#\n#M#..#..\n#.######\n", Output: "YES\n5\nRRDDR"}},
		Time:        time.Second,
		MemoryMB:    512,
		NoExtraTime: true,
	})
}
