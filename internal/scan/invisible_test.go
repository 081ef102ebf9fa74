package scan

import "testing"

func TestTextIsTakenAsItLooks(t *testing.T) {
	for text, want := range map[string]string{
		"1\u00a02\u20093\u30004\n":       "1 2 3 4\n",
		"\ufeffKAK\u200bTU\u00adS\u2060": "KAKTUS",
		"답\t\r\n\xb9\xcc":                "답\t\r\n\xb9\xcc",
	} {
		if got := AsItLooks(text); got != want {
			t.Errorf("%q is %q", text, got)
		}
	}
}
