package form

import (
	"errors"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/scan"
)

// A TooLargeError refuses an input that has more cells than a command can take.
type TooLargeError struct {
	msg.Text
	Cells int
}

// Unwrap returns the message.
func (e TooLargeError) Unwrap() error { return e.Text }

// CheckCells returns a TooLargeError if there are more cells than the limit.
func CheckCells(cells, limit int) error {
	if cells <= limit {
		return nil
	}
	return TooLargeError{msg.New("the input has %d cells, and the limit here is %d", "입력이 %d칸인데 여기서는 %d칸까지만 다룹니다", cells, limit), cells}
}

// Read parses an input as people paste and save it, of at most so many cells in
// all. Its sizes, lists and cases may go beyond a judge's; see CheckLimits. Any
// other fault is a *grid.Error.
func (f *Form) Read(src io.Reader, maxCells int) (in Input, err error) {
	if f.IsCall() {
		return f.readCall(src, maxCells)
	}
	r := &reader{Form: f, text: scan.NewReader(src), maxCells: maxCells}
	r.text.SkipTitle(f.symbols())
	cases, err := r.readCaseCount()
	if err != nil {
		return nil, err
	}
	for len(in) < cases {
		ended, err := r.readEndMarker(len(in))
		if err != nil {
			return nil, err
		}
		if ended {
			break
		}
		if err := r.readBoard(); err != nil {
			return nil, err
		}
		in = append(in, r.board)
	}
	if err := r.text.End(); err != nil {
		return nil, err
	}
	return in, nil
}

// ReadIgnoringRules is Read for a board that is still being drawn. The text must have the form's
// layout and its symbols, but may break any other rule, so the boards are only fit to be shown.
func (f *Form) ReadIgnoringRules(src io.Reader, maxCells int) (Input, error) {
	lenient := *f
	lenient.ignoresRules = true
	return lenient.Read(src, maxCells)
}

// symbols returns the characters, other than digits, that an input may have.
func (f *Form) symbols() (all string) {
	for _, field := range f.Fields() {
		all += field.Letters + strings.Join(field.Choices, "")
	}
	for _, g := range f.Grids() {
		if g.Letters {
			all += string(g.Values(math.MaxInt8))
		}
	}
	return all
}

type reader struct {
	*Form
	text            *scan.Reader
	cells, maxCells int

	// Of the board being read:
	board   *Board
	counts  map[string]int
	sources map[*Line]*source
}

// A source is where the entries of a line stood, for the faults that show only later.
type source struct {
	lines   []int32 // of each entry
	columns []int32 // of each word
}

func (r *reader) readCaseCount() (int, error) {
	switch {
	case r.Cases == nil:
		return 1, nil
	case r.hasEndMarker():
		return math.MaxInt32, nil
	}
	count, err := r.text.Numbers(msg.New("the first line", "테스트 케이스 수를 적은 줄"),
		scan.Number{Name: msg.New("the number of test cases", "테스트 케이스 수"), Min: 1, Max: math.MaxInt32})
	if err != nil {
		return 0, err
	}
	return count[0], nil
}

// readEndMarker reports whether the next line is the one that ends the cases.
func (r *reader) readEndMarker(cases int) (bool, error) {
	if !r.hasEndMarker() {
		return false, nil
	}
	if !r.text.Next() {
		return false, r.text.EndedEarly(msg.New("the line %q, which ends the input, is missing", "입력의 끝을 알리는 %q 줄이 없습니다", r.Cases.End))
	}
	same := func(word scan.Word, wanted string) bool { return word.Text == wanted }
	switch {
	case !slices.EqualFunc(r.text.Words(), strings.Fields(r.Cases.End), same):
		r.text.Unread()
		return false, nil
	case cases == 0:
		return false, r.text.ErrorAt(1, msg.New("the input ends before its first test case", "테스트 케이스가 하나도 없이 입력이 끝납니다"))
	}
	return true, nil
}

func (r *reader) readBoard() error {
	r.board = &Board{Layers: r.Layers.Number, Rows: r.Rows.Number, Cols: r.Cols.Number}
	r.counts = map[string]int{}
	r.sources = map[*Line]*source{}
	for _, line := range r.Lines {
		if err := line.kind.read(r); err != nil {
			return err
		}
	}
	if r.Grid == nil {
		if err := r.claimCells(r.board); err != nil {
			return err
		}
	}
	if r.ignoresRules {
		return nil
	}
	if _, found := r.firstFault(r.board); found != nil {
		return r.locate(found)
	}
	err := r.guaranteeFault(r.board)
	if entry, ok := errors.AsType[EntryError](err); ok {
		return r.locate(&fault{field: r.Field(entry.Field), entry: entry.Entry, cause: entry.Text})
	}
	if err != nil {
		return r.text.ErrorAtHeader(msg.Of(err))
	}
	return nil
}

// value is that of a term whose fields have been read, though not yet the lists that they count.
func (r *reader) value(term Term) int {
	return term.Value(func(name string) int {
		if count, ok := r.counts[name]; ok {
			return count
		}
		return r.valueOf(r.board, name, 0)
	})
}

func (r *reader) locate(found *fault) error {
	if found.field == nil {
		return r.text.ErrorAtHeader(found.cause)
	}
	line := found.field.line
	word := found.entry*line.Words() + found.field.word()
	if found.second {
		word++
	}
	at := r.sources[line]
	return &grid.Error{Line: int(at.lines[found.entry]), Column: int(at.columns[word]), Err: found.cause}
}

// claimCells counts a board against the limit, before any of it is in memory.
func (r *reader) claimCells(b *Board) error {
	r.cells += max(b.Area(), 1)
	return CheckCells(r.cells, r.maxCells)
}
