package depart

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/recording"
	"github.com/gridwave/gridwave/internal/trace"
)

// A Course is one thing that changes from cell to cell in a right run, such as the distances.
type Course struct {
	About msg.Text

	id      string // the same on every input
	isMixed bool   // it has two things, as a program does that writes its search into its board
	cells   []cellCourse
}

// A spot is a cell of a course: its layer, row and column.
type spot [3]int

type cellCourse struct {
	spot   spot
	ground string  // what the input has there
	events []event // the first is how the cell starts
}

// An event is a value that a cell takes at a step of the right run.
type event struct {
	value
	step    int
	isSetup bool
}

// A value is a kind of thing, perhaps with a number. Programs spell a kind as they like, and count from where they like.
type value struct {
	kind      string
	number    int
	hasNumber bool
}

func numbered(kind string, number int) value { return value{kind, number, true} }

func (c *cellCourse) add(e event) {
	if len(c.events) == 0 || c.events[len(c.events)-1].value != e.value {
		c.events = append(c.events, e)
	}
}

// A track is a course of the rules, and how to read it from a frame.
type track struct {
	Course
	read func(f *trace.Frame, cell int) value
}

func tracks() []track {
	return []track{
		{Course{id: "board", About: msg.New("the right run's board", "올바른 풀이에서 격자가 바뀌는 과정")}, boardValue},
		{Course{id: "search", About: msg.New("the right run's search", "올바른 풀이의 탐색 과정")}, searchValue},
		{Course{id: "times", About: msg.New("the times at which cells change in the right run", "올바른 풀이에서 칸이 바뀌는 시각")}, timeValue},
		{Course{id: "both", About: msg.New("the right run's board and search", "올바른 풀이의 격자 변화와 탐색 과정"), isMixed: true}, mixedValue},
	}
}

func boardValue(f *trace.Frame, cell int) value {
	if symbol := f.Symbol(f.Values[cell]); symbol >= 0 {
		return value{kind: f.Symbols[symbol].ID}
	}
	return numbered("number", int(f.Values[cell]))
}

func searchValue(f *trace.Frame, cell int) value {
	if f.Distance[cell] == trace.None {
		return value{}
	}
	return numbered("reached", int(f.Distance[cell]))
}

func timeValue(f *trace.Frame, cell int) value {
	if f.Painted[cell] == trace.None {
		return value{}
	}
	return numbered(boardValue(f, cell).kind, int(f.Painted[cell]))
}

func mixedValue(f *trace.Frame, cell int) value {
	both := searchValue(f, cell)
	both.kind += " on " + boardValue(f, cell).kind
	return both
}

// CoursesOfRun returns those of the rules' run on a board.
func CoursesOfRun(run *trace.Run, board *form.Board) (courses []Course) {
	unsearched := run.First()
	unsearched.Distance = slices.Repeat([]int32{trace.None}, len(run.Cells))
	for _, t := range tracks() {
		course := t.Course
		for cell := range run.Cells {
			layer, row, col := run.Locate(cell)
			course.cells = append(course.cells, cellCourse{
				spot:   spot{layer, row, col},
				ground: groundOf(unsearched, board, cell),
				events: []event{{value: t.read(unsearched, cell)}},
			})
		}
		frame := run.First()
		for step := range run.Steps {
			frame.Seek(step)
			for cell := range run.Cells {
				course.cells[cell].add(event{t.read(frame, cell), step, step == 0})
			}
		}
		courses = append(courses, course)
	}
	return courses
}

// groundOf tells the cells apart that a program may treat in a way of their own, such as a start or a goal.
func groundOf(start *trace.Frame, board *form.Board, cell int) (ground string) {
	if cell < len(board.Cells) && start.Symbol(board.Cells[cell]) >= 0 {
		ground = strconv.Itoa(int(board.Cells[cell]))
	}
	for _, piece := range start.Standing {
		if piece.At == cell {
			return ground + " " + start.Kinds[piece.Kind].ID
		}
	}
	return ground
}

// CoursesOfReference returns a course for each table, in each recording of one reference.
func CoursesOfReference(recordings []*recording.Recording) [][]Course {
	orderly := orderlyLines(recordings)
	courses := make([][]Course, len(recordings))
	for i, r := range recordings {
		for number, table := range r.Tables {
			course := Course{id: fmt.Sprint(table.Name, " ", table.Depth), About: msg.New("the reference's table %s", "정답 코드의 %s 배열", table.Name)}
			marks := marksOf(r, number, orderly)
			for _, cell := range slices.SortedFunc(maps.Keys(marks), recording.Index.Compare) {
				c := cellCourse{spot: plainly(table.Depth).spotOf(cell)}
				for _, m := range marks[cell] {
					c.add(event{valueOf(m.text), m.step, m.isSetup})
				}
				course.cells = append(course.cells, c)
			}
			courses[i] = append(courses[i], course)
		}
	}
	return courses
}

// valueOf takes a number that is not positive, or is huge, for a code such as "not reached".
func valueOf(text string) value {
	const huge = 100_000
	if number, err := strconv.Atoi(text); err == nil && 0 < number && number < huge {
		return numbered("number", number)
	}
	return value{kind: text}
}
