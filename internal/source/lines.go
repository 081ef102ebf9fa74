package source

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// ownStart ends the lines that an edit has put before the file's own.
const ownStart = "\n#line 1\n"

func (f File) own() File {
	if at := strings.LastIndex(f.Text, ownStart); at >= 0 {
		f.Text = f.Text[at+len(ownStart):]
	}
	return f
}

// Line returns a line, counting from 1, without the spaces around it; or "".
func (f File) Line(number int) string {
	lines := strings.Split(f.own().Text, "\n")
	if number < 1 || number > len(lines) {
		return ""
	}
	return strings.TrimSpace(lines[number-1])
}

// WithFirstLine puts a line in front of a C or C++ file, whose own lines keep their numbers.
func (f File) WithFirstLine(line string) File {
	f.Text = line + ownStart + f.Text
	return f
}

// Lines returns the file's own.
func (f File) Lines() []string {
	text := strings.ReplaceAll(f.own().Text, "\r\n", "\n")
	return strings.Split(strings.TrimRight(text, "\n"), "\n")
}

// lineAt counts as Line does.
func (f File) lineAt(offset int) int {
	f.Text = f.Text[:offset]
	return 1 + strings.Count(f.own().Text, "\n")
}

// LoopAround returns the first line of the innermost loop that has all these lines, or 0.
// Python's for comes to an end, however late, so a while around it is the one to blame.
func (f File) LoopAround(lines []int) (first int) {
	code := f.own().Code()
	inWhile := false
	lineAt := func(offset int) int { return 1 + strings.Count(code[:offset], "\n") }
	for _, at := range regexp.MustCompile(`\b(?:(?:for|while)\b|(?:do|loop)\s*\{)`).FindAllStringIndex(code, -1) {
		if lineAt(at[0]) > slices.Min(lines) {
			break
		}
		ends := f.isPython() && code[at[0]:at[1]] == "for"
		if lineAt(f.endOfStatement(code, at[0])) < slices.Max(lines) || ends && inWhile {
			continue
		}
		first = lineAt(at[0])
		inWhile = inWhile || !ends
	}
	return first
}

// endOfStatement goes by indentation in Python, and otherwise by brackets.
func (f File) endOfStatement(code string, start int) int {
	if f.isPython() {
		return endOfIndented(code, start)
	}
	semicolonEnds := !slices.Contains([]string{".go", ".rs"}, filepath.Ext(f.Name)) // their loops always have braces
	depth := 0
	for i := start; i < len(code); i++ {
		depth += depthChange(code[i])
		if depth <= 0 && (code[i] == '}' || code[i] == ';' && semicolonEnds) {
			return i
		}
	}
	return len(code)
}

func endOfIndented(code string, start int) (end int) {
	indent := func(line string) int { return len(line) - len(strings.TrimLeft(line, " \t")) }
	offset := strings.LastIndexByte(code[:start], '\n') + 1
	head := indent(code[offset:])
	for line := range strings.Lines(code[offset:]) {
		if strings.TrimSpace(line) != "" {
			if offset > start && indent(line) <= head {
				break
			}
			end = offset
		}
		offset += len(line)
	}
	return end
}

// WithStepBeforeLoops gives each `loop` and `while` of a Rust program a step that changes nothing,
// on the same line. Rust's backtrace names the line of the instruction before the interrupted one,
// and at the top of a loop that would be a line outside it.
func (f File) WithStepBeforeLoops() File {
	const step = "let mut _gridwave = 0; _gridwave += 1; "
	loops := regexp.MustCompile(`([;{}]\s*)(?:'\w+\s*:\s*)?(?:loop|while)\b`)
	var edits []edit
	for _, at := range loops.FindAllStringSubmatchIndex(f.Code(), -1) {
		start := at[3]
		edits = append(edits, edit{start, start, step})
	}
	return f.with(edits)
}

// WithStreamsInStep lets C++ streams share their buffers with C's again. It reports
// whether they did not, and the program reads through both.
func (f File) WithStreamsInStep() (mended File, mixes bool) {
	var edits []edit
	for _, at := range regexp.MustCompile(`sync_with_stdio\s*\(\s*(\w+)`).FindAllStringSubmatchIndex(f.Code(), -1) {
		edits = append(edits, edit{at[2], at[3], "true"})
	}
	mended = f.with(edits)
	return mended, mended != f && f.has(`\bcin\s*>>|getline\s*\(\s*(std::)?cin`) && f.has(`\b(scanf|getchar|fgets|gets)\s*\(`)
}
