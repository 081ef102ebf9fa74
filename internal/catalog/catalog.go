// Package catalog is the list of puzzles.
package catalog

import (
	"regexp"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// Find returns the puzzle with this name, number or alias.
func Find(name string) (*puzzle.Puzzle, error) {
	for e := range entries {
		if e.name == name {
			return e.puzzle(), nil // without paging in the tables of Unicode
		}
	}
	wanted := plain(name)
	var named []*puzzle.Puzzle
	for e := range entries {
		p := e.puzzle()
		if isOnJudge(p, wanted) {
			return p, nil // without building the rest
		}
		if slices.ContainsFunc(namesOf(p), func(alias string) bool { return plain(alias) == wanted }) {
			named = append(named, p)
		}
	}
	switch len(named) {
	case 0:
		return nil, unknown(name)
	case 1:
		return named[0], nil
	}
	return nil, errShared(name, named)
}

// RefuseSharedTitle returns an error if several puzzles have this title.
func RefuseSharedTitle(title string) error {
	if owners := titles()[plain(title)]; len(owners) > 1 {
		return errShared(title, owners)
	}
	return nil
}

func errShared(name string, owners []*puzzle.Puzzle) error {
	return msg.New("several puzzles are called %q. Which of these do you mean: %s?", "제목이 %q인 문제가 여러 개입니다. 이 중에서 하나를 지정하세요: %s", name, listed(owners))
}

func namesOf(p *puzzle.Puzzle) []string { return append([]string{p.Name}, p.Aliases...) }

// listed returns the names of some puzzles, each with its number.
func listed(puzzles []*puzzle.Puzzle) string {
	var names []string
	for _, p := range puzzles {
		names = append(names, p.Name+" ("+p.Origin.Number+")")
	}
	return strings.Join(names, ", ")
}

// unknown says what the name may be a slip for. A number that is nearly right is
// another puzzle, so it gets no guess.
func unknown(name string) error {
	number := regexp.MustCompile(`\d\d`)
	var names []string
	owners := map[string][]string{}
	for _, p := range All() {
		for _, alias := range slices.DeleteFunc(namesOf(p), number.MatchString) {
			names = append(names, alias)
			owners[alias] = append(owners[alias], p.Name)
		}
	}
	if BaekjoonNumber(name) != "" {
		return msg.New("unknown puzzle %q. gridwave list shows those that are built in. %s", "%q 문제는 내장되어 있지 않습니다. 목록은 gridwave list로 볼 수 있습니다. %s", name, HowToGetMore())
	}
	if guess := Closest(name, names); guess != "" && !number.MatchString(name) {
		return msg.New("unknown puzzle %q. Did you mean %s?", "%q 문제는 없습니다. 혹시 %s 아닌가요?", name, strings.Join(owners[guess], ", "))
	}
	return msg.New("unknown puzzle %q. gridwave list shows them all.", "%q 문제는 없습니다. gridwave list로 목록을 볼 수 있습니다.", name)
}

// isOnJudge reports whether a plain name is the puzzle's address, or its number, perhaps
// with its judge's name. Two judges may use one number.
func isOnJudge(p *puzzle.Puzzle, name string) bool {
	number := p.Origin.Number
	if name == number {
		return true
	}
	if !strings.Contains(name, number) {
		return false // without compiling a pattern for every puzzle
	}
	judge := baekjoonPrefix
	switch p.Origin.Judge {
	case puzzle.CSES:
		judge = `(?:https?://)?cses\.fi/problemset/(?:task|view)/`
	case puzzle.Programmers:
		judge = `(?:` + programmersNames + `|프로그래머스|(?:https?://)?(?:school\.)?programmers\.co\.kr/learn/courses/\d+/lessons/)`
	}
	return regexp.MustCompile(`^` + judge + number + numberSuffix).MatchString(name)
}

// What may stand around a number.
const (
	baekjoonPrefix = `(?:boj|bj|baekjoon|백준|(?:https?://)?(?:www\.)?(?:acmicpc\.net/problem|boj\.kr)/)?`
	numberSuffix   = `(?:번|[/?#].*)?$`
)

// BaekjoonNumber returns the number in a name such as BOJ_17143 or the problem's address, or "".
func BaekjoonNumber(name string) string {
	match := regexp.MustCompile(`^` + baekjoonPrefix + `(\d{4,5})` + numberSuffix).FindStringSubmatch(plain(name))
	if match == nil {
		return ""
	}
	return match[1]
}

// IsShadowing reports whether a name that has led to a puzzle may as well mean Baekjoon's problem
// of that number, as a bare 1844 does.
func IsShadowing(name string, found *puzzle.Puzzle) bool {
	return found.Origin.Judge == puzzle.Programmers && BaekjoonNumber(name) != ""
}

// HowToGetMore tells of the problems that are not built in.
func HowToGetMore() msg.Text {
	const clone = "git clone --depth 1 https://github.com/testcase-ac/testcase-ac"
	return msg.New("testcase.ac's open collection has 7,000 more. Get it with %s and add --problems testcase-ac.",
		"testcase.ac의 공개 문제 모음에는 7,000문제가 더 있습니다. %s 명령으로 받은 뒤 --problems testcase-ac를 붙이세요.", clone)
}

// FindMistake returns the puzzle's mistake with this id, if it can be played.
func FindMistake(p *puzzle.Puzzle, id string) (*puzzle.Mistake, error) {
	var ids []string
	for _, m := range p.Mistakes() {
		switch {
		case m.ID == id && len(m.Models) == 0:
			return nil, msg.New("the mistake %s changes only the running time, not the answer, so there is no wrong run to show",
				"%s 실수는 답에는 영향이 없고 실행 시간만 늘리므로, 비교해서 보여 줄 과정이 없습니다", id)
		case m.ID == id:
			return &m, nil
		}
		ids = append(ids, m.ID)
	}
	if guess := Closest(id, ids); guess != "" {
		return nil, msg.New("unknown mistake %q. Did you mean %s?", "%q 실수는 없습니다. 혹시 %s 아닌가요?", id, guess)
	}
	return nil, msg.New("unknown mistake %q. gridwave show %s --mistakes lists them.", "%q 실수는 없습니다. gridwave show %s --mistakes 명령으로 목록을 볼 수 있습니다.", id, p.Name)
}
