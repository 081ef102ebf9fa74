package web

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"strconv"
	"time"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// Bounds on a request, so that a huge or slow input cannot tie up the editor or the computer.
const (
	maxRequest  = 4 << 20 // bytes
	requestTime = 20 * time.Second
	maxWorking  = 4 // at a time
)

// Listen opens a port that only this computer can reach.
func Listen(port int) (net.Listener, error) {
	return net.Listen("tcp4", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
}

// Serve runs the editor until ctx ends.
func Serve(ctx context.Context, listener net.Listener, lang msg.Lang) error {
	server := &http.Server{
		Handler:           handler(listener.Addr().(*net.TCPAddr).Port, lang, catalog.All()),
		ReadHeaderTimeout: 5 * time.Second, ReadTimeout: requestTime, WriteTimeout: 2 * requestTime, MaxHeaderBytes: 64 << 10,
	}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

func handler(port int, lang msg.Lang, puzzles []*puzzle.Puzzle) http.Handler {
	calls := api{puzzles: puzzles, working: make(chan struct{}, maxWorking)}
	routes := http.NewServeMux()
	routes.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		_ = writeEditor(w, lang, puzzles) // the browser has gone
	})
	routes.Handle("POST /api/run", calls.handle(run))
	routes.Handle("POST /api/generate", calls.handle(generate))
	routes.Handle("POST /api/find", calls.handle(find))
	routes.Handle("POST /api/download", calls.handle(download))
	return ownPageOnly(port, http.TimeoutHandler(routes, requestTime, ""))
}

// ownPageOnly keeps out other sites, also those whose name points at this computer.
func ownPageOnly(port int, next http.Handler) http.Handler {
	suffix := ":" + strconv.Itoa(port)
	if port == 80 {
		suffix = ""
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		origin := r.Header.Get("Origin")
		isOwnHost := r.Host == "127.0.0.1"+suffix || r.Host == "localhost"+suffix
		isOwnOrigin := origin == "" || origin == "http://"+r.Host
		if !isOwnHost || !isOwnOrigin {
			http.Error(w, "gridwave answers only its own page", http.StatusForbidden)
			return
		}
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("X-Frame-Options", "DENY")
		w.Header().Set("Cache-Control", "no-store")
		next.ServeHTTP(w, r)
	})
}

// A refusal is the body of every error.
type refusal struct {
	Error  msg.Text `json:"error"`
	Line   int      `json:"line"` // 0 if it is not about one
	Column int      `json:"column"`
	// Boards are those of an input that has the right layout, and only breaks a rule.
	Boards form.Input `json:"boards,omitempty"`
}

// A brokenRule is the fault of an input whose boards can be drawn all the same.
type brokenRule struct {
	error
	boards form.Input
}

func refusalOf(err error) *refusal {
	r := &refusal{}
	if broken, ok := errors.AsType[brokenRule](err); ok {
		r.Boards = broken.boards
		err = broken.error
	}
	r.Error = msg.Of(err)
	if fault, ok := errors.AsType[*grid.Error](err); ok {
		r.Line, r.Column = fault.Line, fault.Column
	}
	return r
}

// An api is what the calls of one server share.
type api struct {
	puzzles []*puzzle.Puzzle
	working chan struct{} // has an item for each call at work
}

// handle reads a request, and answers with what work writes or with its error.
func (a api) handle(work func(*request, io.Writer) (contentType string, err error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		req := request{offered: a.puzzles, unwanted: r.Context().Err}
		var body bytes.Buffer
		status, contentType := http.StatusBadRequest, ""
		err := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxRequest)).Decode(&req)
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
			status = http.StatusRequestEntityTooLarge
			err = msg.New("the editor takes inputs of up to 4 MiB", "편집기는 4 MiB 이하의 입력만 받습니다")
		}
		if err == nil {
			select {
			case a.working <- struct{}{}:
				defer func() { <-a.working }()
				contentType, err = work(&req, &body)
				status = http.StatusOK // a broken board is an everyday answer, not a failed request
			case <-r.Context().Done():
				return
			}
		}
		if err != nil {
			body.Reset()
			contentType, _ = writeJSON(&body, refusalOf(err))
		}
		w.Header().Set("Content-Type", contentType)
		w.WriteHeader(status)
		_, _ = body.WriteTo(w) // the browser has gone
	}
}

func writeJSON(w io.Writer, value any) (contentType string, err error) {
	return "application/json", json.NewEncoder(w).Encode(value)
}
