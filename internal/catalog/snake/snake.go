// Package snake is the game of snake, played by a list of turns. The body is a queue
// of cells: each second the head goes in, and only then does the tail come out.
package snake

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

// The cells of a run. The input spells none.
const apple, body = 1, 2

// New returns the puzzle.
func New() *puzzle.Puzzle {
	f := form.MustParse(`
		N:2..100
		area NxN
		K:0..100
		K times apple:row1,col1 distinct
		L:1..100
		L times X:1..10000 C:D|L rising`)
	f.Names = map[string]msg.Text{
		"K": msg.New("the number of apples", "사과 수"), "L": msg.New("the number of turns", "회전 수"),
		"X": msg.New("the time X", "시각 X"), "C": msg.New("the direction", "회전 방향"),
	}
	f.Hints.Codes = map[string][]form.Code{"C": {
		{Value: 'D', Name: msg.New("right", "오른쪽")},
		{Value: 'L', Name: msg.New("left", "왼쪽")},
	}}
	f.Hints.Starters = []form.Starter{{Kind: "head", Facing: form.Right}}
	f.MaxCells = grid.MaxCells
	f.Guarantee = startIsFree
	return puzzle.New(puzzle.Puzzle{
		Name:   "snake",
		Origin: puzzle.Origin{Judge: puzzle.Baekjoon, Number: "3190", Title: "뱀"},
		Title:  msg.New("Snake", "뱀"),
		Story: msg.New(
			"A snake of length 1 starts at the top left, facing right. Each second its head moves one cell ahead. The game ends if the head leaves the board or meets the body, whose tail has not moved yet. On an apple, the apple goes and the tail stays; otherwise the tail moves up. A turn for second X comes after that second's move. After the last turn the snake goes straight on.",
			"길이가 1인 뱀이 왼쪽 위 칸에서 오른쪽을 보고 출발합니다. 1초마다 머리가 한 칸 앞으로 나아가는데, 격자 밖으로 나가거나 몸에 부딪히면 게임이 끝납니다. 이때 꼬리는 아직 움직이기 전입니다. 그 칸에 사과가 있으면 사과를 먹고 꼬리는 그대로 두며, 없으면 꼬리가 한 칸 따라옵니다. X초의 회전은 그 초의 이동이 끝난 뒤에 하고, 마지막 회전 뒤에는 계속 직진합니다."),
		Input: msg.New(
			"The side N; the number of apples, then a line for each with its row and column from 1; the number of turns, then a line for each with its second and L (left) or D (right). Apples are on different cells, none at the top left. The turns are in order of time.",
			"한 변의 길이 N, 사과 수, 사과마다 행과 열(1부터), 회전 수, 회전마다 시각과 L(왼쪽) 또는 D(오른쪽)가 한 줄씩 옵니다. 사과의 위치는 서로 다르고 왼쪽 위 칸에는 없습니다. 시각은 증가하는 순서입니다."),
		Output: msg.New("The second in which the game ends.", "게임이 끝나는 시각(초)을 출력합니다."),
		Samples: []puzzle.Sample{
			{Input: "6\n3\n3 4\n2 5\n5 3\n3\n3 D\n15 L\n17 D\n", Output: "9"},
			{Input: "10\n4\n1 2\n1 3\n1 4\n1 5\n4\n8 D\n10 D\n11 D\n13 L\n", Output: "21"},
			{Input: "10\n5\n1 5\n1 3\n1 2\n1 6\n1 7\n4\n8 D\n10 D\n11 D\n13 L\n", Output: "13"},
		},
		Time:     time.Second,
		MemoryMB: 128,
		Form:     f,
		Rules:    puzzle.EachCase(rightRules()),
		Look:     look(),
		ViewSide: 200,
		Mistakes: mistakes,
		Recipes: func() []puzzle.Recipe {
			return []puzzle.Recipe{puzzle.NewRecipe("circling", 24, msg.New("the longest games: small arrays and time caps", "가장 긴 게임: 작은 배열, 시간 상한"), circling)}
		},
		Quantities: quantities(),
		AnswerNear: endingAt,
	})
}

