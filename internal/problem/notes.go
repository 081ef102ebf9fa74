package problem

import (
	"errors"
	"slices"
	"sync"

	"github.com/gridwave/gridwave/internal/msg"
)

// The faults of a problem that a check can go on after, and tells of at its end.

// noteSkipped tells of a part or a stored input that the problem can do without. The failure may be nil.
func (j *jury) noteSkipped(failure error) {
	if failure == nil {
		return
	}
	what := msg.Of(failure)
	if fault, ok := errors.AsType[*Fault](failure); ok {
		what = fault.What
	}
	j.note(msg.New("One of the problem's files has a fault, so the check went on without it: %s.", "문제의 채점 자료 중 오류가 있는 파일은 빼고 검사했습니다: %s.", what))
}

func (j *jury) note(text msg.Text) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if !slices.Contains(j.notes, text) {
		j.notes = append(j.notes, text)
	}
}

// drops counts the legal inputs that have no answer.
type drops struct {
	mu             sync.Mutex
	asked, dropped int
	first          msg.Text // why
}

func (d *drops) count(err error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.asked++
	none, ok := errors.AsType[*noAnswer](err)
	if !ok {
		return
	}
	d.dropped++
	if d.first.IsZero() {
		d.first = none.what
	}
}

// Dropped is that of check.References. It also tells what else was wrong with the parts.
func (p *Problem) Dropped() msg.Text {
	j := p.opened()
	if j == nil {
		return msg.Text{}
	}
	j.mu.Lock()
	defer j.mu.Unlock()
	j.drops.mu.Lock()
	defer j.drops.mu.Unlock()
	notes := msg.Join(" ", j.notes...)
	if j.drops.dropped > 0 {
		notes = msg.Join(" ", notes, msg.New("Of %d legal inputs, %d had to be left out, because of a fault in the problem's files: %s.",
			"조건에 맞는 입력 %d개 중 %d개는 문제의 채점 자료에 오류가 있어서 제외했습니다: %s.", j.drops.asked, j.drops.dropped, j.drops.first))
	}
	for _, built := range j.built {
		for _, note := range built.notes() {
			notes = msg.Join(" ", notes, msg.New("About the problem: %s.", "문제의 채점 자료 관련: %s.", note))
		}
	}
	return notes
}
