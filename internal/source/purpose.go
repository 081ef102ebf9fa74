package source

import "strings"

// What a file is for, as far as its text shows.

func (f File) definesSolution() bool { return f.has(`\bsolution\s*[(=]|\bclass\s+Solution\b`) }

// IsFunctionOnly reports whether the file is for a judge that calls a function
// named solution: it has one, and reads no input.
func (f File) IsFunctionOnly() bool {
	const reading = `(?i)\b(input|stdin|System\.in|cin|scanf\w*|getchar\w*|f?read\w*|open|Scanner)\b`
	return f.definesSolution() && !f.has(reading)
}

// MayBeSolution reports whether the file shows a sign of reading a puzzle's input, or of
// defining a solution. Opening a file to read is such a sign, but not in a script that also
// deletes or moves files, or runs commands.
func (f File) MayBeSolution() bool {
	const (
		standardInput = `\b(input|raw_input|fileinput|stdin|Stdin|STDIN_FILENO|cin|w?scanf\w*|getchar\w*|gets|readLine|readln\w*|fmt\.Scan\w*)\b`
		onTheJVM      = `\b(System|FileDescriptor)\s*\.\s*(in\b|")|java\.lang\.System\.\*` // Code has made a string of Kotlin's quoted name
		descriptor0   = `\b(open|fdopen|FileIO|read|readSync|readFile|readFileSync|fstat)\s*\(\s*0\b`
		managesFiles  = `(?i)\b(shutil|subprocess|unlink\w*|rm(dir|tree|Sync)\w*|rename\w*|os\.(remove\w*|system)|Files\.(delete|move)\w*)\b`
	)
	if f.definesSolution() || f.has(standardInput+"|"+onTheJVM+"|"+descriptor0) {
		return true
	}
	_, opened := f.Redirect()
	return strings.Contains(f.Text, "dev/stdin") || opened.Input != "" && !f.has(managesFiles)
}
