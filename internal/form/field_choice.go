package form

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/scan"
)

// A choiceField is one of a few spellings. A board has a Letter's code, and a Choice's index.
type choiceField struct {
	*Field
	spellings []string
	values    []int // that a board has for them
}

func newChoice(field *Field, spellings []string) choiceField {
	c := choiceField{Field: field, spellings: spellings}
	field.Kind = Letter
	if slices.ContainsFunc(spellings, func(spelling string) bool { return len(spelling) > 1 }) {
		field.Kind, field.Choices = Choice, spellings
	}
	for value, spelling := range spellings {
		if field.Kind == Letter {
			field.Letters += spelling
			value = int(spelling[0])
		}
		c.values = append(c.values, value)
	}
	return c
}

func (c choiceField) read(r *reader, words []scan.Word, _ func() msg.Text) error {
	text := Plain(words[0].Text)
	index := slices.Index(c.spellings, words[0].Text)
	if index < 0 {
		index = slices.IndexFunc(c.spellings, func(spelling string) bool { return strings.EqualFold(spelling, text) })
	}
	if index < 0 {
		return r.text.ErrorAt(words[0].Column, c.refuse(r.Form, words[0].Text))
	}
	r.board.AddNumber(c.Name, c.values[index])
	return nil
}

func (c choiceField) refuse(f *Form, text string) msg.Text {
	return msg.New("%s must be one of %s, not %.20q", "%s 값은 %s 중 하나여야 하는데 %.20q입니다", f.Name(c.Field), strings.Join(c.spellings, " "), text)
}

func (c choiceField) spell(text []byte, _ *Form, b *Board, entry int) []byte {
	value := b.Numbers[c.Name][entry]
	if index := slices.Index(c.values, value); index >= 0 {
		return append(text, c.spellings[index]...)
	}
	return utf8.AppendRune(text, rune(value))
}

func (c choiceField) mostBytes() int { return longest(c.spellings) }

func longest(texts []string) (length int) {
	for _, text := range texts {
		length = max(length, len(text))
	}
	return length
}

func (c choiceField) fault(f *Form, b *Board, entries int) *fault {
	for entry, value := range b.Numbers[c.Name][:entries] {
		if !slices.Contains(c.values, value) {
			return &fault{field: c.Field, entry: entry, cause: c.refuse(f, string(rune(value)))}
		}
	}
	return nil
}

func (c choiceField) room(*drawing) int { return len(c.values) }

func (choiceField) stage() stage { return numberStage }

func (c choiceField) draw(d *drawing) bool {
	next := d.choices(len(c.values))
	order := d.Rand().Perm(len(c.values))
	return d.drawEntries(c.Field, func(entry int, again bool) {
		var index int
		switch {
		case again:
			index = d.Rand().IntN(len(order))
		case c.IsDistinct():
			index = order[entry%len(order)]
		default:
			index = next()
		}
		d.board.Numbers[c.Name][entry] = c.values[index]
	})
}

func (c choiceField) nudge(d *drawing, entry int) {
	d.board.Numbers[c.Name][entry] = c.values[d.Rand().IntN(len(c.values))]
}

func (choiceField) refit(*change) {}

func (c choiceField) shrink(_ *Form, e Editor, entry int) {
	e.Offer(func(b *Board) { b.Numbers[c.Name][entry] = c.values[0] })
}

func (c choiceField) weigh(b *Board, w *Weight) {
	for _, value := range b.Numbers[c.Name] {
		w[fieldRanks] += float64(slices.Index(c.values, value))
	}
}
