package problem

import (
	"context"
	"slices"
	"strconv"

	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// Shapes are the kinds of input that Generate makes. The first is the default.
func Shapes() []puzzle.Shape {
	return []puzzle.Shape{
		{Name: "random", About: msg.New("what the problem's generator gives for the seed", "문제의 생성기가 그 시드로 만드는 입력")},
		{Name: "varied", About: msg.New("such an input with other values and sizes", "그 입력에서 값과 크기를 바꾼 것")},
		{Name: "largest", About: aboutLargest()},
	}
}

// Generate returns a legal input. A size can be asked for only if the problem's inputs fit a form.
func (p *Problem) Generate(ctx context.Context, r puzzle.Request) (string, error) {
	if _, err := puzzle.FindShape(Shapes(), r.Shape); err != nil {
		return "", err
	}
	j, err := p.open(ctx)
	if err != nil {
		return "", err
	}
	var texts []string
	switch {
	case r.Size != gen.Size{} || r.Cases > 1:
		return j.generateSized(ctx, r)
	case j.OutputOnly:
		return "", nil
	case r.Shape == "largest":
		texts = j.largest(ctx, r.Seed)
	case r.Shape != "varied" && len(j.generators) > 0:
		generator := j.generators[r.Seed%uint64(len(j.generators))]
		in, err := j.generate(ctx, generator, strconv.FormatUint(r.Seed, 10))
		return in.text, err
	case len(j.originals) > 0:
		texts = j.walk(ctx, r.Seed, 0)
	}
	if ctx.Err() != nil {
		return "", ctx.Err()
	}
	if len(texts) == 0 {
		return "", errNoneFound()
	}
	return gen.Pick(gen.NewRand(r.Seed, 1), texts...), nil
}

// largest returns none without a validator, since nothing else says where the limits are.
func (j *jury) largest(ctx context.Context, seed uint64) []string {
	if j.validator == nil || len(j.originals) == 0 {
		return nil
	}
	longest := j.originals[len(j.originals)-1]
	v := j.varier(ctx, gen.NewRand(seed, 0), j.newBudget())
	return slices.Collect(v.Largest(longest))
}

func errNoneFound() error {
	return msg.New("found no legal input of that shape and size; try another, or another seed", "그 모양과 크기로는 조건에 맞는 입력을 찾지 못했습니다. 모양이나 크기, 시드를 바꿔 보세요")
}

func (j *jury) generateSized(ctx context.Context, r puzzle.Request) (string, error) {
	const tries = 20
	if j.draft == nil || j.draft.light.Form.MaxSide() == 0 || r.Shape != "" && r.Shape != "random" {
		return "", msg.New("--size and --cases work only with --shape random, and only if gridwave can read the inputs of the problem as boards",
			"--size와 --cases는 gridwave가 입력을 격자로 읽을 수 있는 문제에서 --shape random일 때만 쓸 수 있습니다")
	}
	seeds := gen.NewRand(r.Seed, 0)
	var refusal error
	for range tries {
		r.Seed = seeds.Uint64()
		in, err := j.draft.light.Generate(r)
		if err != nil {
			return "", err
		}
		if err := j.draft.full.Form.CheckLimits(in); err != nil {
			return "", err
		}
		text := j.draft.light.Form.Format(in)
		if refusal = j.askValidator(ctx, text); refusal == nil || ctx.Err() != nil {
			return text, ctx.Err()
		}
	}
	return "", msg.Join(": ", msg.Of(errNoneFound()), msg.Of(refusal))
}
