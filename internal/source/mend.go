package source

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// The edits that answer what a compiler or a runtime has said. Each returns what
// it has changed, or "" if it does not apply.

// WithoutImports drops those of these lines that import something.
func (f File) WithoutImports(numbers ...int) (mended File, dropped string) {
	const goImport = `(?:[\w.]+\s+)?"[\w./-]+"\s*$`
	imports := regexp.MustCompile(`^(\s*)(?:import\b|from\s+\S+\s+import\b|#\s*include\b|use\s|extern\s+crate\b|.*\brequire\s*\([^()]*\)[\s;]*$|` + goImport + `)`)
	lines := strings.Split(f.Text, "\n")
	var all []string
	for i, line := range lines {
		found := imports.FindStringSubmatch(line)
		if found == nil || !slices.Contains(numbers, i+1) {
			continue
		}
		all = append(all, strings.TrimSpace(line))
		lines[i] = ""
		if f.isPython() {
			lines[i] = found[1] + "pass"
		}
	}
	f.Text = strings.Join(lines, "\n")
	return f, strings.Join(all, ", ")
}

// ErrorLines returns the lines of the file at which a compiler's output has an error.
func (f File) ErrorLines(output string) (numbers []int) {
	places := regexp.MustCompile(`(?m)^(?:\.[/\\]| *--> )?` + regexp.QuoteMeta(f.Name) + `:(\d+)(.*)`)
	for _, found := range places.FindAllStringSubmatch(output, -1) {
		if !strings.Contains(found[2], "note:") {
			number, _ := strconv.Atoi(found[1])
			numbers = append(numbers, number)
		}
	}
	return numbers
}

const renamedSuffix = "_renamed"

// Clashes returns the names that a C or C++ compiler found declared twice.
func Clashes(output string) (names []string) {
	output = strings.NewReplacer("‘", "'", "’", "'").Replace(output)
	clash := regexp.MustCompile(`reference to '(\w+)' is ambiguous|(?:conflicting types for|redefinition of) '(\w+)'|` +
		`\b([A-Za-z_]\w*)(?: ?\[\d*\]|\([^']*\))*' redeclared as different kind`)
	for _, found := range clash.FindAllStringSubmatch(output, -1) {
		name := strings.Join(found[1:], "")
		if !slices.Contains(names, name) && !strings.HasSuffix(name, renamedSuffix) {
			names = append(names, name)
		}
	}
	return names
}

// WithoutClashes renames the program's own things that have a name of the library's.
func (f File) WithoutClashes(output string) (mended File, renamed string) {
	names := Clashes(output)
	return f.WithOwnNames(names), strings.Join(names, ", ")
}

// WithOwnNames gives the program's own things of these names others, which no library has.
func (f File) WithOwnNames(names []string) File {
	return f.Rename(func(before, name, after string) string {
		if !slices.Contains(names, name) || isLibrarys(before, after) {
			return name
		}
		return OwnName(name)
	})
}

// OwnName is what WithOwnNames puts for a name.
func OwnName(name string) string { return name + renamedSuffix }

// isLibrarys reports whether a name stands as in std::size, v.size() or <time.h>.
func isLibrarys(before, after string) bool {
	line := strings.TrimSpace(before[strings.LastIndexByte(before, '\n')+1:])
	isMember := strings.HasSuffix(line, ".") || strings.HasSuffix(line, "->")
	isCalled := strings.HasPrefix(strings.TrimSpace(after), "(")
	return isMember && isCalled || strings.HasSuffix(line, "std::") || strings.HasPrefix(line, "#include")
}

// WithIncludes adds the headers that GCC has suggested.
func (f File) WithIncludes(output string) (mended File, added string) {
	var headers []string
	for _, found := range regexp.MustCompile(`(?:did you forget to|fixable by adding) \S*(#include <[\w./]+>)`).FindAllStringSubmatch(output, -1) {
		if !slices.Contains(headers, found[1]) && !strings.Contains(f.Code(), found[1]) {
			headers = append(headers, found[1])
		}
	}
	f.Text = strings.Join(headers, "\n") + ownStart + f.Text
	return f, strings.Join(headers, ", ")
}

// UsesScanfS reports whether the file reads as only Visual Studio can.
func (f File) UsesScanfS() bool { return f.has(`\bscanf_s\s*\(`) && !f.has(`define\s+scanf_s\b`) }

// WithoutVisualStudio puts standard C in place of scanf_s and void main.
func (f File) WithoutVisualStudio(string) (mended File, replaced string) {
	// scanf ignores the size that follows a buffer only if no other argument comes after it.
	sizeInTheMiddle := regexp.MustCompile(`scanf_s\s*\(\s*"[^"]*%\d*[cs[][^"]*%`).MatchString(f.Text)
	mended = f.Rename(func(_, name, after string) string {
		switch {
		case name == "scanf_s" && !sizeInTheMiddle:
			replaced = name
			return "scanf"
		case name == "void" && regexp.MustCompile(`^\s+main\s*\(`).MatchString(after):
			replaced = "void main"
			return "int"
		}
		return name
	})
	return mended, replaced
}
