// Package robot is the vacuum cleaner that follows fixed rules. It looks like a flood
// fill and is none: the robot only ever backs up straight, and stops at the first wall
// behind it, however much dirt is left.
package robot

import (
	"slices"
	"strconv"
	"time"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

// No input has a clean cell.
const dirty, wall, clean = 0, 1, 2

const maxSide = 50

// New returns the puzzle.
func New() *puzzle.Puzzle {
	f := form.MustParse(`
		N:3..50 M:3..50
		robot:row0,col0 d:0..3 on=0
		grid NxM words 0 1 border=1`)
	f.Names = map[string]msg.Text{"robot": msg.New("robot", "로봇"), "d": msg.New("the direction d", "방향 d")}
	f.Hints.Codes = map[string][]form.Code{"d": directions()}
	f.MaxCells = 1000 * 1000
	return puzzle.New(puzzle.Puzzle{
		Name:   "robot",
		Origin: puzzle.Origin{Judge: puzzle.Baekjoon, Number: "14503", Title: "로봇 청소기"},
		Title:  msg.New("The robot cleaner", "로봇 청소기"),
		Story: msg.New(
			"A robot stands in a room whose floor is all dirty, and repeats the following. It cleans its cell if that is dirty. If one of the four cells around it is dirty, it turns 90 degrees to the left, and then steps ahead if the cell there is dirty. If none is, it steps backwards without turning; but if a wall is behind it, it stops for good.",
			"로봇 청소기가 아직 한 칸도 청소하지 않은 방에서 다음을 반복합니다. 지금 칸이 더러우면 청소합니다. 주변 네 칸 중에 더러운 칸이 있으면 왼쪽(반시계 방향)으로 90도 돈 다음, 앞 칸이 더러울 때만 한 칸 전진합니다. 더러운 칸이 없으면 방향을 유지한 채 한 칸 후진하는데, 뒤가 벽이면 작동을 멈춥니다."),
		Input: msg.New(
			"The rows and the columns; the robot's row and column from 0, and where it faces: 0 north, 1 east, 2 south, 3 west; then the rows: 0 is dirty floor, 1 a wall. The border is all wall, and the robot stands on floor.",
			"첫 줄에 행 수와 열 수, 둘째 줄에 로봇의 행과 열(0부터)과 방향(0 북, 1 동, 2 남, 3 서), 이어서 격자가 옵니다. 0은 더러운 칸, 1은 벽입니다. 가장자리는 모두 벽이고, 로봇은 벽이 아닌 칸에 있습니다."),
		Output: msg.New("The number of cells that the robot cleans.", "로봇이 청소하는 칸의 수를 출력합니다."),
		Samples: []puzzle.Sample{
			{Input: "3 3\n1 1 0\n1 1 1\n1 0 1\n1 1 1\n", Output: "1"},
			{Input: "11 10\n7 4 0\n1 1 1 1 1 1 1 1 1 1\n1 0 0 0 0 0 0 0 0 1\n1 0 0 0 1 1 1 1 0 1\n1 0 0 1 1 0 0 0 0 1\n1 0 1 1 0 0 0 0 0 1\n1 0 0 0 0 0 0 0 0 1\n1 0 0 0 0 0 0 1 0 1\n1 0 0 0 0 0 1 1 0 1\n1 0 0 0 0 0 1 1 0 1\n1 0 0 0 0 0 0 0 0 1\n1 1 1 1 1 1 1 1 1 1\n", Output: "57"},
		},
		Time:     2 * time.Second,
		MemoryMB: 512,
		Form:     f,
		Rules:    puzzle.EachCase(rightRules()),
		Look:     look(),
		ViewSide: 100,
		Mistakes: mistakes,
		Recipes:  recipes,
	})
}

// directions are in the order of their codes.
func directions() []form.Code {
	return []form.Code{
		{Value: 0, Name: msg.New("north", "북쪽"), Facing: form.Up},
		{Value: 1, Name: msg.New("east", "동쪽"), Facing: form.Right},
		{Value: 2, Name: msg.New("south", "남쪽"), Facing: form.Down},
		{Value: 3, Name: msg.New("west", "서쪽"), Facing: form.Left},
	}
}

func look() trace.Look {
	const dirt, shell = "#b08d5b", "#2b7fd0"
	specks := art.Of(art.Dot(10, 11, 2.6, dirt), art.Dot(22, 9, 1.6, dirt), art.Dot(20, 20, 3, dirt), art.Dot(9, 23, 1.7, dirt))
	machine := art.Of(art.Dot(16, 16, 12, shell), art.Dot(16, 16, 9, "#cfe4f7"), art.Dot(16, 16, 3.5, shell))
	return trace.Look{
		Symbols: []trace.Symbol{
			{ID: "dirt", Value: dirty, Glyph: "*", Name: msg.New("dirty", "더러운 칸"), Sprite: specks},
			{ID: "land", Value: clean, Glyph: ".", Name: msg.New("cleaned", "청소한 칸"), Sprite: art.Land},
			puzzle.Wall(wall),
		},
		Kinds:     []trace.Symbol{{ID: "robot", Field: "robot", Glyph: "@", Name: msg.New("robot (the arrow is where it faces)", "로봇(화살표는 보는 방향)"), Sprite: machine}},
		ClockName: msg.New("cleaned", "청소한 칸"),
	}
}

// rules are the parts of a move. A mistake replaces one of them.
type rules struct {
	compass    form.Moves // by d
	turn       func(facing grid.Point) grid.Point
	turnsFirst bool // before it looks ahead
	canBack    func(b *form.Board, onto grid.Point) bool
	worth      func(r *robot) int  // what the cell under it adds to the count
	resumes    func(r *robot) bool // when it cannot back up
}

func rightRules() rules {
	return rules{
		compass:    form.Moves{form.Up, form.Right, form.Down, form.Left},
		turn:       form.LeftOf,
		turnsFirst: true,
		canBack:    func(b *form.Board, onto grid.Point) bool { return b.Cells[b.Cell(onto)] != wall },
		worth:      (*robot).dirt,
		resumes:    func(*robot) bool { return false },
	}
}

// A robot is one run under way.
type robot struct {
	*form.Board
	at, facing grid.Point
	route      []grid.Point // the cells that it has cleaned
	count      int
	rec        *trace.Recorder
	piece      int
}

func (r *robot) isDirty(p grid.Point) bool { return r.Cells[r.Cell(p)] == dirty }

func (r *robot) seesDirt() bool {
	return slices.ContainsFunc(form.FourWays, func(move grid.Point) bool { return r.isDirty(r.at.Add(move)) })
}

func (r *robot) dirt() int {
	if r.isDirty(r.at) {
		return 1
	}
	return 0
}

func (r *robot) sayFacing() {
	if r.rec == nil {
		return
	}
	for _, direction := range directions() {
		if direction.Facing == r.facing {
			r.rec.Say(msg.New("It faces %s.", "%s을 보고 있습니다.", direction.Name))
		}
	}
}

func (g rules) Play(b *form.Board, rec *trace.Recorder) string {
	r := &robot{Board: b.Clone(), at: b.Points["robot"][0], facing: g.compass[b.Number("d")], rec: rec}
	rec.Show(0, b)
	r.piece = rec.Add("robot", r.Cell(r.at), 0)
	rec.Turn(r.piece, r.facing)
	rec.SayAt(r.Cell(r.at), msg.New("Start: the robot is at ({0}, {1}), counted from 1.", "시작: 로봇은 ({0}, {1}) 칸에 있습니다. 행과 열은 1부터 셉니다."))
	r.sayFacing()
	g.enter(r, r.at)
	rec.Say(msg.New("It cleans that cell. Cells counted: {0}.", "그 칸을 청소합니다. 지금까지 {0}칸을 세었습니다."), r.count)
	for {
		behind := grid.Point{Row: r.at.Row - r.facing.Row, Col: r.at.Col - r.facing.Col}
		switch {
		case r.seesDirt():
			g.advance(r)
		case g.canBack(r.Board, behind):
			g.enter(r, behind)
			rec.SayAt(r.Cell(behind), msg.New("No cell around it is dirty, so it backs up to ({0}, {1}). Cells counted: {2}.",
				"주변에 더러운 칸이 없어 ({0}, {1}) 칸으로 후진합니다. 지금까지 {2}칸을 세었습니다."), r.count)
		case !g.resumes(r):
			rec.Begin(r.count)
			rec.Mark(r.Cell(behind), trace.Refused)
			rec.Say(msg.New("No cell around it is dirty, and it cannot back up. It stops. Cells counted: {0}.",
				"주변에 더러운 칸이 없고 후진할 수도 없어 멈춥니다. 청소한 칸은 {0}개입니다."), r.count)
			return strconv.Itoa(r.count)
		}
	}
}

// advance turns to a dirty cell, of which there must be one, and steps onto it.
func (g rules) advance(r *robot) {
	turns := 0
	for turns == 0 && g.turnsFirst || !r.isDirty(r.at.Add(r.facing)) {
		r.facing = g.turn(r.facing)
		turns++
	}
	g.enter(r, r.at.Add(r.facing))
	r.rec.Turn(r.piece, r.facing)
	switch {
	case turns == 0 || r.rec == nil:
	case g.turn(form.Up) == form.Left:
		r.rec.Say(msg.New("It turns left by {0} degrees, until a dirty cell is ahead.", "앞 칸이 더러울 때까지 왼쪽으로 {0}도 돕니다."), 90*turns)
	default:
		r.rec.Say(msg.New("It turns right by {0} degrees, until a dirty cell is ahead.", "앞 칸이 더러울 때까지 오른쪽으로 {0}도 돕니다."), 90*turns)
	}
	r.rec.SayAt(r.Cell(r.at), msg.New("It steps to ({0}, {1}), and cleans it.", "({0}, {1}) 칸으로 전진해 청소합니다."))
}

// enter begins a step.
func (g rules) enter(r *robot, p grid.Point) {
	r.at = p
	r.count += g.worth(r)
	r.rec.Begin(r.count)
	r.rec.Move(r.piece, r.Cell(p))
	if r.isDirty(p) {
		r.Cells[r.Cell(p)] = clean
		r.rec.Paint(r.Cell(p), clean)
		r.route = append(r.route, p)
	}
}

// returnToDirt goes back along the route, as a recursion does that nothing ends.
func returnToDirt(r *robot) bool {
	stuck := r.at
	for _, r.at = range slices.Backward(r.route) {
		if r.seesDirt() {
			r.rec.Begin(r.count)
			r.rec.Move(r.piece, r.Cell(r.at))
			r.rec.SayAt(r.Cell(r.at), msg.New("It cannot back up, yet it goes on from ({0}, {1}).", "후진할 수 없는데도 ({0}, {1}) 칸으로 돌아가 계속합니다."))
			return true
		}
		r.route = r.route[:len(r.route)-1]
	}
	r.at = stuck
	return false
}

func mistakes() []puzzle.Mistake {
	backing := func(canBack func(*form.Board, grid.Point) bool) func(*rules) {
		return func(g *rules) { g.canBack = canBack }
	}
	return []puzzle.Mistake{{
		ID:       "cleaned-cell-blocks",
		Title:    msg.New("A cleaned cell blocks the step back", "청소한 칸으로 후진하지 못합니다"),
		Why:      msg.New("Only a wall stops the robot. It backs up over the cells that it has cleaned.", "로봇을 멈추는 것은 벽뿐입니다. 이미 청소한 칸으로는 후진할 수 있습니다."),
		Hint:     msg.New("Mark a cleaned cell with 2, not with the wall's 1.", "청소한 칸은 벽과 같은 1이 아니라 2로 표시하세요."),
		Models:   puzzle.Vary(rightRules(), backing(func(*form.Board, grid.Point) bool { return false })),
		Examples: []string{"4 4\n1 2 0\n1 1 1 1\n1 0 0 1\n1 1 0 1\n1 1 1 1\n"},
	}, {
		ID:       "looks-before-turning",
		Title:    msg.New("The robot looks ahead before it turns", "돌기 전에 앞 칸부터 봅니다"),
		Why:      msg.New("The robot always turns first, so the cell ahead is the last of the four that it tries.", "항상 먼저 돌기 때문에, 앞 칸은 네 칸 중 가장 나중에 봅니다."),
		Hint:     msg.New("In the loop over the directions, turn first and then look.", "방향을 도는 반복문에서 먼저 회전한 다음에 앞 칸을 보세요."),
		Models:   puzzle.Vary(rightRules(), func(g *rules) { g.turnsFirst = false }),
		Examples: []string{"4 5\n2 2 0\n1 1 1 1 1\n1 0 0 0 1\n1 0 0 0 1\n1 1 1 1 1\n"},
	}, {
		ID:       "turns-clockwise",
		Title:    msg.New("The robot turns right, not left", "왼쪽이 아니라 오른쪽으로 돕니다"),
		Why:      msg.New("The directions are numbered clockwise, and the robot turns the other way.", "방향 번호는 시계 방향 순서인데, 로봇은 반시계 방향으로 돕니다."),
		Hint:     msg.New("A left turn is (d + 3) % 4.", "왼쪽으로 돌면 (d + 3) % 4입니다."),
		Models:   puzzle.Vary(rightRules(), func(g *rules) { g.turn = form.RightOf }),
		Examples: []string{"4 5\n1 2 1\n1 1 1 1 1\n1 0 0 0 1\n1 0 0 0 1\n1 1 1 1 1\n"},
	}, {
		ID:    "directions-misnumbered",
		Title: msg.New("The directions have the wrong numbers", "방향 번호가 문제와 다릅니다"),
		Why:   msg.New("0 is north, 1 east, 2 south and 3 west. North is the row above.", "0은 북, 1은 동, 2는 남, 3은 서입니다. 북쪽은 윗줄입니다."),
		Hint:  msg.New("If your arrays have another order, convert d when you read it.", "방향 배열의 순서가 다르다면, d를 읽을 때 그 순서에 맞게 바꾸세요."),
		Models: puzzle.Vary(rightRules(),
			func(g *rules) { g.compass = form.Moves{form.Up, form.Left, form.Down, form.Right} },
			func(g *rules) { g.compass = form.Moves{form.Down, form.Right, form.Up, form.Left} },
			func(g *rules) { g.compass = form.Moves{form.Left, form.Up, form.Right, form.Down} },
			func(g *rules) { // the arrays for rows and for columns are swapped
				g.compass = form.Moves{form.Left, form.Down, form.Right, form.Up}
				g.turn = form.RightOf
			}),
		Examples: []string{
			"6 4\n2 1 0\n1 1 1 1\n1 0 0 1\n1 0 0 1\n1 0 0 1\n1 0 0 1\n1 1 1 1\n",
			"5 4\n2 1 1\n1 1 1 1\n1 0 0 1\n1 0 0 1\n1 1 0 1\n1 1 1 1\n",
		},
	}, {
		ID:       "goes-on-after-stop",
		Title:    msg.New("The cleaning goes on after the robot should stop", "멈춰야 하는데 청소를 계속합니다"),
		Why:      msg.New("This is not a flood fill: the robot can stop with dirty cells still in reach.", "영역을 채우는 탐색이 아닙니다. 갈 수 있는 더러운 칸이 남아 있어도 로봇은 멈출 수 있습니다."),
		Hint:     msg.New("Return right after the recursive call, or use a plain loop.", "재귀 호출 바로 뒤에서 return하거나, 단순한 반복문으로 바꾸세요."),
		Models:   puzzle.Vary(rightRules(), func(g *rules) { g.resumes = returnToDirt }),
		Examples: []string{"4 5\n2 1 0\n1 1 1 1 1\n1 0 1 0 1\n1 0 0 0 1\n1 1 1 1 1\n"},
	}, {
		ID:       "backs-through-walls",
		Title:    msg.New("The robot backs through walls inside the room", "방 안의 벽을 뚫고 후진합니다"),
		Why:      msg.New("Any wall behind it stops it, not only the border.", "가장자리뿐 아니라 어느 벽이든 뒤에 있으면 멈춥니다."),
		Hint:     msg.New("Test whether the cell behind the robot is a 1, not only whether it is on the board.", "뒤 칸이 범위 안인지만 보지 말고 1인지도 검사하세요."),
		Models:   puzzle.Vary(rightRules(), backing(func(b *form.Board, onto grid.Point) bool { return !b.OnBorder(b.Cell(onto)) })),
		Examples: []string{"4 4\n2 2 1\n1 1 1 1\n1 0 1 1\n1 1 0 1\n1 1 1 1\n"},
	}, {
		ID:       "cleaned-twice",
		Title:    msg.New("A cell is counted again after a step back", "후진한 칸을 또 셉니다"),
		Why:      msg.New("The robot backs onto cells that are clean already.", "후진해서 들어가는 칸은 이미 청소한 칸입니다."),
		Hint:     msg.New("Count a cell only if it is still dirty.", "아직 더러운 칸일 때만 세세요."),
		Models:   puzzle.Vary(rightRules(), func(g *rules) { g.worth = func(*robot) int { return 1 } }),
		Examples: []string{"3 4\n1 1 0\n1 1 1 1\n1 0 0 1\n1 1 1 1\n"},
	}, {
		ID:     "start-not-counted",
		Title:  msg.New("The starting cell is not counted", "출발 칸을 세지 않습니다"),
		Why:    msg.New("The robot cleans the cell that it starts on, too.", "로봇은 출발한 칸도 청소합니다."),
		Hint:   msg.New("If you count as you step, start the count at 1.", "전진할 때 센다면 1부터 시작하세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.worth = func(r *robot) int { return min(r.dirt(), len(r.route)) } }),
	}}
}
