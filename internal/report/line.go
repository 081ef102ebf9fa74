package report

import (
	"slices"

	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/judge"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// A Line is what check --json prints for a program. Its keys are a promise.
type Line struct {
	Puzzle  string        `json:"puzzle"`
	Program string        `json:"program"`
	Verdict check.Verdict `json:"verdict"`
	Runs    int           `json:"runs"`
	Seed    uint64        `json:"seed"`

	// These three are null if there is no counterexample.
	Input    *string `json:"input"`
	Expected *string `json:"expected"`
	Got      *string `json:"got"`

	Mistake    *LineCause  `json:"mistake"`
	Candidates []LineCause `json:"candidates,omitempty"`
	Partly     []LineCause `json:"partly,omitempty"`
	Neighbour  *string     `json:"neighbour"`
	Step       *int        `json:"step,omitempty"` // at which the mistake departs from the right run
	Minimal    *bool       `json:"minimal,omitempty"`
	Assumed    bool        `json:"assumed"`
	Confined   bool        `json:"confined"`
	Logic      *LogicLine  `json:"logic"`

	Language    string   `json:"language,omitempty"`
	Launches    int      `json:"launches"`
	Warm        int      `json:"warm_launches"`
	TimeMS      int64    `json:"time_ms"`
	MemoryBytes int64    `json:"memory_bytes"`
	Detail      string   `json:"detail,omitempty"`
	SourceLine  int      `json:"line,omitempty"`
	Stderr      string   `json:"stderr,omitempty"`
	Flaky       bool     `json:"flaky,omitempty"`
	Notes       []string `json:"notes,omitempty"`
}

// A LogicLine is the line of a copy in which some obstacles are stepped around.
type LogicLine struct {
	Line
	SteppedAround []LineCause `json:"stepped_around"`
}

// A LineCause is a Cause in one language.
type LineCause struct {
	ID     string `json:"id"`
	Title  string `json:"title"`
	Hint   string `json:"hint"`
	Why    string `json:"why"`
	Likely bool   `json:"likely"`
}

// Line returns the finding for scripts.
func (f *Finding) Line(puzzleName string, seed uint64, r *judge.Result, lang msg.Lang) Line {
	line := Line{
		Puzzle: puzzleName, Program: f.Program, Verdict: f.Verdict, Runs: r.Runs, Seed: seed,
		Assumed: f.assumed, Confined: r.Exposure.IsZero(), Language: r.Language, Launches: r.Launches, Warm: r.Warm, TimeMS: r.Time.Milliseconds(), MemoryBytes: r.Memory,
		Detail: msg.Join(" ", f.Fault, f.Place).In(lang), SourceLine: r.Line, Stderr: f.Stderr, Flaky: r.Flaky,
	}
	if f.Stage != nil {
		line.Input, line.Expected, line.Got = &f.Input, &f.Expected, &f.Got
		line.Minimal = new(!r.CutShort && !r.Slow)
	}
	if scene := f.comparison(); scene != nil {
		line.Step = &scene.Parting
	}
	line.Candidates = lineCauses(r.Candidates, r.Likely, lang)
	line.Partly = lineCauses(r.Partly, false, lang)
	if f.Neighbour != nil {
		line.Neighbour = &f.Neighbour.Input
	}
	if r.Mistake != nil {
		line.Mistake = &lineCauses([]*puzzle.Mistake{r.Mistake}, r.Likely, lang)[0]
	}
	if f.Logic != nil {
		line.Logic = &LogicLine{f.Logic.Line(puzzleName, seed, r.Logic, lang), lineCauses(r.Obstacles, false, lang)}
	}
	for _, note := range slices.Concat(f.Notes, f.Needs) {
		line.Notes = append(line.Notes, note.In(lang))
	}
	return line
}

func lineCauses(mistakes []*puzzle.Mistake, likely bool, lang msg.Lang) (causes []LineCause) {
	for _, m := range mistakes {
		causes = append(causes, LineCause{m.ID, m.Title.In(lang), m.Hint.In(lang), m.Why.In(lang), likely})
	}
	return causes
}
