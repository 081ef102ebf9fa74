package page

import (
	"slices"
	"strings"
	"unicode"
)

// A role is what a section of a page is for.
type role int

const (
	story role = iota // and whatever comes before the first heading
	inputText
	limitsText
	outputText
	sampleInput
	sampleOutput
	aside
)

// headings are in lower case, and without spaces or numbers. "Input" may also stand above a sample.
var headings = map[role]string{
	story:        "문제 문제설명 problem description problemstatement problemdescription statement task",
	inputText:    "입력 입력형식 입력설명 입력조건 입력사항 input inputformat inputspecification inputdata theinput",
	limitsText:   "제한 제한사항 매개변수설명 제한조건 제약사항 제약조건 입력제한 constraints limits",
	outputText:   "출력 출력형식 출력설명 출력조건 output outputformat outputspecification outputdata theoutput",
	sampleInput:  "예제입력 입력예제 입력예시 입력예 예시입력 sampleinput exampleinput inputexample inputsample",
	sampleOutput: "예제출력 출력예제 출력예시 출력예 예시출력 sampleoutput exampleoutput outputexample outputsample expectedoutput outputforsampleinput",
	aside: "힌트 노트 출처 분류 알고리즘분류 설명 예제설명 예제 입출력예제 입출력예 입출력예시 예제입출력 입출력예설명 테스트케이스구성안내 서브태스크 풀이 " +
		"hint hints note notes explanation source example examples sample samples subtask subtasks scoring",
}

// A section is a heading and the lines below it.
type section struct {
	role    role
	heading string
	lines   []line
}

func sectionsOf(lines []line) []section {
	sections := []section{{}}
	for _, l := range lines {
		last := &sections[len(sections)-1]
		role, isHeading := roleOf(l)
		switch {
		case isHeading:
			sections = append(sections, section{role: role, heading: l.text})
		case l.text != "복사" && !strings.EqualFold(l.text, "copy"): // the button beside a sample
			last.lines = append(last.lines, l)
		}
	}
	for i := range sections {
		s := &sections[i]
		// An input section may begin with a sketch of the format, and then has prose below that, as the output section has.
		isSketch := s.hasProse() && i+1 < len(sections) && !sections[i+1].beginsWithData()
		switch {
		case s.role == inputText && s.beginsWithData() && !isSketch:
			s.role = sampleInput
		case s.role == outputText && sections[i-1].role == sampleInput:
			s.role = sampleOutput
		}
	}
	return sections
}

var markedHeading = pattern(`^#{1,6} +\S*[\pL\d]{2}`)

func roleOf(l line) (r role, isHeading bool) {
	const longest = 60 // bytes; a longer line is a sentence, even if it has the words of a heading
	if l.block != 0 || len(l.text) > longest || strings.Contains(strings.TrimRight(l.text, ":* "), ":") {
		return aside, l.block == 0 && markedHeading().MatchString(l.text)
	}
	words := strings.FieldsFunc(strings.ToLower(l.text), func(c rune) bool { return !unicode.IsLetter(c) })
	title := strings.TrimSuffix(strings.TrimSuffix(strings.Join(words, ""), "복사"), "copy")
	for r, titles := range headings {
		if slices.Contains(strings.Fields(titles), title) {
			return r, true
		}
	}
	return aside, markedHeading().MatchString(l.text)
}

func hasHangul(text string) bool {
	return strings.ContainsFunc(text, func(c rune) bool { return unicode.Is(unicode.Hangul, c) })
}

var englishWords = pattern(`(?i)\b(the|of|is|are|and|lines?|integers?|contains?)\b.* \pL`)

// isProse tells a sentence from a line of an input.
func isProse(text string) bool {
	return hasHangul(text) || englishWords().MatchString(text) || strings.ContainsAny(text, "≤≥") || strings.Contains(text, `\le`)
}

func (s section) hasProse() bool {
	return slices.ContainsFunc(s.lines, func(l line) bool { return l.block == 0 && isProse(l.text) })
}

func (s section) beginsWithData() bool {
	data := s.data()
	return data != nil && !isProse(data[0].text)
}

// data returns the sample or the answer that a section begins with, and not the remarks below it.
func (s section) data() []line {
	first := slices.IndexFunc(s.lines, func(l line) bool { return l.text != "" })
	if first < 0 {
		return nil
	}
	lines := s.lines[first:]
	end := 1
	for end < len(lines) && !endsData(lines[0], lines[end-1], lines[end]) {
		end++
	}
	for lines[end-1].text == "" {
		end--
	}
	return lines[:end]
}

// endsData reports whether a line is past the sample or the answer that begins at first.
func endsData(first, before, l line) bool {
	const mostWords = 6 // an input may have a few English words on a line, and more are a sentence
	switch {
	case first.block != 0 || l.block != 0:
		return l.block != first.block
	case isProse(first.text): // as an answer may be
		return before.text == "" && len(l.text) > 2*len(first.text)
	}
	return isProse(l.text) && (before.text == "" || hasHangul(l.text) || len(strings.Fields(l.text)) > mostWords)
}
