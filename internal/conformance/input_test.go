package conformance

import (
	"errors"
	"io"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/width"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	. "github.com/gridwave/gridwave/internal/testkit"
)

// forms are the ways in which people bring an input of some width.
func forms(form *puzzle.Form, cols int) map[string]func(string) string {
	replace := func(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }
	utf16 := func(order unicode.Endianness, bom unicode.BOMPolicy) func(string) string {
		return func(s string) string {
			return Must(unicode.UTF16(order, bom).NewEncoder().String(replace("\n", "\r\n")(s)))
		}
	}
	between := func(gap string) func(string) string {
		return func(s string) string {
			return regexp.MustCompile(`(?m)^.*$`).ReplaceAllStringFunc(s, func(line string) string {
				if cells := strings.ReplaceAll(line, " ", ""); len(cells) == cols && (cells == line) != form.Spaced {
					return strings.Join(strings.Split(cells, ""), gap)
				}
				return line
			})
		}
	}
	return map[string]func(string) string{
		"CRLF":                    replace("\n", "\r\n"),
		"CR":                      replace("\n", "\r"),
		"BOM":                     func(s string) string { return "\ufeff" + s },
		"UTF-16 of PowerShell":    utf16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16, big-endian":      utf16(unicode.BigEndian, unicode.UseBOM),
		"UTF-16, no BOM":          utf16(unicode.LittleEndian, unicode.IgnoreBOM),
		"no final newline":        strings.TrimSpace,
		"trailing spaces":         replace("\n", "  \n"),
		"leading spaces":          func(s string) string { return "  " + replace("\n", "\n  ")(s) },
		"tabs":                    replace(" ", "\t", "\n", "\t\n"),
		"non-breaking spaces":     replace(" ", "\u00a0", "\n", "\u00a0\n"),
		"blank lines":             func(s string) string { return "\n\n" + replace("\n", "\n \n")(s) },
		"lower case":              strings.ToLower,
		"spaces between cells":    between(" "),
		"commas between cells":    between(", "),
		"no gaps":                 between(""),
		"title":                   func(s string) string { return "예제 입력 1 복사\n" + s },
		"title in CP949":          func(s string) string { return Must(korean.EUCKR.NewEncoder().String("예제 입력 1\r\n" + s)) },
		"code fences":             func(s string) string { return "```text\n" + s + "```\n" },
		"answer below":            func(s string) string { return "예제 입력 1\n" + s + "예제 출력 1 복사\n3\n" },
		"answer in CP949":         func(s string) string { return Must(korean.EUCKR.NewEncoder().String(s + "예제 출력\n3\n")) },
		"answer in its own fence": func(s string) string { return "```\n" + s + "```\n### Output\n```\nNO\n```" },
		"CR CR LF":                replace("\n", "\r\r\n"),
		"Western spaces":          replace(" ", "\xa0", "\n", "\xa0\n"),
		"full width":              width.Widen.String,
		"full width in CP949":     func(s string) string { return Must(korean.EUCKR.NewEncoder().String(width.Widen.String(s))) },
		"title in English":        func(s string) string { return "Sample Input 1\n\n" + s },
	}
}

