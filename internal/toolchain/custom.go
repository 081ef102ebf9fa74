package toolchain

import (
	"errors"
	"os/exec"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/gridwave/gridwave/internal/msg"
)

// The commands that a user spells out. No shell reads them.

func (p *Executable) useCustom(command string) (err error) {
	words := splitWords(command)
	if len(words) == 0 || !strings.Contains(command, "{src}") {
		return msg.New("--compile needs a command with {src} in it, such as \"g++ -O0 {src} -o {exe}\"",
			"--compile에는 {src}가 들어간 명령이 필요합니다. 예: \"g++ -O0 {src} -o {exe}\"")
	}
	for i, word := range words {
		words[i] = strings.NewReplacer("{src}", p.file, "{exe}", p.exeName()).Replace(word)
	}
	words[0], err = Locate(words[0])
	p.compiler = words[0]
	p.builds = []build{{argv: words, links: p.callerBuild}}
	p.listsPackages = false
	return err
}

// splitWords splits at spaces outside quotes, and drops the quotes. A backslash is
// itself, for the paths of Windows. It returns nil if a quote stays open.
func splitWords(command string) (words []string) {
	var word strings.Builder
	var quote rune
	inWord := false
	for _, c := range command + " " {
		switch {
		case c == quote:
			quote = 0
		case quote == 0 && (c == '"' || c == '\''):
			quote, inWord = c, true
		case quote != 0 || !unicode.IsSpace(c):
			word.WriteRune(c)
			inWord = true
		case inWord:
			words = append(words, word.String())
			word.Reset()
			inWord = false
		}
	}
	if quote != 0 {
		return nil
	}
	return words
}

// Locate returns the absolute path of a command.
func Locate(name string) (string, error) {
	path, err := exec.LookPath(name)
	if err != nil && !errors.Is(err, exec.ErrDot) { // the user has named it, so this folder will do
		return "", msg.New("%s: no such command, or it cannot be run", "%s: 그런 명령이 없거나 실행할 수 없습니다", name)
	}
	return filepath.Abs(path)
}
