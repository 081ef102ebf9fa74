package recording

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gridwave/gridwave/internal/source"
)

// The bytes that the recorders write between the parts of their events; see toolchain/record.go.
const (
	eventStart = "\x02"
	eventEnd   = "\x03"
	cellStart  = "\x1d"
	valueStart = "\x1f"
)

// The letters with which the events begin.
const (
	tableEvent   = 'T' // a look at a whole table
	writeEvent   = 'W'
	outsideEvent = 'O' // a write outside the table
	fullEvent    = "F" // the recorder has no more room; nothing follows the letter
)

// MostStderr is how many bytes of stderr to keep. It is more than a recorder sends.
const MostStderr = 24 << 20

// longestValue is how many letters are kept of a value. A cell may hold a whole list, which no view has room for.
const longestValue = 60

// ErrGarbled means that stderr has an event that no recorder would send. The program may have printed it.
var ErrGarbled = errors.New("the recording is garbled")

// AfterEvents returns what follows the last of them, such as the words of a crash.
func AfterEvents(stderr string) string { return stderr[strings.LastIndex(stderr, eventEnd)+1:] }

// Parse reads the events in a recorded program's stderr.
func Parse(stderr string, sites []source.Site) (*Recording, error) {
	if len(stderr) > MostStderr { // its middle is missing
		return nil, ErrGarbled
	}
	p := parser{sites: sites}
	for _, framed := range strings.Split(stderr, eventStart)[1:] {
		event, _, isWhole := strings.Cut(framed, eventEnd)
		if !isWhole || event == "" {
			return nil, ErrGarbled
		}
		if event == fullEvent {
			p.IsCut = true
			break
		}
		if err := p.add(event); err != nil {
			return nil, err
		}
	}
	p.dropSecondViews()
	return &p.Recording, nil
}

type parser struct {
	Recording
	sites  []source.Site
	firsts []source.Site // of each table
	cells  []Cells       // of each table
}

// A row is some cells side by side.
type row struct {
	first  Index
	depth  int
	values []string
}

func (p *parser) add(event string) error {
	parts := strings.Split(event[1:], cellStart)
	number, err := strconv.Atoi(parts[0])
	if err != nil || number < 0 || number >= len(p.sites) {
		return ErrGarbled
	}
	rows, err := parseRows(parts[1:])
	if err != nil {
		return err
	}
	site := p.sites[number]
	table := p.tableOf(site, rows)
	if table < 0 {
		return nil
	}
	// A dictionary may have keys of both lengths. It is drawn with those of the first.
	rows = slices.DeleteFunc(rows, func(r row) bool { return r.depth != p.Tables[table].Depth })
	step := Step{Line: site.Line, Table: table}
	switch {
	case event[0] == tableEvent:
		step.Kind = Found
		step.Changes = p.changesTo(table, rows)
	case len(rows) == 0:
		return nil
	case event[0] == outsideEvent:
		step.Kind = Outside
		step.Index = rows[0].first
	case event[0] == writeEvent && len(rows[0].values) == 1:
		step.Index = rows[0].first
		step.Changes = []Change{{rows[len(rows)-1].first, rows[0].values[0]}}
	default:
		return ErrGarbled
	}
	if step.IsWrite() || step.Changes != nil {
		p.cells[table].Apply(step)
		p.Steps = append(p.Steps, step)
	}
	return nil
}

func parseRows(texts []string) (rows []row, err error) {
	for _, text := range texts {
		parts := strings.Split(text, valueStart)
		numbers := strings.Split(parts[0], ",")
		if len(numbers) < 2 || len(numbers) > len(Index{}) {
			return nil, ErrGarbled
		}
		r := row{depth: len(numbers), values: parts[1:]}
		for i, number := range numbers {
			if r.first[i], err = strconv.Atoi(number); err != nil {
				return nil, ErrGarbled
			}
		}
		for i, value := range r.values {
			r.values[i] = shortened(value)
		}
		rows = append(rows, r)
	}
	return rows, nil
}

func shortened(value string) string {
	value = strings.ToValidUTF8(value, "?")
	if utf8.RuneCountInString(value) <= longestValue {
		return value
	}
	return string([]rune(value)[:longestValue]) + "..."
}

// tableOf adds a site's table when a cell of it is first seen. Until then it returns -1.
func (p *parser) tableOf(site source.Site, rows []row) int {
	table := slices.IndexFunc(p.firsts, site.SharesTable)
	if table >= 0 || len(rows) == 0 {
		return table
	}
	p.firsts = append(p.firsts, site)
	p.cells = append(p.cells, Cells{})
	p.Tables = append(p.Tables, Table{Name: site.Table, Depth: rows[0].depth, IsKeyed: site.Depth == 1, Side: site.Side})
	return len(p.Tables) - 1
}

// changesTo returns what makes a table look as these rows do. A cell that they lack is no longer known.
func (p *parser) changesTo(table int, rows []row) (changes []Change) {
	t, known := &p.Tables[table], p.cells[table]
	seen := map[Index]bool{}
	for _, r := range rows {
		cell := r.first
		for _, value := range r.values {
			seen[cell] = true
			if known[cell] != value {
				changes = append(changes, Change{cell, value})
			}
			t.grow(cell)
			cell[t.Depth-1]++
		}
	}
	for cell := range known {
		if !seen[cell] {
			changes = append(changes, Change{Cell: cell})
		}
	}
	sortChanges(changes)
	return changes
}

func (t *Table) grow(cell Index) {
	if t.IsKeyed {
		return
	}
	for i := range cell {
		t.Size[i] = max(t.Size[i], cell[i]+1)
	}
}

// dropSecondViews leaves out a table that is only read, if the same name is written with another number of indexes.
func (p *parser) dropSecondViews() {
	isWritten := make([]bool, len(p.Tables))
	writtenNames := map[string]bool{}
	for _, s := range p.Steps {
		if s.IsWrite() {
			isWritten[s.Table] = true
			writtenNames[p.Tables[s.Table].Name] = true
		}
	}
	var kept []Table
	newNumber := map[int]int{}
	for i, t := range p.Tables {
		if isWritten[i] || !writtenNames[t.Name] {
			newNumber[i] = len(kept)
			kept = append(kept, t)
		}
	}
	var steps []Step
	for _, s := range p.Steps {
		if number, isKept := newNumber[s.Table]; isKept {
			s.Table = number
			steps = append(steps, s)
		}
	}
	p.Tables, p.Steps = kept, steps
}
