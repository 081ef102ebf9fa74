package source

import (
	"regexp"
	"strings"
)

// A path in a source may lead to the files of whoever checks it. A judge has no such files,
// and so the copy gets none either. This holds even where programs cannot be confined.

// The ways in which a string may begin, if it is a path that leaves the working folder.
// A string that is changed and was no path could fail a right program, so these are narrow.
const (
	fromRoot = `/[\pL\pN_.][^/]*[/.]|/tmp$` // "/div" may be a word of the puzzle
	fromHome = `~[/\\]+[\pL.]`
	onDrive  = `[A-Za-z]:(/|\\.*[\\.])`
	onServer = `\\{4}[\w.-]{2,}\\\\`       // "\\r\\n" is a pattern
	upwards  = `(\.[/\\]+)?\.\.[/\\].*\pL` // without a letter it may be a row of a board
)

// WithPathsInside keeps each path that the source spells out from leaving the folder of the
// launch. The replacer spells them as the source does again, in what the copy prints.
func (f File) WithPathsInside() (File, *strings.Replacer) {
	leadsOut := regexp.MustCompile(`^(` + strings.Join([]string{fromRoot, fromHome, onDrive, onServer, upwards}, "|") + `)`)
	isSystems := regexp.MustCompile(`^/(dev|proc|usr)/`)
	code := f.Code()
	var edits []edit
	var spellings []string
	for _, at := range regexp.MustCompile(`"[^"]*"`).FindAllStringIndex(code, -1) {
		from, to := at[0]+1, at[1]-1
		path := f.Text[from:to]
		isEndOfPath := strings.HasSuffix(strings.TrimRight(code[:at[0]], " \t"), "+")
		if !leadsOut.MatchString(path) || isSystems.MatchString(path) || isEndOfPath || strings.Contains(path, "\n") {
			continue
		}
		moved := inside(path)
		edits = append(edits, edit{from, to, moved})
		spellings = append(spellings, spellingsOf(moved, path)...)
	}
	return f.with(edits), strings.NewReplacer(spellings...)
}

// inside makes a path a relative one of the same length, since it may have to fit an array.
// It leads to a folder that does not exist. But a judge does have /tmp, so that becomes the
// working folder.
func inside(path string) string {
	blank := func(part string) string { return strings.Repeat("_", len(part)) }
	path = regexp.MustCompile(`\.\.([/\\])`).ReplaceAllString(path, "__$1")
	path = regexp.MustCompile(`^/tmp(/|$)`).ReplaceAllString(path, "././$1")
	path = regexp.MustCompile(`^([A-Za-z]):`).ReplaceAllString(path, "${1}_")
	return regexp.MustCompile(`^(/|~|\\{4})`).ReplaceAllStringFunc(path, blank)
}

// spellingsOf returns pairs of a moved path and its original, as a program may print them:
// up to the first part that is filled in, and with its backslashes doubled or not.
func spellingsOf(moved, original string) []string {
	if end := strings.IndexAny(original, "{$%"); end >= 0 {
		moved, original = moved[:end], original[:end]
	}
	single := strings.NewReplacer(`\\`, `\`)
	doubled := strings.NewReplacer(`\`, `\\`)
	return []string{moved, original, single.Replace(moved), single.Replace(original), doubled.Replace(moved), doubled.Replace(original)}
}
