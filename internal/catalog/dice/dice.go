// Package dice is the die that rolls over a board and trades numbers with it. Keep its
// faces by where they point: a roll passes four of them round, and leaves two alone.
package dice

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

// The commands, less one.
const east, west, north, south = 0, 1, 2, 3

const top, bottom = trace.TopFace, trace.BottomFace

const maxSide, maxCommands = 20, 1000

// New returns the puzzle.
func New() *puzzle.Puzzle {
	f := form.MustParse(`
		N:1..20 M:1..20 die:row0,col0 K:1..1000 on=0
		grid NxM words 0..9
		K words C:1..4`)
	f.Names = map[string]msg.Text{"K": msg.New("the number of commands", "명령 수"), "C": msg.New("the command", "명령")}
	f.Hints.Codes = map[string][]form.Code{"C": {
		{Value: east + 1, Name: msg.New("east", "동쪽")},
		{Value: west + 1, Name: msg.New("west", "서쪽")},
		{Value: north + 1, Name: msg.New("north", "북쪽")},
		{Value: south + 1, Name: msg.New("south", "남쪽")},
	}}
	f.MaxCells = 4000 * 4000
	return puzzle.New(puzzle.Puzzle{
		Name:   "dice",
		Origin: puzzle.Origin{Judge: puzzle.Baekjoon, Number: "14499", Title: "주사위 굴리기"},
		Title:  msg.New("Rolling a die", "주사위 굴리기"),
		Story: msg.New(
			"A die with 0 on every face lies on a board of digits. Each command rolls it over an edge onto the next cell. If that cell holds 0, it gets a copy of the die's bottom face. Otherwise the bottom face gets the cell's number, and the cell becomes 0. A command that would roll the die off the board is ignored.",
			"숫자가 적힌 지도 위에 모든 면이 0인 주사위가 놓여 있습니다. 명령마다 주사위를 옆 칸으로 한 번 굴립니다. 그 칸이 0이면 주사위 아랫면의 수가 칸에 복사됩니다. 0이 아니면 칸의 수가 아랫면에 복사되고 칸은 0이 됩니다. 지도 밖으로 나가게 되는 명령은 무시합니다."),
		Input: msg.New(
			"The rows, the columns, the die's row and column from 0, and the number of commands; then the rows; then the commands on one line: 1 east, 2 west, 3 north, 4 south. The die's cell holds 0.",
			"첫 줄에 행 수, 열 수, 주사위의 행과 열(0부터), 명령 수가 오고, 이어서 지도, 마지막 줄에 명령(1 동, 2 서, 3 북, 4 남)이 옵니다. 주사위가 놓인 칸은 0입니다."),
		Output: msg.New("After each roll, a line with the top face. An ignored command prints nothing, so the output can be empty.",
			"굴릴 때마다 윗면의 수를 한 줄씩 출력합니다. 무시한 명령에는 출력하지 않으므로, 출력이 아예 없을 수도 있습니다."),
		Samples: []puzzle.Sample{
			{Input: "4 2 0 0 8\n0 2\n3 4\n5 6\n7 8\n4 4 4 1 3 3 3 2\n", Output: "0\n0\n3\n0\n0\n8\n6\n3"},
			{Input: "3 3 1 1 9\n1 2 3\n4 0 5\n6 7 8\n1 3 2 2 4 4 1 1 3\n", Output: "0\n0\n0\n3\n0\n1\n0\n6\n0"},
			{Input: "2 2 0 0 16\n0 2\n3 4\n4 4 4 4 1 1 1 1 3 3 3 3 2 2 2 2\n", Output: "0\n0\n0\n0"},
			{Input: "3 3 0 0 16\n0 1 2\n3 4 5\n6 7 8\n4 4 1 1 3 3 2 2 4 4 1 1 3 3 2 2\n", Output: "0\n0\n0\n6\n0\n8\n0\n2\n0\n8\n0\n2\n0\n8\n0\n2"},
		},
		Time:     2 * time.Second,
		MemoryMB: 512,
		Form:     f,
		Rules:    puzzle.EachCase(rightRules()),
		Look: trace.Look{
			Kinds:      []trace.Symbol{{ID: "die", Field: "die", Glyph: "@", Name: msg.New("die", "주사위"), Sprite: drawing}},
			ClockName:  msg.New("top face", "윗면"),
			NumberName: msg.New("digit on the board", "지도에 적힌 수"),
		},
		ViewSide: 100,
		Mistakes: mistakes,
		Recipes: func() []puzzle.Recipe {
			return []puzzle.Recipe{puzzle.NewRecipe("roaming", 60,
				msg.New("many rolls, to every edge: any mistake reaches the top face", "모든 가장자리까지 오래 굴리는 입력: 어떤 실수든 윗면에 드러남"), roaming)}
		},
	})
}

