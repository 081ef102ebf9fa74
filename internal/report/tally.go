package report

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
)

// A Tally is what a command was asked to check, and a row for each program that it has come to.
type Tally struct {
	Programs int        // that were to be checked
	Many     bool       // it is a table, however few they are
	ByPuzzle bool       // they may be for several puzzles
	Skipped  msg.Text   // the files that are not among them, or empty
	Advice   []msg.Text // how to check those. It has commands to copy

	rows []row // by index
}

// A row is the little that is kept of a finding. Its texts are not yet safe for any medium.
type row struct {
	index        int
	heading      msg.Text
	program      string
	verdict      program.Verdict // empty if it was not judged
	time, memory string
	gist         msg.Text
	named        []Cause
	exposure     msg.Text
}

func (t *Tally) add(f *Finding) {
	r := row{
		index: f.index, heading: f.Heading, program: f.Program, verdict: f.Verdict,
		time: "-", memory: "-", gist: f.Gist, named: f.named, exposure: f.exposure,
	}
	if f.Verdict != "" && f.Verdict != program.CompileError {
		r.time = millis(f.judgement.Search.Time)
		r.memory = mebibytes(f.judgement.Search.Memory)
	}
	at, _ := slices.BinarySearchFunc(t.rows, r, func(a, b row) int { return a.index - b.index })
	t.rows = slices.Insert(t.rows, at, r)
}

// Checked returns how many programs have a row.
func (t *Tally) Checked() int { return len(t.rows) }

// Interrupted reports whether some programs never got one.
func (t *Tally) Interrupted() bool { return t.Checked() < t.Programs }

// Totals counts the programs by verdict.
func (t *Tally) Totals() msg.Text {
	const unjudged = "not judged"
	verdicts := map[string]int{}
	for _, r := range t.rows {
		verdicts[cmp.Or(string(r.verdict), unjudged)]++
	}
	var counts []msg.Text
	for _, verdict := range commonestFirst(verdicts) {
		label := msg.Raw(verdict)
		if verdict == unjudged {
			label = notJudged()
		}
		counts = append(counts, msg.Join(" ", label, msg.Raw(strconv.Itoa(verdicts[verdict]))))
	}
	programs := msg.New("%s", "프로그램 %s", msg.Count(t.Programs, "program", "programs", "개"))
	if t.Interrupted() {
		programs = msg.New("%d of %s", "%[2]s 중 %[1]d개", t.Checked(), programs)
	}
	if counts == nil {
		return programs
	}
	return msg.Join(": ", programs, msg.Join(", ", counts...))
}

// Gaps says what has not been checked: the files that were skipped, and the programs that were not reached.
func (t *Tally) Gaps() []msg.Text {
	var gaps []msg.Text
	if t.Programs == 0 {
		gaps = append(gaps, msg.New("Nothing was checked: no file was recognised as a solution of a puzzle that gridwave knows.",
			"아무것도 검사하지 않았습니다. gridwave가 아는 문제의 풀이 파일을 찾지 못했습니다."))
	}
	if !t.Skipped.IsZero() {
		gaps = append(gaps, t.Skipped)
	}
	if t.Interrupted() {
		gaps = append(gaps, msg.New("The check was interrupted after %d of %d programs. The others were not checked.",
			"프로그램 %[2]d개 중 %[1]d개를 검사하고 중단했습니다. 나머지는 검사하지 않았습니다.", t.Checked(), t.Programs))
	}
	return gaps
}

// Unconfined tells how many programs were not confined, and why; or nothing.
func (t *Tally) Unconfined() msg.Text {
	exposed := slices.DeleteFunc(slices.Clone(t.rows), func(r row) bool { return r.exposure.IsZero() })
	if len(exposed) == 0 {
		return msg.Text{}
	}
	return msg.New("%s ran unconfined, with all your rights: %s.", "프로그램 %s를 격리하지 않고 내 계정의 모든 권한으로 실행했습니다: %s.",
		msg.Count(len(exposed), "program", "programs", "개"), exposed[0].exposure)
}

// A MistakeCount is how many programs have one mistake.
type MistakeCount struct {
	ID       string   `json:"id"`
	Title    msg.Text `json:"title"`
	Programs int      `json:"programs"`
}

// CommonestTitle stands over the counts of Commonest.
func CommonestTitle() msg.Text { return msg.New("Commonest mistakes", "많이 나온 실수") }

// Commonest returns the mistakes that most programs have.
func (t *Tally) Commonest() []MistakeCount {
	const most = 10 // the list is a summary, and the table has the rest
	programs := map[string]int{}
	titles := map[string]msg.Text{}
	for _, r := range t.rows {
		for _, cause := range r.named {
			programs[cause.ID]++
			titles[cause.ID] = cause.Title
		}
	}
	var counts []MistakeCount
	for _, id := range commonestFirst(programs) {
		counts = append(counts, MistakeCount{id, titles[id], programs[id]})
	}
	return counts[:min(len(counts), most)]
}

func commonestFirst(counts map[string]int) []string {
	return slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
}

// groups returns the rows, puzzle by puzzle.
func (t *Tally) groups() (groups [][]row) {
	for i, r := range t.rows {
		if i == 0 || r.heading != t.rows[i-1].heading {
			groups = append(groups, nil)
		}
		last := len(groups) - 1
		groups[last] = append(groups[last], r)
	}
	return groups
}

func columnTitles(lang msg.Lang) []string {
	return strings.Split(msg.New("File|Verdict|Time|Memory|Cause", "파일|결과|시간|메모리|설명").In(lang), "|")
}
