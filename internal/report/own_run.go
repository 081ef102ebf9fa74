package report

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/gridwave/gridwave/internal/depart"
	"github.com/gridwave/gridwave/internal/explain"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/recording"
)

// An OwnRun is a program's recording, with the words that go with it.
type OwnRun struct {
	*explain.OwnRun
	Focus int // the step that matters most

	Departs  msg.Text // the departure, or empty
	Evidence msg.Text // for it
	Ending   msg.Text // why the steps stop before the program does, or empty
}

// OwnRunTitle stands over one.
func OwnRunTitle() msg.Text {
	return msg.New("Your program's own run", "내 프로그램의 실행 과정")
}

// FoundWords follow a table's name in a step that is no write.
func FoundWords() msg.Text {
	return msg.New("is drawn anew: an earlier line created it, or changed all of it", "배열을 새로 그립니다(앞선 줄에서 만들었거나 한꺼번에 바꿨습니다)")
}

// StrayWords returns what is said beside a write that misses the board.
func StrayWords() map[recording.Stray]msg.Text {
	return map[recording.Stray]msg.Text{
		recording.Negative:     msg.New("negative index", "음수 인덱스"),
		recording.OutsideTable: msg.New("outside the array", "배열 범위 밖"),
		recording.OutsideBoard: msg.New("outside the board", "격자 밖"),
	}
}

// wordOwnRun returns nil if there is no run, or nothing happens in it.
func wordOwnRun(run *explain.OwnRun) *OwnRun {
	if run == nil || len(run.Steps) == 0 {
		return nil
	}
	o := &OwnRun{OwnRun: run, Focus: focusOf(run), Ending: endingOf(run.Recording)}
	switch d := run.Departure; {
	case d == nil:
	case d.Kind == depart.Astray:
		step := run.Steps[d.Step]
		o.Departs = msg.New("Line %d writes to %s (%s).", "%d번째 줄이 %s 칸에 값을 씁니다(%s).", step.Line, cellName(run.Tables[d.Table], step.Index), StrayWords()[run.StrayOf(step)])
		o.Evidence = msg.New("On %d small inputs that the program gets right, it never writes outside the board.", "이 프로그램이 맞히는 작은 입력 %d개에서는 격자 밖에 값을 쓰지 않습니다.", d.Evidence)
	default:
		o.Departs = o.wordDeparture(d)
		o.Evidence = msg.New("How gridwave knows: on %d small inputs that the program gets right, %s corresponds to %s.",
			"판단 근거: 이 프로그램이 맞히는 작은 입력 %d개에서는 %s 배열이 %s과 맞아떨어졌습니다.", d.Evidence, run.Tables[d.Table].Name, d.Follows)
	}
	return o
}

func focusOf(run *explain.OwnRun) int {
	isStray := func(s recording.Step) bool { return run.StrayOf(s) != "" }
	switch stray := slices.IndexFunc(run.Steps, isStray); {
	case run.Departure != nil:
		return run.Departure.Step
	case run.Cycle > 0:
		return len(run.Steps) - 2*run.Cycle
	case stray >= 0:
		return stray
	}
	for i, s := range slices.Backward(run.Steps) {
		if s.IsWrite() {
			return i
		}
	}
	return len(run.Steps) - 1
}

func endingOf(r *recording.Recording) msg.Text {
	switch {
	case r.Cycle > 0:
		start := len(r.Steps) - 2*r.Cycle
		return msg.New("From step %d on, the program repeats the same %s for ever. Only two repeats are shown.", "%d단계부터 같은 %s를 끝없이 반복합니다. 그중 두 번만 보여 줍니다.",
			start+1, msg.Count(r.Cycle, "step", "steps", "개 단계"))
	case r.IsCut:
		return msg.New("The run goes on. Only its first %d steps were recorded.", "실행은 더 이어지지만, 처음 %d단계만 기록했습니다.", len(r.Steps))
	case r.LacksFarWrites():
		return msg.New("Some writes are left out. For cells with large indexes, only the first %d writes of each line were recorded.", "일부 단계는 빠져 있습니다. 인덱스가 큰 칸에 값을 쓴 것은 코드 한 줄당 처음 %d번만 기록했습니다.", recording.MostFar)
	case r.IsEndless:
		return msg.New("The program had not ended when it was stopped. These are all its steps until then.", "프로그램이 끝나지 않아 중단했습니다. 그때까지의 단계를 모두 보여 줍니다.")
	}
	return msg.Text{}
}

func (o *OwnRun) wordDeparture(d *depart.Departure) msg.Text {
	table, step := o.Tables[d.Table], o.Steps[d.Step]
	cell, has, wants := cellName(table, d.Cell), valueWords(d.Has), valueWords(d.Wants)
	if d.Kind == depart.Missing {
		return msg.New("%s should become %s, but no line gives it that value: it stays %s.", "%s의 올바른 값은 %s인데, 그 값을 쓰는 줄이 없어서 끝까지 %s입니다.", cell, wants, has)
	}
	does := msg.New("Line %d sets %s to %s", "%d번째 줄이 %s에 쓰는 값은 %s입니다", step.Line, cellName(table, step.Cell()), valueWords(step.Value()))
	switch {
	case step.IsWrite():
	case d.Kind == depart.Early: // its cell is the one that is due, and not one that has changed
		does = msg.New("Before line %d, %s has changed", "%d번째 줄이 실행되기 전에 %s 배열이 바뀌었습니다", step.Line, table.Name)
	default:
		does = msg.New("Before line %d, %s has become %s", "%d번째 줄이 실행되기 전에 바뀐 %s의 값은 %s입니다", step.Line, cell, has)
	}
	switch {
	case d.IsLast:
		return msg.New("%s, but a right solution has nothing more to change by then. Should the program have stopped, or skipped this cell?",
			"%s. 올바른 풀이에서는 이 시점에 더 바꿀 칸이 없습니다. 이미 끝냈어야 하거나 이 칸을 건너뛰어야 하는 것은 아닌지 확인하세요.", does)
	case d.Kind == depart.Extra:
		return msg.New("%s; it should stay %s.", "%s. 이 칸은 그대로 %s 값을 유지해야 합니다.", does, wants)
	case d.Kind == depart.Early:
		return msg.New("%s too early: first %s should become %s.", "%s. 하지만 그보다 먼저 %s에 %s 값이 들어가야 합니다.", does, cell, wants)
	}
	return msg.New("%s; it should be %s.", "%s. 올바른 값은 %s입니다.", does, wants)
}

func valueWords(value string) msg.Text {
	switch {
	case value == "":
		return msg.New("empty", "없음")
	case !strings.ContainsFunc(value, func(c rune) bool { return unicode.IsLetter(c) || unicode.IsDigit(c) }): // a dot would end the sentence
		return msg.Raw("'" + value + "'")
	}
	return msg.Raw(value)
}

// cellName spells a cell as the program would.
func cellName(table recording.Table, cell recording.Index) string {
	var numbers []string
	for _, number := range cell[:table.Depth] {
		numbers = append(numbers, fmt.Sprint(number))
	}
	if table.IsKeyed {
		return table.Name + "[" + strings.Join(numbers, ", ") + "]"
	}
	return table.Name + "[" + strings.Join(numbers, "][") + "]"
}