func drawing() art.Drawing {
	return art.Of(art.Rect(4, 4, 24, 24, "#c98a1b"), art.Rect(5.5, 5.5, 21, 21, art.White),
		art.Dot(10.5, 10.5, 2.4, art.Black), art.Dot(16, 16, 2.4, art.Black), art.Dot(21.5, 21.5, 2.4, art.Black))()
}

// A die is one run under way.
type die struct {
	*form.Board
	at      grid.Point
	faces   [6]form.Cell
	printed []form.Cell
}

// rules are the parts of a command. A mistake replaces one of them.
type rules struct {
	search.Search // its moves are by command
	roll          func(d *die, command int)
	trade         func(cell, face form.Cell) (newCell, newFace form.Cell)
	refuse        func(d *die, command int) // a command that leads off the board
	shows         int                       // the face that is printed
}

func rightRules() rules {
	return rules{
		Search: search.Search{Moves: form.Moves{east: form.Right, west: form.Left, north: form.Up, south: form.Down}},
		roll:   (*die).roll,
		trade:  trade,
		refuse: func(*die, int) {},
		shows:  top,
	}
}

// sides returns the faces that point with a command, and against it.
func sides(command int) (front, back int) {
	faces := [...]int{east: trace.RightFace, west: trace.LeftFace, north: trace.UpFace, south: trace.DownFace}
	return faces[command], faces[opposite(command)]
}

func opposite(command int) int { return command ^ 1 }

func (d *die) roll(command int) {
	front, back := sides(command)
	f := &d.faces
	f[front], f[bottom], f[back], f[top] = f[top], f[front], f[bottom], f[back]
}

func trade(cell, face form.Cell) (newCell, newFace form.Cell) {
	if cell == 0 {
		return face, face
	}
	return 0, cell
}

func (d *die) print(face int) { d.printed = append(d.printed, d.faces[face]) }

func (d *die) output() string {
	lines := make([]string, len(d.printed))
	for i, number := range d.printed {
		lines[i] = strconv.Itoa(int(number))
	}
	return strings.Join(lines, "\n")
}

func (g rules) Play(b *form.Board, rec *trace.Recorder) string {
	d := &die{Board: b.Clone(), at: b.Points["die"][0]}
	rec.Show(0, b)
	if !b.Inside(d.at) { // only by a mistake
		rec.Say(msg.New("The die starts off the board.", "주사위가 지도 밖에서 출발합니다."))
		return puzzle.Garbage
	}
	piece := rec.Add("die", b.Cell(d.at), 0)
	rec.Inscribe(piece, d.faces)
	rec.SayAt(b.Cell(d.at), msg.New("Start: the die is at ({0}, {1}), counted from 1.", "시작: 주사위는 ({0}, {1}) 칸에 있습니다. 행과 열은 1부터 셉니다."))
	for i, number := range b.Numbers["C"] {
		lines := len(d.printed)
		met, rolled := g.obey(d, number-1)
		if rec != nil {
			rec.Begin(int(d.faces[g.shows]))
			rec.Say(heading(number-1), i+1)
			d.tell(met, rolled, piece, rec)
			d.saySides(rec)
			if len(d.printed) > lines {
				rec.Move(piece, search.Cell(b, d.at)) // also where it stays, so that the runs part at a line too many
				rec.Say(printing(g.shows), int(d.printed[lines]))
			}
		}
	}
	return d.output()
}

