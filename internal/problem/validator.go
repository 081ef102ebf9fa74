package problem

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/scan"
	"github.com/gridwave/gridwave/internal/vary"
)

// A Refusal is why a text is no legal input.
type Refusal struct{ msg.Text }

func (r *Refusal) Unwrap() error { return r.Text }

// judgeOfInputs returns the title of what refuses an input: the validator, or else the form.
func (j *jury) judgeOfInputs() msg.Text {
	if j.validator == nil {
		return msg.New("its .form file", "형식 파일")
	}
	return j.validator.title
}

// askValidator returns nil or a *Refusal, unless it cannot be asked. Without a validator or a form, anything passes.
func (j *jury) askValidator(ctx context.Context, text string) error {
	if j.Form != nil {
		if err := j.Form.Validate(strings.NewReader(text)); err != nil {
			return &Refusal{msg.Of(err)}
		}
	}
	if j.validator == nil {
		return nil
	}
	o, err := j.validator.launch(ctx, j.validator.quickestFor(text), program.Launch{Stdin: text})
	if err != nil || o.Verdict == program.Accepted {
		return err
	}
	return &Refusal{howItEnded(o)}
}

// validate is for a text that may be an edit of ours. A validator that is lax about the layout,
// or none at all, would let a program be accused on a mangled input, so then it must fit the draft too.
func (j *jury) validate(ctx context.Context, text string) error {
	if _, isKnown := j.legal.Load(hashOf(text)); isKnown {
		return nil
	}
	if !j.trustsEdits && j.Form == nil && !j.draft.fits(text) {
		return &Refusal{msg.New("it is unlike the problem's own inputs", "문제의 다른 입력과 형식이 다릅니다")}
	}
	return j.askValidator(ctx, text)
}

// A hash stands for an input in a set, since the text may have megabytes.
type hash [sha256.Size]byte

func hashOf(text string) hash { return sha256.Sum256([]byte(text)) }

// remember saves a launch of the validator for an edit of ours that is legal.
func (j *jury) remember(text string) { j.legal.LoadOrStore(hashOf(text), false) }

// rememberOwn is the same for an input that the problem or the user has brought.
func (j *jury) rememberOwn(text string) { j.legal.Store(hashOf(text), true) }

func (j *jury) isOwn(text string) bool {
	isOwn, isKnown := j.legal.Load(hashOf(text))
	return isKnown && isOwn.(bool)
}

// mindsLayout reports whether there is a validator that refuses text after the end of an input.
func (j *jury) mindsLayout(ctx context.Context) bool {
	return j.validator != nil && len(j.originals) > 0 && j.askValidator(ctx, j.originals[0]+"\x01\n") != nil
}

// spelling returns a text as the validator takes it: as it is, or without what pasting adds.
func (j *jury) spelling(ctx context.Context, text string) (string, error) {
	first := j.askValidator(ctx, text)
	if _, isRefusal := errors.AsType[*Refusal](first); !isRefusal {
		return text, first
	}
	others := []string{puzzle.Printed(puzzle.Tidy(text)), asPasted(text)}
	for _, other := range slices.Compact(others) {
		if other != text && other != "" && j.askValidator(ctx, other) == nil {
			return other, nil
		}
	}
	return "", first
}

// asPasted drops a title, fences, empty lines and extra spaces.
func asPasted(text string) string {
	lines, _ := scan.PastedLines(strings.NewReader(text)) // the validator will refuse what is left
	return scan.Spell(lines)
}

// ReadInput takes an input as people save or paste it. The error is a *Refusal if it is illegal.
func (p *Problem) ReadInput(ctx context.Context, src io.Reader) (string, error) {
	raw, err := readInput(src)
	if err != nil {
		return "", err
	}
	j, err := p.open(ctx)
	if err != nil {
		return "", err
	}
	text, err := j.spelling(ctx, withUnixLines(string(scan.Decode(raw))))
	if err != nil {
		return "", err
	}
	j.rememberOwn(text)
	return text, nil
}

// Validate returns a *Refusal unless the validator takes an input exactly as it is.
func (p *Problem) Validate(ctx context.Context, src io.Reader) error {
	if p.Validator == "" {
		return p.fault(msg.New("its validator is missing", "검증기가 없습니다"))
	}
	raw, err := readInput(src)
	if err != nil {
		return err
	}
	j, err := p.open(ctx)
	if err != nil {
		return err
	}
	return j.askValidator(ctx, string(raw))
}

func readInput(src io.Reader) ([]byte, error) {
	var raw bytes.Buffer
	if _, err := raw.ReadFrom(io.LimitReader(src, MostBytes+1)); err != nil {
		return nil, err
	}
	if raw.Len() > MostBytes {
		return nil, errTooLong()
	}
	return raw.Bytes(), nil
}

// varier makes legal edits.
func (j *jury) varier(ctx context.Context, rng *rand.Rand, budget budget) *vary.Varier {
	return newVarier(rng, budget, func(text string) error {
		err := j.validate(ctx, text)
		if err == nil {
			j.remember(text)
		}
		return err
	})
}

// newVarier validates until the budget is spent, and refuses everything afterwards.
func newVarier(rng *rand.Rand, budget budget, validate func(text string) error) *vary.Varier {
	return &vary.Varier{Rand: rng, Validate: func(text string) (legal bool, complaint string) {
		if budget.isSpent() {
			return false, ""
		}
		if err := validate(text); err != nil {
			return false, err.Error()
		}
		return true, ""
	}}
}
