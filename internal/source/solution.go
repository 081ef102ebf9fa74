package source

import (
	"regexp"
	"strings"
)

// What a file is for, as far as its text shows.

func (f File) definesSolution() bool {
	const leetCodesScript = `@param\s*\{[^\n]*\n(?s:.*)\bvar\s+\w+\s*=\s*function\b` // it has no class, and no fixed name
	return f.has(`\bsolution\s*[(=]|\bclass\s+Solution\b`) || f.syntax() == javaScript && regexp.MustCompile(leetCodesScript).MatchString(f.Text)
}

// readsInput reports whether the file shows a sign of reading standard input.
func (f File) readsInput() bool {
	const (
		standardInput = `\binput\s*\(|\b(raw_input|fileinput|stdin|Stdin|STDIN_FILENO|cin|w?scanf\w*|getchar\w*|gets|readLine|readln\w*|fmt\.Scan\w*)\b`
		onTheJVM      = `\b(System|FileDescriptor)\s*\.\s*(in\b|")|java\.lang\.System\.\*` // Code has made a string of Kotlin's quoted name
		descriptor0   = `\b(open|fdopen|FileIO|read|readSync|readFile|readFileSync|fstat)\s*\(\s*0\b`
	)
	return f.has(standardInput+"|"+onTheJVM+"|"+descriptor0) || strings.Contains(f.Text, "dev/stdin")
}

// IsFunctionOnly reports whether the file is for a judge that calls a function: it
// has one, and reads no input.
func (f File) IsFunctionOnly() bool {
	if !f.definesSolution() || f.readsInput() {
		return false
	}
	_, opened := f.Redirect()
	return opened.Input == ""
}

// MayBeSolution reports whether the file shows a sign of reading a puzzle's input, or of
// defining a solution. Opening a file to read is such a sign, but not in a script that also
// deletes or moves files, or runs commands.
func (f File) MayBeSolution() bool {
	const managesFiles = `(?i)\b(shutil|subprocess|unlink\w*|rm(dir|tree|Sync)\w*|rename\w*|os\.(remove\w*|system)|Files\.(delete|move)\w*)\b`
	if f.definesSolution() || f.readsInput() || f.has(`\binput\b`) {
		return true
	}
	_, opened := f.Redirect()
	return opened.Input != "" && !f.has(managesFiles)
}
