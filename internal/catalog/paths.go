package catalog

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/gridwave/gridwave/internal/puzzle"
)

// A Clue is what a path says of the puzzle that its file solves.
type Clue struct {
	Puzzle *puzzle.Puzzle // nil if it is none of ours, or the path does not say
	// Weak is set for a title without its number, since other problems may have that
	// title too, and for a number that could be a date.
	Weak bool
	// Foreign is set if the path names some other problem or judge.
	Foreign bool
}

// A site is the judge whose numbers a path uses.
type site int

const (
	unsaid site = iota
	baekjoon
	cses
	programmers
	leetCode
	elsewhere
)

// programmersNames are what people call that judge, in Latin letters.
const programmersNames = `programm?ers|pgs?|prg`

// pathWords are compiled on demand, so that no other command starts slower.
type pathWords struct {
	sites       map[site]*regexp.Regexp
	number      *regexp.Regexp
	latinWord   *regexp.Regexp
	date        *regexp.Regexp // a whole number that could be one: 1012, 2206, 2023
	year        *regexp.Regexp
	fullDate    *regexp.Regexp
	label       *regexp.Regexp // a word that is no part of any title
	fullName    *regexp.Regexp // a Korean one; none ends as 명령어 does
	punctuation *regexp.Regexp // but for !, which tells 불! from 불

	leetHubFolder *regexp.Regexp // 0200-number-of-islands, which needs no judge's name beside it
	leetCodeName  *regexp.Regexp // 200. Number of Islands, 200.py, LC_200
}

var words = sync.OnceValue(func() pathWords {
	word := func(latin, hangul string) *regexp.Regexp {
		return regexp.MustCompile(`(?:^|[^a-z])(?:` + latin + `)(?:[^a-z]|$)|` + hangul)
	}
	const monthAndDay = `(?:0[1-9]|1[0-2])[-._ ]?(?:0[1-9]|[12]\d|3[01])`
	return pathWords{
		sites: map[site]*regexp.Regexp{
			baekjoon:    word(`boj|bj|baekjoon|backjoon|baekjun|acmicpc`, `백준`),
			cses:        word(`cses`, `cses`),
			programmers: word(programmersNames, `프로그래머스`),
			leetCode:    word(`leet[ _-]?code|lc`, `리트코드`),
			elsewhere: word(`swea|sw[ _-]?expert(?:[ _-]?academy)?|jungol|jol|codeup|softeer|code ?tree|codeforces|atcoder|uva|poj`,
				`정올|코드업|소프티어|코드트리`),
		},
		number:      regexp.MustCompile(`\d+`),
		latinWord:   regexp.MustCompile(`[a-z\d]+`),
		date:        regexp.MustCompile(`^(?:` + monthAndDay + `|(?:20)?[12]\d(?:0[1-9]|1[0-2])|20[12]\d)$`),
		year:        regexp.MustCompile(`(?:^|\D)20[12]\d(?:\D|$)`),
		fullDate:    regexp.MustCompile(`(^|\D)(?:20)?[12]\d[-._ ]?` + monthAndDay + `(\D|$)`),
		label:       regexp.MustCompile(`^(?:백준|프로그래머스|카카오|인턴|레벨|문제|풀이|코드|정답|오답|수정|복습|다시|재풀이|시간초과|삼성|기출|구현|골드|실버|번)\d*$`),
		fullName:    regexp.MustCompile(`^[김이박최정강조윤장임한오서신권황안송전홍유고문양손배백허남심노하곽성차주우구민류나진지엄채원천방공현함변염여추도소석선설마길연위표명기반왕금옥육인맹제모탁국어은편용]\p{Hangul}[^\P{Hangul}어]$`),
		punctuation: regexp.MustCompile(`[^\pL\pN!]+`),

		leetHubFolder: regexp.MustCompile(`^(0\d{3})-[a-z\d]+(?:-[a-z\d]+)+(?:\.\w+)?$`),
		leetCodeName:  regexp.MustCompile(`^\[?(\d{1,4})[\]._ -]+\pL|(?:^|[^a-z])(?:leet[ _-]?code|lc|리트코드)[\]#._ -]*(\d{1,4})(?:\D|$)`),
	}
})

