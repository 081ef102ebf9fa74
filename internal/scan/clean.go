package scan

import (
	"encoding/binary"
	"slices"

	"github.com/gridwave/gridwave/grid"
)

// A Store keeps one row if it has only ordinary symbols, and reports whether it
// did. After a refusal it gets the same row again, tidied.
type Store func(row int, cells []byte) bool

// StoreRows is SymbolRows for large boards, and returns where each marker is.
// Each store that it asks for starts afresh; a whole one takes bands of eight
// rows in any order, and at once.
func (r *Reader) StoreRows(l Layout, newStore func(whole bool) Store) ([]grid.Point, error) {
	if err := r.CheckSize(l.Rows, l.Cols); err != nil {
		return nil, err
	}
	if r.Next() {
		r.Unread()
		if found, ok := r.rowsDirectly(l, newStore); ok {
			return found, nil
		}
	}
	keep, seen := newStore(false), newMarkers(l)
	err := r.eachRow(l, func(row int) error {
		if r.keepClean(l, row, keep) {
			return nil
		}
		err := r.tidy(l, row, seen)
		if err == nil {
			keep(row, r.cells)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return seen.cells, r.missMarker(l, seen)
}

// keepClean keeps the current line if it needs no tidying.
func (r *Reader) keepClean(l Layout, row int, keep Store) bool {
	if len(r.text) == l.Cols {
		return keep(row, r.text)
	}
	return len(r.text) == 2*l.Cols-1 && r.squeeze() && keep(row, r.cells)
}

// squeeze puts every other byte of the line into r.cells, and reports whether
// all those between were spaces.
func (r *Reader) squeeze() bool {
	const evenBytes, spaces uint64 = 0x00ff00ff00ff00ff, 0x2000200020002000
	pack := func(word uint64) uint64 {
		word = (word | word>>8) & 0x0000ffff0000ffff
		return uint64(uint32(word | word>>16))
	}
	r.cells = slices.Grow(r.cells[:0], len(r.text)/2+1)[:len(r.text)/2+1]
	text, cells := r.text, r.cells
	var odd uint64
	for ; len(text) >= 16 && len(cells) >= 8; text, cells = text[16:], cells[8:] {
		low, high := binary.LittleEndian.Uint64(text)^spaces, binary.LittleEndian.Uint64(text[8:])^spaces
		odd |= low | high
		binary.LittleEndian.PutUint64(cells, pack(low)|pack(high)<<32)
	}
	for i, c := range text {
		if i%2 == 0 {
			cells[i/2] = c
		} else if c != ' ' {
			return false
		}
	}
	return odd&^evenBytes == 0
}
