package web

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	. "github.com/gridwave/gridwave/internal/testkit"
)

// All tests share one browser, which the first to need it starts. They run one at a time,
// since tabs that run at once each need a window, and that nearly doubles the CPU time.
// Even so a test costs about a second, so the finer points are left to a long run.
var chromium struct {
	once sync.Once
	ctx  context.Context
	err  error
	stop func()
}

func TestMain(m *testing.M) {
	m.Run()
	if chromium.stop != nil {
		chromium.stop()
	}
}

func startChromium(path string) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.WindowSize(1280, 1100),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, closeBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeFirstTab := chromedp.NewContext(ctx)
	chromium.ctx = ctx
	chromium.err = chromedp.Do(ctx, chromedp.Navigate("about:blank"))
	chromium.stop = func() {
		closeFirstTab()
		closeBrowser()
	}
}

// A tab drives real Chromium. Its test fails on any console error, and on any
// request that leaves the page.
type tab struct {
	testing.TB
	ctx     context.Context
	console *console
	server  *testServer // of the editor, if that is open
}

// A console collects what a page should never do.
type console struct {
	mu      sync.Mutex
	faults  []string
	offline atomic.Bool // requests are meant to fail
}

func (c *console) hear(event any) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch e := event.(type) {
	case *runtime.EventExceptionThrown:
		c.faults = append(c.faults, fmt.Sprint(e.ExceptionDetails.Text, e.ExceptionDetails.Exception.Description))
	case *runtime.EventConsoleAPICalled:
		c.faults = append(c.faults, fmt.Sprint("console.", e.Type))
	case *log.EventEntryAdded:
		expected := c.offline.Load() && e.Entry.Source == "network"
		if e.Entry.Level == "error" && !expected {
			c.faults = append(c.faults, e.Entry.Text)
		}
	case *network.EventRequestWillBeSent:
		if host := Must(url.Parse(e.Request.URL)).Hostname(); host != "" && host != "127.0.0.1" {
			c.faults = append(c.faults, "a request to "+host)
		}
	}
}

func newTab(t testing.TB) *tab {
	path := Tool(t, cmp.Or(os.Getenv("CHROMIUM"), "chromium"), "chromium-browser", "google-chrome")
	chromium.once.Do(func() { startChromium(path) })
	if chromium.err != nil {
		t.Fatal(chromium.err)
	}
	ctx, stopTimer := context.WithTimeout(chromium.ctx, 4*time.Minute)
	ctx, closeTab := chromedp.NewContext(ctx, chromedp.WithNewWindow(false))
	heard := &console{}
	Must(0, chromedp.Listen(ctx, heard.hear))
	t.Cleanup(func() {
		closeTab()
		stopTimer()
		heard.mu.Lock()
		defer heard.mu.Unlock()
		if heard.faults != nil {
			t.Error(strings.Join(heard.faults, "\n"))
		}
	})
	return &tab{TB: t, ctx: ctx, console: heard}
}

// in returns the tab for a subtest.
func (t *tab) in(subtest testing.TB) *tab {
	same := *t
	same.TB = subtest
	return &same
}

func (t *tab) becomePhone() {
	t.do(chromedp.EmulateViewport(375, 700, chromedp.EmulateMobile, chromedp.EmulateTouch))
}

func (t *tab) openFile(page string) {
	path := WriteFile(t.TempDir(), "page.html", page)
	t.do(chromedp.Navigate("file:///" + strings.TrimPrefix(filepath.ToSlash(path), "/")))
}

func (t *tab) openReplay(stage *puzzle.Stage, lang msg.Lang) {
	var page strings.Builder
	Must(0, WriteView(&page, "html", stage, 0, lang))
	t.openFile(page.String())
}

func (t *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	t.Helper()
	if err := chromedp.Do(t.ctx, steps...); err != nil {
		t.Fatal(err)
	}
}

func evaluate[T any](t *tab, script string, args ...any) T {
	t.Helper()
	value, err := chromedp.Run(t.ctx, chromedp.Evaluate[T](fmt.Sprintf(script, args...), chromedp.EvalAwaitPromise))
	if err != nil {
		t.Fatal(err)
	}
	return value
}

// waitFor polls from outside, since the page's policy forbids eval.
func (t *tab) waitFor(script string, holds func(string) bool, want string) {
	t.Helper()
	var got string
	for deadline := time.Now().Add(20 * time.Second); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		got = evaluate[string](t, "String(%s)", script)
		if holds(got) {
			return
		}
	}
	t.Fatalf("%s is %.300q, want %q", script, got, want)
}

// sees waits until an element has exactly this text or value; with a leading ~, a part of it.
func (t *tab) sees(selector, want string) {
	t.Helper()
	part, partly := strings.CutPrefix(want, "~")
	t.waitFor(fmt.Sprintf("(e => e?.value ?? e?.innerText)(document.querySelector(%q))", selector),
		func(got string) bool { return got == want || partly && strings.Contains(got, part) }, want)
}

func (t *tab) click(name string) {
	t.Helper()
	t.do(chromedp.Click(chromedp.CSS("[name=" + name + "]")))
}

func (t *tab) choose(name, value string) {
	t.Helper()
	evaluate[bool](t, "(e => (e.value = %q, e.dispatchEvent(new Event('change'))))(document.querySelector('[name=%s]'))", value, name)
}

func (t *tab) press(keys string) {
	t.Helper()
	t.do(chromedp.KeyEvent(keys))
}

// holds waits until a condition is true.
func (t *tab) holds(condition string) {
	t.Helper()
	t.waitFor(condition, func(got string) bool { return got == "true" }, "true")
}

// draws checks that the boards on the page have these texts. The weight of a font
// tells them from the axes: it is 600 for a cell's number, and 700 for a badge.
func (t *tab) draws(weight string, texts ...string) {
	t.Helper()
	written := evaluate[map[string]bool](t, `(() => {
		const written = {};
		const pen = CanvasRenderingContext2D.prototype;
		const { fillText } = pen;
		pen.fillText = function (text) { written[this.font.replace('bold', '700').split(' ')[0] + ' ' + text] = true; };
		repaintAll();
		pen.fillText = fillText;
		return written;
	})()`)
	for _, text := range texts {
		if !written[weight+" "+text] {
			t.Errorf("no board has %q among %v", text, written)
		}
	}
}