func startIsFree(b *form.Board) error {
	if entry := slices.Index(b.Points["apple"], grid.Point{}); entry >= 0 {
		return form.EntryError{Field: "apple", Entry: entry, Text: msg.New("an apple lies at (1, 1), where the snake starts", "뱀이 출발하는 (1, 1) 칸에 사과가 있습니다")}
	}
	return nil
}

func look() trace.Look {
	const green, red = "#3a9d5d", "#d93a2b"
	fruit := trace.Symbol{ID: "apple", Value: apple, Field: "apple", Glyph: "*", Name: msg.New("apple", "사과")}
	fruit.Sprite = art.Of(art.Oval(12.5, 19, 7, 8.5, red), art.Oval(19.5, 19, 7, 8.5, red), art.Oval(19, 8, 3.6, 2, green))
	ring := trace.Symbol{ID: "body", Value: body, Glyph: "o", Name: msg.New("body", "몸통"), Sprite: art.Of(art.Dot(16, 16, 9, green))}
	head := trace.Symbol{ID: "head", Glyph: "@", Name: msg.New("head (the arrow is where it faces)", "머리(화살표는 보는 방향)")}
	head.Sprite = art.Of(art.Dot(16, 16, 13, green), art.Oval(16, 14, 9, 4, art.White), art.Dot(12, 14, 2, art.Black), art.Dot(20, 14, 2, art.Black))
	return trace.Look{
		Symbols: []trace.Symbol{fruit, ring}, Kinds: []trace.Symbol{head, fruit},
		ClockName: msg.New("second", "시간(초)"), LinkName: msg.New("the body, from part to part", "몸통이 이어진 순서"),
	}
}

// rules are the parts of a second. A mistake replaces one of them.
type rules struct {
	bites   func(s *snake, next grid.Point) bool
	eat     func(s *snake)
	turnsAt func(x int) int // the second after whose move the turn for X comes
	left    int             // the letter for it
}

func rightRules() rules {
	return rules{
		bites:   func(s *snake, next grid.Point) bool { return s.covers[next] },
		eat:     func(s *snake) { delete(s.apples, s.head()) },
		turnsAt: func(x int) int { return x },
		left:    'L',
	}
}

// A snake is one game being played.
type snake struct {
	*form.Board
	cells          []grid.Point // from the tail to the head
	covers, apples map[grid.Point]bool
	facing         grid.Point
	second, turns  int
}

func newSnake(b *form.Board) *snake {
	s := &snake{Board: b, cells: []grid.Point{{}}, covers: map[grid.Point]bool{{}: true}, apples: map[grid.Point]bool{}, facing: form.Right}
	for _, p := range b.Points["apple"] {
		s.apples[p] = true
	}
	return s
}

func (s *snake) head() grid.Point { return s.cells[len(s.cells)-1] }

func (g rules) Play(b *form.Board, rec *trace.Recorder) string {
	return strconv.Itoa(g.seconds(b, rec))
}

func (g rules) seconds(b *form.Board, rec *trace.Recorder) int {
	s := newSnake(b)
	s.show(rec)
	head := rec.Add("head", 0, 0)
	rec.Turn(head, s.facing)
	rec.Say(msg.New("Start: the snake is at (1, 1), facing right.", "시작: 뱀은 (1, 1)에서 오른쪽을 보고 있습니다."))
	for {
		g.turn(s, head, rec)
		s.second++
		next := s.head().Add(s.facing)
		if !s.Inside(next) || g.bites(s, next) {
			s.showEnd(next, rec)
			return s.second
		}
		grew := g.advance(s, next)
		s.show(rec)
		rec.Move(head, s.Cell(next))
		rec.SayAt(s.Cell(next), msg.New("Second {2}: the head moves to ({0}, {1}).", "{2}초: 머리가 ({0}, {1}) 칸으로 이동합니다."), s.second)
		if grew {
			rec.Say(msg.New("It eats an apple, and its length is {0}.", "사과를 먹어서 길이는 이제 {0}입니다."), len(s.cells))
		}
	}
}

