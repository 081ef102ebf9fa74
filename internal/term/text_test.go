package term

import (
	"testing"

	"github.com/mattn/go-runewidth"
	"golang.org/x/text/unicode/norm"
)

func TestWidthIsTheSameUnderAKoreanLocale(t *testing.T) {
	runewidth.EastAsianWidth = true
	runewidth.DefaultCondition.EastAsianWidth = true
	for line, want := range map[string]int{
		"":                          0,
		"상어 a":                      6,
		norm.NFD.String("상어"):       4, // as macOS spells a file's name
		"■→─█×…":                    6,
		"\x1b[1;31mmm\x1b[0m and 답": 9,
	} {
		if got := Width(line); got != want {
			t.Errorf("%q takes %d columns, not %d", line, got, want)
		}
	}
}
