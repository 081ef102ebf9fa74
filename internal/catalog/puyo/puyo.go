// Package puyo is the chain of vanishing blobs. A round finds all its groups on one
// and the same field; only when they are all gone does anything fall.
package puyo

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

const empty, colours = '.', "RGBPY"

const rows, cols = 12, 6

// enough is the size of the smallest group that vanishes.
const enough = 4

// New returns the puzzle.
func New() *puzzle.Puzzle {
	f := form.MustParse(`grid 12x6 chars . R G B P Y`)
	f.Guarantee = isSettled
	f.Mend = fall
	return puzzle.New(puzzle.Puzzle{
		Name:    "puyo",
		Origin:  puzzle.Origin{Judge: puzzle.Baekjoon, Number: "11559", Title: "Puyo Puyo"},
		Aliases: []string{"뿌요뿌요"},
		Title:   msg.New("Puyo Puyo", "뿌요뿌요"),
		Story: msg.New(
			"Coloured blobs are stacked in a field. In a round, every group of four or more of one colour, joined by their sides, vanishes, all at once. Then the blobs above fall straight down, which may make new groups for the next round.",
			"필드에 여러 색의 뿌요가 쌓여 있습니다. 같은 색 뿌요가 상하좌우로 4개 이상 이어진 그룹은 모두 동시에 터지고, 이것이 연쇄 한 번입니다. 그 뒤 위에 있던 뿌요가 아래로 떨어지고, 새 그룹이 생기면 연쇄가 이어집니다."),
		Input: msg.New("12 rows of 6 characters: R, G, B, P and Y are colours, and a dot is empty. No blob has an empty cell below it.",
			"6글자씩 12줄이 옵니다. R, G, B, P, Y는 뿌요의 색이고 점은 빈 칸입니다. 뿌요 아래에는 빈 칸이 없습니다."),
		Output: msg.New("The number of rounds in which something vanishes, which may be 0.", "연쇄가 몇 번 일어나는지 출력합니다. 하나도 터지지 않으면 0입니다."),
		Samples: []puzzle.Sample{
			{Input: "......\n......\n......\n......\n......\n......\n......\n......\n.Y....\n.YG...\nRRYG..\nRRYGG.\n", Output: "3"},
		},
		Time:     time.Second,
		MemoryMB: 256,
		Form:     f,
		Rules:    puzzle.EachCase(rightRules()),
		Look: trace.Look{
			Symbols: []trace.Symbol{
				puzzle.Empty(empty),
				{ID: "R", Value: 'R', Name: msg.New("red", "빨강"), Sprite: blob("#e2432b", art.Dot(16, 22, 2.6, art.White))},
				{ID: "G", Value: 'G', Name: msg.New("green", "초록"), Sprite: blob("#3aa655", art.Rect(10, 21, 12, 2.4, art.White))},
				{ID: "B", Value: 'B', Name: msg.New("blue", "파랑"), Sprite: blob("#2b7fd0", art.Polygon(art.White, 11, 20, 21, 20, 16, 26))},
				{ID: "P", Value: 'P', Name: msg.New("purple", "보라"), Sprite: blob("#8e4fc7", art.Polygon(art.White, 16, 19, 21, 25, 11, 25))},
				{ID: "Y", Value: 'Y', Name: msg.New("yellow", "노랑"), Sprite: blob("#f2c230", art.Path(art.Black, "M 10 20 Q 16 24 22 20 Q 16 30 10 20 Z"))},
			},
			NoFrontier: true,
			ClockName:  msg.New("round", "연쇄"),
			WaveName:   msg.New("size of the group", "그룹의 크기"),
			LinkName:   msg.New("group that vanishes", "터지는 그룹"),
		},
		Mistakes:   mistakes,
		Recipes:    recipes,
		AnswerNear: longChain,
		Passes:     100, // a small field makes many edits, and they seldom lengthen a chain
	})
}

// Each colour has its own mouth, for those who cannot tell the colours apart.
func blob(colour string, mouth art.Outline) art.Sprite {
	return art.Of(art.Oval(16, 16.5, 14, 13, colour),
		art.Dot(11, 13, 3.6, art.White), art.Dot(21, 13, 3.6, art.White),
		art.Dot(11.8, 13.4, 1.7, art.Black), art.Dot(20.2, 13.4, 1.7, art.Black), mouth)
}

func isSettled(b *form.Board) error {
	for cell, value := range b.Cells[:b.Area()-cols] {
		if value != empty && b.Cells[cell+cols] == empty {
			return msg.New("the blob at (%d, %d) has an empty cell below it", "(%d, %d)의 뿌요 아래가 비어 있습니다", cell/cols+1, cell%cols+1)
		}
	}
	return nil
}

// fall packs each column from the floor up.
func fall(b *form.Board) {
	for col := range cols {
		landing := (rows-1)*cols + col
		for cell := landing; cell >= 0; cell -= cols {
			if b.Cells[cell] != empty {
				b.Cells[cell], b.Cells[landing] = b.Cells[landing], b.Cells[cell]
				landing -= cols
			}
		}
	}
}

// rules are the parts of a round. A mistake replaces one of them.
type rules struct {
	search.Search
	vanishes func(group []int) bool
	choose   func(groups [][]int) [][]int // those that go before anything falls
	fall     func(*form.Board)
	count    func(groups int) int // what a round adds to the answer
}

