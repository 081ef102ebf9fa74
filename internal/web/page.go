// Package web is the page that plays scenes, and the server behind its editor.
// The scripts draw traces and edit boards; every rule stays in Go.
package web

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/json"
	"html"
	"io"
	"strings"

	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/trace"
)

//go:embed assets/*.js assets/*.css assets/page.html
var assets embed.FS

// The scripts share one scope, since a page on disk cannot load modules.
var scripts = []string{
	"dom.js", "storage.js",
	"layout.js", "sprites.js", "board.js", "viewport.js", // a board
	"frame.js", "legend.js", "keys.js", "player.js", "tables.js", "own.js", "findings.js", // runs
	"form.js", "write.js", "rectangles.js", "sketch.js", "reshape.js", "strokes.js", // edits
	"client.js", "history.js", "session.js", "keeper.js", // the editor's state
	"picker.js", "inputs.js", "fields.js", "lists.js", "palette.js", "preview.js", "easel.js", "cases.js", "textbox.js", "result.js", "editor.js", // its controls
	"main.js",
}

var styles = []string{"page.css", "player.css", "own.css", "editor.css"}

func asset(name string) string {
	content, err := assets.ReadFile("assets/" + name)
	if err != nil {
		panic(err) // it is embedded
	}
	return string(content)
}

// settings are the data that every page has.
type settings struct {
	Mode  string         `json:"mode"` // replay, report, trace or editor
	Lang  msg.Lang       `json:"lang"`
	Title msg.Text       `json:"title"`
	Logo  art.Sprite     `json:"logo"`
	Marks []trace.Symbol `json:"marks"`
	Light art.Theme      `json:"light"`
	Dark  art.Theme      `json:"dark"`

	Facings   []trace.Symbol `json:"facings"`
	Arrows    []art.Sprite   `json:"arrows"`
	Cube      art.Sprite     `json:"cube"`
	CubeSpots [6]art.Spot    `json:"cubeSpots"`
}

// A page is written as a stream: its settings, then any number of items.
type page struct {
	w   io.Writer
	err error
}

func newPage(w io.Writer, mode string, title msg.Text, lang msg.Lang) *page {
	hash := sha256.Sum256([]byte(script()))
	policy := "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'; " +
		"script-src 'sha256-" + base64.StdEncoding.EncodeToString(hash[:]) + "'"
	if mode == "editor" {
		policy += "; connect-src 'self'"
	}
	p := &page{w: w}
	p.write(strings.NewReplacer(
		"{lang}", string(lang), "{title}", html.EscapeString(title.In(lang)), "{policy}", policy, "/* style */", joined(styles),
	).Replace(asset("page.html")))
	p.add("settings", settings{
		Mode: mode, Lang: lang, Title: title, Logo: art.Logo, Marks: trace.Marks(), Light: art.Light, Dark: art.Dark,
		Facings: trace.Facings(), Arrows: trace.Arrows(), Cube: art.Cube, CubeSpots: art.CubeSpots(),
	})
	return p
}

func script() string { return "'use strict';\n" + joined(scripts) }

func joined(names []string) string {
	var all strings.Builder
	for _, name := range names {
		all.WriteString(asset(name))
	}
	return all.String()
}

func (p *page) write(text string) {
	if p.err == nil {
		_, p.err = io.WriteString(p.w, text)
	}
}

// add embeds data. Package json escapes <, so no text in it can end the element.
func (p *page) add(class string, data any) {
	p.write(`<script type="application/json" class="` + class + `">`)
	if p.err == nil {
		p.err = json.NewEncoder(p.w).Encode(data)
	}
	p.write("</script>\n")
}

// end writes the scripts, which come last.
func (p *page) end() error {
	p.write("<script>" + script() + "</script>\n</body>\n</html>\n")
	return p.err
}
