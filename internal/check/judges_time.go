package check

import (
	"time"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/toolchain"
	"github.com/gridwave/gridwave/internal/trial"
)

// overJudgesTime returns the note for a pass that took longer than the judge allows, or nothing.
// A program may be held to more time than that, since our inputs may be harder than the judge's.
func overJudgesTime(bench *trial.Bench, j *Judgement) msg.Text {
	p, language := bench.Puzzle, bench.Program.Language
	limit := judgesTime(p, language)
	hasOwnLimit := bench.Program.Options.Time != 0
	if j.Verdict != program.Accepted || hasOwnLimit || j.Search.Time <= limit {
		return msg.Text{}
	}
	var says msg.Text
	switch {
	case p.NoExtraTime && len(p.LanguageTimes) == 0:
		says = msg.New("%g s in every language", "모든 언어에서 %g초", limit.Seconds())
	case language == nil:
		says = msg.New("at most %g s in any language", "어느 언어에서도 최대 %g초", limit.Seconds())
	default:
		says = msg.New("%[2]g s in %[1]s", "%[1]s에서 %[2]g초", language.Name, limit.Seconds())
	}
	return msg.New("The judge's limit for this puzzle is %s, and one input took %.2f s here. Machines differ, but it may be too slow there.",
		"이 문제의 시간 제한은 %s인데, 여기서는 %.2f초 걸린 입력이 있습니다. 컴퓨터마다 다르지만 채점기에서는 시간 초과일 수 있습니다.",
		says, j.Search.Time.Seconds())
}

// judgesTime returns the judge's limit for a language. That of a command is nil, and gets the most that any has.
func judgesTime(p *puzzle.Puzzle, language *toolchain.Language) time.Duration {
	if language == nil {
		var most time.Duration
		for _, known := range toolchain.All {
			most = max(most, judgesTime(p, known))
		}
		return most
	}
	if listed, ok := p.LanguageTimes[language.Name]; ok {
		return listed
	}
	if p.NoExtraTime {
		return p.Time
	}
	usual, _ := language.Allowance(p.Time, p.MemoryMB)
	return usual
}
