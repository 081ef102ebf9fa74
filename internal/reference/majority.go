package reference

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/page"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/value"
)

// ByMajority returns a set whose answer is that of more than half of some solutions. It takes them over.
func ByMajority(members []*Solution, p *page.Page) *Set {
	return &Set{members: members, byMajority: true, same: SameOn(p)}
}

// SameOn returns how the tidy outputs of a page's problem are compared.
func SameOn(p *page.Page) func(answer, output string) bool {
	limits := limitsFor(p)
	return func(answer, output string) bool {
		isUnquoted := limits.IsFunction() && value.Quote(answer) == output // as some tables print a string of digits
		return isUnquoted || limits.Same(answer, output)
	}
}

// OpenMember is Open with a page's samples and limits.
func OpenMember(ctx context.Context, path string, p *page.Page, options program.Options) (*Solution, error) {
	return Open(ctx, path, []string{p.Samples[0].Text()}, limitsFor(p), options)
}

// A ballot is what one member has made of an input.
type ballot struct {
	path, output string
	hasEnded     bool // without a crash, and within the limits
}

func (r *Set) ballotOf(ctx context.Context, m *Solution, input string, warm bool) (ballot, error) {
	output, err := r.launch(ctx, m, input, warm)
	if errors.Is(err, puzzle.ErrRefused) {
		return ballot{path: m.Path}, nil
	}
	return ballot{m.Path, output, true}, err
}

// vote stops as soon as the result is sure.
func (r *Set) vote(ctx context.Context, input string, warm bool) (string, error) {
	var ballots []ballot
	for _, m := range r.members {
		b, err := r.ballotOf(ctx, m, input, warm)
		if err != nil {
			return "", err
		}
		ballots = append(ballots, b)
		differs := func(other ballot) bool { return other.hasEnded != b.hasEnded || !r.same(other.output, b.output) }
		alike := slices.DeleteFunc(slices.Clone(ballots), differs)
		if 2*len(alike) <= len(r.members) {
			continue
		}
		if !b.hasEnded {
			return "", puzzle.ErrRefused
		}
		return alike[0].output, nil
	}
	if r.caution != nil { // before that, inputs only try out layouts
		r.dispute.note(input, ballots)
	}
	return "", errDisputed
}

// Poll returns the members that give this answer to an input, and counts the others. It implements check.Peers.
func (r *Set) Poll(ctx context.Context, input, answer string) (agree []string, differ int, err error) {
	if !r.byMajority {
		return nil, 0, nil
	}
	for _, m := range r.members {
		b, err := r.ballotOf(ctx, m, input, onlyCold)
		if err != nil {
			return nil, 0, err
		}
		if b.hasEnded && r.same(answer, b.output) {
			agree = append(agree, m.Path)
		}
	}
	return agree, len(r.members) - len(agree), nil
}

// Has reports whether a path is one of theirs.
func (r *Set) Has(path string) bool {
	return slices.ContainsFunc(r.members, func(m *Solution) bool { return m.Path == path })
}

// A dispute is the shortest input on which no output has had a majority.
type dispute struct {
	mu      sync.Mutex
	input   string
	ballots []ballot
}

func (d *dispute) note(input string, ballots []ballot) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.ballots == nil || len(input) < len(d.input) || len(input) == len(d.input) && input < d.input {
		d.input, d.ballots = input, ballots
	}
}

// Dispute tells of the shortest input on which no output has had a majority. It is empty if there is none.
func (r *Set) Dispute() msg.Text {
	d := &r.dispute
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.ballots == nil {
		return msg.Text{}
	}
	inOneLine := func(text string) string { return strings.ReplaceAll(strings.TrimSpace(text), "\n", " / ") }
	var said []msg.Text
	for _, b := range d.ballots {
		if b.hasEnded {
			said = append(said, msg.New("%s prints %.40q", "%s의 출력은 %.40q", b.path, inOneLine(b.output)))
		} else {
			said = append(said, msg.New("%s crashes or goes over a limit", "%s의 결과는 런타임 에러 또는 제한 초과", b.path))
		}
	}
	return msg.New("the solutions disagree and no answer has a majority, so none is called wrong. They differ on the input %.300q, which may break the problem's constraints: %s",
		"풀이마다 답이 다르고 과반인 답이 없어서, 어느 풀이도 오답으로 판정하지 않습니다. 답이 갈린 입력은 %.300q이며, 문제의 제한에 맞지 않는 입력일 수도 있습니다: %s", inOneLine(d.input), msg.Join("; ", said...))
}