// obey returns what the cell held that the die has rolled onto.
func (g rules) obey(d *die, command int) (met form.Cell, rolled bool) {
	to, ok := g.Step(d.Board, d.at, g.Moves[command])
	if !ok {
		g.refuse(d, command)
		return 0, false
	}
	d.at = to
	g.roll(d, command)
	cell := search.Cell(d.Board, to)
	met = d.Cells[cell]
	d.Cells[cell], d.faces[bottom] = g.trade(met, d.faces[bottom])
	d.print(g.shows)
	return met, true
}

func heading(command int) msg.Text {
	return [...]msg.Text{
		east:  msg.New("Command {0}: east.", "{0}번째 명령: 동쪽."),
		west:  msg.New("Command {0}: west.", "{0}번째 명령: 서쪽."),
		north: msg.New("Command {0}: north.", "{0}번째 명령: 북쪽."),
		south: msg.New("Command {0}: south.", "{0}번째 명령: 남쪽."),
	}[command]
}

func printing(face int) msg.Text {
	if face == bottom {
		return msg.New("It prints the bottom face: {0}.", "아랫면의 수를 출력합니다: {0}")
	}
	return msg.New("It prints the top face: {0}.", "윗면의 수를 출력합니다: {0}")
}

// tell shows what a command has done.
func (d *die) tell(met form.Cell, rolled bool, piece int, rec *trace.Recorder) {
	cell := search.Cell(d.Board, d.at)
	rec.Inscribe(piece, d.faces)
	if !rolled {
		rec.Say(msg.New("That leads off the board, so the die stays on its cell.", "지도 밖으로 나가게 되므로 주사위는 그 칸에 머뭅니다."))
		return
	}
	rec.Paint(cell, d.Cells[cell])
	rec.SayAt(cell, msg.New("It rolls onto ({0}, {1}), which holds {2}. Now the cell holds {3}, and the bottom face holds {4}.",
		"({0}, {1}) 칸으로 굴러갑니다. 칸의 수가 {2}이므로 이제 칸은 {3}, 아랫면은 {4}입니다."), int(met), int(d.Cells[cell]), int(d.faces[bottom]))
}

// saySides names the faces on which a wrong roll shows first.
func (d *die) saySides(rec *trace.Recorder) {
	f := d.faces
	rec.Say(msg.New("Its sides: east {0}, west {1}, north {2}, south {3}.", "옆면은 동 {0}, 서 {1}, 북 {2}, 남 {3}입니다."),
		int(f[trace.RightFace]), int(f[trace.LeftFace]), int(f[trace.UpFace]), int(f[trace.DownFace]))
}

// roaming keeps its way for some cells, so that it comes to the edges and seldom runs into them.
func roaming(rng *rand.Rand, n int) *form.Board {
	side := func() int { return []int{gen.Between(rng, 2, 4), gen.Between(rng, 3, 10), maxSide}[n%3] }
	b := form.NewBoard(side(), side(), 0)
	gen.Scatter(rng, b, gen.Pick(rng, 50, 90, 100), 0, 1, 2, 3, 4, 5, 6, 7, 8, 9)
	line := func(size int) int { return gen.Pick(rng, 0, size-1, rng.IntN(size)) }
	at := grid.Point{Row: line(b.Rows), Col: line(b.Cols)}
	b.Cells[b.Cell(at)] = 0
	b.SetPoints("die", at)
	moves, command := rightRules().Moves, rng.IntN(4)
	for range []int{12, 40, 200, maxCommands}[n%4] {
		b.AddNumber("C", command+1)
		to := at.Add(moves[command])
		if b.Inside(to) {
			at = to
		}
		if !b.Inside(to) || rng.IntN(b.Rows/2+1) == 0 {
			command = rng.IntN(4)
		}
	}
	return b
}
