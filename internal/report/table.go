package report

import (
	"io"
	"strconv"
	"strings"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/render"
	"github.com/gridwave/gridwave/internal/term"
)

// A Table is the layout of many programs for a terminal: the small counterexamples, and then
// a row for each, where the eye lands. The tally's Gaps are for the caller to put on stderr.
type Table struct {
	w        io.Writer
	lang     msg.Lang
	colour   term.Colour
	examples map[int]string // by index
}

// NewTable returns a table that writes when it is closed.
func NewTable(w io.Writer, lang msg.Lang) *Table {
	return &Table{w: w, lang: lang, colour: term.ColourOf(w), examples: map[int]string{}}
}

// Add keeps a counterexample that is small enough for a log.
func (t *Table) Add(f *Finding) error {
	const mostBytes, mostLines = 400, 16 // there may be one for each of many programs
	shown := f
	if f.Logic != nil {
		shown = f.Logic // a refusal fails on any input
	}
	if shown.Stage == nil || !fitsIn(shown.Input, mostBytes, mostLines) {
		return nil
	}
	// An output stays behind its label, since a log may take a line of its own for a command.
	oneLine := func(output string) string {
		return excerpt(strings.ReplaceAll(render.Spelt(output, t.lang), "\n", " / "), 1)
	}
	title := t.bold(msg.New("A counterexample for %s", "반례: %s", term.SafeLine(f.Program)))
	answers := outputs(oneLine(shown.Expected), oneLine(shown.Got), t.lang)
	t.examples[f.index] = title + shown.Input + answers + t.paragraph(shown.assumes) + "\n"
	return nil
}

// Close writes all of it.
func (t *Table) Close(tally *Tally) error {
	if tally.Checked() == 0 {
		return nil
	}
	var out strings.Builder
	for _, r := range tally.rows {
		out.WriteString(t.examples[r.index])
	}
	for _, group := range tally.groups() {
		out.WriteString(t.group(group))
	}
	out.WriteString(tally.Totals().In(t.lang) + "\n")
	out.WriteString(t.paragraph(tally.Unconfined()))
	out.WriteString(t.commonest(tally.Commonest()))
	_, err := io.WriteString(t.w, out.String())
	return err
}

func (t *Table) bold(line msg.Text) string { return t.colour.Paint(term.Bold, line.In(t.lang)) + "\n" }

// paragraph is empty for an empty text.
func (t *Table) paragraph(text msg.Text) string {
	if text.IsZero() {
		return ""
	}
	return term.Hang("", term.SafeLine(text.In(t.lang))) + "\n"
}

func (t *Table) group(rows []row) string {
	table := [][]string{columnTitles(t.lang)}
	for _, r := range rows {
		verdict := "-"
		if r.verdict != "" {
			verdict = t.colour.Paint(verdictStyle(r.verdict), string(r.verdict))
		}
		table = append(table, []string{term.SafeLine(r.program), verdict, r.time, r.memory, term.SafeLine(r.gist.In(t.lang))})
	}
	text := term.Table("", table) + "\n"
	if rows[0].heading.IsZero() {
		return text
	}
	return t.bold(rows[0].heading) + text
}

func (t *Table) commonest(counts []MistakeCount) string {
	if len(counts) == 0 {
		return ""
	}
	var table [][]string
	for _, count := range counts {
		table = append(table, []string{strconv.Itoa(count.Programs), count.ID, term.SafeLine(count.Title.In(t.lang))})
	}
	return "\n" + t.bold(CommonestTitle()) + term.Table("  ", table)
}
