package export

import (
	"cmp"
	"encoding/xml"
	"slices"
	"strings"
	"testing"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/suite"
	. "github.com/gridwave/gridwave/internal/testkit"
)

// An element is any XML, so that these tests share no type with the writer.
type element struct {
	XMLName  xml.Name
	Version  string    `xml:"version,attr"`
	Unit     string    `xml:"unit,attr"`
	Language string    `xml:"language,attr"`
	Text     string    `xml:",chardata"`
	Children []element `xml:",any"`
}

// child returns the first of that name, or an empty element.
func (e element) child(name string) element {
	for _, child := range e.Children {
		if child.XMLName.Local == name {
			return child
		}
	}
	return element{}
}

// pairs returns the texts of inputs and outputs, which must come in turns.
func (e element) pairs(t *testing.T, kind string) (texts []string) {
	for _, child := range e.Children {
		part, ok := strings.CutPrefix(child.XMLName.Local, kind+"_")
		if !ok {
			continue
		}
		if wantInput := len(texts)%2 == 0; wantInput != (part == "input") {
			t.Fatalf("%s is out of turn", child.XMLName.Local)
		}
		texts = append(texts, child.Text)
	}
	return texts
}

func fpsItem(t *testing.T, p *puzzle.Puzzle, cases []*suite.Case, lang msg.Lang) element {
	files := Must(FPS(p, cases, lang))
	var root element
	if err := xml.Unmarshal([]byte(files[0].Content), &root); err != nil {
		t.Fatal(err)
	}
	if len(files) != 1 || root.XMLName.Local != "fps" || root.Version != "1.2" || len(root.Children) != 1 {
		t.Fatalf("not one problem of version 1.2: %.200s", files[0].Content)
	}
	return root.child("item")
}

func named(name string) *puzzle.Puzzle {
	all := catalog.All()
	return all[slices.IndexFunc(all, func(p *puzzle.Puzzle) bool { return p.Name == name })]
}

func customPuzzle(name string) *puzzle.Puzzle {
	return puzzle.Custom(name, named("shark").Form, nil, nil)
}

func TestFPSHasTheCasesOfOJ(t *testing.T) {
	for _, p := range Thinned(t, catalog.All(), 8) {
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			cases := casesOf(t, p)
			var want []string
			for _, file := range OJ(p, cases)[:2*len(cases)] {
				want = append(want, cmp.Or(file.Content, "\n")) // importers lose an empty element
			}
			item := fpsItem(t, p, cases, msg.English)
			if !slices.Equal(item.pairs(t, "test"), want) {
				t.Error("the tests differ")
			}
			if !slices.Equal(item.pairs(t, "sample"), want[:2*len(p.Samples)]) {
				t.Error("the samples differ")
			}
			if hasJudge := item.child("spj").Text != ""; hasJudge != (p.Validator != "") {
				t.Errorf("a special judge: %v", hasJudge)
			}
		})
	}
}

func TestFPSHasLimitsAndAStatement(t *testing.T) {
	for _, p := range append(catalog.All(), customPuzzle("mine")) {
		for _, lang := range []msg.Lang{msg.English, msg.Korean} {
			item := fpsItem(t, p, nil, lang)
			for _, part := range []string{"description", "input", "output"} {
				if text := item.child(part).Text; text == "<p></p>" || HasHangul(text) != (lang == msg.Korean) {
					t.Errorf("%s: the %s in %s is %q", p.Name, part, lang, text)
				}
			}
		}
	}
	item := fpsItem(t, named("shark"), nil, msg.English)
	time, memory := item.child("time_limit"), item.child("memory_limit")
	if got := time.Text + time.Unit + " " + memory.Text + memory.Unit; got != "2000ms 512mb" {
		t.Errorf("the limits are %s", got)
	}
}

func TestFPSKeepsMarkupAsText(t *testing.T) {
	p := customPuzzle("a<b>&c")
	p.Story = msg.Raw("if a[i] < b && <i>c</i> ]]>")
	cases := []*suite.Case{{Text: "<]]>&amp;\n", Answer: "]]>"}, {Text: "1\n"}}
	item := fpsItem(t, p, cases, msg.English)
	if got := item.child("title").Text; got != "a&lt;b&gt;&amp;c" {
		t.Errorf("the title is %q", got)
	}
	if got := item.child("description").Text; got != "<p>if a&#91;i] &lt; b &amp;&amp; &lt;i&gt;c&lt;/i&gt; ]]&gt;</p>" {
		t.Errorf("the description is %q", got)
	}
	if got := item.pairs(t, "test"); !slices.Equal(got, []string{"<]]>&amp;\n", "]]>\n", "1\n", "\n"}) {
		t.Errorf("the tests are %q", got)
	}
}

func TestFPSRefusesAnAnswerThatXMLCannotHold(t *testing.T) {
	for _, answer := range []string{"\x1b[0m", "a\rb", "\xbf\xb9", "\uffff"} {
		cases := []*suite.Case{{Name: "007-odd", Text: "1\n", Answer: answer}}
		if _, err := FPS(customPuzzle("mine"), cases, msg.English); err == nil || !strings.Contains(err.Error(), "007-odd") {
			t.Errorf("%q: %v", answer, err)
		}
	}
}
