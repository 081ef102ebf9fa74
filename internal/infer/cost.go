package infer

import (
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/page"
)

// Of the layouts that fit the samples, the likeliest leaves least unexplained, in the plainest way.

// What a layout pays for. The unit is one part, or one value that gives no size.
const (
	casesCost   = 2 // the line that counts or ends the cases, as a part and a value
	layersCost  = 2 // any 1 in the first line could count layers
	formulaCost = 3 // a length such as N-1, which fits more often by chance than a plain one
	wordCost    = 3 // a value that is neither a number nor one character, as anything could be
	oneCost     = 5 // a length that is always 1, which any line fits
	ungivenCost = 6 // a length that no number gives; so it loses to a list, and to a few single lines
)

// cost counts a count of cases as that line would count as a value, since one case looks the same.
func (l layout) cost() int {
	cost, word := l.leastCost(), 0
	for i, p := range l.parts {
		for place := 0; p.kind == single && place < p.width; place++ {
			word++
			sized := l.sizes(word)
			tables := count(sized, part.isTable)
			switch {
			case sized == nil:
				cost += 1 + min(i, 1) // most values stand on the first line
			case tables > 0 && tables < len(sized): // a side seldom counts a list too
				cost++
			}
		}
	}
	return cost
}

// leastCost is what no later part can take back.
func (l layout) leastCost() (cost int) {
	if l.cases.several() {
		cost = casesCost
	}
	for i, p := range l.parts {
		cost += 1 + wordCost*p.words
		switch p.kind {
		case list:
			cost += p.width + p.rows.cost()
		case inline:
			cost += p.width + p.cols.cost() + min(p.cols.cost(), 1)
		case table:
			cost += p.tableCost()
			if i > 0 && l.parts[i-1].kind != single { // a grid mostly follows its size at once
				cost++
			}
			if first := l.parts[0]; first.kind == single && first.width > 1 && max(p.rows.word, p.cols.word) > first.width { // the last cell is not the size
				cost += formulaCost
			}
			if board := l.board(); 0 <= board && board < i {
				cost += p.costAfter(l.parts[board])
			}
		}
	}
	return cost
}

// costAfter is what a second table pays. It is more likely a list, unless it has the board's size, or is square as that is.
func (p part) costAfter(board part) int {
	isAlike := p.rows == board.rows && p.cols == board.cols || p.rows == p.cols && board.rows == board.cols
	isWider := p.packed && board.packed && p.rows == board.rows
	if (isAlike || isWider) && p.rows.word != 0 {
		return 1
	}
	return ungivenCost
}

func (t term) cost() int {
	switch {
	case t.operator == "^" || t.number > 2 && t.operator == "*":
		return formulaCost + 1
	case t.operator != "":
		return formulaCost
	case t.word == 0:
		return ungivenCost
	}
	return 0
}

func (p part) tableCost() int {
	cost := p.rows.cost() + p.cols.cost()
	if p.rows == p.cols && cost > 0 { // to be square is less of a chance
		cost = min(cost/2, formulaCost+1)
	}
	if (p.rows.operator == "") != (p.cols.operator == "") { // one formula alone is mostly chance
		cost += formulaCost
	}
	if p.width > 1 {
		cost += formulaCost
	}
	if p.layers.word != 0 {
		cost += layersCost
	}
	if apart := p.rows.word - p.cols.word; p.rows.cost()+p.cols.cost() == 0 && max(apart, -apart) > 1 {
		cost++
	}
	return cost
}

// costOfOnes is for the parts that take their size from a number that is 1 on every board. Any line fits that.
func (w *writer) costOfOnes() (cost int) {
	for _, c := range w.columns {
		if c.word != 0 && slices.Equal(different(c.seen()), []string{"1"}) {
			cost += oneCost * len(w.sizes(c.word))
		}
	}
	return cost
}

// missesCases reports whether the layout counts nothing by a first line, although that counts the lines of each answer.
// The input then has cases, and the layout fits only because there are few.
func (w *writer) missesCases(samples []*page.Sample) bool {
	isCounted := slices.ContainsFunc(w.parts, func(p part) bool { return p.rows == wordTerm(1) || p.cols == wordTerm(1) })
	if first := w.parts[0]; w.cases.several() || first.kind != single || first.width != 1 || isCounted || len(w.parts) == 1 {
		return false
	}
	return all(samples, func(s *page.Sample) bool {
		cases, _ := number(s.Lines[0].Words[0])
		return s.Answer != nil && cases > 1 && cases == len(strings.Split(strings.TrimSpace(*s.Answer), "\n"))
	})
}