func TestInputAsPeopleBringIt(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p puzzle.Puzzle) {
		for _, side := range []int{11, 70} {
			clean := p.Info().Format(Must(puzzle.Generate(p, puzzle.Request{Shape: "rocks", Rows: side, Cols: side, Cases: 1})))
			for name, change := range forms(&p.Info().Form, side) {
				text := change(clean)
				in, err := p.Read(iotest.HalfReader(strings.NewReader(text)), grid.MaxCells)
				if err != nil || p.Info().Format(in) != clean {
					t.Errorf("%s at %d: %v", name, side, err)
				}
				if text != clean && puzzle.Validate(p, []byte(text)) == nil {
					t.Errorf("%s is not the exact form, yet valid", name)
				}
			}
		}
	})
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		puzzle, text string
		line, column int
		cause        string
	}{
		{"escape", "", 1, 1, "header is missing"},
		{"escape", "S.D\n...\n", 1, 1, "header is missing"},
		{"escape", "2 3\nS.D\n..\n", 3, 3, "too short"},
		{"escape", "2 3\nS.D\n....\n", 3, 4, "too long"},
		{"escape", "3 3\nS.D\n...\n", 4, 1, "row 3 is missing"},
		{"escape", "1 3\nS.D\n...\n", 3, 1, "extra row"},
		{"escape", "1 3\nS.D\n```\n...\n", 4, 1, "extra row"},
		{"escape", "2 3\nS.D\n```\n", 3, 1, "row 2 is missing"},
		{"escape", "1 2\nSD\n예제 출력 1\n1\n예제 입력 2\n1 2\nDS\n", 5, 1, "a second input"},
		{"escape", "1 3\nS?D\n", 2, 2, "unknown symbol '?'"},
		{"escape", "1 3\nS\x1bD\n", 2, 2, `unknown symbol '\x1b'`},
		{"escape", "1 3\n..D\n", 1, 1, "no S"},
		{"escape", "1 3\nS..\n", 1, 1, "no D"},
		{"escape", "2 2\nSD\n.S\n", 3, 2, "a second S"},
		{"escape", "1 3\nDSD\n", 2, 3, "a second D"},
		{"escape", "3 2\nS.D\n...\n", 1, 1, "swapped"},
		{"escape", "1 3\nS,,D,.\n", 2, 4, "between two commas"},
		{"escape", "0 3\n", 1, 1, "from 1 to 65536"},
		{"escape", "2 65537\n", 1, 3, "from 1 to 65536"},
		{"escape", "65536 65536\n", 1, 1, "at most 1073741824"},
		{"escape", "99999999999999999999999 1\n", 1, 1, "from 1 to 65536"},
		{"escape", "1 2\n" + strings.Repeat(".", 2<<20), 2, 1, "longer than"},
		{"escape", "2\n9 0\n0 1\n", 1, 1, "input for shark"},
		{"shark", "1 3\nS.D\n", 1, 3, "input for escape"},
		{"shark", "9 0\n0 1\n", 1, 3, "header is missing"},
		{"shark", "2\n0 0\n0 1\n", 1, 1, "no 9"},
		{"shark", "2\n9 0\n0 9\n", 3, 3, "a second 9"},
		{"shark", "2\n9 7\n0 1\n", 2, 3, "unknown symbol '7'"},
		{"shark", "3\n9 10\n0 1 0\n0 0 0\n", 2, 4, "one digit"},
		{"building", "1\n2 3\n.@.\n...\n", 2, 1, "swapped"},
		{"building", "2\n1 1\n@\n", 4, 1, "header is missing"},
		{"walls", "2 3\n010\n110\n", 1, 1, "swapped"},
		{"walls", "2 2\n11\n10\n", 2, 1, "top left"},
		{"walls", "2 2\n01\n11\n", 3, 2, "bottom right"},
		{"walls", "3 3\nD.*\n...\n.S.\n", 2, 1, "it is 3055"},
		{"taxi", "2 1 5\n0 1\n0 0\n1 2\n1 1 2 2\n", 4, 1, "is a wall"},
		{"taxi", "2 1 5\n0 0\n0 0\n1 1\n1 1 2 3\n", 5, 7, "from 1 to 2"},
		{"taxi", "2 1 5\n0 0\n0 0\n1 1\n2 2 2 2\n", 5, 5, "own start"},
		{"taxi", "2 2 5\n0 0\n0 0\n1 1\n1 2 2 2\n1 2 2 1\n", 6, 1, "already starts here"},
		{"taxi", "2 2 5\n0 0\n0 0\n1 1\n1 2 2 2\n", 6, 1, "passenger's line is missing"},
	} {
		p := Must(catalog.Find(c.puzzle))
		err := catalog.Read(p, strings.NewReader(c.text), func(r io.Reader) error {
			_, err := p.Solve(r)
			return err
		})
		fault, ok := errors.AsType[*grid.Error](err)
		if !ok || fault.Line != c.line || fault.Column != c.column || !strings.Contains(err.Error(), c.cause) || !hasHangul(msg.Of(err).Ko) {
			t.Errorf("%s %.30q: got %v, want %d:%d %s", c.puzzle, c.text, err, c.line, c.column, c.cause)
		}
	}
}

func TestFailedReadIsNoAnswer(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p puzzle.Puzzle) {
		broken := io.MultiReader(strings.NewReader(p.Info().Samples[0].Input), iotest.ErrReader(io.ErrClosedPipe))
		if _, err := p.Solve(broken); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("got %v", err)
		}
	})
}

func TestHeaderAloneClaimsLittleMemory(t *testing.T) {
	for name, text := range map[string]string{
		"escape": "32768 32768\n" + strings.Repeat(".", 32768) + "\n",
		"shark":  "32768\n" + strings.Repeat("0", 32768) + "\n",
		"taxi":   "2 1000000000 5\n0 0\n0 0\n1 1\n",
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := Must(catalog.Find(name)).Solve(strings.NewReader(text))
		if runtime.ReadMemStats(&after); err == nil || after.TotalAlloc-before.TotalAlloc > 24<<20 {
			t.Errorf("%s: %v, after %d bytes", name, err, after.TotalAlloc-before.TotalAlloc)
		}
	}
}

// Whatever is read must be solved rightly, and whatever is not must be located.
func FuzzParsers(f *testing.F) {
	for i, p := range catalog.All() {
		for _, sample := range p.Info().Samples {
			f.Add(uint8(i), sample.Input)
			f.Add(uint8(i), "\ufeff예제 입력 1\r\n"+strings.ToLower(sample.Input))
		}
	}
	puzzles := catalog.All()
	f.Fuzz(func(t *testing.T, which uint8, text string) {
		p := puzzles[int(which)%len(puzzles)]
		in, err := p.Read(strings.NewReader(text), grid.MaxCells)
		if err == nil {
			agree(t, p, in)
		} else if fault, ok := errors.AsType[*grid.Error](err); !ok || fault.Line < 1 || fault.Column < 1 || strings.Contains(err.Error(), "%!") {
			t.Fatalf("%#v: %v", fault, err)
		}
		if puzzle.Validate(p, []byte(text)) == nil && !p.Info().Legal(in) {
			t.Fatal("valid, yet illegal")
		}
	})
}
