package web

import (
	"io"
	"slices"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/report"
)

// A ReportPage is the layout of findings as a page. It holds none of them in memory.
type ReportPage struct {
	*page
	room int // cells left for large counterexamples
}

// What a page has room for, in cells of a board.
const (
	// pageRoom is shared by the large counterexamples. A browser is slow to open a page with more.
	pageRoom = 1_000_000
	// alwaysShown is the size up to which a counterexample is shown even when that room is used up.
	alwaysShown = 2500
)

// NewReportPage begins a report.
func NewReportPage(w io.Writer, title msg.Text, lang msg.Lang) *ReportPage {
	return &ReportPage{newPage(w, "report", title, lang), pageRoom}
}

// Add writes a finding with its replay. Large boards share a bounded room, so
// that a class of slow programs does not make a page that no browser opens.
func (r *ReportPage) Add(f *report.Finding) error {
	r.add("item", r.itemOf(f))
	return r.err
}

// A summary is a tally as the page has it.
type summary struct {
	Many           bool                  `json:"many"`
	Totals         msg.Text              `json:"totals"`
	Remarks        []msg.Text            `json:"remarks"`
	CommonestTitle msg.Text              `json:"commonestTitle"`
	Commonest      []report.MistakeCount `json:"commonest"`
}

// Close adds the tally, and ends the page.
func (r *ReportPage) Close(tally *report.Tally) error {
	s := summary{Many: tally.Many, Totals: tally.Totals(), Remarks: slices.Concat(tally.Gaps(), tally.Advice), CommonestTitle: report.CommonestTitle(), Commonest: tally.Commonest()}
	if unconfined := tally.Unconfined(); !unconfined.IsZero() {
		s.Remarks = append(s.Remarks, unconfined)
	}
	r.add("summary", s)
	return r.end()
}

// An item is a finding as the page has it.
type item struct {
	report.Finding
	Show      *show    `json:"show"`
	OwnRun    *ownRun  `json:"ownRun"`
	Logic     *item    `json:"logic"`
	LogicLead msg.Text `json:"logicLead"`
}

func (r *ReportPage) itemOf(f *report.Finding) *item {
	item := &item{Finding: *f}
	if f.Logic != nil {
		item.Logic = r.itemOf(f.Logic)
		item.LogicLead = report.LogicLead()
	}
	if run := ownRunOf(f.OwnRun); run != nil && run.weight() <= max(r.room, alwaysShown) {
		item.OwnRun = run
		r.room -= run.weight()
	}
	switch {
	case f.Stage == nil:
	case f.Stage.Input.IsVerbatim() && len(f.Input) <= r.room: // there is no board to draw
		if len(f.Input) > alwaysShown {
			r.room -= len(f.Input)
		}
	case f.Stage.Input.IsVerbatim():
		item.leaveOutInput()
	case f.Stage.Input.Cells() <= alwaysShown:
		item.Show = showOf(f.Stage, f.Board, ShowsAllCases(f.Stage))
	case f.Stage.Input[f.Board].Area() <= r.room:
		item.Show = showOf(f.Stage, f.Board, ShowsAllCases(f.Stage))
		r.room -= f.Stage.Input.Cells()
	default:
		item.leaveOutInput()
	}
	return item
}

func (i *item) leaveOutInput() {
	i.Input = ""
	i.Notes = append([]msg.Text{msg.New(
		"This counterexample is too large for this page. Check the program alone to see it, or save it with --save.",
		"이 반례는 너무 커서 이 페이지에 싣지 못했습니다. 이 프로그램만 따로 검사하거나, --save로 저장해서 보세요.")}, i.Notes...)
}
