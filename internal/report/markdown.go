package report

import (
	"cmp"
	"io"
	"regexp"
	"strings"

	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/term"
)

// detailRoom is the bytes for the findings below the table. GitHub drops a job summary of over 1 MiB.
const detailRoom = 700_000

// A Markdown is a report for a pull request: the table, then each failure as a terminal shows it.
type Markdown struct {
	w               io.Writer
	title, footnote msg.Text
	tally           *Tally
	details         map[int]string // by Index
	room, omitted   int
}

// NewMarkdown begins a report. The footnote, which may be empty, goes below the table.
func NewMarkdown(w io.Writer, title, footnote msg.Text, lang msg.Lang) *Markdown {
	return &Markdown{w: w, title: title, footnote: footnote, tally: NewTally(lang), details: map[int]string{}, room: detailRoom}
}

// Add keeps a finding until Close.
func (m *Markdown) Add(f *Finding) error {
	m.tally.Add(f)
	if f.Verdict == check.Accepted {
		return nil
	}
	var plain term.Colour
	detail := "\n### " + markdownName(f.Program) + "\n\n" + fenced(f.Text(m.tally.lang, plain))
	if len(detail) > m.room {
		m.omitted++
		return nil
	}
	m.room -= len(detail)
	m.details[f.Index] = detail
	return nil
}

// Close writes the report.
func (m *Markdown) Close() error {
	var out strings.Builder
	lang := m.tally.lang
	paragraph := func(text string) { out.WriteString("\n" + escapeMarkdown(text) + "\n") }

	out.WriteString("# " + escapeMarkdown(m.title.In(lang)) + "\n")
	if len(m.tally.rows) > 0 {
		paragraph(m.tally.totals())
	}
	if m.tally.exposed > 0 {
		paragraph(m.tally.unconfined())
	}
	for _, group := range m.tally.groups() {
		out.WriteString(m.table(group))
	}
	if !m.footnote.IsZero() {
		paragraph(m.footnote.In(lang))
	}
	if len(m.details) > 0 {
		out.WriteString("\n## " + msg.New("What failed", "실패한 풀이").In(lang) + "\n")
	}
	for _, r := range m.tally.rows {
		out.WriteString(m.details[r.index])
	}
	if m.omitted > 0 {
		paragraph(msg.New("There is no room for %d more. Check each alone to see it.", "%d개는 자리가 없어 생략했습니다. 따로 검사하면 볼 수 있습니다.", m.omitted).In(lang))
	}
	_, err := io.WriteString(m.w, out.String())
	return err
}

func (m *Markdown) table(group []row) string {
	line := func(cells ...string) string { return "| " + strings.Join(cells, " | ") + " |\n" }
	table := "\n" + line(m.tally.header()...) + "|---|---|--:|--:|---|\n"
	if group[0].puzzle != "" {
		table = "\n## " + escapeMarkdown(group[0].puzzle) + "\n" + table
	}
	for _, r := range group {
		table += line(markdownName(r.program), cmp.Or(string(r.verdict), "-"), r.time, r.memory, escapeMarkdown(r.cause))
	}
	return table
}

// escapeMarkdown keeps a line text: no markup, HTML, link or mention.
func escapeMarkdown(text string) string {
	text = regexp.MustCompile("[\\\\`*_\\[\\]<>|&~#$]").ReplaceAllString(term.SafeLine(text), `\$0`)
	// GitHub finds mentions and addresses after it has undone the escapes, but not across a word joiner.
	return strings.NewReplacer("@", "@&#8288;", "://", ":&#8288;//", "www.", "www&#8288;.").Replace(text)
}

// markdownName sets a file name as code, unless it could end that or a table's cell.
func markdownName(name string) string {
	if strings.ContainsAny(name, "`|") {
		return escapeMarkdown(name)
	}
	return "`" + term.SafeLine(name) + "`"
}

// fenced returns a block of code, with a fence that is longer than any in the text.
func fenced(text string) string {
	fence := "```"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	return fence + "text\n" + text + fence + "\n"
}
