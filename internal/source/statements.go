package source

import (
	"regexp"
	"slices"
	"strings"
)

// The statements of a script that stand outside all functions. They run whenever the file is loaded.

// statementsOf begins one at each line that lies in no brackets and does not go on from the line before.
func statementsOf(code string, language syntax) (all []span) {
	goesOn := regexp.MustCompile(`^(\s|(else|elif|except|finally)\b)`) // how a line begins that continues a statement
	isOpen := regexp.MustCompile(`(\\|^@.*)$`)                         // how one ends that is continued
	if language == javaScript {
		goesOn = regexp.MustCompile(`^\s*([.?:{+*/&|,=-]|(else|catch|finally)\b)`)
		isOpen = regexp.MustCompile(`([.?:*&|,=>]|[^+]\+|[^-]-|\belse)$`)
	}
	offset, depth, before := 0, 0, ""
	for line := range strings.Lines(code) {
		start := offset
		offset += len(line)
		text := strings.TrimSpace(line)
		if text == "" {
			continue
		}
		continues := depth > 0 || goesOn.MatchString(line) || isOpen.MatchString(before)
		if all == nil || !continues {
			all = append(all, span{from: start})
		}
		all[len(all)-1].to = offset
		before = text
		depth += depthAfter(line)
	}
	return all
}

// WithoutTestCalls drops the statements with which a script tries its own function: those that call it
// or read input, and those that depend on them. They could crash, take long, or leave a global changed.
func (f File) WithoutTestCalls(fn *Function) File {
	if f.syntax() != python && f.syntax() != javaScript {
		return f
	}
	code := f.Code()
	var (
		defines = regexp.MustCompile(`^\s*(?:@.*\s+)*(?:export\s+(?:default\s+)?)?(?:async\s+)?(?:def|class|function|import|from)\b\s*(` + Identifier + `)?`)
		assigns = regexp.MustCompile(`^\s*(?:(?:var|let|const)\s)?([^=(]*)=[^=]`)
		isValue = regexp.MustCompile(`^[^=]*=\s*(lambda\b|function\b|async\b|(\([^()]*\)|` + Identifier + `)\s*=>)`)
		names   = regexp.MustCompile(Identifier)
	)
	tainted := slices.Concat([]string{fn.Name, "stdin", "readline", "readFileSync"}, fn.Classes)
	if f.syntax() == python {
		tainted = append(tainted, "input", "open", "unittest")
	}
	var edits []edit
	for _, s := range statementsOf(code, f.syntax()) {
		statement := code[s.from:s.to]
		var made []string
		defined := defines.FindStringSubmatch(statement)
		assigned := assigns.FindStringSubmatch(statement)
		if defined != nil {
			made = defined[1:]
		} else if assigned != nil {
			made = names.FindAllString(assigned[1], -1)
		}
		if !slices.ContainsFunc(names.FindAllString(statement, -1), func(name string) bool { return slices.Contains(tainted, name) }) {
			continue
		}
		tainted = append(tainted, made...)
		if defined == nil && !isValue.MatchString(statement) && !slices.Contains(made, fn.Name) {
			edits = append(edits, edit{from: s.from, to: s.to})
		}
	}
	return f.with(edits)
}
