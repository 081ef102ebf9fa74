package form

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/scan"
)

// A numberField is a whole number, which may be a size or a count.
type numberField struct{ *Field }

func (n numberField) read(r *reader, words []scan.Word, wrong func() msg.Text) error {
	number, ok := words[0].Number()
	if !ok {
		return r.text.ErrorAt(words[0].Column, wrong())
	}
	takesAny := r.ignoresRules && n.Kind == Number && !n.isExtent
	if readable := r.Readable(n.Field); !takesAny && !readable.Has(number) {
		return r.text.ErrorAt(words[0].Column, r.outOfRange(n.Field, readable, number, words[0].Text))
	}
	switch n.Kind {
	case Count:
		r.counts[n.Name] = number
	case Size:
		r.setSide(r.board, n.Name, number)
	default:
		r.board.AddNumber(n.Name, number)
	}
	return nil
}

// Readable returns the range in which Read takes a number, a size or a count.
func (f *Form) Readable(field *Field) Range {
	wider, isWider := f.Wider[field.Name]
	switch {
	case isWider:
		return wider
	case field.Kind == Size:
		return Range{1, grid.MaxSide}
	case field.Kind == Count:
		return Range{field.outer.Low, grid.MaxCells}
	}
	return field.outer
}

func (n numberField) spell(text []byte, f *Form, b *Board, entry int) []byte {
	if n.Kind == Number {
		return strconv.AppendInt(text, int64(b.Numbers[n.Name][entry]), 10)
	}
	return strconv.AppendInt(text, int64(f.valueOf(b, n.Name, entry)), 10)
}

func (numberField) mostBytes() int { return len("-1000000000000000000") }

// values returns those of a number, a size or a count: one for each entry of its line.
func (f *Form) values(b *Board, field *Field) []int {
	if field.Kind == Number {
		return b.Numbers[field.Name]
	}
	return []int{f.valueOf(b, field.Name, 0)}
}

func (n numberField) fault(f *Form, b *Board, entries int) *fault {
	allowed := f.Readable(n.Field)
	for entry, value := range f.values(b, n.Field)[:entries] {
		// A bound that names a field is a rule of the puzzle, and no mere limit.
		if !n.Low.IsConstant() {
			allowed.Low = f.Value(b, n.Low, entry)
		}
		if !n.High.IsConstant() {
			allowed.High = f.Value(b, n.High, entry)
		}
		if !allowed.Has(value) {
			return &fault{field: n.Field, entry: entry, cause: n.outOfBounds(f, allowed, value)}
		}
		if !n.hasParity(value) {
			parity := msg.New("even", "짝수")
			if n.Parity == "odd" {
				parity = msg.New("odd", "홀수")
			}
			return &fault{field: n.Field, entry: entry, cause: msg.New("%s must be %s, not %d", "%s 값은 %s여야 하는데 %d입니다", f.Name(n.Field), parity, value)}
		}
	}
	return nil
}

// outOfBounds is outOfRange with the fields that set the bound, if any do.
func (n numberField) outOfBounds(f *Form, allowed Range, value int) msg.Text {
	nameOf := func(bound Term) msg.Text {
		if bound.Name != "" {
			return f.Name(f.Field(bound.Name))
		}
		return msg.Raw(bound.String())
	}
	cause := f.outOfRange(n.Field, allowed, value, strconv.Itoa(value))
	switch {
	case value < allowed.Low && !n.Low.IsConstant():
		cause = msg.New("%s: it cannot be less than %s", "%s. %s 값보다 작을 수 없습니다", cause, nameOf(n.Low))
	case value > allowed.High && !n.High.IsConstant():
		cause = msg.New("%s: it cannot be greater than %s", "%s. %s 값보다 클 수 없습니다", cause, nameOf(n.High))
	}
	return cause
}

func (f *Form) outOfRange(field *Field, allowed Range, value int, text string) msg.Text {
	return scan.Number{Name: f.Name(field), Min: allowed.Low, Max: allowed.High}.Refuse(value, text)
}

func (field *Field) hasParity(value int) bool {
	return field.Parity == "" || (value%2 != 0) == (field.Parity == "odd")
}

// nearest returns the field's value within some bounds that is nearest to a number.
func (field *Field) nearest(value int, bounds Range) int {
	value = bounds.Clamp(value)
	switch {
	case field.hasParity(value):
		return value
	case value > bounds.Low:
		return value - 1
	}
	return value + 1
}

func (n numberField) room(*drawing) int { return n.outer.High - n.outer.Low + 1 }

func (numberField) stage() stage { return numberStage }

func (n numberField) draw(d *drawing) bool {
	numbers := d.board.Numbers[n.Name]
	switch {
	case n.Kind == Count:
		d.drawCount(n.Field)
	case n.isExtent:
		numbers[0] = d.drawExtent(n.Field)
	case len(numbers) == 0: // a size, or an empty list
	case n.IsDistinct():
		n.drawDistinct(d, numbers)
	default:
		return n.drawEach(d, numbers)
	}
	return true
}

