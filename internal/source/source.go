// Package source reads a learner's source file as text, and edits a copy of it.
// It parses no language: whoever uses an edit finds out by running it whether it helped.
package source

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/scan"
)

// maxSize is far more than a judge takes, so a larger file is not a solution.
const maxSize = 1 << 20

// A File is a source in memory. Every edit keeps the numbers of its lines.
type File struct {
	Name string // without its folder, as UTF-8
	Text string // as UTF-8
	// Respelt is set if the file is not UTF-8, so that Text has stand-ins for its Hangul; see scan.Code.
	Respelt bool
}

// Read reads an ordinary file.
func Read(path string) (File, error) {
	info, err := os.Stat(path)
	if err != nil {
		return File{}, err
	}
	if !info.Mode().IsRegular() { // even opening a pipe can wait for ever
		return File{}, msg.New("%s: not an ordinary file. Save the source to a file first", "%s: 일반 파일이 아닙니다. 소스를 파일로 저장하세요", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return File{}, err
	}
	defer file.Close()
	raw, err := io.ReadAll(io.LimitReader(file, maxSize+1))
	if err != nil {
		return File{}, err
	}
	if len(raw) > maxSize {
		return File{}, msg.New("%s: a source file may have at most 1 MiB", "%s: 소스 파일은 1 MiB 이하여야 합니다", path)
	}
	text, err := scan.Code(raw)
	if err != nil {
		return File{}, msg.Join(": ", msg.Raw(path), msg.Of(err))
	}
	name := strings.ToValidUTF8(filepath.Base(path), "\uFFFD") // an archive from Windows may leave it in CP949
	return File{Name: name, Text: text, Respelt: text != string(scan.Decode(raw))}, nil
}

// Patterns of the languages' words.
const (
	Identifier    = `[\pL\pM\pN_$]+`
	stringLiteral = `"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|` + "`[^`]*`"
)

// Code returns the text with comments and the insides of strings blanked, and
// every other byte in its place.
func (f File) Code() string { return f.blanked(true) }

func (f File) withoutComments() string { return f.blanked(false) }

func (f File) blanked(stringsToo bool) string {
	comment := `//.*|/\*(?s:.*?)\*/`
	if f.isPython() {
		comment = `'''(?s:.*?)'''|#.*`
	}
	tokens := regexp.MustCompile(`"""(?s:.*?)"""|` + comment + `|` + stringLiteral)
	return tokens.ReplaceAllStringFunc(f.Text, func(token string) string {
		isString := strings.ContainsAny(token[:1], "\"'`")
		if isString && !stringsToo {
			return token
		}
		blanked := []byte(token)
		for i, c := range blanked {
			if c != '\n' {
				blanked[i] = ' '
			}
		}
		if isString {
			blanked[0], blanked[len(blanked)-1] = '"', '"'
		}
		return string(blanked)
	})
}

// pattern compiles on demand, so that no command starts slower.
func pattern(text string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(text) })
}

// has reports whether the code matches a pattern.
func (f File) has(pattern string) bool { return regexp.MustCompile(pattern).MatchString(f.Code()) }

// A span is the bytes from one offset up to another.
type span struct{ from, to int }

// An edit replaces the bytes from one offset up to another.
type edit struct {
	from, to int
	text     string
}

// with takes edits that are in order and do not overlap.
func (f File) with(edits []edit) File {
	var text strings.Builder
	end := 0
	for _, e := range edits {
		text.WriteString(f.Text[end:e.from] + e.text)
		text.WriteString(strings.Repeat("\n", strings.Count(f.Text[e.from:e.to], "\n")))
		end = e.to
	}
	f.Text = text.String() + f.Text[end:]
	return f
}

// Rename replaces each name in the code for which rename returns another. It is
// also told the code before and after the name.
func (f File) Rename(rename func(before, name, after string) string) File {
	code := f.Code()
	var edits []edit
	for _, at := range regexp.MustCompile(Identifier).FindAllStringIndex(code, -1) {
		edits = append(edits, edit{at[0], at[1], rename(code[:at[0]], code[at[0]:at[1]], code[at[1]:])})
	}
	return f.with(edits)
}
