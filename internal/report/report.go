// Package report puts the results of a check into words, once, and lays those out.
//
// Each result becomes a Finding, and a Tally counts them. The terminal, JSON, Markdown and the
// page are each a Layout of those two. A layout decides nothing, so they cannot disagree.
package report

import (
	"cmp"

	"github.com/gridwave/gridwave/internal/check"
)

// A Layout writes a report for one medium.
type Layout interface {
	// Add is called for each finding, in any order.
	Add(*Finding) error
	// Close is called once, after the last.
	Close(*Tally) error
}

// A Report hands the results of one command to its layouts.
type Report struct {
	Tally   Tally
	Layouts []Layout
	// Next returns the command that would go further from a result. Either may be nil.
	Next func(*check.Result) *Next

	err error // the first in writing
}

// Add reports the result of a program. index is its place among all.
func (r *Report) Add(index int, result *check.Result) {
	f := wordResult(result)
	if r.Next != nil {
		f.Next = r.Next(result)
	}
	r.add(index, f)
}

// AddUnjudged reports why a program has no verdict.
func (r *Report) AddUnjudged(index int, task check.Task, cause error) {
	r.add(index, wordUnjudged(task, cause))
}

func (r *Report) add(index int, f *Finding) {
	f.index = index
	if r.Tally.ByPuzzle {
		f.Heading = heading(f.puzzle)
	}
	for _, layout := range r.Layouts {
		r.err = cmp.Or(r.err, layout.Add(f))
	}
	r.Tally.add(f)
}

// Close finishes each layout, and returns the first error that any has had.
func (r *Report) Close() error {
	for _, layout := range r.Layouts {
		r.err = cmp.Or(r.err, layout.Close(&r.Tally))
	}
	return r.err
}
