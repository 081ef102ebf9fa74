package catalog

import (
	"bytes"
	"errors"
	"io"
	"os"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// headSize is how much of an input is kept, to see whether another puzzle reads it.
const headSize = 1 << 16

// Read calls read on src. If that finds a fault, and the text is an input of
// another puzzle, the error says so.
func Read(p puzzle.Puzzle, src io.Reader, read func(io.Reader) error) error {
	head := &headKeeper{src: src}
	file, rewinds := src.(io.ReadSeeker)
	var start int64
	var err error
	if rewinds = rewinds && !isDevice(src); rewinds {
		start, err = file.Seek(0, io.SeekCurrent)
	}
	if rewinds = rewinds && err == nil; !rewinds {
		src = head // a file goes unwrapped, since it can be read faster than a stream
	}
	err = read(src)
	fault, ok := errors.AsType[*grid.Error](err)
	if !ok {
		return err
	}
	if rewinds {
		if _, err := file.Seek(start, io.SeekStart); err == nil {
			_, _ = io.CopyN(io.Discard, head, headSize+1) // the note is only a help
		}
	}
	for _, other := range All() {
		if name := other.Info().Name; name != p.Info().Name && reads(other, head) {
			note := msg.New("This looks like an input for %s, not %s.", "%[2]s 입력이 아니라 %[1]s 입력으로 보입니다.", name, p.Info().Name)
			if name == "escape" && p.Info().Name == "walls" {
				note = msg.Join(" ", note, msg.New("A well-known post gives the hedgehog puzzle as 1261, but it is 3055.",
					"고슴도치 문제를 1261번으로 소개한 글이 있지만, 실제로는 3055번입니다."))
			}
			return &grid.Error{Line: fault.Line, Column: fault.Column, Err: msg.Join(". ", msg.Of(fault.Err), note)}
		}
	}
	return err
}

// isDevice catches the terminals that claim to seek. A second read of one would wait.
func isDevice(src io.Reader) bool {
	file, ok := src.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err != nil || !info.Mode().IsRegular()
}

// reads reports whether a puzzle finds no fault in the head but its being cut off.
func reads(p puzzle.Puzzle, head *headKeeper) bool {
	_, err := p.Read(bytes.NewReader(head.text), headSize)
	fault, ok := errors.AsType[*grid.Error](err)
	cutOff := !head.ended || head.total > len(head.text)
	return err == nil || ok && cutOff && fault.Line > max(bytes.Count(head.text, []byte{'\n'}), 2)
}

type headKeeper struct {
	src   io.Reader
	text  []byte
	total int
	ended bool
}

func (k *headKeeper) Read(buffer []byte) (int, error) {
	n, err := k.src.Read(buffer)
	k.text = append(k.text, buffer[:min(n, headSize-len(k.text))]...)
	k.total, k.ended = k.total+n, err != nil
	return n, err
}
