package infer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/page"
)

// A function's statement bounds measures. The writer needs those bounds by the names of its columns.

// cellsName stands for the values of a grid, in the statement's bounds.
func cellsName(part int) string { return fmt.Sprintf("cells.%d", part) }

func (s *signature) giveStatement(w *writer, measures map[*column][]string) {
	names := map[string]string{}
	give := func(name string, measures ...string) {
		for _, measure := range measures {
			for _, other := range s.statement.NamesFor(measure) {
				names[other] = cmp.Or(names[other], name)
			}
			names[measure] = name
		}
	}
	for _, c := range w.columns {
		c.isOwn = true
		give(c.name, measures[c]...)
	}
	stated := *s.statement
	stated.Bounds, stated.Passages = slices.Clone(stated.Bounds), make([]*page.Passage, len(s.arguments))
	for i, own := range s.spellings {
		if own.argument < 0 {
			continue
		}
		w.passages[i], stated.Passages[own.argument] = []int{own.argument}, &page.Passage{}
		if s.parts[i].isGrid() {
			give(cellsName(i), own.measures...)
			stated.Passages[own.argument].Names = []string{cellsName(i)}
		}
		stated.Bounds = append(stated.Bounds, s.impliedBounds(i)...)
	}
	w.statement = stated.Renamed(func(name string) string { return names[name] })
	w.statement.Bounds = slices.DeleteFunc(w.statement.Bounds, func(b page.Bound) bool { return b.Name == "" && b.Counts && !s.isOfGrid(b) })
	w.compareWithLaterNames()
}

// impliedBounds returns those that a part's measures have by other words: its length by "at most 100
// queries", and each column by what is said of all values.
func (s *signature) impliedBounds(index int) (implied []page.Bound) {
	p, own := s.parts[index], s.spellings[index]
	name := s.arguments[own.argument].Name
	copyTo := func(measure string, bounds []page.Bound) {
		for _, b := range bounds {
			b.Name = measure
			implied = append(implied, b)
		}
	}
	for _, b := range s.statement.Bounds {
		isAfterNumber := s.arguments[b.Passage].Levels() == 0 && !strings.Contains(b.Source.Text, s.arguments[b.Passage].Name) // and so of no argument yet
		isOwnCount := b.Name == "" && b.Counts && (b.Passage == own.argument || isAfterNumber)
		if isOwnCount && (p.kind == list || p.kind == inline) && !s.isStated(page.LengthOf(name, 0)) {
			copyTo(page.LengthOf(name, 0), []page.Bound{b})
		}
	}
	for column := 0; p.width > 1 && column < p.width; column++ {
		copyTo(own.measures[column], s.boundsOf(page.ValuesIn(name)))
		copyTo(own.measures[column], s.boundsOf(own.measures[column])) // another argument's column may have the same name
	}
	if p.kind == table && p.rows != p.cols {
		implied = append(implied, s.boundsByArea(page.LengthOf(name, 0), page.LengthOf(name, 1))...)
	}
	return implied
}

// boundsByArea makes bounds on the sides of a limit such as m×n ≤ 100,000. Most boards that were drawn without them would break it.
func (s *signature) boundsByArea(rows, cols string) (bounds []page.Bound) {
	isAreaOf := func(t form.Term) bool {
		names := t.Names()
		return len(names) == 2 && t.Formula.Operator == "*" && slices.Contains(s.statement.NamesFor(rows), names[0]) && slices.Contains(s.statement.NamesFor(cols), names[1])
	}
	for _, c := range s.statement.Comparisons {
		if !isAreaOf(c.Less) || !c.More.IsConstant() {
			continue
		}
		const longest = 1000 // a thin board shows no more if it is longer
		for _, side := range []string{rows, cols} {
			bounds = append(bounds, page.Bound{Name: side, Low: new(constant(1)), High: new(constant(min(c.More.Number, longest))), Source: c.Source})
		}
		bounds = append(bounds, page.Bound{Name: cols, High: new(c.More.With("/", form.Term{Name: rows})), Source: c.Source})
	}
	return bounds
}

func (s *signature) isOfGrid(b page.Bound) bool {
	part := slices.IndexFunc(s.spellings, func(own spelling) bool { return own.argument == b.Passage })
	return part >= 0 && s.parts[part].isGrid()
}

// compareWithLaterNames keeps k ≤ n×m where k comes before n and m, and so cannot have them in its range.
func (w *writer) compareWithLaterNames() {
	for _, b := range w.statement.Bounds {
		c := w.named(b.Name)
		if b.Name == "" || c == nil || b.High == nil || w.isBoundedBy(b.High.Name, b.Name) {
			continue
		}
		isLater := func(name string) bool { return slices.Index(w.columns, w.named(name)) > slices.Index(w.columns, c) }
		if slices.ContainsFunc(b.High.Names(), isLater) {
			w.statement.Comparisons = append(w.statement.Comparisons, page.Comparison{Less: form.Term{Name: b.Name}, More: *b.High, Source: b.Source})
		}
	}
}

// isBoundedBy reports whether one name has another in its lower bound already.
func (w *writer) isBoundedBy(name, other string) bool {
	return slices.ContainsFunc(w.statement.Bounds, func(b page.Bound) bool {
		return name != "" && b.Name == name && b.Low != nil && slices.Contains(b.Low.Names(), other)
	})
}
