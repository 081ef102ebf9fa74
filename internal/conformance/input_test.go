package conformance

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/width"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/scan"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/testkit/toys"
)

func inCP949(text string) string { return Must(korean.EUCKR.NewEncoder().String(text)) }

func inUTF16(order unicode.Endianness, bom unicode.BOMPolicy, text string) string {
	return Must(unicode.UTF16(order, bom).NewEncoder().String(text))
}

// habits are the ways in which people bring an input.
func habits(f *form.Form, b *form.Board) map[string]func(string) string {
	replace := func(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }
	utf16 := func(order unicode.Endianness) func(string) string {
		return func(s string) string { return inUTF16(order, unicode.UseBOM, replace("\n", "\r\n")(s)) }
	}
	// between changes the gaps in the rows of the grid. Wide cells keep at least a space.
	between := func(gap string) func(string) string {
		return func(s string) string {
			if f.Grid == nil {
				return s
			}
			bare := form.Form{Lines: slices.DeleteFunc(slices.Clone(f.Lines), func(l *form.Line) bool { return !l.IsGrid || l.Other != nil }), Grid: f.Grid}
			var rows []string
			for row := range slices.Chunk(b.Cells, b.Cols) {
				var cells []string
				for _, value := range row {
					cells = append(cells, f.Grid.Spell(value))
				}
				rows = append(rows, strings.Join(cells, gap)+"\n")
			}
			if gap == "" && !f.Grid.Narrow() {
				return s
			}
			return strings.Replace(s, bare.Format(form.Input{b}), strings.Join(rows, ""), 1)
		}
	}
	ownCase := strings.ToLower
	if f.Grid != nil && f.Grid.Letters && f.Grid.SpanOf('b') >= 0 && f.Grid.SpanOf('B') >= 0 {
		ownCase = replace() // there case matters
	}
	return map[string]func(string) string{
		"CRLF":                    replace("\n", "\r\n"),
		"BOM":                     func(s string) string { return "\ufeff" + s },
		"UTF-16 of PowerShell":    utf16(unicode.LittleEndian),
		"UTF-16, big-endian":      utf16(unicode.BigEndian),
		"no final newline":        strings.TrimSpace,
		"trailing spaces":         replace("\n", "  \n"),
		"leading spaces":          func(s string) string { return "  " + replace("\n", "\n  ")(s) },
		"tabs":                    replace(" ", "\t", "\n", "\t\n"),
		"non-breaking spaces":     replace(" ", "\u00a0", "\n", "\u00a0\n"),
		"blank lines":             func(s string) string { return "\n\n" + replace("\n", "\n \n")(s) },
		"lower case":              ownCase,
		"spaces between cells":    between(" "),
		"commas between cells":    between(", "),
		"no gaps":                 between(""),
		"title":                   func(s string) string { return "예제 입력 1 복사\n" + s },
		"title in CP949":          func(s string) string { return inCP949("예제 입력 1\r\n" + s) },
		"own title in CP949":      func(s string) string { return inCP949("3번 반례 (똠방각하)\r\n" + s) },
		"code fences":             func(s string) string { return "```text\n" + s + "```\n" },
		"answer below":            func(s string) string { return "예제 입력 1\n" + s + "예제 출력 1 복사\n3\n" },
		"answer in CP949":         func(s string) string { return inCP949(s + "예제 출력\n3\n") },
		"own answer in CP949":     func(s string) string { return inCP949(s + "정답\n3\n") },
		"answer in its own fence": func(s string) string { return "```\n" + s + "```\n### Output\n```\nNO\n```" },
		"CR CR LF":                replace("\n", "\r\r\n"),
		"full width":              width.Widen.String,
		"title in English":        func(s string) string { return "Sample Input 1\n\n" + s },
	}
}

// habitsOfACall are those for a function's arguments, which people copy from a page or from code.
func habitsOfACall(f *form.Form, b *form.Board) map[string]func(string) string {
	all := habits(f, b)
	for _, ofText := range []string{"full width", "answer in CP949", "own answer in CP949", "answer in its own fence"} {
		delete(all, ofText)
	}
	replace := func(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }
	maps.Copy(all, map[string]func(string) string{
		"spaces after commas": replace(",", ", "),
		"a row on each line":  replace("],", "],\n", `",`, "\",\n"),
		"single quotes":       replace(`"`, "'"),
		"curly quotes":        replace(`["`, "[“", `","`, "”, “", `"]`, "”]"),
		"CR alone":            replace("\n", "\r"),
		"named":               func(s string) string { return f.Arguments[0] + " = " + s },
		"a call":              func(s string) string { return "print(solution(" + s + "))" },
		"a test's result":     func(s string) string { return "입력값 〉\t" + s + "기댓값 〉\t3\n" },
		"answer in a fence":   func(s string) string { return "```\n" + s + "```\n### Output\n```\n3\n```" },
	})
	return all
}