// OfPath reads a path from the file's name upwards. The nearest number decides, unless
// it may be something else: a date, or part of a member's name.
func OfPath(path string) Clue {
	names := namesUpwards(path)
	on := siteOf(names)
	if on == elsewhere || on == leetCode {
		return Clue{Foreign: true}
	}
	clue := nearestClue(names, on)
	if on == programmers && clue.Puzzle == nil {
		return Clue{Foreign: true}
	}
	return clue
}

func nearestClue(names []string, on site) Clue {
	var titled *puzzle.Puzzle
	var nearest Clue
	for i, name := range names {
		if titled == nil {
			titled = withTitle(name, on)
		}
		hasSite := siteOf(names[i:i+1]) != unsaid
		clue := byNumber(name, setting{
			on: on, titled: titled,
			noDate: hasSite || i == 0 && on != unsaid,
			dated:  i > 0 && slices.ContainsFunc(names[i+1:], words().year.MatchString),
		})
		switch {
		case clue.Puzzle != nil && !clue.Weak:
			clue.Weak = nearest.Foreign || nearest.Puzzle != nil && nearest.Puzzle != clue.Puzzle
			return clue
		case clue.Foreign && hasSite:
			return cmp.Or(nearest, clue)
		}
		nearest = cmp.Or(nearest, clue)
	}
	return cmp.Or(nearest, Clue{Puzzle: titled, Weak: titled != nil})
}

func namesUpwards(path string) []string {
	names := strings.FieldsFunc(strings.ToLower(norm.NFKC.String(path)), func(c rune) bool { return c == '/' || c == '\\' })
	slices.Reverse(names)
	return names
}

// siteOf returns the judge in the nearest name that has one. A name with several,
// as a repository's may be, says nothing.
func siteOf(names []string) site {
	for _, name := range names {
		var found []site
		for s, pattern := range words().sites {
			if pattern.MatchString(name) {
				found = append(found, s)
			}
		}
		if len(found) == 1 {
			return found[0]
		}
	}
	return unsaid
}

// A setting is what the rest of a path says of the numbers in one name.
type setting struct {
	on     site
	titled *puzzle.Puzzle // whose title the path has had so far, or nil
	noDate bool           // they stand beside a judge's name
	dated  bool           // it is a folder below a year, so 1012 is a day
}

func byNumber(name string, s setting) (clue Clue) {
	undated := words().fullDate.ReplaceAllString(name, "$1 $2")
	for _, number := range numbersIn(undated) {
		p := withNumber(strings.TrimLeft(number, "0"), s.on)
		if isByTitle(number, s.titled) {
			return Clue{Puzzle: s.titled}
		}
		mayBeDate := !s.noDate && words().date.MatchString(number)
		switch {
		case p != nil && (!mayBeDate || p == s.titled):
			return Clue{Puzzle: p}
		case p != nil && s.titled == nil && !s.dated && !clue.Foreign:
			clue = Clue{Puzzle: p, Weak: true}
		case mayBeDate, len(number) < 4, len(number) > 6:
		case s.titled != nil && strings.Contains(s.titled.Title.Ko, number): // 2048 is a title
		default:
			clue = Clue{Foreign: true}
		}
	}
	return clue
}

// isByTitle reports whether a number is that of a Programmers puzzle whose title the path has too. Where a
// path names no judge, that tells it from Baekjoon's problem of the same number.
func isByTitle(number string, titled *puzzle.Puzzle) bool {
	return titled != nil && titled.Origin.Judge == puzzle.Programmers && titled.Origin.Number == number
}

