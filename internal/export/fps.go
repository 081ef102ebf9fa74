package export

import (
	"encoding/xml"
	"strings"
	"unicode/utf8"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/suite"
)

// QingdaoU takes no later version.
const fpsVersion = "1.2"

// An fpsProblem has no solution, because Hydro would publish it.
type fpsProblem struct {
	XMLName     xml.Name `xml:"fps"`
	Version     string   `xml:"version,attr"`
	Title       string   `xml:"item>title"`
	Time        fpsLimit `xml:"item>time_limit"`
	Memory      fpsLimit `xml:"item>memory_limit"`
	Description string   `xml:"item>description"`
	Input       string   `xml:"item>input"`
	Output      string   `xml:"item>output"`
	Source      string   `xml:"item>source,omitempty"`
	// Each of these is named by its own XMLName.
	Verbatim []fpsVerbatim `xml:"item>verbatim"`
}

// An fpsLimit is whole, as QingdaoU wants, and has a unit, as Hydro does.
type fpsLimit struct {
	Unit  string `xml:"unit,attr"`
	Value int64  `xml:",chardata"`
}

// An fpsVerbatim is test data or code.
type fpsVerbatim struct {
	XMLName  xml.Name
	Language string `xml:"language,attr,omitempty"`
	Text     string `xml:",cdata"`
}

// FPS is the XML that HUSTOJ, QingdaoU and Hydro import, with the statement in one language.
// It is the only file, since HUSTOJ reads every file of an archive as a problem.
func FPS(p *puzzle.Puzzle, cases []*suite.Case, lang msg.Lang) ([]File, error) {
	var samples, tests []fpsVerbatim
	for _, c := range cases {
		if !fitsXML(c.Text) || !fitsXML(c.Answer) {
			return nil, msg.New("case %s has a control character or text that is not UTF-8, which XML cannot hold: use another --format",
				"케이스 %s에 XML로 저장할 수 없는 제어 문자나 UTF-8이 아닌 글자가 있습니다. --format으로 다른 형식을 고르세요", c.Name)
		}
		if c.IsSample() {
			samples = append(samples, fpsPair("sample", c)...)
		}
		tests = append(tests, fpsPair("test", c)...)
	}
	text := statementOf(p, lang)
	problem := fpsProblem{
		Version:     fpsVersion,
		Title:       escapeHTML(text.title),
		Time:        fpsLimit{"ms", p.HeldTime().Milliseconds()},
		Memory:      fpsLimit{"mb", int64(p.MemoryMB)},
		Description: paragraph(text.story),
		Input:       paragraph(text.input),
		Output:      paragraph(text.output),
		Source:      escapeHTML(p.Source),
		Verbatim:    append(samples, tests...),
	}
	if HasChecker(p) {
		judge := fpsVerbatim{XMLName: xml.Name{Local: "spj"}, Language: "C++"}
		var err error
		if judge.Text, err = hustojChecker(p); err != nil {
			return nil, err
		}
		problem.Verbatim = append(problem.Verbatim, judge)
	}
	document, err := xml.MarshalIndent(problem, "", " ")
	if err != nil {
		return nil, err
	}
	return []File{{"problem.xml", xml.Header + string(document) + "\n"}}, nil
}

// fpsPair is an input and then its output: QingdaoU wants them in turns.
// Even an empty answer gets a newline, because an empty element loses the case.
func fpsPair(kind string, c *suite.Case) []fpsVerbatim {
	return []fpsVerbatim{
		{XMLName: xml.Name{Local: kind + "_input"}, Text: c.Text},
		{XMLName: xml.Name{Local: kind + "_output"}, Text: c.Answer + "\n"},
	}
}

// fitsXML reports whether a parser gives back from CDATA exactly this text.
func fitsXML(text string) bool {
	return utf8.ValidString(text) && !strings.ContainsFunc(text, func(r rune) bool {
		isControl := r < ' ' && r != '\n' && r != '\t'
		return isControl || r == 0xFFFE || r == 0xFFFF
	})
}

// Quotes stay as they are: no text goes into an attribute, and QingdaoU does not decode a title.
var escapeHTML = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;").Replace

// paragraph also hides brackets, which HUSTOJ reads as BBCode and Hydro as a switch to Markdown.
func paragraph(text string) string {
	return "<p>" + strings.ReplaceAll(escapeHTML(text), "[", "&#91;") + "</p>"
}
