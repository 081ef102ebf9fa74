package term

import (
	"fmt"
	"io"
	"os"
	"strings"

	xterm "golang.org/x/term"
)

// A Live is some lines at the bottom of a terminal, each set of which replaces the last.
// On any other stream it writes nothing.
type Live struct {
	w       io.Writer
	escapes bool                       // the terminal can move its cursor up
	size    func() (columns, rows int) // nil if it is no terminal
	shown   []string
}

// usualRows is taken for the height of a terminal that does not tell its size.
const usualRows = 24

// NewLive returns one that shows nothing yet.
func NewLive(w io.Writer) *Live {
	if !IsTerminal(w) {
		return &Live{}
	}
	file := w.(*os.File)
	size := func() (int, int) {
		columns, rows, err := xterm.GetSize(int(file.Fd()))
		if err != nil || columns == 0 {
			return Columns, usualRows
		}
		return columns, rows
	}
	return &Live{w: w, escapes: os.Getenv("TERM") != "dumb" && enableEscapes(file), size: size}
}

// Show replaces the lines. Where there is no room for all, it keeps the first ones and the last.
// A terminal without escapes gets only the first.
func (l *Live) Show(lines ...string) {
	if l.size == nil || len(lines)+len(l.shown) == 0 {
		return
	}
	lines = l.fitted(lines)
	if l.escapes {
		fmt.Fprint(l.w, l.erasure()+strings.Join(lines, "\r\n")+"\r")
	} else {
		fmt.Fprint(l.w, "\r"+Pad(strings.Join(lines, ""), Widest(l.shown))+"\r")
	}
	l.shown = lines
}

// fitted sees to it that no line wraps or scrolls away, since it could then not be erased.
func (l *Live) fitted(lines []string) (fitted []string) {
	columns, rows := l.size()
	for i, line := range lines {
		hasRoom := i == 0 || l.escapes && (i < rows-2 || i == len(lines)-1)
		if hasRoom {
			fitted = append(fitted, clipped(line, columns-1))
		}
	}
	return fitted
}

func (l *Live) erasure() string {
	return "\r" + strings.Repeat("\x1b[A", max(len(l.shown)-1, 0)) + "\x1b[J"
}

// clipped returns the start of a line that fits into so many columns.
func clipped(line string, columns int) string {
	for i, c := range line {
		columns -= Width(string(c))
		if columns < 0 {
			return line[:i]
		}
	}
	return line
}