func (n numberField) drawDistinct(d *drawing, numbers []int) {
	bounds := d.Bounds(d.board, n.Field, 0)
	first, step := n.nearest(bounds.Low, bounds), 1
	if n.Parity != "" {
		step = 2
	}
	d.Rising(numbers, Range{0, (bounds.High - first) / step})
	for entry, steps := range numbers {
		numbers[entry] = first + steps*step
	}
	if !n.Rising {
		d.Rand().Shuffle(len(numbers), func(i, j int) { numbers[i], numbers[j] = numbers[j], numbers[i] })
	}
}

func (n numberField) drawEach(d *drawing, numbers []int) bool {
	n.makeRoom(d)
	bounds := d.Bounds(d.board, n.Field, 0)
	next := d.Numbers(bounds)
	return d.drawEntries(n.Field, func(entry int, again bool) {
		if now := d.Bounds(d.board, n.Field, entry); now != bounds {
			bounds = now
			next = d.Numbers(bounds)
		}
		value := next()
		if again { // the few values that it favours may all be taken
			value = d.between(bounds)
		}
		numbers[entry] = n.nearest(value, bounds)
	})
}

// makeRoom is for an entry that has left this field no value, as a = N does for b:a+1..N.
// It begins as another one does instead.
func (n numberField) makeRoom(d *drawing) {
	var sources, roomy []int
	for entry := range d.Entries(d.board, n.line) {
		sources = append(sources, entry)
		if bounds := d.Bounds(d.board, n.Field, entry); bounds.Low <= bounds.High {
			roomy = append(roomy, entry)
		}
	}
	if len(roomy) == 0 || len(roomy) == len(sources) {
		return
	}
	for entry := range sources {
		if _, isRoomy := slices.BinarySearch(roomy, entry); !isRoomy {
			sources[entry] = roomy[d.Rand().IntN(len(roomy))]
		}
	}
	for _, earlier := range n.earlier() {
		d.board.keepEntries(earlier.Name, sources)
	}
}

func (n numberField) nudge(d *drawing, entry int) {
	steps := []int{-3, -1, -1, 1, 1, 3}
	by := steps[d.Rand().IntN(len(steps))]
	numbers := d.board.Numbers[n.Name]
	if n.Rising {
		Shift(numbers[entry:], by, true)
	} else {
		n.set(numbers, entry, numbers[entry]+by)
	}
}

// Shift changes the first number, and in a rising list all after it alike.
func Shift(numbers []int, by int, rising bool) {
	if !rising {
		numbers = numbers[:1]
	}
	for i := range numbers {
		numbers[i] += by
	}
}

// set swaps two values that must differ, so that a permutation stays one.
func (n numberField) set(numbers []int, entry, value int) {
	if holder := slices.Index(numbers, value); n.IsDistinct() && holder >= 0 {
		numbers[holder] = numbers[entry]
	}
	numbers[entry] = value
}

// refit lowers what a lower bound above it has left too high.
func (n numberField) refit(c *change) {
	numbers := c.board.Numbers[n.Name]
	switch {
	case n.High.IsConstant():
	case n.Kind == Count:
		if length, most := c.valueOf(c.board, n.Name, 0), c.Value(c.board, n.High, 0); length > most {
			c.DropEntries(c.board, n.Name, max(most, 0), length)
		}
	case n.IsDistinct() && len(numbers) > 0:
		pressBelow(numbers, c.Value(c.board, n.High, 0))
	default:
		for entry := range numbers {
			numbers[entry] = min(numbers[entry], c.Value(c.board, n.High, entry))
		}
	}
}

// pressBelow lowers different numbers as little as it must, and keeps their order.
func pressBelow(numbers []int, high int) {
	entries := Gap{}.spare(len(numbers))
	slices.SortFunc(entries, func(a, b int) int { return cmp.Compare(numbers[b], numbers[a]) })
	for above, entry := range entries {
		numbers[entry] = min(numbers[entry], high-above)
	}
}

func (n numberField) shrink(f *Form, e Editor, entry int) {
	bounds := f.Bounds(e.Board(), n.Field, entry)
	e.Approach(e.Board().Numbers[n.Name][entry], bounds.Plainest(), func(to int) bool {
		return e.Offer(func(b *Board) {
			if numbers := b.Numbers[n.Name]; entry < len(numbers) { // mending may shorten the list
				n.set(numbers, entry, n.nearest(to, bounds))
			}
		})
	})
}

func (n numberField) weigh(b *Board, w *Weight) {
	numbers, plainest := b.Numbers[n.Name], n.outer.Plainest()
	for entry, number := range numbers {
		rank := float64(max(number-plainest, plainest-number))
		w[fieldRanks] += rank
		if n.IsDistinct() { // of all orders the rising one is lightest
			w[cornerOffset] += rank * float64(len(numbers)-entry)
		}
	}
}
