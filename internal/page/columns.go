package page

import (
	"slices"
	"strings"
)

// The names that a statement gives the places of an argument's entries: [r, c, degree], [공격 시간, 피해량] or "op n".

var (
	columnNames = pattern(`(?:^|[^\w\]])\[([^\[\]]+,[^\[\]]+)\]|"([a-z]\w*(?: [a-z]\w*)+)"`)
	columnName  = pattern(`^[A-Za-z가-힣][\w가-힣 ]*$`)
	loneLetter  = pattern(`[가-힣] ([A-Za-z]\w?)$|^([A-Za-z]\w?) [가-힣]`)
)

// learnColumns takes them for the current argument, if its entries have as many values.
func (g *glossary) learnColumns(sentences []Sentence) {
	g.restart()
	for _, sentence := range sentences {
		text := g.withoutGlosses(sentence.Text)
		for _, at := range columnNames().FindAllStringSubmatchIndex(text, -1) {
			g.shorten(text[:at[0]]) // which finds the current argument
			if at[2] >= 0 {
				g.nameColumns(strings.Split(strings.ReplaceAll(text[at[2]:at[3]], `"`, ""), ","))
			} else {
				g.nameColumns(strings.Fields(text[at[4]:at[5]]))
			}
		}
		g.shorten(text)
	}
}

func (g *glossary) nameColumns(names []string) {
	a := g.arguments[g.current]
	isNoName := func(name string) bool {
		return !columnName().MatchString(strings.TrimSpace(name)) || g.indexOf(strings.TrimSpace(name)) >= 0
	}
	if widthOf(a) != len(names) || slices.ContainsFunc(names, isNoName) || g.hasOwnName(ColumnOf(a.Name, 0)) {
		return
	}
	for i, name := range names {
		spellings := []string{strings.TrimSpace(name)}
		if letter := loneLetter().FindStringSubmatch(spellings[0]); letter != nil { // as in 방 번호 A, or r 좌표
			spellings = append(spellings, letter[1]+letter[2])
		}
		for _, spelling := range spellings {
			g.join(ColumnOf(a.Name, i), spelling)
			g.columns[spelling] = ColumnOf(a.Name, i)
		}
	}
}

// widthOf returns how many values each entry of an argument has: in a list, or as the words of a string.
func widthOf(a Argument) int {
	if leaves := a.Values[0].Leaves(); len(leaves) > 0 && strings.Contains(leaves[0].Text, " ") {
		return len(strings.Fields(leaves[0].Text))
	}
	return a.OnlyLength(max(a.Depth()-1, 0))
}

// columnAhead returns the longest name of a column that a text begins with, or "".
func (g *glossary) columnAhead(text string) (longest string) {
	firstWord := latinWord().FindString(text)
	for name := range g.columns {
		isPartOfWord := strings.HasPrefix(text, firstWord) && len(firstWord) > len(name)
		if strings.HasPrefix(text, name) && !isPartOfWord && len(name) > len(longest) {
			longest = name
		}
	}
	return longest
}
