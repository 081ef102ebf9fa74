package catalog

import (
	"slices"
	"strings"
	"testing"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/trace"
)

func captionAt(run *trace.Run, step int) string {
	var sentences []string
	for _, sentence := range run.Steps[step].Says {
		sentences = append(sentences, run.Text(sentence, msg.English))
	}
	return strings.Join(sentences, " ")
}

func TestCaptionsSayHowAMistakenRunDiffers(t *testing.T) {
	for _, c := range []struct{ puzzle, mistake, input, right, mistaken string }{
		{"paper", "overlap-left-bare", "1 3 2\n0 0 2 1\n0 0 1 1\n", "covered so far: 2", "covered so far: 1"},
		{"dice", "bottom-printed", "1 2 0 0 1\n0 5\n1\n", "the top face: 0", "the bottom face: 5"},
		{"dice", "rolled-backwards", "1 2 0 1 3\n1 0\n2 1 2\n", "east 0, west 1", "east 1, west 0"},
		{"robot", "start-not-counted", "3 3\n1 1 1\n1 1 1\n1 0 1\n1 1 1\n", "counted: 1", "counted: 0"},
		{"robot", "directions-misnumbered", "3 3\n1 1 1\n1 1 1\n1 0 1\n1 1 1\n", "faces east", "faces west"},
		{"snake", "turns-mirrored", "2\n0\n1\n1 D\n", "turns right", "turns left"},
	} {
		p := Must(Find(c.puzzle))
		stage := Must(puzzle.NewStage(p, strings.NewReader(c.input), Must(FindMistake(p, c.mistake)), nil))
		scene := stage.Scene(0)
		for side, want := range []string{c.right, c.mistaken} {
			if got := captionAt(scene.Sides[side].Run, scene.Parting); !strings.Contains(got, want) {
				t.Errorf("%s: where the runs part, %q lacks %q", c.puzzle, got, want)
			}
		}
	}
}

func TestLastStepShowsWhatDecidesTheAnswer(t *testing.T) {
	lastStep := func(name string) trace.Step {
		p := Must(Find(name))
		stage := Must(puzzle.NewStage(p, strings.NewReader(p.Samples[0].Input), nil, nil))
		steps := stage.Scene(0).Sides[0].Steps
		return steps[len(steps)-1]
	}
	values := func(entries []trace.Entry) (all []int32) {
		for _, entry := range entries {
			all = append(all, entry[1])
		}
		slices.Sort(all)
		return slices.Compact(all)
	}
	if hours := values(lastStep("cheese").Wave); !slices.Equal(hours, []int32{1, 2, 3, 4}) {
		t.Errorf("the cheese melts in the hours %v", hours)
	}
	if colours := values(lastStep("iceberg").Paint); len(colours) != 3 {
		t.Errorf("three pieces have the colours %v", colours)
	}
}
