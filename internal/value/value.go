// Package value is what a function takes and returns: numbers, booleans, strings, and lists of them.
// It reads them as pages print them and as people paste them, and writes them as JSON.
package value

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/msg"
)

// A Kind is what a value is.
type Kind uint8

// The kinds.
const (
	Null Kind = iota
	Number
	Boolean
	String
	List
)

// A Value is one argument or result, or a part of one.
type Value struct {
	Kind  Kind
	Text  string // a string's characters, or the spelling of what is neither a string nor a list
	Items []Value

	Line, Column int // at which it was read, from 1
}

// String returns the value as JSON, without spaces.
func (v Value) String() string {
	var text strings.Builder
	v.write(&text)
	return text.String()
}

func (v Value) write(text *strings.Builder) {
	switch v.Kind {
	case String:
		text.WriteString(Quote(v.Text))
	case List:
		text.WriteByte('[')
		for i, item := range v.Items {
			if i > 0 {
				text.WriteByte(',')
			}
			item.write(text)
		}
		text.WriteByte(']')
	default:
		text.WriteString(v.Text)
	}
}

// Quote returns a string as JSON.
func Quote(s string) string {
	needsEscape := func(c rune) bool { return c < ' ' || c == '"' || c == '\\' }
	if !strings.ContainsFunc(s, needsEscape) {
		return `"` + s + `"`
	}
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(s) // any string can be encoded
	return strings.TrimSpace(text.String())
}

// Lines returns a function's input: an argument on each line.
func Lines(arguments []Value) string {
	var text strings.Builder
	for _, argument := range arguments {
		argument.write(&text)
		text.WriteByte('\n')
	}
	return text.String()
}

// Depth returns how many lists lie around the deepest part. It is 0 for what is no list.
func (v Value) Depth() int {
	if v.Kind != List {
		return 0
	}
	deepest := 0
	for _, item := range v.Items {
		deepest = max(deepest, item.Depth())
	}
	return deepest + 1
}

// PartsAt returns those that lie in so many lists.
func (v Value) PartsAt(depth int) []Value {
	parts := []Value{v}
	for range depth {
		var inner []Value
		for _, part := range parts {
			inner = append(inner, part.Items...)
		}
		parts = inner
	}
	return parts
}

// Leaves returns all parts that are no lists, in order.
func (v Value) Leaves() []Value { return v.appendLeaves(nil) }

func (v Value) appendLeaves(leaves []Value) []Value {
	if v.Kind != List {
		return append(leaves, v)
	}
	for _, item := range v.Items {
		leaves = item.appendLeaves(leaves)
	}
	return leaves
}

// Has reports whether some leaf is of a kind.
func (v Value) Has(kind Kind) bool {
	return slices.ContainsFunc(v.Leaves(), func(leaf Value) bool { return leaf.Kind == kind })
}

// Fault blames the place at which the value was read.
func (v Value) Fault(cause msg.Text) error {
	return &grid.Error{Line: v.Line, Column: v.Column, Err: cause}
}
