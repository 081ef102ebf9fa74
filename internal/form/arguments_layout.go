package form

import (
	"slices"

	"github.com/gridwave/gridwave/internal/value"
)

// A Layout is how one argument spells its line, as plain data for the exported validator.
type Layout struct {
	Line    int      `json:"line"`    // its index among the Lines
	Lengths []Term   `json:"lengths"` // of its lists, from the outermost in
	Packed  bool     `json:"packed"`  // the innermost list is a string
	Types   []string `json:"types"`   // of the words of a cell or an entry: number, boolean or string
}

// Layouts returns that of each argument, in order.
func (f *Form) Layouts() (layouts []Layout) {
	names := map[value.Kind]string{value.Number: "number", value.Boolean: "boolean", value.String: "string"}
	for _, argument := range f.Arguments {
		line := f.lineOf(argument)
		n := f.nestingOf(line)
		layout := Layout{Line: slices.Index(f.Lines, line), Lengths: n.lengths, Packed: n.packed}
		for word := range n.words {
			layout.Types = append(layout.Types, names[f.kindOf(line, word)])
		}
		layouts = append(layouts, layout)
	}
	return layouts
}
