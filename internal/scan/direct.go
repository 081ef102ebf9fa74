package scan

import (
	"bytes"
	"io"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/gridwave/gridwave/grid"
)

// In a clean file every row is at a known offset, so two cores can fetch them.
// At the first surprise all that is dropped, and the stream reads the board and
// finds the words for any error. A byte order mark is such a surprise: the
// stream does not count it, so no row is where it is looked for.

// A file is an input that can be read at any offset.
type file interface {
	io.ReaderAt
	io.ReadSeeker
}

// Below this many cells, waking a second core costs more than it saves.
const directFrom = 1 << 21

// A markedRow has something other than ordinary symbols, with luck a marker.
type markedRow struct {
	row  int
	text []byte
}

// A directRead is the rows of one board being fetched.
type directRead struct {
	Layout
	file   file
	start  int64  // of the first row
	pitch  int    // bytes from one row to the next
	ending []byte // of each row
	keep   Store

	batches atomic.Int64 // handed out so far
	spoilt  atomic.Bool
	mu      sync.Mutex
	marked  []markedRow
}

// planDirectRead returns nil unless the file is long enough for every row to be
// like the current one.
func (r *Reader) planDirectRead(l Layout) *directRead {
	if r.file == nil || l.Rows*l.Cols < r.directFrom {
		return nil
	}
	if len(r.text) != l.Cols && len(r.text) != 2*l.Cols-1 {
		return nil
	}
	d := &directRead{Layout: l, file: r.file, start: r.lineStart, pitch: int(r.offset - r.lineStart)}
	switch d.pitch - len(r.text) {
	case 1:
		d.ending = []byte("\n")
	case 2:
		d.ending = []byte("\r\n")
	default:
		return nil
	}
	if n, _ := r.file.ReadAt(make([]byte, 1), d.offsetOf(l.Rows)-1); n == 0 {
		return nil
	}
	return d
}

func (d *directRead) offsetOf(row int) int64 { return d.start + int64(row)*int64(d.pitch) }

// rowsDirectly reads a board whose first row is the current line, and reports
// whether it could. If not, the Reader is where it was.
func (r *Reader) rowsDirectly(l Layout, newStore func(whole bool) Store) (found []grid.Point, ok bool) {
	d := r.planDirectRead(l)
	if d == nil {
		return nil, false
	}
	d.keep = newStore(true)
	var second sync.WaitGroup
	second.Go(d.work)
	d.work()
	second.Wait()
	if d.spoilt.Load() {
		return nil, false
	}

	seen := newMarkers(l)
	for _, m := range d.marked {
		own := &Reader{lines: r.lines, text: m.text, line: 1}
		if bytes.ContainsAny(m.text, "\r\n") || own.tidy(l, m.row, seen) != nil {
			return nil, false
		}
		d.keep(m.row, own.cells)
	}
	if slices.Contains(seen.lines, 0) {
		return nil, false
	}

	// The last row goes through the stream once more, for errors to point into.
	last := d.offsetOf(l.Rows - 1)
	if _, err := r.file.Seek(last, io.SeekStart); err != nil {
		return nil, false
	}
	r.offset, r.again = last, false
	r.firstRow = r.line
	r.line += l.Rows - 2
	r.stream(r.file)
	return seen.cells, r.Next()
}

// work takes batches of rows until none is left, or one is spoilt.
func (d *directRead) work() {
	batch := max((bufferSize/d.pitch)&^7, 8) // whole bands, which share no tile
	buffer, own := make([]byte, batch*d.pitch), &Reader{}
	for !d.spoilt.Load() {
		first := int(d.batches.Add(1)-1) * batch
		if first >= d.Rows {
			return
		}
		text := buffer[:min(batch, d.Rows-first)*d.pitch]
		n, _ := d.file.ReadAt(text, d.offsetOf(first))
		if n < len(text) || !d.keepRows(own, first, text) {
			d.spoilt.Store(true)
		}
	}
}

func (d *directRead) keepRows(own *Reader, row int, text []byte) bool {
	for line := range slices.Chunk(text, d.pitch) {
		var ended bool
		own.text, ended = bytes.CutSuffix(line, d.ending)
		if !ended {
			return false
		}
		if !own.keepClean(d.Layout, row, d.keep) && !d.setAside(row, own.text) {
			return false
		}
		row++
	}
	return true
}

// setAside keeps a row that is not clean, and reports whether it could be a marker's.
func (d *directRead) setAside(row int, text []byte) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.marked = append(d.marked, markedRow{row, bytes.Clone(text)})
	return len(d.marked) <= len(d.Markers)
}
