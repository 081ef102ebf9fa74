package races

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

// A checker judges a spelled path by walking it under its rules.
type checker struct {
	puzzle.Model
	*rules
}

// judged makes the model of some rules a Checker, if this race has many right outputs.
func (g *game) judged(model puzzle.Model, r rules) puzzle.Model {
	if g.spelled {
		return checker{model, &r}
	}
	return model
}

func (c checker) Fault(in form.Input, output string) msg.Text {
	r := c.race(in[0])
	words := strings.Fields(output)
	switch {
	case len(words) == 1 && words[0] == "NO" && r.end >= 0:
		return msg.New("there is a safe path", "안전한 경로가 있습니다")
	case len(words) == 1 && words[0] == "NO":
		return msg.Text{}
	}
	moves, fault := parsePath(words, len(r.Cells))
	if fault.IsZero() {
		_, _, fault = c.walk(r, moves)
	}
	return fault
}

func parsePath(words []string, limit int) (moves string, fault msg.Text) {
	if len(words) < 2 || len(words) > 3 || words[0] != "YES" {
		return "", msg.New("expected NO, or YES, a length and a path", "NO 한 줄, 또는 YES와 길이와 경로를 출력해야 합니다")
	}
	moves = strings.Join(words[2:], "")
	switch {
	case strings.Trim(moves, "UDLR") != "":
		return "", msg.New("a path has only the letters U, D, L and R", "경로에는 U, D, L, R만 쓸 수 있습니다")
	case words[1] != strconv.Itoa(len(moves)):
		return moves, msg.New("the printed length differs from the path's length, which is %d", "출력한 길이가 경로의 실제 길이(%d)와 다릅니다", len(moves))
	case len(moves) > limit:
		return "", msg.New("the path has more than rows x columns = %d steps", "경로가 행 수 x 열 수 = %d걸음보다 깁니다", limit)
	}
	return moves, msg.Text{}
}

// walk returns the cells of a path as far as it is safe, and if it goes wrong,
// why and at which cell (or -1).
func (c checker) walk(r *run, moves string) (path []int, wrong int, fault msg.Text) {
	if r.start < 0 {
		return nil, -1, msg.New("there is no start", "출발 칸이 없습니다")
	}
	at := r.Point(r.start)
	for i, letter := range []byte(moves) {
		at = at.Add(form.FourWays[strings.IndexByte(stepLetters, letter)])
		cell := r.Cell(at)
		switch {
		case !r.Inside(at):
			return path, -1, msg.New("step %d (%c) leaves the board", "%d번째 걸음(%c)이 격자 밖으로 나갑니다", i+1, letter)
		case r.Cells[cell] == c.wall:
			return path, cell, msg.New("step %d (%c) walks into the wall at (%d, %d)",
				"%d번째 걸음(%c)이 (%d, %d)의 벽에 부딪힙니다", i+1, letter, at.Row+1, at.Col+1)
		case !c.allows(r, cell, i+1):
			return path, cell, msg.New("step %d (%c) enters (%d, %d), which a monster reaches by step %d",
				"%d번째 걸음(%c)에 (%d, %d) 칸으로 가는데, 몬스터가 %d걸음 만에 그 칸에 닿습니다", i+1, letter, at.Row+1, at.Col+1, r.floods[cell])
		}
		path = append(path, cell)
	}
	if !c.goal(r, r.Cell(at)) {
		return path, r.Cell(at), msg.New("the path ends at (%d, %d), which is not on the border",
			"경로가 가장자리가 아닌 (%d, %d) 칸에서 끝납니다", at.Row+1, at.Col+1)
	}
	return path, -1, msg.Text{}
}

// allows is safe, asked after the search: as of when the search found the cell.
func (c checker) allows(r *run, cell, minute int) bool {
	return int(r.reached[cell]) == minute || c.safe(r, cell, minute)
}

func (c checker) Follow(in form.Input, output string, rec *trace.Recorder) {
	r := c.race(in[0])
	moves, fault := parsePath(strings.Fields(output), len(r.Cells))
	if moves == "" && !fault.IsZero() {
		return
	}
	path, wrong, walkFault := c.walk(r, moves)
	if !walkFault.IsZero() {
		fault = walkFault
	}
	c.tellMinutes(r, rec, path, len(path))
	if minute := len(path) + 1; minute <= len(moves) { // that of the step which fails
		rec.Begin(minute)
		c.showMinute(rec, minute, trace.ByTime(r.floods, minute)[minute], nil)
	} else {
		rec.Begin(len(path))
	}
	if wrong >= 0 {
		rec.Mark(wrong, trace.Refused)
	}
	if fault.IsZero() {
		rec.Say(msg.New("The program's path is safe.", "프로그램이 출력한 경로는 안전합니다."))
	} else {
		rec.Say(msg.New("The program's path is wrong: %s.", "프로그램이 출력한 경로가 틀렸습니다. %s.", fault))
	}
}

// misspelt finds a safe path, and prints other letters.
type misspelt struct {
	checker
	respell func(letters string) string // its own inverse
}

func (m misspelt) respelt(output string) string {
	words := strings.Fields(output)
	if len(words) == 3 {
		words[2] = m.respell(words[2])
	}
	return strings.Join(words, "\n")
}

func (m misspelt) Answer(in form.Input) string { return m.respelt(m.checker.Answer(in)) }

func (m misspelt) Record(in form.Input, board int, rec *trace.Recorder) string {
	right := m.checker.Record(in, board, rec)
	if right != m.noAnswer {
		rec.Say(msg.New("The path is safe, but the output is not in the required format.", "경로는 안전하지만 출력 형식이 틀렸습니다."))
	}
	return m.respelt(right)
}

func (m misspelt) Fault(in form.Input, output string) msg.Text {
	return m.checker.Fault(in, m.respelt(output))
}

func (g *game) misspelling(respell func(string) string) puzzle.Model {
	right := g.rules()
	return misspelt{checker{puzzle.EachCase(right), &right}, respell}
}

func backwards(letters string) string {
	reversed := []byte(letters)
	slices.Reverse(reversed)
	return string(reversed)
}

// swappedLetters returns the models that write other letters for U, D, L and R.
func (g *game) swappedLetters() (models []puzzle.Model) {
	for _, as := range []string{"LRUD", "DULR", "UDRL", "DURL", "RLDU"} {
		models = append(models, g.misspelling(strings.NewReplacer("U", as[:1], "D", as[1:2], "L", as[2:3], "R", as[3:]).Replace))
	}
	return models
}
