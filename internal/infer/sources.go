package infer

import (
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/page"
)

// A source says where the bounds of one thing come from.
type source struct {
	name string
	limits
}

// gridName stands for the values of a grid. It is no field's name.
const gridName = "(cells)"

func quote(s *page.Sentence) msg.Text {
	const longest = 90
	text := []rune(s.Text)
	if len(text) > longest {
		text = append(text[:longest], '…')
	}
	return msg.New("line %d: “%s”", "%d번째 줄: “%s”", s.Line, string(text))
}

// origin puts that into words.
func (l limits) origin() msg.Text {
	var origin msg.Text
	switch {
	case l.lowSource == nil && l.highSource == nil:
		return msg.New("guessed from the samples", "예제에서 추측")
	case l.lowSource == nil:
		origin = msg.New("%s (the lower bound is a guess)", "%s (최솟값은 추측)", quote(l.highSource))
	case l.highSource == nil:
		origin = msg.New("%s (the upper bound is a guess)", "%s (최댓값은 추측)", quote(l.lowSource))
	case *l.lowSource == *l.highSource:
		origin = quote(l.lowSource)
	default:
		origin = msg.Join("; ", quote(l.lowSource), quote(l.highSource))
	}
	if l.isCapped {
		return msg.New("%s (lowered to what gridwave tries)", "%s (gridwave가 다루는 크기로 낮춤)", origin)
	}
	return origin
}

func (s source) title() msg.Text {
	if value, isCount := strings.CutSuffix(s.name, "{}"); isCount {
		return msg.New("how many %s", "%s 칸의 개수", value)
	}
	if s.name == gridName {
		return msg.New("cells", "칸의 값")
	}
	return msg.Raw(s.name)
}

// describeSources has a line for each origin, and names all that come from it.
func (w *writer) describeSources() (lines []msg.Text) {
	var origins []msg.Text
	titles := map[msg.Text][]msg.Text{}
	for _, s := range w.sources {
		if !slices.Contains(origins, s.origin()) {
			origins = append(origins, s.origin())
		}
		titles[s.origin()] = append(titles[s.origin()], s.title())
	}
	for _, origin := range origins {
		lines = append(lines, msg.Join(": ", msg.Join(", ", titles[origin]...), origin))
	}
	return lines
}

func (r relation) describe() msg.Text {
	if r.source != nil {
		return msg.New("%s, as in the samples and by %s", "%s: 예제와 같음, %s", r.about, quote(r.source))
	}
	return msg.New("%s, as in the samples (a guess)", "%s: 예제와 같음 (추측)", r.about)
}

// unreadPromises returns the statement's first few promises that have led to nothing in the draft.
func (w *writer) unreadPromises(kept []relation) (quotes []msg.Text) {
	const most = 3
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