func rightRules() rules {
	return rules{
		Search:   search.Search{Moves: form.FourWays},
		vanishes: func(group []int) bool { return len(group) >= enough },
		choose:   func(groups [][]int) [][]int { return groups },
		fall:     fall,
		count:    func(groups int) int { return min(groups, 1) },
	}
}

// groups returns those that vanish.
func (g rules) groups(b *form.Board) [][]int {
	isBlob := func(cell int) bool { return b.Cells[cell] != empty }
	all := g.Census(b, isBlob, func(from, to int) bool { return b.Cells[from] == b.Cells[to] }).Regions
	return g.choose(slices.DeleteFunc(all, func(group []int) bool { return !g.vanishes(group) }))
}

func (g rules) Play(b *form.Board, rec *trace.Recorder) string {
	b = b.Clone()
	rec.Show(0, b)
	rec.Say(msg.New("Start: look for groups of one colour.", "시작: 같은 색끼리 이어진 그룹을 찾습니다."))
	rounds := 0
	for {
		groups := g.groups(b)
		rounds += g.count(len(groups))
		rec.Begin(rounds)
		if len(groups) == 0 {
			rec.Say(msg.New("Nothing more vanishes. Rounds counted: {0}.", "더 터지는 그룹이 없습니다. 연쇄는 {0}번입니다."), rounds)
			return strconv.Itoa(rounds)
		}
		rec.Say(msg.New("Round {0}.", "{0}연쇄입니다."), rounds)
		for _, group := range groups {
			search.ShowRegion(rec, b, group, len(group))
			rec.SayAt(group[0], msg.New("The group of {2} at ({0}, {1}) vanishes.", "({0}, {1})에서 이어진 {2}개가 터집니다."), len(group))
			b.SetAll(group, empty)
		}
		g.fall(b)
		rec.Show(rounds, b)
		rec.Say(msg.New("What was above falls.", "위에 있던 뿌요가 떨어집니다."))
	}
}

func recipes() []puzzle.Recipe {
	return []puzzle.Recipe{
		puzzle.NewRecipe("chain", 48, msg.New("chains in which each round needs the one before", "앞의 그룹이 터져야 다음 그룹이 생기는 연쇄"),
			func(rng *rand.Rand, n int) *form.Board { return chain(rng, 2+n%9) }),
		puzzle.NewRecipe("brim", 48, msg.New("fields that are full to the top row", "맨 윗줄까지 가득 찬 필드"), brim),
	}
}

func anyColour(rng *rand.Rand) form.Cell { return form.Cell(colours[rng.IntN(len(colours))]) }

// brim fills the room above a chain with a few colours, or with one.
func brim(rng *rand.Rand, n int) *form.Board {
	b := chain(rng, n%4)
	palette := make([]form.Cell, []int{1, 3, 5, 20, 20}[n%5])
	for i := range palette {
		palette[i] = anyColour(rng)
	}
	gen.Scatter(rng, b, 100, empty, palette...)
	return b
}

// chain builds up to so many rounds from the last to the first: each new group is
// pushed in so that it breaks up the one before.
func chain(rng *rand.Rand, rounds int) *form.Board {
	const patience = 100
	g, b := rightRules(), form.NewBoard(rows, cols, empty)
	last := []int{b.Area() - 1 - rng.IntN(cols)}
	for failures := 0; rounds > 0 && failures < patience; failures++ {
		group := groupAt(rng, b, gen.Pick(rng, last...))
		longer := pushedIn(b, group, anyColour(rng))
		if longer == nil {
			continue
		}
		if groups := g.groups(longer); len(groups) == 1 && len(groups[0]) == enough && slices.Contains(groups[0], group[0]) {
			b, last, failures = longer, group, 0
			rounds--
		}
	}
	return b
}

// longChain is the longest of a few tries.
func longChain(rng *rand.Rand, rounds int) *form.Board {
	const tries = 10
	if rounds > rows*cols/enough && rounds != math.MaxInt {
		return nil
	}
	fields := make([]*form.Board, tries)
	for i := range fields {
		fields[i] = chain(rng, rounds)
	}
	return slices.MinFunc(fields, func(one, other *form.Board) int { return len(one.All(empty)) - len(other.All(empty)) })
}

// groupAt returns enough cells that hang together, of any shape.
func groupAt(rng *rand.Rand, b *form.Board, first int) []int {
	group := []int{first}
	for len(group) < enough {
		next := gen.Pick(rng, b.Neighbours(gen.Pick(rng, group...), form.FourWays)...)
		if !slices.Contains(group, next) {
			group = append(group, next)
		}
	}
	return group
}

// pushedIn lifts what is at and above each cell. It is nil if that leaves no settled field.
func pushedIn(b *form.Board, group []int, colour form.Cell) *form.Board {
	b = b.Clone()
	for _, cell := range slices.Backward(slices.Sorted(slices.Values(group))) {
		floats := cell+cols < b.Area() && b.Cells[cell+cols] == empty
		if floats || b.Cells[cell%cols] != empty {
			return nil
		}
		for above := cell % cols; above < cell; above += cols {
			b.Cells[above] = b.Cells[above+cols]
		}
		b.Cells[cell] = colour
	}
	return b
}
