package catalog

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"
)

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

// namesSite reports whether one name says which judge is meant.
func namesSite(name string) bool { return siteOf([]string{name}) != unsaid }

// isBelowYear reports whether a folder above the i-th name has a year in its own name.
func isBelowYear(names []string, i int) bool {
	return slices.ContainsFunc(names[i+1:], words().year.MatchString)
}

// The digits of a problem's number. Baekjoon's begin at 1000 and have at most five, and
// Programmers' have up to six. A shorter number is more likely a week or a day.
const (
	fewestDigits       = 4
	mostBaekjoonDigits = 5
	mostDigits         = 6
)

func hasProblemLength(number string) bool {
	return fewestDigits <= len(number) && len(number) <= mostDigits
}

// numbersIn leaves out full dates, the digits inside a word, and those of a hash such as 3fa7576. A word
// may begin or end with its number, as 2178bfs and Main2178 do, or have it after a judge's name.
func numbersIn(name string) (numbers []string) {
	undated := words().fullDate.ReplaceAllString(name, "$1 $2")
	for _, word := range words().latinWord.FindAllString(undated, -1) {
		places := words().number.FindAllStringIndex(word, -1)
		isHash := len(places) > 1 && strings.Trim(word, "0123456789abcdef") == ""
		for _, at := range places {
			isAtOneEnd := at[0] == 0 || at[1] == len(word)
			if (isAtOneEnd && !isHash) || namesSite(word[:at[0]]) {
				numbers = append(numbers, word[at[0]:at[1]])
			}
		}
	}
	return numbers
}
