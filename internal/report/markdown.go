package report

import (
	"cmp"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/term"
)

// detailRoom is the bytes for the findings below the table. GitHub drops a job summary of over 1 MiB.
const detailRoom = 700_000

// Markdown is the layout for a pull request: the table, then each failure as a terminal shows it.
type Markdown struct {
	w             io.Writer
	title         msg.Text
	lang          msg.Lang
	details       map[int]string // by index
	room, omitted int
}

// NewMarkdown returns a layout that writes when it is closed.
func NewMarkdown(w io.Writer, title msg.Text, lang msg.Lang) *Markdown {
	return &Markdown{w: w, title: title, lang: lang, details: map[int]string{}, room: detailRoom}
}

// Add keeps a failure, while there is room.
func (m *Markdown) Add(f *Finding) error {
	if f.Verdict == program.Accepted {
		return nil
	}
	var plain term.Colour
	detail := "\n### " + markdownName(f.Program) + "\n\n" + fenced(f.text(m.lang, plain))
	if len(detail) > m.room {
		m.omitted++
		return nil
	}
	m.room -= len(detail)
	m.details[f.index] = detail
	return nil
}

// Close writes all of it.
func (m *Markdown) Close(tally *Tally) error {
	var out strings.Builder
	out.WriteString("# " + m.escaped(m.title) + "\n")
	out.WriteString(m.paragraphs(tally.Totals(), tally.Unconfined()))
	for _, group := range tally.groups() {
		out.WriteString(m.table(group))
	}
	out.WriteString(m.paragraphs(tally.Gaps()...))
	for _, advice := range tally.Advice { // escaping would spoil a command that is copied
		out.WriteString("\n" + fenced(advice.In(m.lang)+"\n"))
	}
	if tally.Many {
		out.WriteString(m.commonest(tally.Commonest()))
	}
	if len(m.details) > 0 {
		out.WriteString(m.heading(msg.New("What failed", "실패한 풀이")))
	}
	for _, r := range tally.rows {
		out.WriteString(m.details[r.index])
	}
	if m.omitted > 0 {
		out.WriteString(m.paragraphs(msg.New("There is no room for %d more. Check each alone to see it.", "%d개는 자리가 없어 생략했습니다. 따로 검사하면 볼 수 있습니다.", m.omitted)))
	}
	_, err := io.WriteString(m.w, out.String())
	return err
}

func (m *Markdown) escaped(text msg.Text) string { return escapeMarkdown(text.In(m.lang)) }

func (m *Markdown) heading(text msg.Text) string { return "\n## " + m.escaped(text) + "\n" }

// paragraphs leaves out those that are empty.
func (m *Markdown) paragraphs(texts ...msg.Text) (all string) {
	for _, text := range texts {
		if !text.IsZero() {
			all += "\n" + m.escaped(text) + "\n"
		}
	}
	return all
}

func (m *Markdown) table(group []row) string {
	line := func(cells ...string) string { return "| " + strings.Join(cells, " | ") + " |\n" }
	table := "\n" + line(columnTitles(m.lang)...) + "|---|---|--:|--:|---|\n"
	if !group[0].heading.IsZero() {
		table = m.heading(group[0].heading) + table
	}
	for _, r := range group {
		table += line(markdownName(r.program), cmp.Or(string(r.verdict), "-"), r.time, r.memory, m.escaped(r.gist))
	}
	return table
}

func (m *Markdown) commonest(counts []MistakeCount) string {
	if len(counts) == 0 {
		return ""
	}
	list := m.heading(CommonestTitle()) + "\n"
	for _, count := range counts {
		list += "- " + strconv.Itoa(count.Programs) + " × `" + count.ID + "`: " + m.escaped(count.Title) + "\n"
	}
	return list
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
