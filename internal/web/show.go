package web

import (
	"fmt"
	"io"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/render"
	"github.com/gridwave/gridwave/internal/report"
	"github.com/gridwave/gridwave/internal/trace"
)

// A show is the scenes of an input, and the one to begin with.
type show struct {
	Scenes []*trace.Scene `json:"scenes"`
	First  int            `json:"first"`
	Cause  *report.Cause  `json:"cause"` // the mistake beside the right run
}

// ShowsAllCases reports whether a page has room for every board of an input.
func ShowsAllCases(stage *puzzle.Stage) bool {
	const share = 10 // each case is a scene of its own, so together they get only this part of a view's cells
	return len(stage.Input) == 1 || stage.Input.Cells() <= stage.Puzzle.ViewCells()/share
}

func showOf(stage *puzzle.Stage, board int, allCases bool) *show {
	s := &show{}
	for i := range stage.Input {
		if i == board {
			s.First = len(s.Scenes)
		}
		if i == board || allCases {
			s.Scenes = append(s.Scenes, stage.Scene(i))
		}
	}
	if stage.Model != nil {
		cause := report.CauseOf(stage.Mistake)
		s.Cause = &cause
	}
	return s
}

// WriteView writes a board of a stage in a format: html, gif or svg.
func WriteView(w io.Writer, format string, stage *puzzle.Stage, board int, lang msg.Lang) error {
	if format == "html" {
		p := newPage(w, "replay", stage.Puzzle.Title, lang)
		p.add("item", showOf(stage, board, ShowsAllCases(stage)))
		return p.end()
	}
	if err := render.CheckPicture(stage.Input[board]); err != nil {
		return err
	}
	switch format {
	case "gif":
		return render.GIF(w, stage.Scene(board), lang)
	case "svg":
		return render.SVG(w, stage.Scene(board), lang)
	}
	return fmt.Errorf("unknown format %q", format)
}