// numbersIn leaves out the digits inside a word, and those of a hash such as 3fa7576. A word
// may begin or end with its number, as 2178bfs and Main2178 do, or have it after a judge's name.
func numbersIn(name string) (numbers []string) {
	for _, word := range words().latinWord.FindAllString(name, -1) {
		places := words().number.FindAllStringIndex(word, -1)
		isHash := len(places) > 1 && strings.Trim(word, "0123456789abcdef") == ""
		for _, at := range places {
			isAtOneEnd := at[0] == 0 || at[1] == len(word)
			if isAtOneEnd && !isHash || siteOf([]string{word[:at[0]]}) != unsaid {
				numbers = append(numbers, word[at[0]:at[1]])
			}
		}
	}
	return numbers
}

func withNumber(number string, on site) *puzzle.Puzzle {
	judge := puzzle.Baekjoon // most paths that name no judge mean this one
	switch on {
	case cses:
		judge = puzzle.CSES
	case programmers:
		judge = puzzle.Programmers
	}
	for _, p := range All() {
		if p.Origin.Judge == judge && p.Origin.Number == number {
			return p
		}
	}
	return nil
}

// withTitle returns the one puzzle whose whole title is some words of a name, or nil.
func withTitle(name string, on site) *puzzle.Puzzle {
	parts := strings.Fields(words().punctuation.ReplaceAllString(name, " "))
	for count := len(parts); count > 0; count-- { // 연구소 3 before 연구소
		for from := 0; from+count <= len(parts); from++ {
			owners := titles()[strings.Join(parts[from:from+count], "")]
			if len(owners) == 1 && mayBeOn(owners[0], on) && !isInLongerTitle(name, parts[:from], parts[from:from+count], parts[from+count:]) {
				return owners[0]
			}
		}
	}
	return nil
}

// mayBeOn keeps Programmers' titles and the other judges' apart: Baekjoon has a 미로 탈출 too.
func mayBeOn(p *puzzle.Puzzle, on site) bool {
	return on == unsaid || (on == programmers) == (p.Origin.Judge == puzzle.Programmers)
}

// isInLongerTitle reports whether the words around a title make another of it: a sequel
// such as 연구소 2, or 다음 알파벳.
func isInLongerTitle(name string, before, title, after []string) bool {
	const distinctive = 4 // letters
	isLong := utf8.RuneCountInString(strings.Join(title, "")) >= distinctive
	extends := func(word, withASpace string) bool {
		mayBeMember := words().fullName.MatchString(word) || isLong && utf8.RuneCountInString(word) == 2
		return isHangul(word) && !words().label.MatchString(word) && (!mayBeMember || strings.Contains(name, withASpace) && !isLong)
	}
	if len(before) > 0 && extends(before[len(before)-1], before[len(before)-1]+" "+title[0]) {
		return true
	}
	if len(after) == 0 {
		return false
	}
	isSequel := len(after[0]) == 1 && unicode.IsDigit(rune(after[0][0]))
	return isSequel || extends(after[0], title[len(title)-1]+" "+after[0])
}

func isHangul(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return unicode.Is(unicode.Hangul, first)
}

// titles are the judges' own, without spaces. Our English names, such as dice, are too common.
var titles = sync.OnceValue(func() map[string][]*puzzle.Puzzle {
	owners := map[string][]*puzzle.Puzzle{}
	for _, p := range All() {
		for _, title := range titlesOf(p) {
			title = words().punctuation.ReplaceAllString(strings.ToLower(title), "")
			owners[title] = append(owners[title], p)
			if bare, cut := strings.CutSuffix(title, "!"); cut {
				owners[bare] = append(owners[bare], p)
			}
		}
	}
	return owners
})

// titlesOf returns the judge's title, and on the Korean judge its other Korean spellings.
func titlesOf(p *puzzle.Puzzle) []string {
	titles := []string{p.Origin.Title}
	for _, alias := range p.Aliases {
		if p.Origin.Judge == puzzle.Baekjoon && isHangul(alias) && alias != p.Origin.Title {
			titles = append(titles, alias)
		}
	}
	return titles
}
