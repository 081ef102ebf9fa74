// Package scan reads puzzle inputs as a stream, in the forms that people paste
// and save them. What is unambiguous is accepted; everything else is a
// *grid.Error. Clean rows skip the tolerant code altogether.
package scan

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"strings"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/msg"
)

const (
	maxLine    = 16 * grid.MaxSide // room for the widest row with generous spacing
	bufferSize = 1 << 16
)

// A Reader hands out the lines of one input.
type Reader struct {
	lines *bufio.Scanner
	line  int    // the number of the current line
	text  []byte // the current line, without its ending
	again bool   // Next returns the current line once more
	cells []byte // a row after tidying
	words []Word // the memory that Words reuses

	titleFault msg.Text // the savingFault of a skipped title, which may have been part of the input

	headerLine int
	headerText string
	firstRow   int // the line of the latest board's first row

	file              file  // nil if the input is only a stream
	lineStart, offset int64 // in file: of the current line, and after it
	directFrom        int   // tests force or forbid direct reading with this
}

// NewReader returns a Reader of src, which it decodes as Decode does.
func NewReader(src io.Reader) *Reader {
	r := &Reader{directFrom: directFrom}
	if f, ok := src.(file); ok {
		if offset, err := f.Seek(0, io.SeekCurrent); err == nil {
			r.file, r.offset = f, offset
		}
	}
	r.stream(decoded(bufio.NewReaderSize(src, bufferSize)))
	return r
}

// FromRows returns a Reader of rows that were built in code, and their size.
func FromRows(rows []string) (r *Reader, height, width int) {
	if len(rows) > 0 {
		width = len(rows[0])
	}
	return NewReader(strings.NewReader(strings.Join(rows, "\n"))), len(rows), width
}

func (r *Reader) stream(src io.Reader) {
	r.lines = bufio.NewScanner(src)
	r.lines.Buffer(nil, maxLine)
	r.lines.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		length := bytes.IndexByte(data, '\n')
		if length < 0 && (!atEOF || len(data) == 0) {
			return 0, nil, nil
		}
		if length < 0 {
			length = len(data)
		}
		taken := min(length+1, len(data))
		r.lineStart = r.offset
		r.offset += int64(taken)
		return taken, data[:length], nil
	})
}

// Next moves to the next line that is not blank.
func (r *Reader) Next() bool {
	if r.again {
		r.again = false
		return true
	}
	// After a line that is too long, the scanner would go on with half of it.
	for !errors.Is(r.lines.Err(), bufio.ErrTooLong) && r.lines.Scan() {
		r.line++
		r.text = bytes.TrimRight(r.lines.Bytes(), " \t\r\n")
		if !r.isBlank() {
			return true
		}
	}
	r.text = nil // the scanner may have reused its memory
	return false
}

// Unread makes Next return the current line once more.
func (r *Reader) Unread() { r.again = true }

// Line returns the number of the current line, from 1.
func (r *Reader) Line() int { return r.line }

// ErrorAt blames a column of the current line.
func (r *Reader) ErrorAt(column int, cause msg.Text) error {
	if err := r.lines.Err(); err != nil && !errors.Is(err, bufio.ErrTooLong) {
		return err // the line was cut short by this
	}
	cause = msg.Join(". ", cause, cmp.Or(r.titleFault, r.savingFault()))
	return &grid.Error{Line: r.line, Column: column, Err: cause}
}

// EndedEarly explains why Next returned false where a line was due.
func (r *Reader) EndedEarly(cause msg.Text) error {
	if errors.Is(r.lines.Err(), bufio.ErrTooLong) {
		cause = msg.New("the line is longer than %d bytes", "한 줄이 %d바이트를 넘습니다", maxLine)
	}
	r.line++
	return r.ErrorAt(1, cause)
}
