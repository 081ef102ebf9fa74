package report

import (
	"strings"
	"testing"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/depart"
	"github.com/gridwave/gridwave/internal/explain"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/recording"
	"github.com/gridwave/gridwave/internal/term"
	. "github.com/gridwave/gridwave/internal/testkit"
)

func TestEachDepartureIsWordedAndOnlyAWriteHasAPosition(t *testing.T) {
	p, cell, other := Must(catalog.Find("maze")), recording.Index{0, 50}, recording.Index{1, 0}
	run := &explain.OwnRun{Lines: []string{"a[y][x] = '.'"}, Recording: &recording.Recording{
		Tables: []recording.Table{{Name: "a", Depth: 2, Window: recording.Window{High: recording.Index{40, 60, 1}}}},
		Steps: []recording.Step{
			{Kind: recording.Found, Line: 1, Changes: []recording.Change{{Cell: recording.Index{0, 49}, Value: strings.Repeat("넓", 60)}}},
			{Line: 1, Index: cell, Changes: []recording.Change{{Cell: cell, Value: "."}}},
		},
	}}
	for want, d := range map[string]depart.Departure{
		"Line 1 sets a[0][50] to '.'; it should be 4.":                          {Kind: depart.Wrong, Cell: cell, Has: ".", Wants: "4"},
		"Line 1 sets a[0][50] to '.'; it should stay empty.":                    {Kind: depart.Extra, Cell: cell, Has: "."},
		"Line 1 sets a[0][50] to '.', but a right solution has nothing more":    {Kind: depart.Extra, Cell: cell, Has: ".", IsLast: true},
		"Line 1 sets a[0][50] to '.' too early: first a[1][0] should":           {Kind: depart.Early, Cell: other, Wants: "4"},
		"a[1][0] should become 4, but no line gives it that value: it stays 0.": {Kind: depart.Missing, Cell: other, Has: "0", Wants: "4"},
	} {
		d.Step, run.Departure = 1, &d
		r := failedOn(t, p, p.MustRead("2 2\n11\n11\n"), program.Outcome{Verdict: program.WrongAnswer, Output: "0"})
		r.OwnRun = run
		line := NewJSON(nil, msg.English).judgedLine(wordResult(r))
		if !strings.HasPrefix(*line.Departure, want) || (line.Departs == nil) != (d.Kind == depart.Missing) || line.Departs != nil && *line.Departs != 0 {
			t.Errorf("%q at %v, want %q", *line.Departure, line.Departs, want)
		}
		if text := textOf(r); term.Widest(strings.Split(text, "\n")) > term.Columns || strings.Count(text, "\n") > 50 {
			t.Errorf("a large table does not fit:\n%s", text)
		}
	}
}

func TestAnEarlyChangeOfAWholeTableNamesNoValueThatItLacks(t *testing.T) {
	run := &explain.OwnRun{Recording: &recording.Recording{
		Tables: []recording.Table{{Name: "a", Depth: 2}},
		Steps:  []recording.Step{{Kind: recording.Found, Line: 3}},
	}}
	run.Departure = &depart.Departure{Kind: depart.Early, Cell: recording.Index{1, 0}, Wants: "4"}
	if got := wordOwnRun(run).Departs.En; got != "Before line 3, a has changed too early: first a[1][0] should become 4." {
		t.Error(got)
	}
}
