// Package migration is the countries that share their people. A day is one flood
// fill for each group of linked countries, by the numbers at the start of that day.
package migration

import (
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

// maxDays is what the statement guarantees.
const maxDays = 2000

// New returns the puzzle.
func New() *puzzle.Puzzle {
	f := form.MustParse(`
		N:1..50 L:1..100 R:L..100
		grid NxN words 0..100`)
	f.Names = map[string]msg.Text{"L": msg.New("the smallest difference L", "최소 차이 L"), "R": msg.New("the largest difference R", "최대 차이 R")}
	f.MaxCells = 200 * 200
	f.Guarantee = endsInTime
	return puzzle.New(puzzle.Puzzle{
		Name:   "migration",
		Origin: puzzle.Origin{Judge: puzzle.Baekjoon, Number: "16234", Title: "인구 이동"},
		Title:  msg.New("Migration", "인구 이동"),
		Story: msg.New(
			"Each cell is a country, and its number is the population. Every morning, two neighbours open their border if their numbers differ by at least L and at most R. Countries that open borders join, directly or through others, form a group. In the evening each country of a group gets the group's sum divided by its size, rounded down, and all borders close. This goes on until a morning on which no border opens.",
			"각 칸은 나라이고, 수는 그 나라의 인구입니다. 매일 아침, 이웃한 두 나라의 인구 차이가 L 이상 R 이하이면 그 사이의 국경이 열립니다. 열린 국경을 따라 오갈 수 있는 나라들은 하나의 연합이 됩니다. 저녁에는 연합에 속한 각 나라의 인구가 연합의 인구 합을 나라 수로 나눈 값(소수점 아래는 버림)이 되고, 국경이 모두 닫힙니다. 국경이 하나도 열리지 않을 때까지 이를 반복합니다."),
		Input: msg.New("N, L and R, with L at most R; then N rows of N numbers from 0 to 100. Borders open on at most 2,000 days.",
			"첫 줄에 N, L, R(L은 R 이하), 이어서 N개의 줄에 0 이상 100 이하의 수가 N개씩 옵니다. 인구 이동은 2,000일을 넘지 않습니다."),
		Output: msg.New("The number of days on which a border opens.", "인구 이동이 일어난 날수를 출력합니다."),
		Samples: []puzzle.Sample{
			{Input: "2 20 50\n50 30\n20 40\n", Output: "1"},
			{Input: "2 40 50\n50 30\n20 40\n", Output: "0"},
			{Input: "2 20 50\n50 30\n30 40\n", Output: "1"},
			{Input: "3 5 10\n10 15 20\n20 30 25\n40 22 10\n", Output: "2"},
			{Input: "4 10 50\n10 100 20 90\n80 100 60 70\n70 20 30 40\n50 20 100 10\n", Output: "3"},
		},
		Time:     2 * time.Second,
		MemoryMB: 512,
		Form:     f,
		Rules:    puzzle.EachCase(rightRules()),
		Look: trace.Look{
			ClockName:  msg.New("day", "지난 일수"),
			NumberName: msg.New("people", "인구"),
			LinkName:   msg.New("open border", "열린 국경"),
		},
		ViewSide:   100,
		Mistakes:   mistakes,
		Quantities: quantities(),
		AnswerNear: dominoes,
		Passes:     20,
	})
}

func endsInTime(b *form.Board) error {
	if rightRules().days(b, nil) > maxDays {
		return msg.New("borders open on more than %d days", "인구 이동이 %d일을 넘습니다", maxDays)
	}
	return nil
}

// rules are the parts of a day. A mistake replaces one of them.
type rules struct {
	opens   func(difference, least, most int) bool
	marks   func(joins bool) bool // whether a neighbour that is looked at is marked
	regroup func(groups [][]int) [][]int
	share   func(people, countries int) int
	count   func(groups int) int // what a day adds to the answer
	moves   form.Moves
	admits  func(b *form.Board, cell int) bool // a mistaken bounds test, or nil
}

func rightRules() rules {
	return rules{
		opens:   func(difference, least, most int) bool { return least <= difference && difference <= most },
		marks:   func(joins bool) bool { return joins },
		regroup: func(groups [][]int) [][]int { return groups },
		share:   func(people, countries int) int { return people / countries },
		count:   func(groups int) int { return min(groups, 1) },
		moves:   form.FourWays,
	}
}

// A day is one morning's search for groups.
type day struct {
	*rules
	*form.Board
	least, most int
	seen        []bool
	queue       []int
}

func (g rules) firstDay(b *form.Board) *day {
	return &day{rules: &g, Board: b.Clone(), least: b.Number("L"), most: b.Number("R"), seen: make([]bool, b.Area())}
}

func (d *day) open(from, to int) bool {
	difference := int(d.Cells[to] - d.Cells[from])
	return d.opens(max(difference, -difference), d.least, d.most)
}

// gather returns a country's group, valid until the next call.
func (d *day) gather(first int) []int {
	group := append(d.queue[:0], first)
	for i := 0; i < len(group); i++ {
		for _, next := range d.Neighbours(group[i], d.moves) {
			if d.seen[next] || d.admits != nil && !d.admits(d.Board, next) {
				continue
			}
			joins := d.open(group[i], next)
			if joins {
				group = append(group, next)
			}
			d.seen[next] = d.marks(joins)
		}
	}
	d.queue = group
	return group
}

// groups returns those of two countries or more.
func (d *day) groups() (groups [][]int) {
	clear(d.seen)
	for cell := range d.Cells {
		if d.seen[cell] {
			continue
		}
		d.seen[cell] = true
		if group := d.gather(cell); len(group) > 1 {
			groups = append(groups, slices.Clone(group))
		}
	}
	return d.regroup(groups)
}

// settle shares out the people of a group, and returns how many there are.
func (d *day) settle(group []int) (people int) {
	for _, cell := range group {
		people += int(d.Cells[cell])
	}
	d.SetAll(group, form.Cell(d.share(people, len(group))))
	return people
}

// days stops one day past the guarantee.
func (g rules) days(b *form.Board, rec *trace.Recorder) (days int) {
	const toldGroups = 3
	d := g.firstDay(b)
	rec.Show(0, d.Board)
	rec.Say(msg.New("Start: a border opens at a difference of {0} to {1}.", "시작: 인구 차이가 {0} 이상 {1} 이하이면 국경이 열립니다."), d.least, d.most)
	for range maxDays + 1 {
		groups := d.groups()
		days += g.count(len(groups))
		if len(groups) == 0 {
			break
		}
		rec.Begin(days)
		d.showBorders(groups, rec)
		rec.Say(msg.New("Day {0}: borders open. Groups: {1}.", "{0}일째: 국경이 열려 연합이 {1}개 생깁니다."), days, len(groups))
		rec.Begin(days)
		d.showBorders(groups, rec)
		for i, group := range groups {
			people := d.settle(group)
			if i < toldGroups {
				rec.SayAt(group[0], msg.New("The group of ({0}, {1}) has {2} people in {3} countries: {4} each.",
					"({0}, {1})의 연합은 {3}개 나라에 {2}명이므로 {4}명씩 나눕니다."), people, len(group), int(d.Cells[group[0]]))
			}
		}
		rec.Update(d.Board)
	}
	rec.Begin(days)
	rec.Say(msg.New("No border opens any more. Days counted: {0}.", "더는 열리는 국경이 없습니다. 인구 이동은 {0}일 동안 일어났습니다."), days)
	return days
}

func (d *day) showBorders(groups [][]int, rec *trace.Recorder) {
	if rec == nil {
		return
	}
	groupOf := make([]int, d.Area()) // from 1
	for i, group := range groups {
		for _, cell := range group {
			groupOf[cell] = i + 1
			for _, next := range d.Neighbours(cell, d.moves) {
				if groupOf[next] == i+1 && d.open(next, cell) {
					rec.Link(cell, next)
				}
			}
		}
	}
}

func (g rules) Play(b *form.Board, rec *trace.Recorder) string { return strconv.Itoa(g.days(b, rec)) }

func mistakes() []puzzle.Mistake {
	opening := func(opens func(d, least, most int) bool) func(*rules) { return func(g *rules) { g.opens = opens } }
	common := search.MistakesBy(func(s search.Search) []puzzle.Model {
		return puzzle.Vary(rightRules(), func(g *rules) { g.moves, g.admits = s.Moves, s.Admits })
	})
	return []puzzle.Mistake{{
		ID:    "bound-left-out",
		Title: msg.New("A difference of exactly L or R opens no border", "차이가 딱 L이나 R일 때 국경을 열지 않습니다"),
		Why:   msg.New("Both bounds belong to the range.", "L과 R도 범위에 포함됩니다."),
		Hint:  msg.New("Use <= on both sides. Python's range(L, R) leaves out R.", "양쪽 모두 <=로 비교하세요. Python의 range(L, R)에는 R이 들어가지 않습니다."),
		Models: puzzle.Vary(rightRules(),
			opening(func(d, least, most int) bool { return least <= d && d < most }),
			opening(func(d, least, most int) bool { return least < d && d <= most }),
			opening(func(d, least, most int) bool { return least < d && d < most })),
	}, {
		ID:    "marked-when-looked-at",
		Title: msg.New("A country is marked as visited when it is looked at, not when it joins", "연합에 넣을 때가 아니라 살펴볼 때 방문 표시를 합니다"),
		Why:   msg.New("One closed border then shuts it out, though another of its borders may be open.", "다른 쪽 국경은 열려 있을 수 있는데, 닫힌 국경 하나 때문에 그 나라가 연합에서 빠집니다."),
		Hint:  msg.New("Set the visited mark only after the test of the difference has passed.", "방문 표시를 인구 차이 검사 안쪽으로 옮기세요."),
		Models: puzzle.Vary(rightRules(), puzzle.Each(form.Orders(), func(g *rules, moves form.Moves) {
			g.marks = func(bool) bool { return true }
			g.moves = moves
		})...),
	}, {
		ID:     "groups-averaged-together",
		Title:  msg.New("All groups of a day are averaged together", "그날의 모든 연합을 한꺼번에 평균 냅니다"),
		Why:    msg.New("Each group has an average of its own, unless an open border joins it to another.", "열린 국경으로 이어지지 않은 연합은 각각 따로 평균을 냅니다."),
		Hint:   msg.New("Start a new list, sum and count for every search.", "탐색을 시작할 때마다 목록, 합, 개수를 새로 만드세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.regroup = mergeAll }),
	}, {
		ID:     "groups-counted-as-days",
		Title:  msg.New("Each group counts as a day", "연합 하나를 하루로 셉니다"),
		Why:    msg.New("All the groups of one morning move on the same day.", "같은 날 아침에 생긴 연합은 모두 그날 함께 이동합니다."),
		Hint:   msg.New("Count after the scan of the whole board, not inside it.", "격자를 훑는 도중이 아니라 다 훑은 뒤에 날수를 세세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.count = func(groups int) int { return groups } }),
	}, {
		ID:     "one-day-too-many",
		Title:  msg.New("The last morning is counted too", "이동이 없는 마지막 날까지 셉니다"),
		Why:    msg.New("A day on which no border opens does not count.", "국경이 하나도 열리지 않은 날은 세지 않습니다."),
		Hint:   msg.New("Leave the loop before you add 1 to the count.", "날수를 올리기 전에 반복문을 빠져나오세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.count = func(int) int { return 1 } }),
	}, {
		ID:     "average-rounded",
		Title:  msg.New("The average is rounded to the nearest, not down", "평균을 반올림합니다"),
		Why:    msg.New("The fraction must be dropped.", "소수점 아래는 버려야 합니다."),
		Hint:   msg.New("Use integer division: // in Python, Math.floor in JavaScript.", "정수 나눗셈을 쓰세요. Python은 //, JavaScript는 Math.floor입니다."),
		Models: puzzle.Vary(rightRules(), rounding(math.Round), rounding(math.RoundToEven)),
	}, common.MissingDirection(), common.Diagonals(), common.BoundOffByOne()}
}

func mergeAll(groups [][]int) [][]int {
	if len(groups) == 0 {
		return nil
	}
	return [][]int{slices.Concat(groups...)}
}

func rounding(round func(float64) float64) func(*rules) {
	return func(g *rules) {
		g.share = func(people, countries int) int { return int(round(float64(people) / float64(countries))) }
	}
}
