package scan

import (
	"bytes"
	"cmp"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridwave/gridwave/internal/msg"
)

// What comes along when an input is copied from a statement or a post: a title
// above it, code fences around it, and its answer below.

// maxTitleLines bounds the search for a header in a file that is no puzzle at all.
const maxTitleLines = 8

// SkipTitle passes over lines such as "예제 입력 1" or a code fence. A title has a
// letter that is not among the symbols, so no part of an input is taken for one.
// Bytes that are not UTF-8 count as such letters: they are Hangul in a file saved in CP949.
func (r *Reader) SkipTitle(symbols string) {
	isProse := func(c rune) bool {
		return (unicode.IsLetter(c) || c == utf8.RuneError || c == '`') && IndexAnyCase(symbols, c) < 0
	}
	for skipped := 0; r.Next(); skipped++ {
		isTitle := r.isFence() || r.mentions("sample input", "example input") || strings.ContainsFunc(r.letters(), isProse)
		if !isTitle || skipped == maxTitleLines {
			r.Unread()
			return
		}
		r.titleFault = cmp.Or(r.titleFault, r.savingFault())
	}
}

// End checks that nothing is left but closing fences, and an answer under its heading.
func (r *Reader) End() error {
	inAnswer := false
	for r.Next() {
		switch {
		case r.headsAnswer():
			inAnswer = true
		case r.mentions("입력", "input"):
			return r.ErrorAt(1, msg.New("a second input begins here: give one at a time", "여기서 두 번째 입력이 시작됩니다. 한 번에 하나만 넣어 주세요"))
		case !inAnswer && !r.isFence():
			return r.ErrorAt(1, extraText())
		}
	}
	if r.lines.Err() != nil {
		return r.EndedEarly(extraText())
	}
	return nil
}

func extraText() msg.Text {
	return msg.New("an extra row or other text follows the end of the input: check the sizes and counts above it",
		"앞에 적힌 크기나 개수보다 줄이 많거나, 입력 뒤에 다른 내용이 있습니다")
}

// pastInput reports whether the current line is one that follows a pasted input.
func (r *Reader) pastInput() bool { return r.isFence() || r.headsAnswer() }

func (r *Reader) isFence() bool {
	line := strings.TrimLeftFunc(r.letters(), isSpace)
	return strings.HasPrefix(line, "```") || strings.HasPrefix(line, "~~~")
}

func (r *Reader) headsAnswer() bool {
	return r.mentions("출력", "답", "output", "answer", "expected")
}

// cp949Spellings has the Korean words of headings, as Korean Windows saves them.
var cp949Spellings = map[string][]byte{
	"예제": {0xbf, 0xb9, 0xc1, 0xa6},
	"입력": {0xc0, 0xd4, 0xb7, 0xc2},
	"출력": {0xc3, 0xe2, 0xb7, 0xc2},
	"답":  {0xb4, 0xe4},
}

// mentions reports whether the current line has one of some lower-case words.
func (r *Reader) mentions(words ...string) bool {
	line := strings.ToLower(r.letters())
	return slices.ContainsFunc(words, func(word string) bool {
		spelling, isKorean := cp949Spellings[word]
		return strings.Contains(line, word) || isKorean && bytes.Contains(r.text, spelling)
	})
}

// A Line is the words of a line that is not empty.
type Line struct {
	Number int
	Words  []string
}

// Text returns the line with one space between its words.
func (l Line) Text() string { return strings.Join(l.Words, " ") }

// PastedLines returns an input whose form is not known, without its title, its fences
// and its answer.
func PastedLines(src io.Reader) (lines []Line, err error) {
	r := NewReader(src)
	lines, err = r.pastedLines()
	if err != nil {
		return nil, err
	}
	return lines, r.End()
}

// PastedAnswer returns the lines under the heading of an answer, after such an input. They
// end at a fence, or at the statement's next heading. It returns "" if there are none.
func PastedAnswer(src io.Reader) string {
	r := NewReader(src)
	if _, err := r.pastedLines(); err != nil {
		return ""
	}
	var answer []string
	isUnderHeading := false
	for r.Next() {
		switch {
		case !isUnderHeading && r.headsAnswer():
			isUnderHeading = true
			if _, rest, _ := strings.Cut(r.spacedWords(), ":"); rest != "" { // as in "Output: 5"
				answer = append(answer, strings.TrimSpace(rest))
			}
		case len(answer) > 0 && (r.isFence() || r.headsSection()):
			return strings.Join(answer, "\n")
		case isUnderHeading && !r.isFence():
			answer = append(answer, r.spacedWords())
		}
	}
	return strings.Join(answer, "\n")
}

// headsSection reports whether the current line begins what a statement has after its samples.
func (r *Reader) headsSection() bool {
	return r.mentions("힌트", "노트", "출처", "설명", "알고리즘 분류", "hint", "note", "explanation", "source")
}

// spacedWords returns the words of the current line, with one space between them.
func (r *Reader) spacedWords() string { return strings.Join(r.wordTexts(), " ") }

func (r *Reader) wordTexts() (texts []string) {
	for _, word := range r.Words() {
		texts = append(texts, word.Text)
	}
	return texts
}

// pastedLines stops before the first line that is no part of the input.
func (r *Reader) pastedLines() (lines []Line, err error) {
	for r.Next() {
		if !r.savingFault().IsZero() {
			return nil, r.ErrorAt(1, msg.Text{}) // the error names that fault
		}
		if r.isFence() || r.mentions("입력", "예제", "input", "sample", "출력", "output", "answer") {
			if len(lines) > 0 {
				r.Unread()
				break
			}
			continue
		}
		lines = append(lines, Line{Number: r.Line(), Words: r.wordTexts()})
	}
	return lines, nil
}

// Spell returns pasted lines as a judge would give them.
func Spell(lines []Line) string {
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(line.Text() + "\n")
	}
	return text.String()
}
