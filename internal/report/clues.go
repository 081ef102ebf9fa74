package report

import (
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/explain"
	"github.com/gridwave/gridwave/internal/msg"
)

// The clues that a report gives whether or not the mistake has a name: a line of the source, and a passing input nearby.

// placeOf is empty for a crash, whose fault has the line.
func placeOf(place explain.Place) msg.Text {
	switch place.Event {
	case explain.Undefined:
		return msg.New("On this input, line %d does something that the language does not allow: %s. Fix that first.",
			"이 입력에서 %d번째 줄이 언어에서 허용하지 않는 동작을 합니다: %s. 이것부터 고치세요.", place.Line, plainly(place.Words))
	case explain.Loops:
		return msg.New("It does not get out of the loop at line %d.", "%d번째 줄의 반복문에서 빠져나오지 못합니다.", place.Line)
	case explain.Recurses:
		return msg.New("It keeps calling itself at line %d.", "%d번째 줄에서 재귀 호출이 계속됩니다.", place.Line)
	case explain.Branches:
		return msg.New("It spends most of its time in the recursion at line %d. Does it search the same cells again and again?",
			"시간의 대부분을 %d번째 줄의 재귀 호출에서 씁니다. 같은 칸을 여러 번 탐색하고 있지 않나요?", place.Line)
	case explain.Lingers:
		return msg.New("It spends most of its time at line %d.", "시간의 대부분을 %d번째 줄에서 씁니다.", place.Line)
	}
	return msg.Text{}
}

// plainly explains the words of a sanitizer that a learner would not know.
func plainly(words string) msg.Text {
	switch {
	case strings.Contains(words, "buffer-"), strings.HasPrefix(words, "Assertion") && strings.Contains(words, "size()"):
		return msg.New("an index is outside its array (%s)", "인덱스가 배열 범위를 벗어납니다(%s)", words)
	case strings.HasPrefix(words, "Assertion") && strings.Contains(words, "empty()"):
		return msg.New("it takes a value from an empty container (%s)", "빈 컨테이너에서 값을 꺼냅니다(%s)", words)
	}
	return msg.Raw(words)
}

// A Neighbour is an input beside the counterexample, on which the program is right.
type Neighbour struct {
	Says  msg.Text `json:"says"`
	Input string   `json:"input"`
	// Marked is the input with a line of ^ under what differs from the counterexample.
	Marked string `json:"marked"`
}

func neighbourOf(j *check.Judgement) *Neighbour {
	if j.Neighbour == nil {
		return nil
	}
	answer := strings.Join(strings.Fields(excerpt(j.Neighbour.Answer, shownOutputLines)), " ")
	return &Neighbour{
		Says:  msg.New("The program is right %s: the answer is then %s.", "반례에서 %s 맞힙니다. 그때의 정답은 %s입니다.", j.Neighbour.Edit, answer),
		Input: j.Neighbour.Text, Marked: markChanges(j.Counterexample.Text, j.Neighbour.Text),
	}
}

// markChanges marks no line whose place has changed, since all of it would differ.
func markChanges(old, changed string) string {
	oldLines, lines := strings.Split(old, "\n"), strings.Split(changed, "\n")
	var marked []string
	for i, line := range lines {
		marked = append(marked, line)
		if (len(lines) == len(oldLines) || i == 0) && line != oldLines[i] {
			marked = append(marked, carets(oldLines[i], line))
		}
	}
	return strings.Join(slices.DeleteFunc(marked, func(line string) bool { return line == "" }), "\n")
}

// carets returns a line of ^ to put under the part of a line that differs from the old one.
func carets(old, line string) string {
	start, end := 0, 0
	for start < min(len(old), len(line)) && old[start] == line[start] {
		start++
	}
	for end < min(len(old), len(line))-start && old[len(old)-1-end] == line[len(line)-1-end] {
		end++
	}
	if start+end == len(line) {
		return "" // something was only left out
	}
	return strings.Repeat(" ", start) + strings.Repeat("^", len(line)-start-end)
}
