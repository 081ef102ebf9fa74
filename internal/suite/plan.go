package suite

import (
	"fmt"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/sweep"
)

// The most cases that a suite has, and the most before its sweep of the quantities.
const (
	MaxCases   = 450
	maxPlanned = 300
)

// A suite is held in memory. After so many bytes of text it takes only heavy cases, and then
// none. Only a user's form with huge inputs gets that far.
const (
	lightRoom = 16 << 20
	heavyRoom = 128 << 20
)

// FixedSeed makes what must be the same for every user, such as a suite.
const FixedSeed = 3055

// A planner numbers the inputs of the suite, and drops those that it has already.
type planner struct {
	puzzle *puzzle.Puzzle
	seen   map[string]bool
	added  []*form.Board
	bytes  int // of their text
	yield  func(*Case) bool
}

// add reports whether more are wanted.
func (p *planner) add(c Case) bool {
	if !p.puzzle.Form.Legal(c.Input) { // whatever a recipe does, an illegal input must accuse nobody
		return true
	}
	c.Text = p.puzzle.Form.Format(c.Input)
	if p.seen[c.Text] {
		return true
	}
	p.seen[c.Text] = true
	p.bytes += len(c.Text)
	p.added = append(p.added, c.Input...)
	c.Name = fmt.Sprintf("%03d-%s", len(p.seen), c.Name)
	c.puzzle = p.puzzle
	return p.yield(&c)
}

func (p *planner) hasRoomFor(recipe *puzzle.Recipe) bool {
	if recipe.Heavy {
		return p.bytes <= heavyRoom
	}
	return p.bytes <= lightRoom
}

// plan yields the cases without their answers: the samples, the smallest boards
// that expose each mistake, the recipes in turns, the heavy ones last, and the sweep.
func (s *Suite) plan(yield func(*Case) bool) {
	p := s.Puzzle
	planner := planner{puzzle: p, seen: map[string]bool{}, yield: yield}
	for i, sample := range p.Samples {
		in := p.MustRead(sample.Input)
		if !planner.add(Case{Name: "sample", About: msg.New("a sample from the statement", "문제의 예제"), Input: in, Sample: i + 1, Required: true}) {
			return
		}
	}
	for i, m := range p.Mistakes() {
		for _, in := range witnesses(p, &m, m.Models, gen.NewRand(FixedSeed, uint64(i))) {
			if !planner.add(Case{Name: m.ID, About: m.Title, Input: in}) {
				return
			}
		}
	}
	for _, turn := range schedule(s.recipes, maxPlanned-len(planner.seen)) {
		recipe := turn.Recipe
		if !planner.hasRoomFor(recipe) {
			continue
		}
		if !planner.add(Case{Name: recipe.Name, About: recipe.About, Input: turn.Input(), Heavy: recipe.Heavy, late: recipe.Heavy}) {
			return
		}
	}
	if !p.CanSimulate() { // to aim with a reference would take thousands of launches
		return
	}
	s.swept = sweep.New(p, planner.added)
	for _, hit := range s.swept.Fixed() {
		if len(planner.seen) == MaxCases || !planner.add(caseOf(hit)) {
			return
		}
	}
}

func caseOf(hit sweep.Hit) Case {
	return Case{
		Name: fmt.Sprintf("%s-%d", hit.Name, hit.Value), Input: form.Input{hit.Board}, late: true,
		About: msg.New("%s is %d: a program may use this number as a marker or as a limit", "%s = %d: 이 수를 특별한 표시나 상한값으로 쓰면 틀릴 수 있습니다", hit.About, hit.Value),
	}
}

// schedule puts the light turns before the heavy ones, and cuts the light ones short to fit the room.
func schedule(recipes []puzzle.Recipe, room int) []Turn {
	var light, heavy []Turn
	for _, turn := range Turns(recipes) {
		if turn.Recipe.Heavy {
			heavy = append(heavy, turn)
		} else {
			light = append(light, turn)
		}
	}
	light = light[:min(len(light), room-len(heavy))]
	return append(light, heavy...)
}
