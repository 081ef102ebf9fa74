package trace

import (
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
)

// A Scene is what a view shows: the right run, and perhaps another beside it.
type Scene struct {
	Title   msg.Text `json:"title"`
	Sides   []Side   `json:"sides"`
	Parting int      `json:"parting"` // the step at which the sides part, or -1
}

// A Side is a run with its caption.
type Side struct {
	Label msg.Text `json:"label"`
	ID    string   `json:"id"` // for scripts
	*Run
}

// RightID is the id of the first side. That of a mistaken one is the mistake's.
const RightID = "right"

// NewScene returns the scene of one run.
func NewScene(title msg.Text, right *Run) *Scene {
	return &Scene{Title: title, Parting: -1, Sides: []Side{{Label: msg.New("Right", "올바른 풀이"), ID: RightID, Run: right}}}
}

// Beside adds a second run.
func (s *Scene) Beside(other Side) {
	s.Sides = append(s.Sides, other)
	s.Parting = Parting(s.Sides[0].Run, other.Run)
	shareScale(s.Sides[0].Run, other.Run)
}

// shareScale gives a number the same colour in both runs.
func shareScale(one, other *Run) {
	one.Scale = form.Range{Low: min(one.Scale.Low, other.Scale.Low), High: max(one.Scale.High, other.Scale.High)}
	other.Scale = one.Scale
}

// Len returns the number of steps of the longer run.
func (s *Scene) Len() int { return max(len(s.Sides[0].Steps), len(s.Sides[len(s.Sides)-1].Steps)) }

// Frames returns the first frame of each side.
func (s *Scene) Frames() []*Frame {
	frames := make([]*Frame, len(s.Sides))
	for i, side := range s.Sides {
		frames[i] = side.First()
	}
	return frames
}
