// Package page reads what a user has of a problem: its page, pasted or saved, in Korean or English;
// a file of cph, the editor extension; or only a sample. It finds the samples and what the
// statement says of the input. Whether to believe that is for package infer to decide.
package page

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/scan"
	"github.com/gridwave/gridwave/internal/value"
)

// MaxBytes is the most that a page may have. A browser saves much around the text.
const MaxBytes = 2 << 20

// A Page is all that one or several files have told. Any of it may be missing.
type Page struct {
	Samples   []*Sample
	Statement *Statement
	Time      time.Duration
	MemoryMB  int

	// Arguments are the names of a function's, or nil if a program reads its input.
	Arguments []string
	Order     value.Order // of that function's result
}

// IsBare reports whether it is one input and nothing else.
func (p *Page) IsBare() bool {
	return len(p.Samples) == 1 && p.Samples[0].Answer == nil && !p.Samples[0].isInPage && p.Statement == nil
}

// Add takes what another file has, as where a README has the limits and a file beside it the sample.
func (p *Page) Add(other *Page) {
	for _, sample := range other.Samples {
		p.addSample(sample)
	}
	p.Statement = cmp.Or(p.Statement, other.Statement)
	if p.Arguments == nil {
		p.Arguments = other.Arguments
	}
	p.Order = max(p.Order, other.Order)
	p.Time = cmp.Or(p.Time, other.Time)
	p.MemoryMB = cmp.Or(p.MemoryMB, other.MemoryMB)
}

// addSample leaves out a copy, which would seem to agree with its original in everything.
func (p *Page) addSample(sample *Sample) {
	for _, known := range p.Samples {
		if known.Text() == sample.Text() {
			known.Answer = cmp.Or(known.Answer, sample.Answer)
			return
		}
	}
	p.Samples = append(p.Samples, sample)
}

// Read takes a file of any of those kinds. A fault with a place is a *grid.Error.
func Read(name string, src io.Reader) (*Page, error) { return ReadFor(nil, name, src) }

// ReadFor is Read for a function with these parameters, if there are any. A file that is no page then has its arguments.
func ReadFor(parameters []string, name string, src io.Reader) (*Page, error) {
	raw, err := io.ReadAll(io.LimitReader(src, MaxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(raw) > MaxBytes {
		return nil, msg.New("a page may have at most %d MiB, and a sample %d KiB", "문제 페이지는 %d MiB, 예제는 %d KiB 이하여야 합니다", MaxBytes>>20, MaxSample>>10)
	}
	text := string(scan.Decode(raw))
	if isCph(text) {
		return readCph(name, text)
	}
	lines := linesOf(text)
	sections := sectionsOf(lines)
	calls, err := examplesIn(lines)
	switch {
	case err != nil:
		return nil, err
	case calls != nil:
		return readFunctionPage(name, inOrderOf(parameters, calls), sections)
	case utf8.ValidString(text) && isPage(sections):
		return readSections(name, sections)
	case parameters != nil:
		return readArguments(name, text, parameters)
	}
	sample, err := ReadSample(name, bytes.NewReader(raw))
	if err != nil {
		return nil, err
	}
	if answer := scan.PastedAnswer(bytes.NewReader(raw)); answer != "" {
		sample.Answer = &answer
	}
	return &Page{Samples: []*Sample{sample}}, nil
}

// ParametersFor makes up names for the arguments in a file that has nothing else, and a list of values among them.
// For any other file it returns nil.
func ParametersFor(src io.Reader) (names []string) {
	raw, _ := io.ReadAll(io.LimitReader(src, MaxSample)) // reading it as a sample will tell
	call, err := value.ReadCall(string(scan.Decode(raw)))
	if err != nil || !slices.ContainsFunc(call.Arguments, func(v value.Value) bool { return v.Kind == value.List && v.Leaves() != nil }) {
		return nil
	}
	for i, name := range call.Names {
		names = append(names, cmp.Or(name, fmt.Sprintf("arg%d", i+1)))
	}
	return names
}

// readArguments takes a file that has only those, and perhaps their result.
func readArguments(name, text string, parameters []string) (*Page, error) {
	call, err := value.ReadCall(text)
	if err != nil {
		return nil, err
	}
	if len(call.Arguments) != len(parameters) {
		return nil, call.Arguments[0].Fault(call.WrongCount(parameters))
	}
	sample, err := sampleOfCall(name, call)
	if err != nil {
		return nil, err
	}
	return &Page{Samples: []*Sample{sample}, Arguments: parameters}, nil
}

// isPage reports whether there is more than one sample under its headings.
func isPage(sections []section) bool {
	samples := 0
	for _, s := range sections {
		if s.role == sampleInput {
			samples++
		} else if s.role != sampleOutput && s.hasProse() && len(sections) > 1 {
			return true
		}
	}
	return samples > 1
}

func readSections(name string, sections []section) (*Page, error) {
	p := &Page{}
	var whole strings.Builder
	for i, s := range sections {
		whole.WriteString(s.heading + "\n" + textOf(s.lines))
		if s.role != sampleInput || s.data() == nil {
			continue
		}
		sample, err := sampleOf(name, s.data())
		if err != nil {
			return nil, err
		}
		if i+1 < len(sections) && sections[i+1].role == sampleOutput && sections[i+1].data() != nil {
			sample.Answer = new(textOf(sections[i+1].data()))
		}
		p.addSample(sample)
	}
	p.Time, p.MemoryMB = limitsIn(whole.String())
	var err error
	p.Statement, err = statementOf(name, sections, whole.String())
	return p, err
}
