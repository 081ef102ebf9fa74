package source

import (
	"regexp"
	"strings"
)

// The files that a redirected program opens, in its working folder.
const (
	InputFile  = "input.txt"
	OutputFile = "output.txt"
)

// Calls whose first argument names a file. The rest do so only if it has a
// string in it, since a program's own function may have such a name.
const (
	sureOpeners  = `f(?:re)?open|[io]?fstream\s+\w+|new\s+(?:java\.io\.)?File(?:InputStream|Reader|OutputStream|Writer)?|(?:read|write)FileSync|createReadStream|os\.(?:Open|ReadFile|Create)`
	otherOpeners = `open|create|read_to_string|File(?:InputStream|Reader)?|Print(?:Stream|Writer)|Paths\.get|Path\.of|Path`
)

// Opened is the files that a source opens, as it spells them. Either may be "".
type Opened struct{ Input, Output string }

// Redirect makes the program open InputFile wherever it opens a file to read, and
// OutputFile wherever it opens one to write.
func (f File) Redirect() (redirected File, opened Opened) {
	code := f.Code()
	builtInOpen := f.isPython() && !f.has(`\bdef\s+open\b`)
	standard := regexp.MustCompile(`^\s*[012]?\s*$|dev/std|FileDescriptor|fileno|\.fd\b`)
	var edits []edit
	for _, at := range regexp.MustCompile(`\b(?:(`+sureOpeners+`)|`+otherOpeners+`)\s*\(`).FindAllStringSubmatchIndex(code, -1) {
		call, from := code[at[0]:at[1]], at[1]
		to := from + argumentLength(code[from:])
		sure := at[2] >= 0 || builtInOpen && strings.HasPrefix(call, "open")
		nested := len(edits) > 0 && from < edits[len(edits)-1].to
		if nested || !sure && !strings.Contains(code[from:to], `"`) || standard.MatchString(f.Text[from:to]) {
			continue
		}
		name := spelledName(f.Text[from:to])
		if writes(call, name, f.Text[to:]) {
			opened.Output = name
			edits = append(edits, edit{from, to, `"` + OutputFile + `"`})
		} else {
			opened.Input = name
			edits = append(edits, edit{from, to, `"` + InputFile + `"`})
		}
	}
	return f.with(edits), opened
}

// argumentLength returns the bytes up to the comma or bracket that ends an argument.
func argumentLength(code string) int {
	depth := 0
	for i, c := range code {
		switch {
		case depth == 0 && (c == ',' || c == ')'):
			return i
		case strings.ContainsRune("([{", c):
			depth++
		case strings.ContainsRune(")]}", c):
			depth--
		}
	}
	return 0
}

// spelledName returns the last string in an argument, or else all of it.
func spelledName(argument string) string {
	literals := regexp.MustCompile(stringLiteral).FindAllString(argument, -1)
	if literals == nil {
		return strings.TrimSpace(argument)
	}
	last := literals[len(literals)-1]
	return strings.ReplaceAll(last[1:len(last)-1], `\\`, `\`)
}

func writes(call, name, afterName string) bool {
	return regexp.MustCompile(`(?i)ofstream|output|write|print|create\s*\(`).MatchString(call) ||
		regexp.MustCompile(`^,\s*(mode\s*=\s*)?["'][wa]`).MatchString(afterName) ||
		isNamedLikeOutput(name)
}

// SeemsToWrite reports whether a line of code that opens a file of this name does so to write.
func SeemsToWrite(line, name string) bool {
	return regexp.MustCompile(`(?i)write|save|["'][wa]b?["']`).MatchString(line) || isNamedLikeOutput(name)
}

func isNamedLikeOutput(name string) bool {
	return regexp.MustCompile(`(?i)(^|[/\\_.])out(put)?(\.\w+)?$`).MatchString(name)
}
