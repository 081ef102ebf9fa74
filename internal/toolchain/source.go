package toolchain

import (
	"regexp"
	"strings"
)

const (
	stringLiteral = `"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`
	slashComment  = `//.*|/\*(?s:.*?)\*/`
)

// withoutCommentsOrStrings blanks them, and keeps every other byte in its place.
func withoutCommentsOrStrings(source string) string {
	return regexp.MustCompile(`"""(?s:.*?)"""|`+stringLiteral+`|`+slashComment).ReplaceAllStringFunc(source, func(text string) string {
		return strings.Repeat(" ", len(text))
	})
}

// DataFiles returns the names like input.txt that the code has in quotes.
func (p *Executable) DataFiles() (names []string) {
	comment := slashComment
	if strings.HasSuffix(p.file, ".py") {
		comment = `#.*`
	}
	isDataFile := regexp.MustCompile(`(?i)^["'].*(\.(txt|in|inp|dat)|\binput)["']$`)
	for _, token := range regexp.MustCompile(stringLiteral+`|`+comment).FindAllString(p.source, -1) {
		if isDataFile.MatchString(token) {
			names = append(names, strings.ReplaceAll(token[1:len(token)-1], `\\`, `\`))
		}
	}
	return names
}