func TestInputAsPeopleBringIt(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p *puzzle.Puzzle) {
		sides := []int{7}
		if p.Library != nil { // it reads long rows in another way
			sides = []int{11, 70}
		}
		for _, side := range sides {
			in := Must(p.Generate(puzzle.Request{Size: gen.Nearest(p.Form, gen.Size{Layers: 2, Rows: side, Cols: side})}))
			clean := p.Form.Format(in)
			habitsOf := habits
			if p.Form.IsCall() {
				habitsOf = habitsOfACall
			}
			for name, change := range habitsOf(p.Form, in[0]) {
				if fault := misread(t, p, change(clean), clean); fault != "" {
					t.Errorf("%s at %d: %s", name, side, fault)
				}
			}
		}
	})
}

// misread says how a text fails to be taken for a clean one, by the form or by solve.
func misread(t *testing.T, p *puzzle.Puzzle, text, clean string) string {
	in, err := p.Form.Read(iotest.HalfReader(strings.NewReader(text)), grid.MaxCells)
	if err != nil || p.Form.Format(in) != clean {
		return fmt.Sprint("read differently: ", err)
	}
	answer, err := p.Solve(t.Context(), iotest.HalfReader(strings.NewReader(text)))
	if err != nil || !puzzle.Allows(p.Rules, in, answer) {
		return fmt.Sprint("solved differently: ", err)
	}
	if text != clean && p.Form.Validate(strings.NewReader(text)) == nil {
		return "not the exact form, yet valid"
	}
	return ""
}

// Such a file looks right in an editor, so the error must say how to save it.
func TestInputSavedInAnotherWayIsRefusedWithAdvice(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p *puzzle.Puzzle) {
		clean := p.Samples[0].Input
		for _, c := range []struct{ name, text, advice string }{
			{"UTF-16 without a mark", inUTF16(unicode.LittleEndian, unicode.IgnoreBOM, clean), "byte order mark"},
			{"big-endian UTF-16 without a mark", inUTF16(unicode.BigEndian, unicode.IgnoreBOM, clean), "byte order mark"},
			{"CR alone", strings.ReplaceAll(clean, "\n", "\r"), "LF or CRLF"},
			{"CR alone, with a title", strings.ReplaceAll("Sample input\n"+clean, "\n", "\r"), "LF or CRLF"},
			{"Western spaces", strings.ReplaceAll(clean, "\n", "\xa0\n"), "not UTF-8"},
			{"one Western space", strings.Replace(clean, "\n", "\xa0\n", 1), "not UTF-8"},
			{"full width in CP949", inCP949(width.Widen.String(clean)), "not UTF-8"},
		} {
			if p.Form.IsCall() && c.name == "CR alone" {
				continue // between values it is a space like any other
			}
			_, readErr := p.Form.Read(strings.NewReader(c.text), grid.MaxCells)
			_, solveErr := p.Solve(t.Context(), strings.NewReader(c.text))
			_, sampleErr := scan.PastedLines(strings.NewReader(c.text))
			for _, err := range []error{readErr, solveErr, sampleErr} {
				if err == nil || !strings.Contains(err.Error(), c.advice) {
					t.Errorf("%s: %v", c.name, err)
				}
			}
		}
	})
}

func TestFailedReadIsNoAnswer(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p *puzzle.Puzzle) {
		broken := io.MultiReader(strings.NewReader(p.Samples[0].Input), iotest.ErrReader(io.ErrClosedPipe))
		if _, err := p.Solve(t.Context(), broken); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("got %v", err)
		}
	})
}

// Whatever is read must be solved rightly, and whatever is not must be located.
// A library takes what its puzzle's form takes, and nothing else.
func FuzzParsers(f *testing.F) {
	puzzles := everyPuzzle()
	for i, p := range puzzles {
		for _, sample := range p.Samples {
			f.Add(uint8(i), sample.Input)
			f.Add(uint8(i), "\ufeff예제 입력 1\r\n"+strings.ToLower(sample.Input))
		}
	}
	f.Fuzz(func(t *testing.T, which uint8, text string) { checkReading(t, puzzles[int(which)%len(puzzles)], text) })
}

func TestDamagedSamples(t *testing.T) {
	OnlyLong(t)
	eachPuzzle(t, func(t *testing.T, p *puzzle.Puzzle) {
		rng := gen.NewRand(6, 0)
		for range Rounds(t, 100, 600) {
			checkReading(t, p, toys.Damage(rng, gen.Pick(rng, p.Samples...).Input))
		}
	})
}

func checkReading(t *testing.T, p *puzzle.Puzzle, text string) {
	in, err := p.Form.Read(strings.NewReader(text), p.SolveCells())
	_, solveErr := p.Solve(t.Context(), strings.NewReader(text))
	fault, located := errors.AsType[*grid.Error](err)
	_, tooLarge := errors.AsType[form.TooLargeError](err)
	switch {
	case (err == nil) != (solveErr == nil):
		t.Fatalf("%q: the form says %v, and solve %v", text, err, solveErr)
	case err == nil:
		checkSolvedFromText(t, p, in)
	case tooLarge:
	case !located || fault.Line < 1 || fault.Column < 1 || strings.Contains(err.Error(), "%!") || !HasHangul(msg.Of(err).Ko):
		t.Fatalf("%q: %#v: %v", text, fault, err)
	}
	if p.Form.Validate(strings.NewReader(text)) == nil && !p.Form.Legal(in) {
		t.Fatalf("%q is valid, yet illegal", text)
	}
}
