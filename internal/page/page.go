// Package page reads what a user has of a problem: its page, pasted or saved, in Korean or English;
// a file of cph, the editor extension; or only a sample. It finds the samples and what the
// statement says of the input. Whether to believe that is for package infer to decide.
package page

import (
	"bytes"
	"cmp"
	"io"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/scan"
)

// MaxBytes is the most that a page may have. A browser saves much around the text.
const MaxBytes = 2 << 20

// A Page is all that one or several files have told. Any of it may be missing.
type Page struct {
	Samples   []*Sample
	Statement *Statement
	Time      time.Duration
	MemoryMB  int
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
func Read(name string, src io.Reader) (*Page, error) {
	raw, err := io.ReadAll(io.LimitReader(src, MaxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(raw) > MaxBytes {
		return nil, msg.New("a page may have at most 2 MiB, and a sample 64 KiB", "문제 페이지는 2 MiB, 예제는 64 KiB 이하여야 합니다")
	}
	text := string(scan.Decode(raw))
	if isCph(text) {
		return readCph(name, text)
	}
	if sections := sectionsOf(linesOf(text)); utf8.ValidString(text) && isPage(sections) {
		return readSections(name, sections)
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
