package program

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// References are somebody's accepted solutions, which stand in for a puzzle's rules.
// An input has an answer only if they all end well on it, and agree.
type References struct {
	programs []*Program
	paths    []string
	slowest  time.Duration // on a sample

	asked, failed, disputed atomic.Int64
}

// BuildReferences builds them, with the limits of a puzzle.
func BuildReferences(ctx context.Context, limits *puzzle.Puzzle, paths []string, options Options) (*References, error) {
	refs := &References{paths: paths}
	options.Compile = ""
	if options.Confine == ConfineAlways {
		options.Confine = ConfineIfPossible // the user has named each
	}
	for _, path := range paths {
		p, err := Build(ctx, Subject{Path: path}, limits, options)
		if err != nil {
			return nil, errors.Join(err, refs.Close())
		}
		refs.programs = append(refs.programs, p)
		if p.CompileError != nil {
			err = msg.New("the reference %s does not compile: %.400s", "기준 풀이 %s 파일이 컴파일되지 않습니다: %.400s", path, p.CompileError.Output)
			return nil, errors.Join(err, refs.Close())
		}
	}
	return refs, nil
}

// Exposures tells of each that has run unconfined.
func (r *References) Exposures() (notes []msg.Text) {
	for i, p := range r.programs {
		if !p.IsConfined() {
			notes = append(notes, msg.New("the reference %s was not confined, and ran with all your rights: %s",
				"기준 풀이 %s 파일은 격리하지 않고 내 계정의 모든 권한으로 실행했습니다: %s", r.paths[i], p.Exposure()))
		}
	}
	return notes
}

// Close deletes their copies.
func (r *References) Close() (err error) {
	for _, p := range r.programs {
		err = errors.Join(err, p.Close())
	}
	return err
}

// AnswerSample returns their output for a sample, and refuses a reference that fails it. The
// sample's own output is nil if it is not known.
func (r *References) AnswerSample(ctx context.Context, name, input string, output *string) (string, error) {
	for i, p := range r.programs {
		o, err := p.Launch(ctx, Launch{Stdin: input})
		got := puzzle.Tidy(o.Output)
		switch {
		case err != nil:
			return "", err
		case o.Verdict != Accepted:
			return "", msg.New("the reference %s fails the sample %s: %s %s", "기준 풀이 %s 파일이 예제 %s에서 실패합니다: %s %s", r.paths[i], name, o.Verdict, o.Crash.Text)
		case output != nil && got != puzzle.Tidy(*output):
			return "", msg.New("the reference %s is wrong on the sample %s: it prints %.60q, and not %.60q", "기준 풀이 %s 파일이 예제 %s에서 틀립니다. 출력: %.60q, 정답: %.60q",
				r.paths[i], name, got, puzzle.Tidy(*output))
		}
		output = &got
		r.slowest = max(r.slowest, o.Time)
	}
	return *output, nil
}

// Probe is a puzzle.Reference for inputs that may well be wrong. It keeps no count.
func (r *References) Probe(ctx context.Context, input string) (string, error) {
	output, err := r.run(ctx, input, mayBeWarm)
	if errors.Is(err, errDisputed) {
		err = puzzle.ErrRefused
	}
	return output, err
}

// Answer is a puzzle.Reference. It gives up once it has dropped most inputs.
func (r *References) Answer(ctx context.Context, input string) (string, error) {
	const enough = 40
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
	}
	return output, err
}

var errDisputed = errors.New("the references differ")

// How the references are launched.
const (
	mayBeWarm = true
	onlyCold  = false
)

func (r *References) run(ctx context.Context, input string, warm bool) (output string, err error) {
	const small = 2000 // bytes: no more than a sample takes, so a long run is an endless one
	var shortLimit time.Duration
	if len(input) <= small {
		shortLimit = 300*time.Millisecond + 5*r.slowest
	}
	for i, p := range r.programs {
		launch := p.Launch
		if warm && p.LaunchWarm != nil {
			launch = p.LaunchWarm
		}
		o, err := launch(ctx, Launch{Stdin: input, Limit: shortLimit})
		switch {
		case err != nil:
			return "", err
		case o.Verdict != Accepted:
			return "", puzzle.ErrRefused
		case i > 0 && puzzle.Tidy(o.Output) != output:
			return "", errDisputed
		}
		output = puzzle.Tidy(o.Output)
	}
	return output, nil
}

// Confirm returns an error unless new processes give a counterexample the same answer again.
func (r *References) Confirm(ctx context.Context, input, answer string) error {
	output, err := r.run(ctx, input, onlyCold)
	if ctx.Err() != nil || err == nil && output == answer {
		return ctx.Err()
	}
	return msg.New("the reference gives different results for one input, so it cannot be the judge. Try --cold, or another reference. The input: %.200q",
		"기준 풀이가 같은 입력에 서로 다른 결과를 내므로 기준으로 삼을 수 없습니다. --cold를 붙이거나 다른 풀이를 쓰세요. 입력: %.200q", input)
}

// Dropped says how many inputs were, and why; or nothing.
func (r *References) Dropped() msg.Text {
	failed, disputed := r.failed.Load(), r.disputed.Load()
	switch {
	case disputed > 0:
		return msg.New("Of %d inputs, %d were dropped because a reference crashed or ran away, and %d because the references differ.",
			"입력 %d개 중 %d개는 기준 풀이가 비정상 종료하거나 끝나지 않아서, %d개는 기준 풀이끼리 답이 달라서 버렸습니다.", r.asked.Load(), failed, disputed)
	case failed > 0:
		return msg.New("Of %d inputs, %d were dropped because the reference crashed or ran away.",
			"입력 %d개 중 %d개는 기준 풀이가 비정상 종료하거나 끝나지 않아서 버렸습니다.", r.asked.Load(), failed)
	}
	return msg.Text{}
}

// MostlyDropped returns an error if more than half of the inputs were.
func (r *References) MostlyDropped() error {
	if 2*(r.failed.Load()+r.disputed.Load()) <= r.asked.Load() {
		return nil
	}
	return msg.New("%s The form is probably wrong, so nothing is concluded. Save it with gridwave form, and tighten it.",
		"%s 입력 형식이 틀렸을 가능성이 커서 결론을 내리지 않습니다. gridwave form으로 형식을 저장한 뒤 고쳐 보세요.", r.Dropped())
}