func (g rules) turn(s *snake, head int, rec *trace.Recorder) {
	seconds, letters := s.Numbers["X"], s.Numbers["C"]
	if s.turns == len(seconds) || g.turnsAt(seconds[s.turns]) != s.second {
		return
	}
	if letters[s.turns] == g.left {
		s.facing = form.LeftOf(s.facing)
		rec.Say(msg.New("Then it turns left.", "그다음 왼쪽으로 돕니다."))
	} else {
		s.facing = form.RightOf(s.facing)
		rec.Say(msg.New("Then it turns right.", "그다음 오른쪽으로 돕니다."))
	}
	rec.Turn(head, s.facing)
	s.turns++
}

func (g rules) advance(s *snake, next grid.Point) (grew bool) {
	s.cells = append(s.cells, next)
	grew = s.apples[next]
	if grew {
		g.eat(s)
	} else {
		delete(s.covers, s.cells[0])
		s.cells = s.cells[1:]
	}
	s.covers[next] = true
	return grew
}

func (s *snake) show(rec *trace.Recorder) {
	if rec == nil {
		return
	}
	picture := form.NewBoard(s.Rows, s.Cols, 0)
	for p := range s.apples {
		picture.Cells[s.Cell(p)] = apple
	}
	for _, p := range s.cells {
		picture.Cells[s.Cell(p)] = body
	}
	rec.Show(s.second, picture)
	for i, p := range s.cells[1:] {
		rec.Link(s.Cell(s.cells[i]), s.Cell(p))
	}
}

func (s *snake) showEnd(next grid.Point, rec *trace.Recorder) {
	s.show(rec)
	if !s.Inside(next) {
		rec.Mark(s.Cell(s.head()), trace.Refused)
		rec.Say(msg.New("Second {0}: the head leaves the board, and the game ends.", "{0}초: 머리가 격자 밖으로 나가 게임이 끝납니다."), s.second)
		return
	}
	rec.Mark(s.Cell(next), trace.Refused)
	rec.SayAt(s.Cell(next), msg.New("Second {2}: the head meets the body at ({0}, {1}), and the game ends.", "{2}초: 머리가 ({0}, {1}) 칸의 몸통에 부딪혀 게임이 끝납니다."), s.second)
	if next == s.cells[0] {
		rec.Say(msg.New("That is the tail, which moves only after the head.", "그 칸은 꼬리인데, 꼬리는 머리가 움직인 다음에야 움직입니다."))
	}
}

// circling has laps along the border, since turns at random end a game at once.
func circling(rng *rand.Rand, n int) *form.Board {
	side := []int{100, 3, 4, 6, 10, 30}[n%6]
	b := &form.Board{Layers: 1, Rows: side, Cols: side}
	turns := []int{100, 99, 40, 9}[n/6%4]
	for turn := 1; turn <= turns; turn++ {
		b.AddNumber("X", turn*(side-1))
		b.AddNumber("C", 'D')
	}
	for _, col := range rng.Perm(side - 1)[:rng.IntN(side)] {
		b.AddPoint("apple", grid.Point{Row: gen.Pick(rng, 0, side-1), Col: col + 1})
	}
	return b
}

