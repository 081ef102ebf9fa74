package catalog

import (
	"bytes"
	"errors"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// headSize is how much of an input is kept, to see whether another puzzle reads it.
const headSize = 1 << 16

// Read calls read on src. If that finds a fault, and the text is an input of
// just one other puzzle, the error says so.
func Read(p *puzzle.Puzzle, src io.Reader, read func(io.Reader) error) error {
	head := &headKeeper{src: src}
	rewind := rewinder(src)
	if rewind == nil {
		src = head // a file goes unwrapped, since it can be read faster than a stream
	}
	err := read(src)
	fault, ok := errors.AsType[*grid.Error](err)
	if !ok || !p.CanSimulate() {
		return err
	}
	if rewind != nil && rewind() {
		_, _ = io.CopyN(io.Discard, head, headSize+1) // the note is only a help
	}
	name := otherPuzzle(p, head)
	lines := bytes.Count(bytes.TrimRight(head.text, " \r\n"), []byte{'\n'}) + 1
	endedEarly := head.whole() && fault.Line > lines
	if name == "" || endedEarly {
		return err
	}
	note := msg.New("This looks like an input for %s, not %s.", "%[2]s 입력이 아니라 %[1]s 입력으로 보입니다.", name, p.Name)
	return &grid.Error{Line: fault.Line, Column: fault.Column, Err: msg.Join(". ", msg.Of(fault.Err), msg.Join(" ", note, p.Mixups[name]))}
}

// otherPuzzle returns the one other puzzle that reads a text; of several, the one
// whose exact form it is; or else "".
func otherPuzzle(p *puzzle.Puzzle, head *headKeeper) string {
	others := slices.DeleteFunc(All(), func(other *puzzle.Puzzle) bool { return other == p || !reads(other, head) })
	if len(others) > 1 {
		exact := puzzle.Tidy(string(head.text)) + "\n"
		others = slices.DeleteFunc(others, func(other *puzzle.Puzzle) bool { return other.Form.Validate(strings.NewReader(exact)) != nil })
	}
	if len(others) != 1 || differOnlyInNumbers(p.Form, others[0].Form) {
		return ""
	}
	return others[0].Name
}

// differOnlyInNumbers reports whether one wrong number could turn an input of one form
// into one of the other. That is likelier than a wrong puzzle.
func differOnlyInNumbers(f, other *form.Form) bool {
	if f.IsCall() != other.IsCall() || f.Grid == nil || other.Grid == nil || f.Grid.Letters || other.Grid.Letters {
		return false
	}
	return slices.EqualFunc(f.Lines, other.Lines, func(a, b *form.Line) bool { return a.Words() == b.Words() })
}

// rewinder returns what takes src back to where it is now, or nil if nothing can.
func rewinder(src io.Reader) func() bool {
	file, ok := src.(io.Seeker)
	if !ok || isDevice(src) {
		return nil
	}
	start, err := file.Seek(0, io.SeekCurrent)
	if err != nil {
		return nil
	}
	return func() bool {
		_, err := file.Seek(start, io.SeekStart)
		return err == nil
	}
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
func reads(p *puzzle.Puzzle, head *headKeeper) bool {
	_, err := p.Form.Read(bytes.NewReader(head.text), grid.MaxCells)
	fault, ok := errors.AsType[*grid.Error](err)
	return err == nil || ok && !head.whole() && fault.Line > max(bytes.Count(head.text, []byte{'\n'}), 2)
}

type headKeeper struct {
	src   io.Reader
	text  []byte
	total int
	ended bool
}

func (k *headKeeper) whole() bool { return k.ended && k.total == len(k.text) }

func (k *headKeeper) Read(buffer []byte) (int, error) {
	n, err := k.src.Read(buffer)
	k.text = append(k.text, buffer[:min(n, headSize-len(k.text))]...)
	k.total, k.ended = k.total+n, err != nil
	return n, err
}
