package infer

import (
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/page"
)

// A source says where the bounds of one thing come from.
type source struct {
	title msg.Text // what the user is told that thing is
	limits
}

// longestQuote keeps a quoted sentence to about one line of a terminal, in characters.
const longestQuote = 90

func quote(s *page.Sentence) msg.Text {
	text := []rune(s.Text)
	if len(text) > longestQuote {
		text = append(text[:longestQuote], '…')
	}
	return msg.New("“%s” (line %d)", "“%s” (%d번째 줄)", string(text), s.Line)
}

// origin says where the limits of some things, which are named, come from.
func (l limits) origin(things msg.Text) msg.Text {
	var origin msg.Text
	switch {
	case l.lowSource == nil && l.highSource == nil:
		return msg.New("The limits for %s are guessed from the samples.", "%s의 범위는 예제를 보고 추정했습니다.", things)
	case l.lowSource == nil:
		origin = msg.New("The lower limit for %s is a guess, and the upper one comes from the page: %s.",
			"%s의 최솟값은 추정했고, 최댓값은 문제에서 가져왔습니다: %s.", things, quote(l.highSource))
	case l.highSource == nil:
		origin = msg.New("The upper limit for %s is a guess, and the lower one comes from the page: %s.",
			"%s의 최댓값은 추정했고, 최솟값은 문제에서 가져왔습니다: %s.", things, quote(l.lowSource))
	default:
		quotes := slices.Compact([]msg.Text{quote(l.lowSource), quote(l.highSource)})
		origin = msg.New("The limits for %s come from the page: %s.", "%s의 범위는 문제에서 가져왔습니다: %s.", things, msg.Join(", ", quotes...))
	}
	if l.isCapped {
		return msg.New("%s The upper limit was lowered to a size that gridwave tests.", "%s 최댓값은 gridwave가 검사하는 크기로 낮췄습니다.", origin)
	}
	return origin
}

// describeSources has a sentence for each origin, which names all that come from it.
func (w *writer) describeSources() (sentences []msg.Text) {
	var firsts []source                 // the first of each origin
	titles := map[msg.Text][]msg.Text{} // by the origin, with nothing named in it
	for _, s := range w.sources {
		origin := s.origin(msg.Text{})
		if titles[origin] == nil {
			firsts = append(firsts, s)
		}
		titles[origin] = append(titles[origin], s.title)
	}
	for _, s := range firsts {
		things := titles[s.origin(msg.Text{})]
		sentences = append(sentences, s.origin(listOf(things)))
	}
	return sentences
}

// listOf joins one or more things as a sentence has them: N, M and K.
func listOf(things []msg.Text) msg.Text {
	last := len(things) - 1
	if last == 0 {
		return things[0]
	}
	others := msg.Join(", ", things[:last]...)
	return msg.Text{En: others.En + " and " + things[last].En, Ko: others.Ko + ", " + things[last].Ko}
}

// describe says why a relation is kept.
func (r relation) describe() msg.Text {
	if r.source != nil {
		return msg.New("In every sample, %s. The page seems to promise that: %s.",
			"모든 예제에서 %s. 문제에서도 보장하는 조건으로 보입니다: %s.", r.about, quote(r.source))
	}
	return msg.New("In every sample, %s. gridwave guesses that this is a rule.", "모든 예제에서 %s. 항상 그렇다고 추정했습니다.", r.about)
}

// unreadPromises returns the statement's first few promises that have led to nothing in the draft.
func (w *writer) unreadPromises(kept []relation) (quotes []msg.Text) {
	const most = 3 // more would bury the counterexample that they are shown beside
	if w.statement == nil {
		return nil
	}
	for _, promise := range w.statement.Promises {
		is := func(s *page.Sentence) bool {
			return s != nil && s.Line == promise.Line && strings.Contains(promise.Text, s.Text)
		}
		isRead := slices.ContainsFunc(kept, func(r relation) bool { return is(r.source) }) ||
			slices.ContainsFunc(w.sources, func(s source) bool { return is(s.lowSource) || is(s.highSource) })
		if !isRead && len(quotes) < most {
			quotes = append(quotes, quote(&promise))
		}
	}
	return quotes
}
