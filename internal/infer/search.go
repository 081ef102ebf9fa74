package infer

import (
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/page"
)

// The known layouts are a few parts in a row, within these bounds. With more, some layout would fit any text.
const (
	mostParts   = 7
	mostSingles = 5  // lines
	mostWords   = 12 // of all single lines, or of an entry
	mostInCell  = 4
	mostWork    = 1_000_000 // words that are looked at

	// A layout that costs this much more than the best is beyond what a page or a reference can make up for.
	costMargin  = 8
	mostLayouts = 40 // each is then matched with the statement, which is slow
)

// A search tries parts on the first board of each sample, and the whole on all samples.
type search struct {
	samples []*page.Sample
	best    []priced // the cheapest first
	work    int

	// Where the layout that came farthest has failed.
	stuckIn  *page.Sample
	stuckAt  int
	progress int
}

// A priced layout has its cost worked out.
type priced struct {
	layout
	cost int
}

func findLayouts(samples []*page.Sample) *search {
	s := &search{samples: samples, stuckIn: samples[0], stuckAt: samples[0].Lines[0].Number}
	casings := []casing{{}, {counted: true}}
	if end := samples[0].Lines[len(samples[0].Lines)-1].Words; isEndMarker(end) {
		casings = append(casings, casing{end: strings.Join(end, " ")})
	}
	// A list may be empty in some, so it takes a long sample to show every part.
	longest := slices.MaxFunc(samples, func(a, b *page.Sample) int { return len(a.Lines) - len(b.Lines) })
	for _, sample := range slices.Compact([]*page.Sample{samples[0], longest}) {
		for _, cases := range casings {
			s.work = 0
			lines, _, ok := cases.body(sample)
			for parts := 1; ok && parts <= mostParts; parts++ { // a short layout makes most long ones hopeless
				s.extend(layout{cases: cases}, board{}, lines, parts)
			}
		}
	}
	s.best = slices.DeleteFunc(s.best, func(p priced) bool { return s.isHopeless(p.cost) })
	return s
}

func isEndMarker(words []string) bool {
	return (words[0] == "0" || words[0] == "-1") && len(slices.Compact(slices.Clone(words))) == 1
}

func (s *search) isHopeless(cost int) bool {
	isFull := len(s.best) == mostLayouts && cost > s.best[mostLayouts-1].cost
	return isFull || len(s.best) > 0 && cost > s.best[0].cost+costMargin
}

// extend tries the layouts of so many parts that begin with this one.
func (s *search) extend(l layout, b board, lines []page.Line, parts int) {
	if len(l.parts) == parts && (len(lines) == 0 || l.cases.several() || len(s.best) == 0) {
		s.try(l)
	}
	if len(l.parts) == parts || len(lines) == 0 {
		return
	}
	for _, p := range nextParts(l, b, lines) {
		if s.work > mostWork {
			return
		}
		s.work += mostWords
		if s.isHopeless(l.with(p).leastCost()) {
			continue
		}
		longer, rest, ok := b.take(p, lines)
		s.work += wordsIn(lines[:len(lines)-len(rest)])
		if ok {
			s.extend(l.with(p), longer, rest, parts)
		}
	}
}

func wordsIn(lines []page.Line) (words int) {
	for _, line := range lines {
		words += max(len(line.Words), len(line.Words[0]))
	}
	return words
}

func (s *search) try(l layout) {
	progress, most := 0, 0
	for _, sample := range s.samples {
		boards, unread := l.read(sample)
		progress += len(sample.Lines) - len(unread)
		s.work += wordsIn(sample.Lines[:len(sample.Lines)-len(unread)])
		if boards == nil {
			s.noteFailure(l, sample, unread, progress)
			return
		}
		most = max(most, len(boards))
	}
	if l.cases.end != "" && !marksAnEnd(l, most) || slices.ContainsFunc(s.best, func(p priced) bool { return p.equal(l) }) {
		return
	}
	s.best = append(s.best, priced{l, l.cost()})
	slices.SortStableFunc(s.best, func(a, b priced) int { return a.cost - b.cost })
	s.best = s.best[:min(len(s.best), mostLayouts)]
}

// marksAnEnd tells an end marker from a last row of zeros: it stands in place of a first line.
func marksAnEnd(l layout, boards int) bool {
	return boards > 1 && l.parts[0].kind == single && len(strings.Fields(l.cases.end)) <= l.parts[0].width
}

// noteFailure counts each unexplained value against a layout, or any text would be single lines.
func (s *search) noteFailure(l layout, sample *page.Sample, unread []page.Line, progress int) {
	const perLine = 4 // what a line that was read is worth, in the units of a cost
	progress = perLine*progress - l.cost()
	if progress <= s.progress {
		return
	}
	s.progress, s.stuckIn = progress, sample
	s.stuckAt = sample.Lines[len(sample.Lines)-1].Number + 1
	if len(unread) > 0 {
		s.stuckAt = unread[0].Number
	}
}
