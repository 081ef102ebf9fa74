// Package reference lets somebody's accepted solutions stand in for a puzzle's rules.
package reference

import (
	"context"
	"errors"
	"strings"
	"sync/atomic"
	"time"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/page"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/suite"
	"github.com/gridwave/gridwave/internal/value"
)

// A Set is one or more references. An input has an answer only if they all end well on it, and agree;
// or, among the members of a study group, if most do.
type Set struct {
	members    []*Solution
	byMajority bool
	same       func(answer, output string) bool
	slowest    time.Duration // on a sample
	caution    *caution      // nil until they have a puzzle
	dispute    dispute

	asked, failed, disputed, unanswered atomic.Int64
}

// RefuseIfConstant returns an error if the references give one answer to all of a suite. A program
// that does the same would pass, and a right one would be accused.
func (r *Set) RefuseIfConstant(ctx context.Context, s *suite.Suite) error {
	var answers []string
	for {
		c, err := s.Case(ctx, len(answers))
		if err != nil {
			return err
		}
		if c == nil {
			break
		}
		answers = append(answers, c.Answer)
		if c.Answer != answers[0] {
			return nil
		}
	}
	name := r.members[0].Path
	switch {
	case len(answers) > 0 && strings.TrimSpace(answers[0]) == "":
		return msg.New("the reference %s prints nothing on any input, so its answers cannot be used. Does it only define a function?",
			"정답 코드(%s)가 어떤 입력에도 아무것도 출력하지 않아서 채점에 쓸 수 없습니다. 함수만 정의한 파일이 아닌가요?", name)
	case len(answers) >= suite.FewestInputs:
		return msg.New("the reference %s prints %.40q on all %d inputs, so its answers cannot be used. Either it does not read the inputs, or they are too much alike. Give more samples, or save the input format with gridwave form and widen its limits",
			"정답 코드(%[1]s)가 입력 %[3]d개 모두에 같은 답(%.40[2]q)을 출력해서 채점에 쓸 수 없습니다. 입력을 읽지 않거나, 입력이 서로 너무 비슷합니다. 예제를 더 주거나 gridwave form으로 입력 형식을 저장한 뒤 범위를 넓혀 보세요",
			name, answers[0], len(answers))
	}
	return nil
}

// answerSample returns their output for a sample, and refuses a reference that fails it.
func (r *Set) answerSample(ctx context.Context, sample *page.Sample) (string, error) {
	output := sample.Answer
	for _, m := range r.members {
		o, err := m.Cold(ctx, program.Launch{Stdin: sample.Text()})
		got := puzzle.Tidy(o.Output)
		switch {
		case err != nil:
			return "", err
		case o.Verdict != program.Accepted:
			return "", msg.New("the reference %s fails the sample %s: %s %s", "정답 코드(%s)가 예제 %s에서 실패합니다: %s %s", m.Path, sample.Title(), o.Verdict, o.Crash.Text)
		case output != nil && !r.same(puzzle.Tidy(*output), got):
			return "", errWrongOnSample(m, sample, got, puzzle.Tidy(*output))
		}
		output = &got
		r.slowest = max(r.slowest, o.Time)
	}
	return *output, nil
}

func errWrongOnSample(m *Solution, sample *page.Sample, got, answer string) error {
	wrong := msg.New("the reference %s is wrong on the sample %s: it prints %.60q, and not %.60q", "정답 코드(%s)가 예제 %s에서 틀립니다. 출력: %.60q, 정답: %.60q",
		m.Path, sample.Title(), got, answer)
	switch {
	case sample.Arguments == nil:
	case value.AnyOrder.Same(answer, got):
		return msg.New("%s. If any order is right, add --any-order", "%s. 순서가 상관없는 문제라면 --any-order를 붙이세요", wrong)
	case value.AnyOrderAll.Same(answer, got):
		return msg.New("%s. If any order is right, in the inner lists too, add --any-order=all", "%s. 안쪽 배열까지 순서가 상관없는 문제라면 --any-order=all을 붙이세요", wrong)
	}
	return wrong
}

// Probe is a puzzle.Reference for inputs that may well be wrong. It keeps no count.
func (r *Set) Probe(ctx context.Context, input string) (string, error) {
	output, err := r.run(ctx, input, mayBeWarm)
	if errors.Is(err, errDisputed) {
		err = puzzle.ErrRefused
	}
	return output, err
}

// Answer is a puzzle.Reference. It gives up once it has dropped most inputs.
func (r *Set) Answer(ctx context.Context, input string) (string, error) {
	const enough = 40 // the first few may be dropped by chance
	if r.asked.Load() >= enough && r.MostlyDropped() != nil {
		return "", r.MostlyDropped()
	}
	output, err := r.run(ctx, input, mayBeWarm)
	r.asked.Add(1)
	switch {
	case errors.Is(err, errDisputed):
		r.disputed.Add(1)
		return "", puzzle.ErrRefused
	case errors.Is(err, puzzle.ErrRefused):
		r.failed.Add(1)
	case err == nil && r.caution.isNoAnswer(input, output):
		r.unanswered.Add(1)
		return "", puzzle.ErrRefused
	}
	return output, err
}

var errDisputed = errors.New("the references differ")

// How the references are launched.
const (
	mayBeWarm = true
	onlyCold  = false
)

func (r *Set) run(ctx context.Context, input string, warm bool) (output string, err error) {
	if r.byMajority {
		return r.vote(ctx, input, warm)
	}
	for i, m := range r.members {
		own, err := r.launch(ctx, m, input, warm)
		switch {
		case err != nil:
			return "", err
		case i > 0 && !r.same(output, own):
			return "", errDisputed
		}
		output = own
	}
	return output, nil
}

// launch returns puzzle.ErrRefused unless it ends well.
func (r *Set) launch(ctx context.Context, m *Solution, input string, warm bool) (output string, err error) {
	// A small input takes about as long as a sample, so a far longer run on one is an endless loop.
	const (
		smallBytes = 2000
		leastLimit = 300 * time.Millisecond // for a busy machine
		headroom   = 5                      // times the slowest sample
	)
	var shortLimit time.Duration
	if len(input) <= smallBytes {
		shortLimit = leastLimit + headroom*r.slowest
	}
	start := m.Cold
	if warm && m.Warm != nil {
		start = m.Warm
	}
	o, err := start(ctx, program.Launch{Stdin: input, Limit: shortLimit})
	if err == nil && o.Verdict != program.Accepted {
		err = puzzle.ErrRefused
	}
	r.caution.note(m, input, o.Time)
	return puzzle.Tidy(o.Output), err
}

// Confirm returns an error unless new processes give a counterexample the same answer again.
func (r *Set) Confirm(ctx context.Context, input, answer string) error {
	output, err := r.run(ctx, input, onlyCold)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err == nil && r.same(answer, output) {
		return nil
	}
	return msg.New("the reference gives different results for the same input, so its answers cannot be used. Try --cold, or another reference. The input: %.200q",
		"정답 코드가 같은 입력에 서로 다른 결과를 내서 채점에 쓸 수 없습니다. --cold를 붙이거나 다른 정답 코드를 쓰세요. 입력: %.200q", input)
}
