package report

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/render"
	"github.com/gridwave/gridwave/internal/term"
)

// A Tally is the table of many programs. It keeps a line of each, and only small inputs.
type Tally struct {
	lang     msg.Lang
	rows     []row
	verdicts map[string]int
	mistakes map[string]int
	titles   map[string]msg.Text
	exposed  int      // programs that ran unconfined
	exposure msg.Text // why the last of them did
}

// A row is a finding in one language. Its texts are not yet safe for any medium.
type row struct {
	index           int
	puzzle, program string
	verdict         check.Verdict // empty if it was not judged
	time, memory    string
	cause           string
	example         *example // nil if there is none, or it is large
}

// An example is a counterexample that is small enough for a log.
type example struct{ input, expected, got string }

// NewTally returns an empty table.
func NewTally(lang msg.Lang) *Tally {
	return &Tally{lang: lang, verdicts: map[string]int{}, mistakes: map[string]int{}, titles: map[string]msg.Text{}}
}

// Add puts a finding in the table, where rows are in the order of their Index.
func (t *Tally) Add(f *Finding) {
	r := row{
		index: f.Index, puzzle: f.Puzzle.In(t.lang), program: f.Program, verdict: f.Verdict,
		time: "-", memory: "-", cause: f.Gist.In(t.lang), example: t.exampleOf(f),
	}
	if f.Verdict != "" && f.Verdict != check.CompileError {
		r.time, r.memory = Millis(f.time), Mebibytes(f.memory)
	}
	at, _ := slices.BinarySearchFunc(t.rows, r, func(a, b row) int { return a.index - b.index })
	t.rows = slices.Insert(t.rows, at, r)
	t.verdicts[cmp.Or(string(f.Verdict), notJudged().In(t.lang))]++
	if !f.exposure.IsZero() {
		t.exposed++
		t.exposure = f.exposure
	}
	for _, cause := range f.named {
		t.mistakes[cause.ID]++
		t.titles[cause.ID] = cause.Title
	}
}

func (t *Tally) exampleOf(f *Finding) *example {
	const mostBytes, mostLines = 400, 16
	if f.Logic != nil {
		f = f.Logic // an obstacle fails on any input
	}
	if f.Stage == nil || len(f.Input) > mostBytes || strings.Count(f.Input, "\n") > mostLines {
		return nil
	}
	// An output stays behind its label, since a log may take a line of its own for a command.
	oneLine := func(output string) string {
		return excerpt(strings.ReplaceAll(render.Spelt(output, t.lang), "\n", " / "), 1)
	}
	return &example{f.Input, oneLine(f.Expected), oneLine(f.Got)}
}

func (t *Tally) header() []string {
	return strings.Split(msg.New("File|Verdict|Time|Memory|Cause", "파일|결과|시간|메모리|원인").In(t.lang), "|")
}

// totals counts the programs by verdict.
func (t *Tally) totals() string {
	var counts []string
	for _, verdict := range commonestFirst(t.verdicts) {
		counts = append(counts, verdict+" "+strconv.Itoa(t.verdicts[verdict]))
	}
	programs := msg.New("%s", "프로그램 %s", msg.Count(len(t.rows), "program", "programs", "개"))
	return programs.In(t.lang) + ": " + strings.Join(counts, ", ")
}

// unconfined tells how many programs were not confined, and why.
func (t *Tally) unconfined() string {
	return msg.New("%s ran unconfined, with all your rights: %s.", "프로그램 %s를 격리하지 않고 내 계정의 모든 권한으로 실행했습니다: %s.",
		msg.Count(t.exposed, "program", "programs", "개"), t.exposure).In(t.lang)
}

// groups returns the rows, puzzle by puzzle.
func (t *Tally) groups() (groups [][]row) {
	for i, r := range t.rows {
		if i == 0 || r.puzzle != t.rows[i-1].puzzle {
			groups = append(groups, nil)
		}
		last := len(groups) - 1
		groups[last] = append(groups[last], r)
	}
	return groups
}

// Text returns the small counterexamples, and then the table, where the eye lands.
func (t *Tally) Text(colour term.Colour) string {
	var out strings.Builder
	for _, r := range t.rows {
		out.WriteString(t.exampleText(r, colour))
	}
	for _, group := range t.groups() {
		if group[0].puzzle != "" {
			out.WriteString(colour.Paint(term.Bold, group[0].puzzle) + "\n")
		}
		table := [][]string{t.header()}
		for _, r := range group {
			table = append(table, []string{term.SafeLine(r.program), r.paintedVerdict(colour), r.time, r.memory, term.SafeLine(r.cause)})
		}
		out.WriteString(term.Table("", table) + "\n")
	}
	out.WriteString(t.totals() + "\n")
	if t.exposed > 0 {
		out.WriteString(term.Hang("", term.SafeLine(t.unconfined())) + "\n")
	}
	return out.String() + t.commonest(colour)
}

func (r row) paintedVerdict(colour term.Colour) string {
	if r.verdict == "" {
		return "-"
	}
	return colour.Paint(VerdictStyle(r.verdict), string(r.verdict))
}

func (t *Tally) exampleText(r row, colour term.Colour) string {
	if r.example == nil {
		return ""
	}
	title := msg.New("A counterexample for %s", "반례: %s", term.SafeLine(r.program)).In(t.lang)
	return colour.Paint(term.Bold, title) + "\n" + r.example.input + outputs(r.example.expected, r.example.got, t.lang) + "\n"
}

func (t *Tally) commonest(colour term.Colour) string {
	const most = 10
	var table [][]string
	for _, id := range commonestFirst(t.mistakes) {
		table = append(table, []string{strconv.Itoa(t.mistakes[id]), id, term.SafeLine(t.titles[id].In(t.lang))})
	}
	if table == nil {
		return ""
	}
	title := colour.Paint(term.Bold, msg.New("Commonest mistakes", "많이 나온 실수").In(t.lang))
	return "\n" + title + "\n" + term.Table("  ", table[:min(len(table), most)])
}

func commonestFirst(counts map[string]int) []string {
	return slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
}
