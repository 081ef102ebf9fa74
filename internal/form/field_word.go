package form

import (
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/scan"
)

// A wordField is some letters in a row, or one of its Choices.
type wordField struct{ *Field }

func (w wordField) read(r *reader, words []scan.Word, _ func() msg.Text) error {
	r.board.setWords(w.Name, append(r.board.Words[w.Name], words[0].Text))
	return nil
}

func (w wordField) spell(text []byte, _ *Form, b *Board, entry int) []byte {
	return append(text, b.Words[w.Name][entry]...)
}

func (w wordField) mostBytes() int { return max(w.outer.High, longest(w.Choices)) }

func (w wordField) fault(f *Form, b *Board, entries int) *fault {
	for entry, word := range b.Words[w.Name][:entries] {
		lengths := f.Bounds(b, w.Field, entry)
		switch {
		case slices.Contains(w.Choices, word):
		case strings.Trim(word, w.Letters) != "":
			return &fault{field: w.Field, entry: entry, cause: msg.New("%s may have only the characters %s, but it is %.20q", "%s 값은 %s 문자로만 이루어져야 하는데 %.20q입니다", f.Name(w.Field), w.Letters, word)}
		case !lengths.Has(len(word)):
			return &fault{field: w.Field, entry: entry, cause: msg.New("%s must have %d to %d letters, not %d", "%s 값은 %d글자 이상 %d글자 이하여야 하는데 %d글자입니다", f.Name(w.Field), lengths.Low, lengths.High, len(word))}
		}
	}
	return nil
}

func (w wordField) room(*drawing) int {
	return multiply(power(len(w.Letters), w.outer.High), w.outer.High) + len(w.Choices)
}

func (wordField) stage() stage { return numberStage }

func (w wordField) draw(d *drawing) bool {
	const oneIn = 4 // one word in so many is a choice, so that both sorts come in a short list
	next := d.choices(len(w.Letters))
	anyLetter := func() int { return d.Rand().IntN(len(w.Letters)) }
	return d.drawEntries(w.Field, func(entry int, again bool) {
		if w.Choices != nil && d.Rand().IntN(oneIn) == 0 {
			d.board.Words[w.Name][entry] = w.Choices[d.Rand().IntN(len(w.Choices))]
			return
		}
		if again {
			next = anyLetter
		}
		word := make([]byte, w.outer.Clamp(d.Length(d.Bounds(d.board, w.Field, entry))))
		for i := range word {
			word[i] = w.Letters[next()]
		}
		d.board.Words[w.Name][entry] = string(word)
	})
}

func (w wordField) nudge(d *drawing, entry int) {
	word := []byte(d.board.Words[w.Name][entry])
	word[d.Rand().IntN(len(word))] = w.Letters[d.Rand().IntN(len(w.Letters))]
	d.board.Words[w.Name][entry] = string(word)
}

func (w wordField) refit(c *change) {
	for entry, word := range c.board.Words[w.Name] {
		if most := c.Value(c.board, w.High, entry); most > 0 && len(word) > most && !slices.Contains(w.Choices, word) {
			c.board.Words[w.Name][entry] = word[:most]
		}
	}
}

func (w wordField) shrink(_ *Form, e Editor, entry int) {
	word := func() string { return e.Board().Words[w.Name][entry] }
	offer := func(other string) { e.Offer(func(b *Board) { b.Words[w.Name][entry] = other }) }
	for _, choice := range w.Choices {
		offer(choice)
	}
	e.Chunks(func() int { return len(word()) }, func(from, to int) { offer(word()[:from] + word()[to:]) })
	for i := 0; i < len(word()) && e.IsOpen(); i++ {
		offer(word()[:i] + w.Letters[:1] + word()[i+1:])
	}
}

func (w wordField) weigh(b *Board, weight *Weight) {
	for _, word := range b.Words[w.Name] {
		if index := slices.Index(w.Choices, word); index >= 0 {
			weight[fieldRanks] += float64(index)
			continue
		}
		weight[entryCount] += float64(len(word))
		for _, letter := range word {
			weight[fieldRanks] += float64(strings.IndexRune(w.Letters, letter))
		}
	}
}
