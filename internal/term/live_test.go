package term

import (
	"strings"
	"testing"
)

func liveOn(out *strings.Builder, escapes bool) *Live {
	return &Live{w: out, escapes: escapes, size: func() (int, int) { return 7, 4 }}
}

func TestLiveLinesFitTheScreenAndAreErased(t *testing.T) {
	var out strings.Builder
	live := liveOn(&out, true)
	live.Show("틀렸습니다", "b", "c", "d", "the last line")
	live.Show()
	live.Show()
	if want := "\r\x1b[J틀렸습\r\nb\r\nthe la\r" + "\r\x1b[A\x1b[A\x1b[J\r"; out.String() != want {
		t.Errorf("got %q, want %q", out.String(), want)
	}
}

func TestWithoutEscapesOnlyTheFirstLineIsLive(t *testing.T) {
	var out strings.Builder
	live := liveOn(&out, false)
	live.Show("WA", "b")
	live.Show()
	if want := "\rWA\r\r  \r"; out.String() != want {
		t.Errorf("got %q, want %q", out.String(), want)
	}
}

func TestNothingIsLiveInAFileOrAPipe(t *testing.T) {
	var out strings.Builder
	NewLive(&out).Show("WA")
	if out.Len() > 0 {
		t.Errorf("got %q", out.String())
	}
}
