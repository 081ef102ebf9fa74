package source

import (
	"regexp"
	"strings"
)

// A path in a source may lead to the files of whoever checks it. A judge has no such files,
// and so the copy gets none either: a mark before the path makes it a relative one, below a
// folder that does not exist. This holds even where programs cannot be confined.
const (
	pathMark = "gridwave-away-"
	// A judge does have /tmp, so its files become files of the launch's own folder.
	temporaryMark = pathMark + "tmp-"
)

// WithPathsInside keeps each path that the source spells out from leaving the folder of the launch.
func (f File) WithPathsInside() File {
	const (
		// "/div" may be a word of the puzzle, so a path must have a second name or an extension.
		fromRoot = `/[\pL\pN_.][^/]*[/.]`
		fromHome = `~[/\\]`
		onDrive  = `[A-Za-z]:(/|\\.*[\\.])`
		onServer = `\\{2,4}[\w.?]+\\`
		upwards  = `(\.[/\\]+)?\.\.[/\\].*\pL` // without a letter it may be a row of a board
	)
	leadsOut := regexp.MustCompile(`^(` + strings.Join([]string{fromRoot, fromHome, onDrive, onServer, upwards}, "|") + `)`)
	isSystems := regexp.MustCompile(`^/(dev|proc|usr)/`)
	upward := regexp.MustCompile(`\.\.[/\\]`)

	code := f.Code()
	var edits []edit
	for _, at := range regexp.MustCompile(`"[^"]*"`).FindAllStringIndex(code, -1) {
		from, to := at[0]+1, at[1]-1
		path := f.Text[from:to]
		isEndOfPath := strings.HasSuffix(strings.TrimRight(code[:at[0]], " \t"), "+")
		if !leadsOut.MatchString(path) || isSystems.MatchString(path) || isEndOfPath || strings.Contains(path, "\n") {
			continue
		}
		// Windows resolves .. without asking whether the folder before it exists.
		marked := upward.ReplaceAllString(path, pathMark+"$0")
		if name, isTemporary := strings.CutPrefix(marked, "/tmp/"); isTemporary {
			marked = temporaryMark + name
		} else {
			marked = pathMark + marked
		}
		edits = append(edits, edit{from, to, marked})
	}
	return f.with(edits)
}

// WithoutPathMarks spells the paths in what a program or a compiler has printed as the source does.
func WithoutPathMarks(output string) string {
	output = strings.ReplaceAll(output, temporaryMark, "/tmp/")
	return strings.ReplaceAll(output, pathMark, "")
}
