package races

import (
	"strconv"
	"strings"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

// A checker judges a spelled path by walking it under its rules.
type checker struct{ *rules }

// judged returns the rules as a Checker if this race has many right outputs.
func (g *game) judged(r *rules) puzzle.Model {
	if g.spelled {
		return checker{r}
	}
	return r
}

func (c checker) Fault(in puzzle.Input, output string) msg.Text {
	r := c.play(in[0], nil)
	words := strings.Fields(output)
	switch {
	case len(words) == 1 && words[0] == "NO" && r.end >= 0:
		return msg.New("the program says NO, but there is a safe path", "프로그램은 NO라고 하지만 안전한 경로가 있습니다")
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
		return moves, msg.New("the printed length is not that of the path, which is %d", "출력한 길이가 경로의 실제 길이(%d)와 다릅니다", len(moves))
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
	if c.misspell != nil {
		moves = c.misspell(moves)
	}
	at := r.Point(r.start)
	for i, letter := range []byte(moves) {
		at = at.Add(puzzle.FourWays[strings.IndexByte("ULRD", letter)])
		cell := r.Cell(at)
		switch {
		case !r.Inside(at):
			return path, -1, msg.New("step %d (%c) leaves the board", "%d번째 걸음(%c)이 격자 밖으로 나갑니다", i+1, letter)
		case r.Cells[cell] == c.Wall:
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

func (c checker) Follow(in puzzle.Input, output string) *trace.Run {
	r := c.play(in[0], nil)
	moves, fault := parsePath(strings.Fields(output), len(r.Cells))
	if moves == "" && !fault.IsZero() {
		return nil
	}
	path, wrong, walkFault := c.walk(r, moves)
	if !walkFault.IsZero() {
		fault = walkFault
	}
	t := c.tell(r, path, len(path))
	step := t.Begin(len(path))
	if len(path) < len(moves) { // show the minute of the step that fails
		step.Clock++
		for cell, minute := range r.floods {
			if int(minute) == step.Clock {
				step.Paint = append(step.Paint, trace.At(cell, int(c.Hazard)))
			}
		}
	}
	if wrong >= 0 {
		step.Marks = append(step.Marks, trace.At(wrong, trace.Refused))
	}
	if fault.IsZero() {
		t.Say(msg.New("The program's path is safe.", "프로그램이 출력한 경로는 안전합니다."))
	} else {
		t.Say(msg.New("The program's path is wrong: %s.", "프로그램이 출력한 경로가 틀렸습니다. %s.", fault))
	}
	t.Answer = strings.Join(strings.Fields(output), "\n")
	return t
}
