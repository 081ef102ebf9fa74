package render

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/trace"
)

// A label is text in a cell, centred on x, in the units of a drawing.
type label struct {
	text, fill  string
	x, baseline float64
	size        float64
}

func (l look) labels(onSolid bool) (labels []label) {
	if l.text != "" {
		labels = append(labels, l.ownLabel())
	}
	if l.number != trace.None {
		labels = append(labels, l.cornerLabel(onSolid))
	}
	labels = append(labels, noteLabels(l.note)...)
	if l.badge > 0 {
		text := strconv.Itoa(l.badge)
		size := min(10, 16/float64(len(text)))
		labels = append(labels, label{text, l.badgeColours()[1], 24.5, 24.5 + 0.35*size, size})
	}
	for face, spot := range art.CubeSpots() {
		if text := l.faces[face]; text != "" {
			labels = append(labels, label{text, spot.Fill, spot.X, spot.Y + 0.35*spot.Size, spot.Size})
		}
	}
	return labels
}

// ownLabel is the cell's own text, which moves down if there is a number in the corner.
func (l look) ownLabel() label {
	size, middle := min(14, 36/float64(len(l.text))), float64(art.Box/2)
	if l.number != trace.None {
		size, middle = min(size, 12), 20.5
	}
	return label{l.text, art.Light.Ink, art.Box / 2, middle + 0.36*size, size}
}

func (l look) cornerLabel(onSolid bool) label {
	text, fill := strconv.Itoa(int(l.number)), art.Light.Faint
	if onSolid {
		fill = art.Light.Paper
	}
	digits := float64(len(text))
	size := min(9.5, 44/digits)
	return label{text, fill, 3.4 + 0.285*size*digits, 11, size}
}

// noteLabels gives each word a line.
func noteLabels(note string) (labels []label) {
	const mostLines = 4
	words := strings.Fields(note)
	if len(words) > mostLines {
		words = append(words[:mostLines-1], ellipsis)
	}
	size := 14.0
	for _, word := range words {
		size = min(size, 27/float64(len(words)), 42/float64(utf8.RuneCountInString(word)))
	}
	for i, word := range words {
		middle := art.Box/2 + (float64(i)-float64(len(words)-1)/2)*size
		labels = append(labels, label{word, art.Light.Ink, art.Box / 2, middle + 0.36*size, size})
	}
	return labels
}
