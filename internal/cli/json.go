package cli

import (
	"bufio"
	"fmt"
	"iter"
	"slices"
	"strconv"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/term"
)

// writeJSON is term.JSON for a value that may have sequences, which it does not hold in memory.
func writeJSON(w *bufio.Writer, value any) error {
	switch value := value.(type) {
	case puzzle.Object:
		return writeList(w, "{", slices.Values(value), "}", writeMember)
	case iter.Seq[any]:
		return writeList(w, "[", value, "]", writeJSON)
	case iter.Seq[grid.Point]:
		return writeList(w, "[", value, "]", writePoint)
	case grid.Point:
		return writePoint(w, value)
	case int, int64:
		_, err := fmt.Fprint(w, value)
		return err
	}
	_, err := w.WriteString(term.JSON(value))
	return err
}

// writeList stops at a failed write, which w then reports at every later one.
func writeList[T any](w *bufio.Writer, opening string, items iter.Seq[T], closing string, write func(*bufio.Writer, T) error) error {
	_, _ = w.WriteString(opening)
	separator := ""
	for item := range items {
		_, _ = w.WriteString(separator)
		if err := write(w, item); err != nil {
			return err
		}
		separator = ","
	}
	_, err := w.WriteString(closing)
	return err
}

func writeMember(w *bufio.Writer, member puzzle.Member) error {
	fmt.Fprintf(w, "%q:", member.Key)
	return writeJSON(w, member.Value)
}

// writePoint is package json's spelling without its cost, for routes of millions of cells.
func writePoint(w *bufio.Writer, p grid.Point) error {
	text := append(w.AvailableBuffer(), `{"row":`...)
	text = strconv.AppendInt(text, int64(p.Row), 10)
	text = append(text, `,"col":`...)
	text = strconv.AppendInt(text, int64(p.Col), 10)
	_, err := w.Write(append(text, '}'))
	return err
}
