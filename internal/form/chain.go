package form

import (
	"slices"
	"strings"
)

// A Chain is terms in rising order, as in 1 ≤ a, b < N.
type Chain []Link

// A Link is the terms at one place of a chain.
type Link struct {
	Terms  []Term
	Strict bool // they are greater than those before, and not equal
}

// Gap returns by how much a later link's terms must be above an earlier one's.
func (c Chain) Gap(earlier, later int) (gap int) {
	for _, link := range c[earlier+1 : later+1] {
		if link.Strict {
			gap++
		}
	}
	return gap
}

// ReadChain takes a chain with Latin names from the front of a Plain text. It returns nil if there is none.
func ReadChain(text string) (c Chain, rest string) {
	r := termReader{rest: text, onlyLatin: true}
	c = r.chain()
	return c, r.rest
}

func (r *termReader) chain() Chain {
	start := r.rest
	c := Chain{{Terms: r.terms(true)}}
	falls := strings.HasPrefix(strings.TrimSpace(r.rest), "≥") || strings.HasPrefix(strings.TrimSpace(r.rest), ">")
	loose, strict := "≤", "<"
	if falls {
		loose, strict = "≥", ">"
	}
	for c[0].Terms != nil && len(c) < mostOperands {
		before := r.rest
		link := Link{Strict: r.take(strict)}
		if link.Strict || r.take(loose) {
			// After a name a comma begins the next chain, as in x1 ≤ x2, y1 ≤ y2.
			link.Terms = r.terms(c[len(c)-1].Terms[0].Name == "")
		}
		if link.Terms == nil {
			r.rest = before
			break
		}
		c = append(c, link)
	}
	if len(c) == 1 {
		r.rest = start
		return nil
	}
	if falls {
		c.turn()
	}
	return c
}

// terms takes one term, or else names with commas between them.
func (r *termReader) terms(mayBeSeveral bool) []Term {
	first, ok := r.term()
	if !ok {
		return nil
	}
	terms := []Term{first}
	for mayBeSeveral && first.Name != "" && len(terms) < mostOperands {
		before := r.rest
		if r.take(",") {
			if next, _ := r.term(); next.Name != "" {
				terms = append(terms, next)
				continue
			}
		}
		r.rest = before
		break
	}
	return terms
}

// turn makes a falling chain a rising one.
func (c Chain) turn() {
	for i := range len(c) - 1 {
		c[i].Strict = c[i+1].Strict
	}
	c[len(c)-1].Strict = false
	slices.Reverse(c)
}
