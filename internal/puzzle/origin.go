package puzzle

import "strings"

// A Judge is an online judge, by the name of its site.
type Judge string

// The judges whose puzzles are in the catalog.
const (
	Baekjoon Judge = "acmicpc.net"
	CSES     Judge = "cses.fi"
	// Programmers calls a function named solution, and gives every language the same time.
	Programmers Judge = "programmers.co.kr"
)

// An Origin is where a puzzle is judged. A user's own puzzle has the zero Origin.
type Origin struct {
	Judge  Judge
	Number string // two judges may use one number
	Title  string // as that judge spells it
}

// completeFromOrigin makes the judge's number and title the first aliases, and credits
// the judge unless the puzzle has a Source of its own.
func (p *Puzzle) completeFromOrigin() {
	if p.Origin == (Origin{}) {
		return
	}
	aliases := []string{p.Origin.Number}
	if !strings.EqualFold(p.Origin.Title, p.Name) {
		aliases = append(aliases, p.Origin.Title)
	}
	p.Aliases = append(aliases, p.Aliases...)
	if p.Source == "" {
		p.Source = string(p.Origin.Judge) + " " + p.Origin.Number
	}
}