func mistakes() []puzzle.Mistake {
	biting := func(bites func(*snake, grid.Point) bool) func(*rules) { return func(g *rules) { g.bites = bites } }
	return []puzzle.Mistake{{
		ID:    "start-not-body",
		Title: msg.New("The starting cell is not marked as body", "출발 칸을 몸통으로 표시하지 않습니다"),
		Why:   msg.New("While the snake eats at every step, its tail stays at (1, 1), and the head can run into it.", "계속 사과를 먹는 동안 꼬리는 (1, 1)에 그대로 있으므로, 머리가 그 칸에 부딪힐 수 있습니다."),
		Hint:  msg.New("Before the loop, put (1, 1) into the queue and mark it on the board.", "반복문 전에 (1, 1)을 큐에 넣고 격자에도 표시하세요."),
		Models: puzzle.Vary(rightRules(), biting(func(s *snake, next grid.Point) bool {
			tailHasMoved := len(s.cells) < s.second // it stays only if every move was a meal
			return s.covers[next] && (next != grid.Point{} || tailHasMoved)
		})),
	}, {
		ID:     "tail-moves-first",
		Title:  msg.New("The tail moves before the head", "꼬리를 머리보다 먼저 움직입니다"),
		Why:    msg.New("A head that enters the tail's cell ends the game, because the tail is still there.", "머리가 꼬리의 칸에 들어갈 때 꼬리는 아직 그 자리에 있으므로 게임이 끝납니다."),
		Hint:   msg.New("Test for the body first, and remove the tail afterwards.", "몸통에 부딪히는지 먼저 검사한 뒤에 꼬리를 지우세요."),
		Models: puzzle.Vary(rightRules(), biting(func(s *snake, next grid.Point) bool { return s.covers[next] && next != s.cells[0] })),
	}, {
		ID:     "apple-stays",
		Title:  msg.New("An eaten apple stays on the board", "먹은 사과가 격자에 남아 있습니다"),
		Why:    msg.New("The snake grows again each time it comes back to that cell.", "그 칸을 다시 지날 때마다 뱀이 또 길어집니다."),
		Hint:   msg.New("Remove the apple where you let the snake grow.", "뱀을 늘이는 곳에서 사과를 지우세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.eat = func(*snake) {} }),
	}, {
		ID:     "turn-at-wrong-time",
		Title:  msg.New("Turns come a second early or late", "회전이 1초 빠르거나 늦습니다"),
		Why:    msg.New("The turn for X comes after the move of second X, and before the next.", "X초의 회전은 X초의 이동이 끝난 뒤, 다음 이동 전에 합니다."),
		Hint:   msg.New("In the loop: add 1 to the time, move, and only then look for a turn.", "반복문에서 시간을 올리고, 이동한 다음에 회전할 차례인지 보세요."),
		Models: puzzle.Vary(rightRules(), puzzle.Each([]int{-1, 1}, func(g *rules, delay int) { g.turnsAt = func(x int) int { return x + delay } })...),
	}, {
		ID:     "turns-mirrored",
		Title:  msg.New("Left and right are swapped", "왼쪽과 오른쪽이 바뀌었습니다"),
		Why:    msg.New("L is left and D is right, as the snake sees it. Rows count downwards.", "뱀이 보는 방향을 기준으로 L은 왼쪽, D는 오른쪽입니다. 행은 아래로 갈수록 커집니다."),
		Hint:   msg.New("Check that D turns a snake that faces right to face down, and that you test for D, not R.", "오른쪽을 보다가 D를 만나면 아래를 보는지, R이 아니라 D와 비교하는지 확인하세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.left = 'D' }),
	}, {
		ID:     "game-cut-short",
		Title:  msg.New("The game is cut off after N x N seconds", "N x N초가 지나면 게임을 끝냅니다"),
		Why:    msg.New("A snake can circle, so a game can last far longer than the board has cells.", "뱀은 같은 길을 계속 돌 수 있으므로, 게임이 칸 수보다 훨씬 길어질 수 있습니다."),
		Hint:   msg.New("Loop until the head hits something.", "머리가 어딘가에 부딪힐 때까지 반복하세요."),
		Models: []puzzle.Model{puzzle.Misprinting(rightRules(), func(b *form.Board) bool { return rightRules().seconds(b, nil) >= b.Area() })},
	}}
}
