// Package term lays out text for a terminal, where Hangul is two columns wide
// and a control character in a user's text would be a command.
package term

import (
	"fmt"
	"runtime"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/mattn/go-runewidth"
)

// Columns is the width that all output fits.
const Columns = 80

// Safe spells out whatever a terminal would act on, but for newlines and tabs.
func Safe(text string) string {
	var safe strings.Builder
	for _, c := range strings.ReplaceAll(text, "\r\n", "\n") {
		if c != '\n' && c != '\t' && isCommand(c) {
			safe.WriteString(strings.Trim(strconv.QuoteRuneToASCII(c), "'"))
		} else {
			safe.WriteRune(c)
		}
	}
	return safe.String()
}

func isCommand(c rune) bool {
	return unicode.IsControl(c) || c >= utf8.RuneSelf && unicode.In(c, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// SafeJSON escapes the commands that package json lets through. On Windows it escapes
// all but ASCII, since PowerShell decodes a pipe with the console's code page.
func SafeJSON(line string) string {
	var safe strings.Builder
	for _, c := range line {
		if !isCommand(c) && (c < utf8.RuneSelf || runtime.GOOS != "windows") {
			safe.WriteRune(c)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, c) {
			fmt.Fprintf(&safe, `\u%04x`, unit)
		}
	}
	return safe.String()
}

// SafeLine is Safe for text that must stay on one line, such as a file name.
func SafeLine(text string) string {
	return strings.NewReplacer("\n", `\n`, "\t", `\t`).Replace(Safe(text))
}

// ruler takes a character of ambiguous width, such as ■, for one column. The library's
// default goes by the locale, and would lay out one report differently on two computers.
var ruler = runewidth.Condition{EastAsianWidth: false, StrictEmojiNeutral: true}

// Width returns the columns that a line takes. Colour codes take none.
func Width(line string) (columns int) {
	for line != "" {
		text, code, _ := strings.Cut(line, "\x1b")
		columns += ruler.StringWidth(text)
		_, line, _ = strings.Cut(code, "m")
	}
	return columns
}

// Widest returns the columns that a block of lines takes.
func Widest(lines []string) (columns int) {
	for _, line := range lines {
		columns = max(columns, Width(line))
	}
	return columns
}

// Pad fills a line up with spaces.
func Pad(line string, columns int) string {
	return line + strings.Repeat(" ", max(columns-Width(line), 0))
}

// Wrap breaks a paragraph at spaces, but not inside a coordinate such as (1, 2).
func Wrap(paragraph string, columns int) (lines []string) {
	line := ""
	words := strings.Fields(paragraph)
	for i := 0; i < len(words); i++ {
		word := words[i]
		if word[0] == '(' && strings.HasSuffix(word, ",") && i+1 < len(words) {
			i++
			word += " " + words[i]
		}
		switch {
		case line == "":
			line = word
		case Width(line)+1+Width(word) <= columns:
			line += " " + word
		default:
			lines, line = append(lines, line), word
		}
	}
	return append(lines, line)
}

// Hang wraps a paragraph after a label, and indents its later lines to match.
func Hang(label, paragraph string) string {
	indent := Width(label)
	return label + strings.Join(Wrap(paragraph, Columns-indent), "\n"+strings.Repeat(" ", indent))
}

// Beside puts two blocks of lines side by side.
func Beside(left []string, columns int, right []string) []string {
	lines := make([]string, max(len(left), len(right)))
	copy(lines, left)
	for i, line := range right {
		lines[i] = strings.TrimRight(Pad(lines[i], columns)+line, " ")
	}
	return lines
}

// Table aligns rows in columns, and wraps the last where that leaves it room.
func Table(indent string, rows [][]string) string { return strings.Join(TableRows(indent, rows), "") }

// TableRows returns each row of a Table, with its newline.
func TableRows(indent string, rows [][]string) (table []string) {
	const narrowestWrap = 24 // in fewer columns, wrapped text is harder to read than a long line
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], Width(cell))
		}
	}
	for _, row := range rows {
		line, last := indent, len(row)-1
		for i, cell := range row[:last] {
			line += Pad(cell, widths[i]+2)
		}
		if Width(line) <= Columns-narrowestWrap {
			line = Hang(line, row[last])
		} else {
			line += row[last]
		}
		table = append(table, strings.TrimRight(line, " ")+"\n")
	}
	return table
}
