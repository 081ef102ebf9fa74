package trace

import "slices"

// Parting returns the first step at which other departs from right, or -1 if
// they agree to the end. Two equally short paths to one place are no departure.
func Parting(right, other *Run) int {
	if !sameSize(right, other) || !slices.Equal(right.Cells, other.Cells) || !startAlike(right, other) {
		return 0
	}
	steps := min(len(right.Steps), len(other.Steps))
	for i := range steps {
		if !sameStep(&right.Steps[i], &other.Steps[i], right.Lasting) {
			return i
		}
	}
	if right.Answer != other.Answer || len(right.Steps) != len(other.Steps) {
		return steps - 1
	}
	return -1
}

func sameSize(one, other *Run) bool {
	return one.Layers == other.Layers && one.Rows == other.Rows && one.Cols == other.Cols
}

func startAlike(one, other *Run) bool {
	comesLater := func(p Piece) bool { return p.At == None }
	return slices.Equal(slices.DeleteFunc(slices.Clone(one.Pieces), comesLater), slices.DeleteFunc(slices.Clone(other.Pieces), comesLater))
}

func sameStep(a, b *Step, lasting bool) bool {
	if a.Clock != b.Clock || !sameSet(a.Paint, b.Paint) || !sameSet(a.Links, b.Links) || !slices.Equal(a.Notes, b.Notes) {
		return false
	}
	if lasting {
		return sameSet(a.Wave, b.Wave)
	}
	return slices.EqualFunc(a.Moves, b.Moves, func(x, y Move) bool {
		samePose := x.Facing == y.Facing && x.Faces == y.Faces
		return x.Piece == y.Piece && x.Badge == y.Badge && samePose && lastOf(x.Path) == lastOf(y.Path)
	})
}

func lastOf(path []int) int {
	if len(path) == 0 {
		return None
	}
	return path[len(path)-1]
}

func sameSet(a, b []Entry) bool {
	sorted := func(entries []Entry) []Entry {
		return slices.SortedFunc(slices.Values(entries), func(x, y Entry) int { return slices.Compare(x[:], y[:]) })
	}
	return slices.Equal(a, b) || len(a) == len(b) && slices.Equal(sorted(a), sorted(b))
}
