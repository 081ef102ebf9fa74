package web

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	. "github.com/gridwave/gridwave/internal/testkit"
)

func TestServerAnswersAndRefuses(t *testing.T) {
	const own, board = "127.0.0.1:3055", `{"puzzle":"escape","input":"1 2\nSD"`
	for _, c := range []struct {
		host, origin, path, body string
		status                   int
		says                     string
	}{
		{own, "", "/api/run", board + "}", 200, `"answer":"1"`},
		{"localhost:3055", "http://localhost:3055", "/api/run", board + "}", 200, `"answer":"1"`},
		{own, "", "/api/run", board + "}", 200, `"output":"1"`},
		{own, "", "/api/run", `{"puzzle":"escape","input":"1 3\nS?D"}`, 200, `"line":2,"column":2`},
		{"rebound.example:3055", "", "/api/run", board + "}", 403, ""},
		{"127.0.0.1:1", "", "/api/run", board + "}", 403, ""},
		{own, "http://other.example", "/api/run", board + "}", 403, ""},
		{own, "null", "/api/run", board + "}", 403, ""},
		{own, "", "/api/check", board + "}", 404, ""},
		{own, "", "/api/run", "not JSON", 400, `"error"`},
		{own, "", "/api/run", `{"input":"` + strings.Repeat(".", maxRequest), 413, "4 MiB"},
		{own, "", "/api/run", board + `,"mistake":"nothing"}`, 200, "unknown mistake"},
		{own, "", "/api/run", board + `,"case":99}`, 200, `"case":0`},
		{own, "", "/api/run", `{"puzzle":"knight","input":"2\n4\n0 0\n1 0\n4\n0 0\n0 1","mistake":"visited-kept","case":-1}`, 200, `"exposes":true`},
		{own, "", "/api/find", `{"puzzle":"boj.kr/16236"}`, 200, `{"puzzle":"shark"}`},
		{own, "", "/api/find", `{"puzzle":"백준 1844"}`, 200, "unknown puzzle"},
		{own, "", "/api/generate", `{"puzzle":"dust","plainest":true,"rows":1,"cols":2,"input":"1 2 1\n-1 -1"}`, 200, "too small"},
		{own, "", "/api/generate", `{"puzzle":"shark","rows":9999,"cols":9999}`, 200, "up to 100"},
		{own, "", "/api/generate", `{"puzzle":"shark","rows":-5,"cols":-5}`, 200, "too small"},
		{own, "", "/api/download", board + `,"format":"gif"}`, 200, "GIF89a"},
		{own, "", "/api/download", board + `,"format":"exe"}`, 200, "unknown format"},
	} {
		request, response := httptest.NewRequest(http.MethodPost, c.path, strings.NewReader(c.body)), httptest.NewRecorder()
		request.Host = c.host
		request.Header.Set("Origin", c.origin)
		handler(3055, msg.English, catalog.All()).ServeHTTP(response, request)
		if response.Code != c.status || !strings.Contains(response.Body.String(), c.says) {
			t.Errorf("%s %s %.60s: %d %.200s", c.host, c.origin, c.body, response.Code, response.Body)
		}
	}
}

func TestWorkEndsWhenNobodyWaits(t *testing.T) {
	stage, steps := stageOf("shark", "dense", 100), 0
	r := request{Puzzle: "shark", Input: stage.Puzzle.Form.Format(stage.Input), Mistake: "sorted-as-text"}
	r.unwanted = func() error {
		steps++
		if steps < 5 {
			return nil
		}
		return context.Canceled
	}
	defer func() {
		if cause, _ := recover().(error); !errors.Is(cause, http.ErrAbortHandler) || steps != 5 {
			t.Errorf("%v after %d steps", cause, steps)
		}
	}()
	_, _ = run(&r, io.Discard)
}

// stageOf returns a square board of a puzzle.
func stageOf(name, shape string, side int) *puzzle.Stage {
	p := Must(catalog.Find(name))
	request := puzzle.Request{Shape: shape, Seed: 2, Size: gen.Size{Rows: side, Cols: side}}
	return &puzzle.Stage{Puzzle: p, Input: Must(p.Generate(request))}
}

type counter int

func (c *counter) Write(p []byte) (int, error) {
	*c += counter(len(p))
	return len(p), nil
}

func TestPageGrowsWithCellsPlusSteps(t *testing.T) {
	for name, shape := range map[string]string{"escape": "snake", "shark": "dense", "walls": "ties"} {
		var small, large counter
		Must(0, WriteView(&small, "html", stageOf(name, shape, 50), 0, msg.English))
		Must(0, WriteView(&large, "html", stageOf(name, shape, 100), 0, msg.English))
		if large > 5*small {
			t.Errorf("%s: four times the cells take %d bytes, against %d", name, large, small)
		}
	}
}

// Every cell has a fish, so no 20×20 run has more steps.
func BenchmarkLongestSharkGIF(b *testing.B) {
	for _, shape := range []string{"dense", "ones"} {
		b.Run(shape, func(b *testing.B) {
			stage := stageOf("shark", "dense", 20)
			if board := stage.Input[0]; shape == "ones" {
				board.Cells = append(slices.Repeat([]form.Cell{1}, 399), 9)
			}
			var size counter
			for b.Loop() {
				size = 0
				Must(0, WriteView(io.Writer(&size), "gif", stage, 0, msg.English))
			}
			b.ReportMetric(float64(size)/1e6, "MB")
			b.ReportMetric(float64(stage.Scene(0).Len()), "steps")
		})
	}
}

func TestDownloadedGIFIsInTheLanguageAskedFor(t *testing.T) {
	const input = "1 3\nS.D\n"
	films := map[string]bool{}
	for _, lang := range []msg.Lang{msg.English, msg.Korean} {
		r := &request{Puzzle: "escape", Input: input, Format: "gif", Lang: lang}
		r.unwanted = t.Context().Err
		var film strings.Builder
		Must(download(r, &film))
		films[film.String()] = true
	}
	if len(films) != 2 {
		t.Error("both languages give one animation")
	}
}
