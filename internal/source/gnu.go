package source

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// The edits that spell out what GCC understands, for a compiler that does not.

// A Position is where a compiler points. Both count from 1, and the column is in bytes.
type Position struct{ Line, Column int }

func (f File) offsetsOf(positions []Position) (offsets []int) {
	lines := strings.SplitAfter(f.Text, "\n")
	for _, at := range positions {
		if 1 <= at.Line && at.Line <= len(lines) {
			offsets = append(offsets, len(strings.Join(lines[:at.Line-1], ""))+at.Column-1)
		}
	}
	return offsets
}

// WithArraysFilled takes the initialiser from the arrays of variable length that are declared at
// these positions, as in int a[n][m] = {0}, and fills them with a loop. It leaves those that
// list several values.
func (f File) WithArraysFilled(positions []Position) File {
	// The loop is the value of one more variable, since the declaration may go on after it.
	const filler = `, *%[1]s_filled = ({ for (auto *_cell = &%[2]s; (char *)_cell < (char *)%[1]s + sizeof %[1]s; _cell++) *_cell = {}; %[3]s nullptr; })`
	arrays := regexp.MustCompile(`(` + Identifier + `)\s*((?:\[[^\[\]]+\]\s*)+)=?\s*\{[\s{]*([^{},;\n]*)[\s,}]*\}`)
	code := f.Code()
	offsets := f.offsetsOf(positions)
	var edits []edit
	for _, at := range arrays.FindAllStringSubmatchIndex(code, -1) {
		isMeant := slices.ContainsFunc(offsets, func(offset int) bool { return at[0] <= offset && offset < at[1] })
		if !isMeant || strings.Count(code[at[0]:at[1]], "{") != strings.Count(code[at[0]:at[1]], "}") {
			continue
		}
		name := code[at[2]:at[3]]
		firstCell := name + strings.Repeat("[0]", strings.Count(code[at[4]:at[5]], "["))
		var setFirst string
		if strings.TrimSpace(code[at[6]:at[7]]) != "" {
			setFirst = firstCell + " = " + f.Text[at[6]:at[7]] + ";"
		}
		edits = append(edits, edit{at[5], at[1], fmt.Sprintf(filler, name, firstCell, setFirst)})
	}
	return f.with(edits)
}

// WithTypeOfMain puts int before a main that has no type, if it is at one of these positions.
func (f File) WithTypeOfMain(positions []Position) File {
	for _, offset := range f.offsetsOf(positions) {
		if 0 <= offset && offset < len(f.Text) && regexp.MustCompile(`^main\b`).MatchString(f.Text[offset:]) {
			return f.with([]edit{{offset, offset, "int "}})
		}
	}
	return f
}

// Includes returns the headers that the file names, as in <queue>.
func (f File) Includes() (headers []string) {
	for _, found := range regexp.MustCompile(`(?m)^\s*#\s*include\s*[<"]([^>"]+)`).FindAllStringSubmatch(f.Text, -1) {
		headers = append(headers, found[1])
	}
	return headers
}
