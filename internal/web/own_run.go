package web

import (
	"io"
	"path/filepath"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/recording"
	"github.com/gridwave/gridwave/internal/report"
)

// An ownRun is a report.OwnRun as the page has it.
type ownRun struct {
	Title  msg.Text   `json:"title"`
	Lines  []string   `json:"lines"`
	Tables []ownTable `json:"tables"`
	Steps  []ownStep  `json:"steps"`
	Rounds []int      `json:"rounds"`
	Focus  int        `json:"focus"`
	Pace   []int      `json:"pace"`

	Departure *ownDeparture `json:"departure"`
	Ending    msg.Text      `json:"ending"`
	Reference *ownRun       `json:"reference"` // it has one step for each table, which is all of it at the end

	FoundWords msg.Text                     `json:"foundWords"`
	StrayWords map[recording.Stray]msg.Text `json:"strayWords"`
}

type ownTable struct {
	Name      string `json:"name"`
	Depth     int    `json:"depth"`
	IsKeyed   bool   `json:"isKeyed"`
	LayerAxis int    `json:"layerAxis"`
	recording.Window
}

type ownStep struct {
	Line    int              `json:"line"`
	Table   int              `json:"table"`
	Index   *recording.Index `json:"index,omitempty"` // of a write
	Stray   recording.Stray  `json:"stray,omitempty"`
	Changes [][2]any         `json:"changes"` // each a cell and its value
}

type ownDeparture struct {
	Says     msg.Text        `json:"says"`
	Evidence msg.Text        `json:"evidence"`
	Table    int             `json:"table"`
	Cell     recording.Index `json:"cell"`
}

// ownRunOf may be given nil, and then returns it.
func ownRunOf(run *report.OwnRun) *ownRun {
	if run == nil {
		return nil
	}
	o := &ownRun{
		Title: report.OwnRunTitle(), Lines: run.Lines, Tables: tablesOf(run.Recording, run.Rows, run.Cols), Rounds: run.Rounds(),
		Focus: run.Focus, Pace: run.Pace, Ending: run.Ending, FoundWords: report.FoundWords(), StrayWords: report.StrayWords(),
	}
	for _, s := range run.Steps {
		step := ownStep{Line: s.Line, Table: s.Table, Stray: run.StrayOf(s), Changes: pairsOf(s.Changes)}
		if s.IsWrite() {
			step.Index = &s.Index
		}
		o.Steps = append(o.Steps, step)
	}
	if d := run.Departure; d != nil {
		o.Departure = &ownDeparture{run.Departs, run.Evidence, d.Table, d.Cell}
	}
	if reference := run.Reference; reference != nil && len(reference.Steps) > 0 {
		o.Reference = &ownRun{Tables: tablesOf(reference, run.Rows, run.Cols), Steps: endsOf(reference)}
	}
	return o
}

func tablesOf(r *recording.Recording, rows, cols int) (tables []ownTable) {
	for _, t := range r.Tables {
		tables = append(tables, ownTable{t.Name, t.Depth, t.IsKeyed, t.LayerAxis(rows, cols), t.Window})
	}
	return tables
}

func endsOf(r *recording.Recording) (steps []ownStep) {
	for table := range r.Tables {
		steps = append(steps, ownStep{Table: table, Changes: pairsOf(r.After(table, len(r.Steps)-1).InOrder())})
	}
	return steps
}

func pairsOf(changes []recording.Change) [][2]any {
	pairs := make([][2]any, len(changes))
	for i, change := range changes {
		pairs[i] = [2]any{change.Cell, change.Value}
	}
	return pairs
}

// weight is about how many cells of a board would take as much room on a page.
func (o *ownRun) weight() (cells int) {
	const cellsPerChange = 8
	for _, s := range o.Steps {
		cells += cellsPerChange * (1 + len(s.Changes))
	}
	for _, line := range o.Lines {
		cells += len(line) / cellsPerChange
	}
	return cells
}

// WriteTraced writes the page of the trace command.
func WriteTraced(w io.Writer, traced *report.Traced, lang msg.Lang) error {
	p := newPage(w, "trace", msg.Raw(filepath.Base(traced.Program)), lang)
	p.add("item", struct {
		*report.Traced
		OwnRun *ownRun `json:"ownRun"`
	}{traced, ownRunOf(traced.OwnRun)})
	return p.end()
}
