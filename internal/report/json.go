package report

import (
	"io"
	"maps"
	"slices"

	"github.com/gridwave/gridwave/internal/depart"
	"github.com/gridwave/gridwave/internal/explain"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/recording"
	"github.com/gridwave/gridwave/internal/term"
)

// JSON is the layout for scripts: a line for each program, in the order of their index.
// The tally's Gaps are for the caller to put on stderr.
type JSON struct {
	w       io.Writer
	lang    msg.Lang
	waiting map[int]string // lines wait for those before them
	next    int
}

// NewJSON returns a layout that writes each line as soon as its turn has come.
func NewJSON(w io.Writer, lang msg.Lang) *JSON {
	return &JSON{w: w, lang: lang, waiting: map[int]string{}}
}

// Add takes a program's line.
func (j *JSON) Add(f *Finding) error {
	j.waiting[f.index] = term.JSON(j.lineOf(f)) + "\n"
	for ; j.waiting[j.next] != ""; j.next++ {
		if err := j.write(j.next); err != nil {
			return err
		}
	}
	return nil
}

// Close writes the lines that an interruption has left waiting.
func (j *JSON) Close(*Tally) error {
	for _, index := range slices.Sorted(maps.Keys(j.waiting)) {
		if err := j.write(index); err != nil {
			return err
		}
	}
	return nil
}

func (j *JSON) write(index int) error {
	_, err := io.WriteString(j.w, j.waiting[index])
	delete(j.waiting, index)
	return err
}

// A line is what is printed for a program that has a verdict. Its keys are a promise.
type line struct {
	Puzzle  string          `json:"puzzle"`
	Program string          `json:"program"`
	Verdict program.Verdict `json:"verdict"`
	Runs    int             `json:"runs"`
	Seed    uint64          `json:"seed"`

	// These three are null if there is no counterexample.
	Input    *string `json:"input"`
	Expected *string `json:"expected"`
	Got      *string `json:"got"`
	Call     *string `json:"call"` // also null unless it is a function

	Mistake     *lineCause  `json:"mistake"`
	Candidates  []lineCause `json:"candidates,omitempty"`
	Partly      []lineCause `json:"partly,omitempty"`
	Neighbour   *string     `json:"neighbour"`
	Step        *int        `json:"step,omitempty"` // at which the mistake departs from the right run
	Minimal     *bool       `json:"minimal,omitempty"`
	Assumed     bool        `json:"assumed"`
	Agree       []string    `json:"agree"`
	Confined    bool        `json:"confined"`
	Complete    bool        `json:"complete"`
	Interrupted bool        `json:"interrupted,omitempty"`
	Logic       *logicLine  `json:"logic"`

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

	Departure *string     `json:"departure"` // in words
	Departs   *int        `json:"departs"`
	Writes    []lineWrite `json:"writes"`
}

// A logicLine is the line of a copy in which the refusals are stepped around.
type logicLine struct {
	line
	SteppedAround []lineCause `json:"stepped_around"`
}

// A lineCause is a Cause in one language.
type lineCause struct {
	ID     string `json:"id"`
	Title  string `json:"title"`
	Hint   string `json:"hint"`
	Why    string `json:"why"`
	Likely bool   `json:"likely"`
}

func (j *JSON) lineOf(f *Finding) any {
	if f.judgement == nil {
		return map[string]any{"puzzle": f.puzzle.Name, "program": f.Program, "verdict": nil, "mistake": nil, "error": f.Summary.In(j.lang)}
	}
	l := j.judgedLine(f)
	if f.Logic != nil {
		l.Logic = &logicLine{j.judgedLine(f.Logic), j.causesOf(f)}
	}
	return l
}

func (j *JSON) judgedLine(f *Finding) line {
	judged := f.judgement
	l := line{
		Puzzle: f.puzzle.Name, Program: f.Program, Verdict: f.Verdict, Runs: judged.Search.Runs, Seed: f.seed,
		Assumed: f.isAssumed(), Agree: f.agree, Confined: judged.Exposure.IsZero(), Language: judged.Language,
		Complete: judged.Gap.IsZero() && !f.interrupted, Interrupted: f.interrupted,
		Launches: judged.Launches, Warm: judged.Warm, TimeMS: judged.Search.Time.Milliseconds(), MemoryBytes: judged.Search.Memory,
		Detail: msg.Join(" ", f.Fault, f.Place).In(j.lang), SourceLine: judged.Place.Line, Stderr: f.Stderr, Flaky: judged.Flaky,
	}
	if failure := judged.Counterexample; failure != nil {
		l.Input, l.Expected, l.Got = &f.Input, &f.Expected, &f.Got
		l.Minimal = new(!failure.CutShort && !failure.Slow)
	}
	if f.Call != nil {
		l.Call = &f.Call.compact
	}
	switch cause := judged.Cause; {
	case cause == nil:
	case cause.Mistake() != nil:
		l.Mistake = &j.causesOf(f)[0]
		for _, m := range cause.SameEffect {
			l.Candidates = append(l.Candidates, j.causeOf(CauseOf(m), false))
		}
	case cause.Certainty == explain.Partial:
		l.Partly = j.causesOf(f)
	default:
		l.Candidates = j.causesOf(f)
	}
	if f.parting != nil {
		l.Step = &f.parting.Parting
	}
	l.Writes = writesOf(judged.OwnRun)
	if f.OwnRun != nil && f.OwnRun.Departure != nil {
		l.Departure = new(f.OwnRun.Departs.In(j.lang))
		l.Departs = f.OwnRun.departingWrite()
	}
	if f.Neighbour != nil {
		l.Neighbour = &f.Neighbour.Input
	}
	l.Notes = allIn(j.lang, slices.Concat(f.Notes, f.Needs))
	return l
}

func allIn(lang msg.Lang, texts []msg.Text) (all []string) {
	for _, text := range texts {
		all = append(all, text.In(lang))
	}
	return all
}

func (j *JSON) causesOf(f *Finding) []lineCause {
	likely := f.judgement.Cause.Certainty == explain.Likely
	var causes []lineCause
	for _, c := range f.Causes {
		causes = append(causes, j.causeOf(c, likely))
	}
	return causes
}

func (j *JSON) causeOf(c Cause, likely bool) lineCause {
	return lineCause{c.ID, c.Title.In(j.lang), c.Hint.In(j.lang), c.Why.In(j.lang), likely}
}

// A lineWrite is a write in a JSON line. Its keys are a promise.
type lineWrite struct {
	Line  int             `json:"line"`
	Array string          `json:"array"`
	Index []int           `json:"index"`
	Value string          `json:"value"`
	Stray recording.Stray `json:"stray,omitempty"`
}

// writesOf returns nil if there is no run.
func writesOf(run *explain.OwnRun) []lineWrite {
	if run == nil {
		return nil
	}
	writes := []lineWrite{}
	for _, s := range run.Steps {
		if table := run.Tables[s.Table]; s.IsWrite() {
			writes = append(writes, lineWrite{s.Line, table.Name, s.Index[:table.Depth], s.Value(), run.StrayOf(s)})
		}
	}
	return writes
}

// departingWrite returns its position among the writes. It is nil if what departs is no write, or one that never comes.
func (o *OwnRun) departingWrite() *int {
	if d := o.Departure; d != nil && d.Kind != depart.Missing && o.Steps[d.Step].IsWrite() {
		return new(o.WritesBefore(d.Step))
	}
	return nil
}
