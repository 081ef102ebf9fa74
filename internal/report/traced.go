package report

import (
	"strings"

	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/render"
	"github.com/gridwave/gridwave/internal/term"
)

// A Traced is the result of the trace command, in words. The page reads it as JSON.
type Traced struct {
	Program string     `json:"program"`
	Input   string     `json:"input"`
	Got     string     `json:"got"`
	Fault   msg.Text   `json:"fault"` // how it has failed to end well, or empty
	Notes   []msg.Text `json:"notes"`
	OwnRun  *OwnRun    `json:"-"` // nil if it has no table

	result *check.Traced
}

// WordTraced puts it into words.
func WordTraced(result *check.Traced) *Traced {
	t := &Traced{Program: result.Path, Input: result.Trial.Text, Got: puzzle.Tidy(result.Trial.Output), OwnRun: wordOwnRun(result.Run), result: result}
	switch crash := result.Trial.Crash; {
	case result.Trial.Verdict == program.TimeLimit:
		t.Fault = msg.New("It had not ended after %v, and was stopped. Use --time-limit to give it longer.", "%v 안에 끝나지 않아서 중단했습니다. --time-limit으로 시간을 늘릴 수 있습니다.", result.Limit)
	case result.Trial.Verdict.Runaway():
		t.Fault = headline(result.Trial.Verdict)
	case crash.Line > 0:
		t.Fault = crashedAt(crash.Line, crash.Text)
	case !result.Trial.Ended():
		t.Fault = crashed(crash.Text)
	}
	if t.OwnRun == nil {
		t.Notes = append(t.Notes, msg.New("There is no array to show. gridwave looks for cells such as a[i][j] or a[i][j][k], and in Python also d[x, y] and s.add((x, y)).",
			"보여 줄 배열이 없습니다. gridwave는 a[i][j]나 a[i][j][k] 꼴의 칸과, Python의 d[x, y], s.add((x, y))를 기록합니다."))
	}
	for _, cause := range result.SteppedAround {
		t.Notes = append(t.Notes, msg.New("A judge would reject the program for this, so gridwave ran a corrected copy: %s.", "제출하면 통과하지 못할 부분이 있어서, 그 부분을 고친 사본을 실행했습니다: %s.", cause.Mistake().Title))
	}
	if !result.Exposure.IsZero() {
		t.Notes = append(t.Notes, notConfined(result.Exposure))
	}
	return t
}

// Text lays it out for a terminal.
func (t *Traced) Text(lang msg.Lang, colour term.Colour) string {
	w := &writer{lang: lang, colour: colour}
	w.WriteString(w.bold(msg.New("Output", "출력")) + "\n" + excerpt(render.Spelt(t.Got, lang), shownOutputLines) + "\n")
	w.paragraph("", t.Fault)
	if t.OwnRun != nil {
		w.ownRun(t.OwnRun)
	}
	w.notes(t.Notes)
	return w.String()
}

// A tracedLine is what trace --json prints. Its keys are a promise.
type tracedLine struct {
	Program  string      `json:"program"`
	Got      string      `json:"got"`
	Ended    bool        `json:"ended"`
	Detail   string      `json:"detail,omitempty"`
	Line     int         `json:"line,omitempty"`
	Confined bool        `json:"confined"`
	Complete bool        `json:"complete"`
	Cycle    int         `json:"cycle,omitempty"` // how many of the last writes repeat
	Notes    []string    `json:"notes,omitempty"`
	Writes   []lineWrite `json:"writes"`
}

// JSON lays it out as one line.
func (t *Traced) JSON(lang msg.Lang) string {
	run := t.result.Run
	line := tracedLine{
		Program: t.Program, Got: t.Got, Ended: t.result.Trial.Ended(), Detail: strings.TrimSpace(t.Fault.In(lang)), Line: t.result.Trial.Crash.Line,
		Confined: t.result.Exposure.IsZero(), Complete: run.IsComplete(), Writes: writesOf(run),
	}
	line.Cycle = len(line.Writes) - run.WritesBefore(len(run.Steps)-run.Cycle)
	line.Notes = allIn(lang, t.Notes)
	return term.JSON(line) + "\n"
}
