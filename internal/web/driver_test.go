package web

import (
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	. "github.com/gridwave/gridwave/internal/testkit"
)

// What a test does in the editor.

const inputText = "document.querySelector('#input').value"

// A testServer is the editor's server, with replies that can be held back.
type testServer struct {
	*httptest.Server
	gate sync.RWMutex
}

func (s *testServer) hold() (release func()) {
	s.gate.Lock()
	return sync.OnceFunc(s.gate.Unlock)
}

// serve starts a server with these puzzles, and goes to it.
func (t *tab) serve(puzzles []*puzzle.Puzzle) {
	server := &testServer{Server: httptest.NewUnstartedServer(nil)}
	editor := handler(server.Listener.Addr().(*net.TCPAddr).Port, msg.English, puzzles)
	server.Config.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		server.gate.RLock()
		defer server.gate.RUnlock()
		editor.ServeHTTP(w, r)
	})
	server.Start()
	t.server = server
	t.Cleanup(t.stopServer)
	t.do(chromedp.Navigate(server.URL))
}

func (t *tab) stopServer() {
	t.console.offline.Store(true)
	t.server.CloseClientConnections()
	t.server.Close()
}

func (t *tab) openEditor() {
	t.serve(catalog.All())
	t.sees("#answer", "6")
}

// openOn returns the editor with a legal input of a puzzle.
func openOn(t *testing.T, name, text string) *tab {
	tab := newTab(t)
	tab.openEditor()
	tab.openLink(name, text)
	return tab
}

func (t *tab) openLink(name, text string) {
	t.Helper()
	evaluate[string](t, "location.hash = %q", url.Values{"puzzle": {name}, "input": {text}}.Encode())
	t.sees("#input", text)
	t.isLegal()
}

func (t *tab) linkHas(part string) {
	t.Helper()
	t.waitFor("location.hash", func(hash string) bool { return strings.Contains(hash, part) }, part)
}

// settle waits for the reply to the latest edit.
func (t *tab) settle() {
	t.Helper()
	t.holds("document.querySelector('[aria-busy]').ariaBusy === 'false'")
}

func (t *tab) isLegal() {
	t.Helper()
	t.settle()
	if why := evaluate[string](t, "(e => e.hidden ? '' : e.innerText)(document.querySelector('#error'))"); why != "" {
		t.Fatalf("%q is refused: %s", evaluate[string](t, inputText), why)
	}
}

// isValid also rules out what has an answer, but is refused by validate.
func (t *tab) isValid() {
	t.Helper()
	t.isLegal()
	t.holds("document.querySelector('#invalid').hidden")
}

func (t *tab) paste(text string) {
	t.Helper()
	evaluate[bool](t, "(e => (e.focus(), e.select(), true))(document.querySelector('#input'))")
	Must(chromedp.Call(t.ctx, input.InsertText, input.InsertTextParams{Text: text}))
}

// pasteAtOnce is for long texts, which Chromium would insert line by line.
func (t *tab) pasteAtOnce(text string) {
	t.Helper()
	evaluate[bool](t, "(e => (e.value = %q, e.dispatchEvent(new InputEvent('input', {inputType: 'insertFromPaste'}))))(document.querySelector('#input'))", text)
}

func (t *tab) typeAtEnd(keys string) {
	t.Helper()
	evaluate[bool](t, "(e => (e.focus(), e.selectionStart = e.value.length, true))(document.querySelector('#input'))")
	t.press(keys)
}

// typeIn types over a field's value, and leaves the focus there.
func (t *tab) typeIn(name, keys string) {
	t.Helper()
	evaluate[bool](t, "(e => (e.focus(), e.select(), true))(document.querySelector('[name=%s]'))", name)
	t.press(keys)
}

// A cell is a place on the board being painted, counting from 1.
type cell struct{ row, col int }

func (t *tab) middleOf(c cell) (x, y float64) {
	t.Helper()
	at := evaluate[[2]float64](t, `(() => {
		const board = document.querySelector('#paint');
		board.scrollIntoView({block: 'nearest'});
		const box = board.getBoundingClientRect();
		const side = box.width / (document.querySelector('[name=cols]') ?? document.querySelector('[name=rows]')).value;
		return [box.left + side * (%d - 0.5), box.top + side * (%d - 0.5)];
	})()`, c.col, c.row)
	return at[0], at[1]
}

func (t *tab) paint(row, col int) {
	t.Helper()
	t.do(chromedp.MouseClickXY(t.middleOf(cell{row, col})))
}

// drag reports the mouse only at these cells.
func (t *tab) drag(cells ...cell) {
	t.Helper()
	send := func(kind input.DispatchMouseEventType, at cell) {
		x, y := t.middleOf(at)
		t.do(chromedp.MouseEvent(kind, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	}
	send("mousePressed", cells[0])
	for _, next := range cells[1:] {
		send("mouseMoved", next)
	}
	send("mouseReleased", cells[len(cells)-1])
}

// swipe moves a finger from a cell, down by so many pixels.
func (t *tab) swipe(from cell, down float64) {
	t.Helper()
	send := func(kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
		Must(chromedp.Call(t.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points}))
	}
	x, y := t.middleOf(from)
	send("touchStart", &input.TouchPoint{X: x, Y: y})
	const moves = 5
	for move := 1.0; move <= moves; move++ {
		send("touchMove", &input.TouchPoint{X: x, Y: y + down*move/moves})
	}
	send("touchCancel") // lifting it would fling the page on
}
