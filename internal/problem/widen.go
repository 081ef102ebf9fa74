package problem

import (
	"context"
	"math"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/sheet"
	"github.com/gridwave/gridwave/internal/suite"
	"github.com/gridwave/gridwave/internal/vary"
)

// The most that a draft's inputs have. A validator may allow far more than a check has time for.
const (
	mostCells    = 1100 * 1100 // room for the common limit of 1000 by 1000
	mostListed   = 400_000     // values in a list, which come to a few megabytes
	lightEntries = 60          // in a list of a light input
)

// widen asks the validator for the range of each number of a form. The form is parsed anew, since
// with a validator nothing that the inputs merely share need be kept.
func (j *jury) widen(ctx context.Context, text string) *draft {
	ask := func(text string) error { return j.askValidator(ctx, text) }
	varier := newVarier(gen.NewRand(suite.FixedSeed, 0), j.newBudget(), ask)
	w := widener{Varier: varier, originals: j.originals}
	full, light := form.MustParse(text), form.MustParse(text)
	w.widenFields(full)
	w.widenCells(full)
	capSizes(full)

	for _, field := range light.Fields(form.Size, form.Count, form.Number) {
		low, high := full.Field(field.Name).Low, full.Field(field.Name).High
		if field.Kind == form.Count && high.IsConstant() {
			high.Number = min(high.Number, max(light.Outer(low).High, lightEntries))
		}
		light.SetBounds(field, low, high)
	}
	light.Grid = full.Grid
	return &draft{full: j.puzzleOf(full), light: j.puzzleOf(light)}
}

type widener struct {
	*vary.Varier
	originals []string
}

// A probe is the range that a field has on one of the originals.
type probe struct {
	form.Range
	board *form.Board
}

// probes returns those of a short, a middling and a long original, since a range may depend on a size.
func (w widener) probes(f *form.Form, placeIn func(form.Input) (sheet.Place, bool)) (probes []probe) {
	for _, n := range slices.Compact([]int{len(w.originals) - 1, len(w.originals) / 2, len(w.originals) / 5}) {
		in, err := f.Read(strings.NewReader(w.originals[n]), MostBytes)
		if err != nil {
			continue
		}
		if place, ok := placeIn(in); ok {
			probes = append(probes, probe{w.Range(sheet.Parse(w.originals[n]), place), in[0]})
		}
	}
	return probes
}

func (w widener) widenFields(f *form.Form) {
	fields := f.Fields(form.Size, form.Count, form.Number)
	for i, field := range fields {
		probes := w.probes(f, func(in form.Input) (sheet.Place, bool) {
			line, word, ok := f.PlaceOf(in, field)
			return sheet.Place{Line: line, Word: word}, ok
		})
		if probes == nil {
			continue
		}
		widest := probes[0].Range
		for _, p := range probes {
			if p.Low == p.High { // no end was found, so it is as in the inputs
				p.Range = f.Outer(form.Term{Name: field.Name})
			}
			widest = form.Range{Low: min(widest.Low, p.Low), High: max(widest.High, p.High)}
		}
		if field.Kind == form.Size {
			widest.Low = max(widest.Low, 1)
		}
		low, high := field.Low, field.High
		if low.IsConstant() {
			low.Number = widest.Low
		}
		// A bound by another field that all the inputs keep may be a guarantee, which no range names.
		if name := boundingField(f, fields[:i], probes); name != "" && field.Kind == form.Number {
			high = form.Term{Name: name}
		} else if high.IsConstant() {
			high.Number = widest.High
		}
		f.SetBounds(field, low, high)
	}
}

// boundingField returns the name of an earlier single number that is the top of each range, or "".
func boundingField(f *form.Form, earlier []*form.Field, probes []probe) string {
	if !slices.ContainsFunc(probes, func(p probe) bool { return p.High != probes[0].High }) {
		return ""
	}
	for _, field := range earlier {
		differs := func(p probe) bool { return f.Value(p.board, form.Term{Name: field.Name}, 0) != p.High }
		if !field.Line().IsList && !slices.ContainsFunc(probes, differs) {
			return field.Name
		}
	}
	return ""
}

// widenCells is for a board of amounts. Where cells are kinds of thing, the inputs have shown them all.
func (w widener) widenCells(f *form.Form) {
	g := f.Grid
	if g == nil || !g.Spaced || g.Letters || len(g.Spans) > 1 || g.Spans[0].Low == g.Spans[0].High {
		return
	}
	line := f.Lines[slices.IndexFunc(f.Lines, func(l *form.Line) bool { return l.IsGrid && l.Other == nil })]
	span := &g.Spans[0]
	for _, p := range w.probes(f, func(in form.Input) (sheet.Place, bool) { return sheet.Place{Line: f.StartOf(in, line)}, true }) {
		span.Low = max(min(span.Low, p.Low), -math.MaxInt32)
		span.High = min(max(span.High, p.High), math.MaxInt32)
	}
}

// capSizes keeps the largest input to a few megabytes.
func capSizes(f *form.Form) {
	const longestSide = 100_000 // where the cells are not spelt
	limit := func(field *form.Field, most int) {
		most = max(most, f.Outer(field.Low).High)
		if f.Outer(field.High).High > most {
			f.SetBounds(field, field.Low, form.Term{Number: most})
		}
	}
	sides := f.Fields(form.Size)
	for _, side := range sides {
		limit(side, longestSide)
	}
	for most := longestSide; f.BoardCells() > mostCells && most > 1; most = most * 9 / 10 {
		for _, side := range sides {
			limit(side, most)
		}
	}
	for _, count := range f.Fields(form.Count) {
		limit(count, mostListed/max(len(f.CountedBy(count.Name)), 1))
	}
}
